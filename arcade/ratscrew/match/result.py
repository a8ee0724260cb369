"""How each seat did in a finished game, and the bruises it earned."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ratscrew.engine.events import Misslap, Tilt, TooLate
from ratscrew.engine.presses import MS

from .match import Match

GUESS = 100 * MS
"""Nobody sees a card and lands a hand sooner than this."""
MOST_BRUISES = 2


@dataclass(frozen=True)
class Tally:
    seat: int
    cards: int
    piles: int
    biggest_pile: int
    streak: int
    """The most piles taken one after another."""
    best: int | None
    median: int | None
    misslaps: int
    too_lates: int
    tilts: int
    wrestles_won: int
    seconds: int
    """Races lost."""
    bruises: tuple[str, ...] = ()


_BRUISES: tuple[tuple[str, Callable[[Tally], float]], ...] = (
    ("Iron Arm", lambda tally: tally.wrestles_won),
    ("Cobra Strike", lambda tally: 1 / tally.best if tally.best else 0),
    ("Full Tilt", lambda tally: tally.tilts),
    ("Black and Blue", lambda tally: tally.misslaps),
    ("Flat Knuckles", lambda tally: tally.seconds),
    ("Tomb Robber", lambda tally: tally.biggest_pile),
    ("Mummy Hands", lambda tally: tally.too_lates),
)
"""Each goes to whoever scores highest at it, of those who still have room for one."""


def tallies(match: Match) -> list[Tally]:
    """For each seat that took part: the winner, then by cards held and piles taken."""
    seats = {seat: _tally(match, seat) for seat in match.players if match.took_part(seat)}
    for bruise, score in _BRUISES:
        top = max(map(score, seats.values()))
        for seat, tally in seats.items():
            if top and score(tally) == top and len(tally.bruises) < MOST_BRUISES:
                seats[seat] = replace(tally, bruises=(*tally.bruises, bruise))
                break
    ranked = sorted(seats.values(), key=lambda tally: (-tally.cards, -tally.piles))
    return [
        replace(tally, bruises=tally.bruises or ("Scraped Palm" if tally.piles else "Not a Scratch",))
        for tally in ranked
    ]


def _tally(match: Match, seat: int) -> Tally:
    history, handicap = match.history, match.game.rules.handicap(seat)
    won = [verdict.taken for verdict in history.verdicts if verdict.taken.seat == seat]
    raced = [verdict for verdict in history.verdicts if seat in verdict.reactions]
    reactions = [time for verdict in raced if (time := verdict.reactions[seat] - handicap) >= GUESS]
    streak = run = 0
    for verdict in history.verdicts:
        run = run + 1 if verdict.taken.seat == seat else 0
        streak = max(streak, run)
    return Tally(
        seat,
        cards=len(match.game.seats[seat].hand),
        piles=len(won),
        biggest_pile=max((pile.cards for pile in won), default=0),
        streak=streak,
        best=min(reactions, default=None),
        median=sorted(reactions)[(len(reactions) - 1) // 2] if reactions else None,
        misslaps=history.slip_counts[seat, Misslap],
        too_lates=history.slip_counts[seat, TooLate],
        tilts=history.slip_counts[seat, Tilt],
        wrestles_won=sum(pile.by == "wrestle" for pile in won),
        seconds=sum(verdict.taken.seat != seat for verdict in raced),
    )
