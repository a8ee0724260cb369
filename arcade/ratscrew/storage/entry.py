"""What one game adds to the records."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ratscrew.engine.presses import MS
from ratscrew.match.match import Match
from ratscrew.match.result import GUESS, Tally, tallies

from .audits import LONGEST_BAND
from .boards import Mark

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


def entry_of(match: Match) -> Entry:
    people = {seat for seat, player in match.players.items() if not player.bot}
    # A handicap helps the rest of the table as much as it hinders one seat, so nobody's marks count.
    even = not any(match.game.rules.handicap(seat) for seat in match.players if match.took_part(seat))
    marks = [mark for tally in tallies(match) if tally.seat in people for mark in _marks(match, tally, people)]
    verdict = match.history.verdict
    length_ms = (verdict.taken.at if verdict and match.winner else max(0, match.arbiter.judged_until)) // MS

    counts = Counter({"games/started": 1})
    if match.winner:
        counts.update(
            {
                "games/finished": 1,
                "games/finished ms": length_ms,
                f"lengths/{min(LONGEST_BAND, length_ms // 60_000):02}": 1,
            }
        )
    for race in match.history.verdicts if even else ():
        if len(race.reactions) > 1 and race.reactions.keys() <= people:
            counts.update([f"races won/seat {race.taken.seat}", *(f"races/seat {seat}" for seat in race.reactions)])
    return Entry(
        match.id,
        match.name,
        match.precise,
        length_ms,
        match.winner,
        tuple(marks if even and match.winner else ()),
        dict(counts),
    )


def _marks(match: Match, tally: Tally, people: set[int]) -> Iterator[Mark]:
    seat = tally.seat
    won = [verdict for verdict in match.history.verdicts if verdict.taken.seat == seat]
    seen = [verdict for verdict in won if (verdict.taken.reaction or 0) >= GUESS]
    reactions = [verdict.reactions[seat] for verdict in seen]
    margins = [
        time - verdict.reactions[seat]
        for verdict in seen
        for other, time in verdict.reactions.items()
        if other != seat and other in people
    ]
    score = POINTS_A_CARD * sum(verdict.taken.cards for verdict in won) + POINTS_A_MISSLAP * tally.misslaps
    score += POINTS_A_WIN * (match.winner == seat) + sum(max(0, QUICK - time) // (10 * MS) for time in reactions)
    values = {
        "high_score": score,
        "fastest_slap": min(reactions, default=0),
        "biggest_pile": tally.biggest_pile,
        "closest_finish": min(margins, default=0),
        "streak": tally.streak if tally.streak > 1 else 0,
    }
    return (Mark(board, value, seat, game=match.id) for board, value in values.items() if value > 0)
