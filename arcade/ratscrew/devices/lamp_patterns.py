"""Which lamps are lit. Nothing here looks at a card, so no lamp can give a pattern away."""

from collections.abc import Iterable

from ratscrew.engine.events import Misslap
from ratscrew.engine.game import Wrestle
from ratscrew.engine.presses import MS, SECOND
from ratscrew.match.match import Match
from ratscrew_hardware.wiring import Control

QUICK = 400 * MS
SLOW = 2 * SECOND
PILE_WON = SECOND
MISSLAP = 2 * QUICK


def blink(time: int, period: int) -> bool:
    return time % period < period // 2


def both(seat: int) -> set[Control]:
    return {Control(seat, "slap"), Control(seat, "flip")}


def inviting(seats: Iterable[int], now: int) -> set[Control]:
    return {Control(seat, "slap") for seat in seats if blink(now, SLOW)}


def victory(seat: int, since: int) -> set[Control]:
    return both(seat) if blink(since, 2 * QUICK) else set()


def in_play(match: Match, time: int) -> set[Control]:
    game, history = match.game, match.history
    if isinstance(game.phase, Wrestle) and history.wrestle:
        return {Control(seat, "slap") for seat in history.wrestle.seats if blink(time - history.wrestle.at, QUICK)}
    if match.winner and history.verdict:
        return victory(match.winner, time - history.verdict.taken.at)

    lit = {Control(match.on_turn, "flip")} if match.on_turn else set()
    for seat, slip in history.slips.items():
        if game.tilt_left(seat):
            on = blink(time - slip.at, SLOW)
        else:
            on = isinstance(slip, Misslap) and time - slip.at < MISSLAP and blink(time - slip.at, QUICK)
        if on:
            lit.add(Control(seat, "slap"))
    if history.verdict and time - history.verdict.taken.at < PILE_WON:
        lit.add(Control(history.verdict.taken.seat, "slap"))
    return lit
