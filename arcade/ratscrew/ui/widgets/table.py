"""A game in progress, whole."""

from collections.abc import Callable, Iterator
from functools import partial

from ratscrew.engine.game import Wrestle
from ratscrew.engine.presses import MS
from ratscrew.match.match import Match
from ratscrew.modes.coaching import Coaching
from ratscrew.palette import ALARM, CARNELIAN, GOLD, PAPYRUS
from ratscrew.ui.art import props, shapes
from ratscrew.ui.art.characters import Mood
from ratscrew.ui.preloader import Preloader
from ratscrew.ui.render.frame import Frame, Style
from ratscrew.ui.render.motion import moved, wave
from ratscrew.words import pattern_title, shouted

from . import hands, pile, seats
from .layout import Layout
from .legend import legend, pictures
from .news import news, news_pictures, rehearsal, tell
from .particles import confetti
from .score import score_box
from .speech import blinking
from .status_bar import banner, clock, status_bar
from .taken_pile import blast, shake, taken_pile
from .timeline import arrived, cards_held, showing_verdict
from .wrestle import tug_of_war

HALL = "hall"
_SILENT = Coaching()


def room_of(match: Match) -> str:
    return next((player.guardian for player in match.players.values() if player.guardian), HALL)


def seated(frame: Frame, layout: Layout, match: Match, time: int, dealt: float = 1) -> None:
    """`dealt` is the share of each hand that has arrived."""
    held = {seat: round(cards_held(match, seat, time) * dealt) for seat in match.players}
    *_, second, most = sorted(held.values())
    for (seat, player), place in zip(match.players.items(), layout.seats, strict=True):
        status = seats.status(match, seat, time)
        mood = status.mood if frame.style.reduced_motion else blinking(status.mood, time, seat)
        leads = held[seat] == most > second and match.history.verdict is not None
        seats.tablet(frame, place, player, held[seat], status._replace(mood=mood, leads=leads))


def surroundings(frame: Frame, layout: Layout, match: Match, time: int) -> None:
    """The seats and the named patterns, for when no pile is in sight."""
    frame.room = room_of(match)
    legend(frame, layout.legend, match.game.rules.patterns, match.game.rules.own_patterns, secret=match.spec.secret)
    seated(frame, layout, match, time)


def in_play(
    frame: Frame, layout: Layout, match: Match, time: int, coaching: Coaching = _SILENT, *, peek: bool = True
) -> bool:
    """Returns whether the news panel is in use."""
    game, verdict = match.game, showing_verdict(match, time)
    frame.room = coaching.room or room_of(match)
    pictures(
        frame,
        layout.pictures,
        coaching.legend or game.rules.patterns,
        game.rules.own_patterns,
        secret=match.spec.secret,
    )
    if coaching.learners:
        for seat, words in coaching.learners.items():
            status = seats.status(match, seat, time)._replace(words=words, colour=PAPYRUS, lit=True, dim=False)
            seats.tablet(frame, layout.seats[seat - 1], match.players[seat], None, status)
    else:
        seated(frame, layout, match, time)
        _turn_arrow(frame, layout, match, time)
    if coaching.heading:
        banner(frame, layout.status_bar, *coaching.heading)
    else:
        status_bar(frame, layout.status_bar, match, time)
    clock(frame, layout.clock, match, time)
    if score := coaching.score:
        score_box(frame, layout.score, score, time, arrived(match, score.gained_at, time))
    has_news = not coaching.message and news(frame, layout.news, match, time)
    if not has_news and (message := coaching.message or coaching.aside):
        tell(frame, layout.news, match, message)
        has_news = True

    # Last, so that nothing is ever drawn over a card.
    cards_from = len(frame.sprites)
    if isinstance(game.phase, Wrestle):
        tug_of_war(frame, layout, match, game.phase, time)
    elif game.pile and match.history.card:
        pile.live_pile(frame, layout, match, match.history.card, time, peek=peek)
    elif verdict:
        taken_pile(frame, layout, match, verdict, time)
        if not frame.style.reduced_motion:
            frame.shift(cards_from, shake(frame.style, layout, verdict.taken, time))
    elif not match.winner:
        pile.empty_table(frame, layout)
    if match.winner and (last := match.history.verdict):
        _crowning(frame, layout, match, match.winner, time - last.taken.at, table_is_clear=not verdict)
    return has_news


