"""What one game adds to the records."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ratscrew.engine.presses import MS
from ratscrew.match.history import Verdict
from ratscrew.match.result import GUESS, MatchResult, SeatResult

from .audits import LONGEST_BAND
from .boards import Mark, RunRecord
from .careers import Appearance

POINTS_A_CARD, POINTS_A_MISSLAP, POINTS_A_WIN = 10, -50, 500
QUICK = 1000 * MS
"""A winning slap earns a point for every 10 ms that it beats this by."""


@dataclass(frozen=True)
class Entry:
    id: str
    rules: str
    precise: bool
    length_ms: int
    winner: int | None
    marks: tuple[Mark, ...]
    counts: dict[str, int]
    run: RunRecord | None = None
    appearances: tuple[Appearance, ...] = ()
    rated: bool = False


class Points(NamedTuple):
    """The parts that add up to a seat's score."""

    cards: int
    speed: int
    misslaps: int
    win: int


def points_of(result: MatchResult, figures: SeatResult) -> Points:
    seat = figures.seat
    return Points(
        POINTS_A_CARD * sum(verdict.taken.cards for verdict in result.verdicts if verdict.taken.seat == seat),
        sum(max(0, QUICK - verdict.reactions[seat]) // (10 * MS) for verdict in _seen(result, seat)),
        POINTS_A_MISSLAP * figures.misslaps,
        POINTS_A_WIN * (result.winner == seat),
    )


def entry_of(result: MatchResult) -> Entry:
    spec = result.spec
    people = set(range(1, len(spec.hands) + 1)) - spec.bots.keys()
    # A handicap helps the rest of the table as much as it hinders one seat, so nobody's marks count.
    even = not spec.helped and not any(spec.rules.handicap(seat.seat) for seat in result.seats)
    marks = [mark for seat in result.seats if seat.seat in people for mark in _marks(result, seat, people)]
    length_ms = result.length // MS

    counts = Counter({"games/started": 1})
    if result.winner:
        band = min(LONGEST_BAND, length_ms // 60_000)
        counts.update({"games/finished": 1, "games/finished ms": length_ms, f"lengths/{band:02}": 1})
    for race in result.verdicts if even else ():
        if len(race.reactions) > 1 and race.reactions.keys() <= people:
            counts.update([f"races won/seat {race.taken.seat}", *(f"races/seat {seat}" for seat in race.reactions)])
    counted = tuple(marks if even and result.winner else ())
    return Entry(result.id, spec.name, spec.precise, length_ms, result.winner, counted, dict(counts))


def _seen(result: MatchResult, seat: int) -> list[Verdict]:
    """The seat's winning slaps, without its guesses."""
    return [each for each in result.verdicts if each.taken.seat == seat and (each.taken.reaction or 0) >= GUESS]


def _marks(result: MatchResult, figures: SeatResult, people: set[int]) -> Iterator[Mark]:
    seat = figures.seat
    seen = _seen(result, seat)
    reactions = [verdict.reactions[seat] for verdict in seen]
    margins = [
        time - verdict.reactions[seat]
        for verdict in seen
        for other, time in verdict.reactions.items()
        if other != seat and other in people
    ]
    values = {
        "high_score": sum(points_of(result, figures)),
        "fastest_slap": min(reactions, default=0),
        "biggest_pile": figures.biggest_pile,
        "closest_finish": min(margins, default=0),
        "streak": figures.streak if figures.streak > 1 else 0,
    }
    return (Mark(board, value, seat, game=result.id) for board, value in values.items() if value > 0)
