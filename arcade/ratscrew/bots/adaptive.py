"""A bot that keeps the game close, by changing its level between piles."""

from collections.abc import Sequence
from random import Random

from ratscrew.engine.rules import Rules

from .bot import Sight
from .humanlike import HumanlikeBot, Level

STEP = 0.2
"""How many rungs it climbs for a slap lost, and drops for one won. This is how it finds its opponents' level."""
PULL = 0.04
"""How many rungs it plays above that for each card that it is behind the best of them, and below when ahead."""
MOST_PULL = 0.8
FADES_BY = 600
"""After this many cards the score no longer sways it, or a game with no time limit would hardly ever end."""
_BLENDED = ("mean_ms", "spread_ms", "tail_ms", "effort", "misses", "fooled", "presses_per_second")


class AdaptiveBot(HumanlikeBot):
    def __init__(self, rungs: Sequence[Level], start: int, seat: int, rules: Rules, random: Random) -> None:
        super().__init__(seat, rungs[start], rules, random)
        self._rungs, self._rung = rungs, float(start)

    def _pile_taken(self, sight: Sight) -> None:
        others = [count for seat, count in enumerate(sight.counts, 1) if count and seat != self._seat]
        if not others:
            return
        keenness = max(0, 1 - sight.cards_played / FADES_BY)
        if sight.slapped:
            # It settles where it wins its share of the slaps, however many are playing.
            self._rung = self._on_ladder(
                self._rung + keenness * STEP * (-1 if sight.taker == self._seat else 1 / len(others))
            )
        pull = min(MOST_PULL, max(-MOST_PULL, PULL * (max(others) - sight.counts[self._seat - 1])))
        self._level = self._level_at(self._on_ladder(self._rung + keenness * pull))

    def _on_ladder(self, rung: float) -> float:
        return min(len(self._rungs) - 1, max(0, rung))

    def _level_at(self, rung: float) -> Level:
        below = min(int(rung), len(self._rungs) - 2)
        low, high, part = self._rungs[below], self._rungs[below + 1], rung - below
        return Level(**{name: getattr(low, name) * (1 - part) + getattr(high, name) * part for name in _BLENDED})
