"""The table, with its pauses and its small talk."""

from dataclasses import replace

from ratscrew.app.live_game import LiveGame
from ratscrew.app.pauses import Hold
from ratscrew.devices.input import Command
from ratscrew.engine.presses import SECOND
from ratscrew.modes.coaching import Message
from ratscrew.palette import ALARM, DUSK, SANDSTONE
from ratscrew.translation import _
from ratscrew.ui.art import emblems
from ratscrew.ui.captions import Captions
from ratscrew.ui.preloader import Preloader
from ratscrew.ui.render.box import Box, Point
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets import layout, seats, table
from ratscrew.ui.widgets.dialog import countdown, dialog
from ratscrew.ui.widgets.legend import legend
from ratscrew.ui.widgets.news import remark, stale_at, tell
from ratscrew.ui.widgets.score import score_box
from ratscrew.ui.widgets.taunts import taunt

LAST_CALL = 15 * SECOND
TAUNT = 2 * SECOND


def draw_table(
    frame: Frame, stage: Box, game: LiveGame, now: int, pointer: Point | None, captions: Captions, preloader: Preloader
) -> bool:
    """Returns whether the pile is in sight. It is hidden while stopped, or a pause would be a free look."""
    match, time, hold = game.match, game.match.time(now), game.pauses.hold
    places = layout.table(stage, len(match.players), frame.style.cocktail)
    table.preload(preloader, places, frame.style, match)
    coaching = game.coaching(now)
    if (left := game.time_to_answer(time)) < LAST_CALL and not game.result:
        detail = _("Flip within {seconds} s to keep playing.", seconds=-(-left // SECOND))
        coaching = coaching._replace(aside=Message(_("STILL THERE?"), detail, ALARM))
    if coaching.score:
        box, rest = places.legend.rows(1, 3.6, gap=places.gap) if stage.w > stage.h else places.legend.columns(1, 3)
        places = replace(places, legend=rest)
        score_box(frame, box, coaching.score, time)
    if coaching.learners:
        legend(frame, places.legend, coaching.legend or match.game.rules.patterns)
        for seat, words in coaching.learners.items():
            status = seats.Status(words, SANDSTONE, lit=True)
            seats.tablet(frame, places.seats[seat - 1], match.players[seat], None, status)
    else:
        table.surroundings(frame, places, match, time)

    if hold is Hold.LEAVING:
        choices = captions.choice(Command.LEAVE, _("leave")), captions.choice(Command.DEAL, _("play on"))
        dialog(frame, places.arena, _("Leave this game?"), *choices)
    elif hold in (Hold.PAUSED, Hold.UNFOCUSED):
        dialog(frame, places.arena, _("Paused"), captions.choice(Command.PAUSE, _("play on")))
    elif count := game.pauses.count(now):
        countdown(frame, places.arena, count)
        # A learner's cards are flipped by the dealer.
        if not coaching.learners:
            advice = _("Flip on your turn. Slap any pattern in the list.")
            tell(frame, places.news, match, Message(_("GET READY"), advice))
    elif not hold:
        pointed_at = pointer is not None and places.fan.holds(pointer)
        peek = not frame.style.top_card_only or pointed_at or not game.mode.kept
        if not table.middle(frame, places, match, time, coaching, peek=peek):
            _small_talk(frame, places.news, game, time, captions)
        return True
    return False


def _small_talk(frame: Frame, box: Box, game: LiveGame, time: int, captions: Captions) -> None:
    """For the news band, when there is no news."""
    match, news = game.match, game.match.history.news
    if news and frame.style.taunts and time < stale_at(news) + TAUNT and (words := taunt(news)):
        remark(frame, box, words)
    elif captions.names_shortcuts(*(seat for seat in match.players if seat not in match.spec.bots)):
        keys = {
            Command.PAUSE: _("pause"),
            Command.VOLUME: _("volume"),
            Command.FULLSCREEN: _("fullscreen"),
            Command.LEAVE: _("leave"),
        }
        frame.text("  ·  ".join(captions.choice(*key)[0] for key in keys.items()), box.scaled(0.9, 0.28), DUSK)
    else:
        frame.put(emblems.logo(box.scaled(0.8, 0.8).fit(4).w), box.centre)
