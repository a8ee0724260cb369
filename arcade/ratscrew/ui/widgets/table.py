"""A game in progress, whole."""

from collections.abc import Callable
from functools import partial

from ratscrew.engine.game import Wrestle
from ratscrew.match.match import Match
from ratscrew.palette import ALARM, GOLD
from ratscrew.ui.art import cards, shapes
from ratscrew.ui.render.frame import Frame, Style

from . import pile, seats
from .layout import Layout
from .legend import legend
from .news import news
from .status_bar import ribbon
from .wrestle import tug_of_war


def surroundings(frame: Frame, layout: Layout, match: Match, time: int) -> None:
    legend(frame, layout.legend, match.game.rules.patterns, secret=match.secret)
    for (number, seat), place in zip(match.game.seats.items(), layout.seats, strict=True):
        seats.tablet(frame, place, match.players[number], len(seat.hand), seats.status(match, number, time))


def middle(frame: Frame, layout: Layout, match: Match, time: int, *, peek: bool = True) -> bool:
    """Returns whether the news band is in use."""
    ribbon(frame, layout.ribbon, match, time)
    has_news = news(frame, layout.news, match, time)
    # Last, so that nothing is ever drawn over a card.
    if isinstance(match.game.phase, Wrestle):
        tug_of_war(frame, layout, match, match.game.phase)
    else:
        pile.pile(frame, layout, match, time, peek=peek)
    return has_news


def pictures(layout: Layout, style: Style, match: Match) -> list[Callable[[], object]]:
    """What the next few seconds may need. A whole deck at 1080p would be a quarter of the program's memory."""
    height, players = layout.top_card.h, match.players.values()
    coming = [seat.hand[0] for seat in match.game.seats.values() if seat.hand]
    return [
        *(partial(cards.face, card, height, four_colour=style.four_colour) for card in coming),
        *(partial(shapes.glow, size, GOLD) for size in (height, pile.small_height(layout))),
        *(partial(pile.burst_picture, layout, colour) for colour in (GOLD, ALARM)),
        *(partial(pile.hand_picture, layout, player.seat, player.colour) for player in players),
    ]
