"""What the whole program costs while it plays, and while it sleeps."""

import sys
import time

from ratscrew.ui.loop import Loop
from ratscrew_hardware.clock import SECOND, monotonic

from .figure import Figure
from .harness import afresh
from .stand_in import stand_in

MOST_OF_A_CORE = {"lean": 15, "full": 30}


def load() -> list[Figure]:
    return [*(figure for effects in MOST_OF_A_CORE for figure in afresh(_playing, effects)), afresh(_dimmed)]


def _playing(effects: str) -> list[Figure]:
    """Four bots, for the first minute, in which the sounds are made, and for the second."""
    with stand_in(monotonic, f'screen.effects = "{effects}"', "--players 0") as loop:
        minutes = {"first": _busy(loop, 60 * SECOND), "second": _busy(loop, 60 * SECOND)}
    mixer, memory = 0.0, []
    if sys.platform != "win32":
        import resource

        # The mixer is a child process, whose time is known once it has ended.
        child, unit = resource.getrusage(resource.RUSAGE_CHILDREN), 1 if sys.platform == "darwin" else 1024
        mixer = 100 * (child.ru_utime + child.ru_stime) / (60 * len(minutes))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 10**6
        memory = [Figure(f"{effects}: peak memory", peak, "MB", at_most=150)]
    return [
        Figure(f"{effects}: four bots, {minute} minute", share + mixer, "% of a core", at_most=MOST_OF_A_CORE[effects])
        for minute, share in minutes.items()
    ] + memory


def _dimmed() -> Figure:
    with stand_in(monotonic, "cabinet.dim_after_s = 1") as loop:
        _busy(loop, 12 * SECOND)
        return Figure("dimmed, watching the pins", _busy(loop, 15 * SECOND), "% of a core", at_most=2)


def _busy(loop: Loop, span: int) -> float:
    began, used = monotonic(), time.process_time_ns()
    while monotonic() < began + span:
        loop.turn()
    return 100 * (time.process_time_ns() - used) / (monotonic() - began)
