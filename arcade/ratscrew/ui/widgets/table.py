"""A game in progress, whole."""

from collections.abc import Callable
from functools import partial

from ratscrew.engine.game import Wrestle
from ratscrew.match.match import Match
from ratscrew.modes.coaching import Coaching
from ratscrew.palette import ALARM, GOLD
from ratscrew.ui.art import cards, shapes
from ratscrew.ui.preloader import Preloader
from ratscrew.ui.render.frame import Frame, Style

from . import pile, seats
from .layout import Layout
from .legend import legend
from .news import news, tell
from .status_bar import headline, status_bar
from .wrestle import tug_of_war

_SILENT = Coaching()


def surroundings(frame: Frame, layout: Layout, match: Match, time: int) -> None:
    legend(frame, layout.legend, match.game.rules.patterns, secret=match.spec.secret)
    for (number, seat), place in zip(match.game.seats.items(), layout.seats, strict=True):
        seats.tablet(frame, place, match.players[number], len(seat.hand), seats.status(match, number, time))


def middle(
    frame: Frame, layout: Layout, match: Match, time: int, coaching: Coaching = _SILENT, *, peek: bool = True
) -> bool:
    """Returns whether the news band is in use."""
    if coaching.heading:
        headline(frame, layout.status_bar, *coaching.heading)
    else:
        status_bar(frame, layout.status_bar, match, time)
    has_news = not coaching.message and news(frame, layout.news, match, time)
    if not has_news and (message := coaching.message or coaching.aside):
        tell(frame, layout.news, match, message)
        has_news = True
    # Last, so that nothing is ever drawn over a card.
    if isinstance(match.game.phase, Wrestle):
        tug_of_war(frame, layout, match, match.game.phase)
    else:
        pile.pile(frame, layout, match, time, peek=peek)
    return has_news


def preload(preloader: Preloader, layout: Layout, style: Style, match: Match) -> None:
    game = match.game
    if preloader.is_new((layout, style, match.id, game.cards_played, len(game.pile), len(game.burned))):
        preloader.add(draw() for draw in _pictures(layout, style, match))


def _pictures(layout: Layout, style: Style, match: Match) -> list[Callable[[], object]]:
    """What the next few seconds may need. A whole deck at 1080p would be a quarter of the program's memory."""
    height, players = layout.top_card.h, match.players.values()
    coming = [seat.hand[0] for seat in match.game.seats.values() if seat.hand]
    return [
        *(partial(cards.face, card, height, four_colour=style.four_colour) for card in coming),
        *(partial(shapes.glow, size, GOLD) for size in (height, pile.small_height(layout))),
        *(partial(pile.burst_picture, layout, colour) for colour in (GOLD, ALARM)),
        *(partial(pile.hand_picture, layout, player.seat, player.colour) for player in players),
    ]