def _turn_arrow(frame: Frame, layout: Layout, match: Match, time: int) -> None:
    if match.on_turn:
        with frame.facing(*layout.seats[match.on_turn - 1]) as (upright, box):
            bob = 0 if frame.style.reduced_motion else round(wave(time, 900 * MS) * 1.5) * box.h / 40
            spot = moved(box.at(0, 0.08), box.h * seats.FACE * 0.92, bob)
            upright.put(props.pointer(box.h * 2 // 7, match.players[match.on_turn].colour), spot)


def _crowning(frame: Frame, layout: Layout, match: Match, winner: int, age: int, *, table_is_clear: bool) -> None:
    player, size = match.players[winner], layout.top_card.h
    if table_is_clear:
        hop = 0 if frame.style.reduced_motion else abs(wave(age, 900 * MS)) * size / 24
        frame.put(shapes.halo(size * 5 // 4, player.colour), layout.arena.centre)
        frame.put(seats.face_of(player, size, Mood.GLAD), moved(layout.arena.centre, 0, -hop))
    confetti(frame, layout.arena, age * 2, (GOLD, player.colour, PAPYRUS), 36)


def preload(preloader: Preloader, layout: Layout, style: Style, match: Match) -> None:
    game = match.game
    if preloader.is_new((layout, style, match.id, game.cards_played, len(game.pile), len(game.burned))):
        preloader.add(draw() for draw in list(_pictures(layout, style, match)))


def _next_to_flip(match: Match) -> list[int]:
    """While a pile is down, anyone may take it and lead, but that leaves time to draw their card."""
    holders = [number for number, seat in match.game.seats.items() if seat.hand]
    return sorted(holders, key=lambda seat: (seat - (match.on_turn or 1)) % len(match.game.seats))[:2]


def _pictures(layout: Layout, style: Style, match: Match) -> Iterator[Callable[[], object]]:
    """What the next few seconds may need. A whole deck at 1080p would be a quarter of the program's memory."""
    height, game = layout.top_card.h, match.game
    for card in (game.seats[seat].hand[0] for seat in _next_to_flip(match)):
        yield partial(pile.lying, card, height, style)
        if not game.pile:
            yield partial(Frame(style).card, card, pile.small_height(layout), (0, 0))
        if card.rank in game.rules.chances.ranks:
            yield partial(pile.lying, card, height, style, pile.REARED)
    if len(game.pile) > 3:
        yield partial(props.heap, min(props.HEAP_CARDS, (len(game.pile) - 2) // 2), height)
    for seat, place, player in zip(game.seats.values(), layout.seats, match.players.values(), strict=True):
        yield partial(seats.tablet, Frame(style), place, player, max(0, len(seat.hand) - 1), seats.Status())
    if not game.cards_played:
        yield from rehearsal(layout.news, style, match)
        for name in () if match.spec.secret else game.rules.patterns:
            yield partial(banner, Frame(style), layout.status_bar, shouted(pattern_title(name)), GOLD, 0)
    # These are seldom drawn again, but asking for them keeps the passing cards from pushing them out.
    yield from news_pictures(layout.news, match)
    yield from (partial(pile.flying_back, layout, step / len(pile.FLYING)) for step in range(len(pile.FLYING)))
    yield from (partial(shapes.glow, height, colour) for colour in (GOLD, CARNELIAN))
    yield partial(shapes.glow, pile.small_height(layout), GOLD)
    yield partial(hands.burst, layout, ALARM)
    yield partial(blast, layout, style, len(game.pile) + len(game.burned) + 1)
    for player, place in zip(match.players.values(), layout.seats, strict=True):
        yield partial(hands.picture, layout, player)
        yield partial(seats.tablet, Frame(style), place, player, 1, seats.Status(lit=True, leads=True))
        yield from (partial(seats.face_of, player, seats.face_size(place), mood) for mood in Mood)
