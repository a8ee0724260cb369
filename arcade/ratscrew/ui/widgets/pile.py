"""The cards in the middle. Animation follows the game: every index is readable from a card's first frame."""

from collections.abc import Collection, Sequence

from pygame import Surface

from ratscrew.engine.cards import Card
from ratscrew.engine.events import PileTaken
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.presses import MS, ns
from ratscrew.match.match import Match
from ratscrew.palette import ALARM, DUSK, GOLD, SANDSTONE, Colour
from ratscrew.translation import _
from ratscrew.ui.art import cards, emblems, shapes
from ratscrew.ui.render.box import Box, Point
from ratscrew.ui.render.frame import Frame, still
from ratscrew.ui.render.motion import between, progress

from .layout import FAN_STEP, FANNED, Layout

SNAP = 110 * MS
SLAM = 70 * MS
SLIP = 600 * MS
ON_SHOW = 950 * MS
SWEEP = 260 * MS


def pile(frame: Frame, layout: Layout, match: Match, time: int, *, peek: bool) -> None:
    game, history = match.game, match.history
    if game.pile and history.card:
        _side_cards(frame, layout, game.pile[0], tuple(game.burned), first_hidden=not peek)
        seat = history.card.seat
        landing = 1 if frame.style.reduced_motion else progress(time - history.card.at, 0, SNAP)
        if landing < 1:
            _trail(frame, layout, seat, match.players[seat].colour, landing)
        _fan(frame, layout, game.pile if peek else game.pile[-1:], nudge=_nudge(layout, seat, landing))
        for seat, slip in history.slips.items():
            if slip.at >= history.card.at and time - slip.at < SLIP:
                _hand(frame, layout, seat, match.players[seat].colour, time - slip.at, ALARM)
    elif history.verdict and time - history.verdict.taken.at < on_show(match):
        _taken(frame, layout, match, history.verdict.taken, time - history.verdict.taken.at)
    else:
        _side_cards(frame, layout, None, ())
        _fan(frame, layout, ())


def on_show(match: Match) -> int:
    """For how long a taken pile stays to be looked at."""
    return min(ON_SHOW, ns(match.game.rules.collect_ms))


def _taken(frame: Frame, layout: Layout, match: Match, taken: PileTaken, age: int) -> None:
    sweep = progress(age, on_show(match) - SWEEP, SWEEP)
    if sweep and not frame.style.reduced_motion:
        _side_cards(frame, layout, None, ())
        _fan(frame, layout, ())
        home = layout.seats[taken.seat - 1].box.centre
        for place in range(min(taken.cards, FANNED + 1)):
            flown = min(1, sweep * (1 + place * 0.25)) ** 2
            frame.put(cards.back(small_height(layout)), between(_fan_centre(layout, place), home, flown))
        return
    places = {place for name in taken.patterns for place in PATTERNS[name].places if not match.spec.secret}
    _side_cards(frame, layout, taken.pile[0], taken.burned, first_lit=0 in places)
    lit = {place - len(taken.pile) if place >= 0 else place for place in places}
    _fan(frame, layout, taken.pile, lit=lit)
    if taken.by != "no_show":
        _hand(frame, layout, taken.seat, match.players[taken.seat].colour, age, GOLD)


def small_height(layout: Layout) -> int:
    return round(layout.top_card.h * 0.52)


def _fan_centre(layout: Layout, depth: int) -> Point:
    return layout.top_card.at(0.5 - depth * FAN_STEP, 0.5)


def _fan(
    frame: Frame, layout: Layout, played: Sequence[Card], lit: Collection[int] = (), nudge: Point = (0, 0)
) -> None:
    height = layout.top_card.h
    if not played:
        frame.put(shapes.slot(height), layout.top_card.centre)
    for depth in range(min(len(played), FANNED + 1) - 1, -1, -1):
        x, y = _fan_centre(layout, depth)
        if -1 - depth in lit:
            y -= height // 30
            frame.put(shapes.glow(height, GOLD), (x, y))
        frame.card(played[-1 - depth], height, (x, y) if depth else (x + nudge[0], y + nudge[1]))


def _nudge(layout: Layout, seat: int, landing: float) -> Point:
    """The card comes from its seat's side, but never from so far as to cover an index under it."""
    top = layout.top_card
    (x, y), (seat_x, seat_y) = top.centre, layout.seats[seat - 1].box.centre
    dx = max(-top.w * (FAN_STEP - 0.3), min(top.w * 0.3, (seat_x - x) * 0.2))
    dy = max(-top.h * 0.16, min(top.h * 0.16, (seat_y - y) * 0.2))
    return between((round(dx), round(dy)), (0, 0), 1 - (1 - landing) ** 2)


def _trail(frame: Frame, layout: Layout, seat: int, colour: Colour, landing: float) -> None:
    start = layout.seats[seat - 1].box.centre
    for step in range(6):
        along = landing + (1 - landing) * (0.15 + step * 0.12)
        size = layout.top_card.h * (3 + step) // 70
        frame.put(shapes.bead(size, colour), between(start, layout.top_card.centre, along))


def _hand(frame: Frame, layout: Layout, seat: int, colour: Colour, age: int, flash: Colour) -> None:
    # Low on the cards, clear of their indices, and to its seat's side so that several can land at once.
    top = layout.top_card
    side = (seat - 1) / (len(layout.seats) - 1)
    spot = top.at(side * 0.6, 0.8)
    slam = 1 if frame.style.reduced_motion else progress(age, 0, SLAM)
    frame.put(burst_picture(layout, flash), spot)
    frame.put(hand_picture(layout, seat, colour), between((spot[0], spot[1] + top.h // 8), spot, slam))


def burst_picture(layout: Layout, colour: Colour) -> Surface:
    return shapes.burst(round(layout.top_card.h * 0.56), colour)


def hand_picture(layout: Layout, seat: int, colour: Colour) -> Surface:
    side = (seat - 1) / (len(layout.seats) - 1)
    return shapes.turned(emblems.hand(colour, round(layout.top_card.h * 0.5)), round(side * 40 - 20))


@still
def _side_cards(
    frame: Frame,
    layout: Layout,
    first: Card | None,
    burned: tuple[Card, ...],
    *,
    first_lit: bool = False,
    first_hidden: bool = False,
) -> None:
    height = small_height(layout)
    centre = _labelled(frame, layout.first_card, height, _("FIRST CARD"), SANDSTONE if first else DUSK)
    if first_lit:
        frame.put(shapes.glow(height, GOLD), centre)
    if first_hidden:
        frame.put(cards.back(height), centre)
    elif first:
        frame.put(
            cards.reduced(cards.face(first, layout.top_card.h, four_colour=frame.style.four_colour), height), centre
        )
    else:
        frame.put(shapes.slot(height), centre)

    words = _("BURNED {count}", count=len(burned)) if burned else _("BURNED")
    x, y = _labelled(frame, layout.burned, height, words, ALARM if burned else DUSK)
    if not burned:
        frame.put(shapes.slot(height), (x, y))
        return
    # Faces down, so that nobody takes one for a card in play; the latest are named underneath.
    frame.put(cards.back(height), (x, y))
    row = Box(layout.burned.x, y + height * 11 // 20, layout.burned.w, height * 3 // 8).scaled(0.9, 1)
    frame.tiles(burned[:3][::-1], row)


def _labelled(frame: Frame, column: Box, height: int, words: str, colour: Colour) -> Point:
    label = Box(column.x, column.y + height // 12, column.w, height // 5).scaled(0.94, 1)
    frame.text(words, label, colour)
    return column.centre[0], label.y + label.h + height * 11 // 20
