"""The attract mode's still pages."""

from ratscrew.engine.cards import parse_cards
from ratscrew.palette import ALARM, DARK_GOLD, GOLD, PAPYRUS, SANDSTONE, SEATS
from ratscrew.translation import N_, _
from ratscrew.ui.art import cards, emblems, shapes
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame, still

_STEPS = (
    (N_("1  FLIP"), N_("On your turn, press your small button."), "4D 9S"),
    (N_("2  SLAP"), N_("See a pattern? First hand takes the pile."), "7H 7C"),
    (N_("3  FACE CARDS"), N_("Answer J Q K A with one, or lose the pile."), "JS KH"),
)


@still
def title(frame: Frame, box: Box) -> None:
    if box.w > box.h * 1.3:
        mascot, words = box.fit(3.3).columns(1, 2.3)
    else:
        mascot, words = box.fit(0.95).rows(1.5, 1)
    logo, motto = words.fit(3.1).rows(3.4, 0.8)
    frame.put(emblems.pharaoh(mascot.short), mascot.centre)
    frame.put(emblems.logo(logo.fit(4).w), logo.centre)
    frame.text(_("The first hand wins. Always."), motto, SANDSTONE, bold=True)


@still
def how_to_play(frame: Frame, box: Box) -> None:
    unit = min(box.h / 9, box.w / 11)
    heading, body, footer = box.rows(1.3 * unit, box.h - 2.1 * unit, 0.8 * unit, gap=unit * 0.15)
    frame.text(_("HOW TO PLAY"), heading, GOLD, bold=True)
    frame.text(_("Most cards wins. A wrong slap burns some of yours."), footer)
    wide = body.w > body.h
    cells = body.columns(1, 1, 1, gap=unit * 0.2) if wide else body.rows(1, 1, 1, gap=unit * 0.2)
    for index, ((name, line, shown), cell) in enumerate(zip(_STEPS, cells, strict=True)):
        inside = frame.plaque(cell, DARK_GOLD)
        if wide:
            top, art, below = inside.rows(1.25, 3.8, 1.7, gap=inside.h * 0.015)
        else:
            art, words = inside.columns(1, 1.6, gap=unit * 0.2)
            top, below = words.fit(2.4).rows(1.4, 2)
        frame.text(_(name), top, GOLD, bold=True)
        frame.text(_(line), below, lines=2)
        art = art.fit(1.3)
        height = round(art.h * 0.9)
        under, over = parse_cards(shown)
        if index:
            frame.card(under, height, art.at(0.36, 0.5))
        else:
            frame.put(cards.back(height), art.at(0.36, 0.5))
        frame.card(over, height, art.at(0.62, 0.5))
        if index == 1:
            frame.put(shapes.turned(emblems.hand(SEATS[0], round(height * 0.62)), 20), art.at(0.8, 0.72))


@still
def rings(frame: Frame, box: Box) -> None:
    wide = box.w > box.h * 1.3
    inside = frame.plaque(box.fit(2.5 if wide else 0.9).scaled(0.96, 0.96), ALARM)
    art, words = inside.columns(1, 2) if wide else inside.rows(1.4, 1)
    frame.put(emblems.ringed_hand(round(art.short * 0.9)), art.centre)
    top, first, second = words.fit(2.9).rows(1.7, 1, 1)
    frame.text(_("TAKE OFF YOUR RINGS"), top, ALARM, bold=True)
    frame.text(_("Watches and bracelets too."), first, PAPYRUS)
    frame.text(_("Slap your own button, with a flat hand."), second, PAPYRUS)
