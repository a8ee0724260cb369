"""Notices when the program has been away, as in a suspend or while its window is dragged."""

import sys
import time
from typing import NamedTuple

from ratscrew_hardware.clock import MS, SECOND

STALL = 2 * SECOND
KEY_STALL = 250 * MS
"""A key is stamped when it is read, so a freeze is added to its player's reaction, and to no bot's or pin's."""


class Stall(NamedTuple):
    since: int
    for_everyone: bool
    """Otherwise it was short, and only wrongs those on keys or pads."""


def _time_suspended() -> int:
    """Linux's monotonic clock skips a suspend, which would otherwise pass unnoticed."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) - time.monotonic_ns()
    return 0


class Stalls:
    def __init__(self) -> None:
        self.shortest = KEY_STALL
        """Whatever drives the game in coarse steps of virtual time raises this to `STALL`."""
        self._checked_at: int | None = None
        self._suspended = _time_suspended()

    def check(self, now: int) -> Stall | None:
        before, self._checked_at = self._checked_at, now
        suspended_before, self._suspended = self._suspended, _time_suspended()
        if before is None:
            return None
        away = now - before + self._suspended - suspended_before
        return Stall(before, away > STALL) if away > self.shortest else None
