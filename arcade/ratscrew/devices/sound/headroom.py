"""The mixer clips whatever adds up to too much, so an effect that would not fit is turned down before it is sent."""

from itertools import zip_longest

from ratscrew.engine.presses import SECOND

from .library import SLICE_S

SLICE = round(SLICE_S * SECOND)


class Headroom:
    def __init__(self) -> None:
        self._used: list[float] = []
        """The most that the effects now sounding can add up to, for each slice from `_first` on."""
        self._first = 0

    def fit(self, peaks: list[float], gain: float, room: float, now: int) -> float:
        """The gain, at most that asked for, at which a sound that starts now stays within `room`."""
        del self._used[: now // SLICE - self._first]
        self._first = now // SLICE
        # It starts part of the way through a slice, so each of its own spills into the next.
        peaks = list(map(max, [0.0, *peaks], [*peaks, 0.0]))
        gain = max(0, min([gain, *((room - used) / new for used, new in zip(self._used, peaks, strict=False) if new)]))
        self._used = [used + gain * new for used, new in zip_longest(self._used, peaks, fillvalue=0.0)]
        return gain
