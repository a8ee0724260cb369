"""How a switch is behaving: its presses, its bounce and spikes, and whether it chatters or sticks."""

from collections import deque
from typing import Literal

from .clock import MS, SECOND
from .debounce import BOUNCE

WINDOW = 2 * SECOND
CHATTER = 60
"""Presses in `WINDOW`: twice what the fastest arm wrestler makes."""
RECOVERED = 40
STUCK = 10 * SECOND
SETTLED = 6 * MS
"""A quiet spell this long ends a bounce."""

Trouble = Literal["chattering", "stuck"]


class Health:
    def __init__(self, now: int) -> None:
        self.presses = 0
        self.bounce = 0
        self.worst_bounce = 0
        self.spikes = 0
        self.longest_spike = 0
        self.trouble: Trouble | None = None
        self._recent: deque[int] = deque()
        self._last_edge = self._bouncing_since = self._restless_since = now - SECOND
        self._open_at = now

    def edge(self, at: int) -> None:
        if at - self._last_edge > SETTLED:
            self._bouncing_since = at
        else:
            self.bounce = at - self._bouncing_since
            self.worst_bounce = max(self.worst_bounce, self.bounce)
        if at - self._last_edge > BOUNCE:
            self._restless_since = at
        self._last_edge = at

    def press(self, at: int) -> bool:
        """Whether to believe it."""
        self.presses += 1
        self._recent.append(at)
        self._open_at = at
        self._forget(at)
        if len(self._recent) > CHATTER:
            self.trouble = "chattering"
        return self.trouble != "chattering"

    def check(self, now: int, closed: bool) -> None:
        self._forget(now)
        if not closed:
            self._open_at = now
        # Chatter too fast for the debounce to part makes no presses, but is named all the same.
        restless = now - self._last_edge < SECOND // 4 and self._last_edge - self._restless_since > WINDOW
        if restless or (self.trouble == "chattering" and len(self._recent) > RECOVERED):
            self.trouble = "chattering"
        else:
            self.trouble = "stuck" if now - self._open_at > STUCK else None

    def _forget(self, now: int) -> None:
        while self._recent and self._recent[0] <= now - WINDOW:
            self._recent.popleft()
