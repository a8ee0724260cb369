"""The Tomb's guardians. Each has a manner that a player can notice, and beat."""

from dataclasses import replace
from functools import partial
from random import Random

from ratscrew.engine.presses import MS
from ratscrew.engine.rules import Rules

from .bot import NEVER, Bot, BotMaker, Sight
from .humanlike import HumanlikeBot, Level


def _later(at: int, ms: int) -> int:
    return at if at == NEVER else at + ms * MS


class _Jumpy(HumanlikeBot):
    """Often slaps a lone king or queen."""

    JUMPS = 0.45

    def _plan_slap(self, sight: Sight, now: int) -> int:
        if not sight.patterns and sight.pile[-1].rank in ("K", "Q") and self._random.random() < self.JUMPS:
            return now + self._reaction(0)
        return super()._plan_slap(sight, now)


class _SlowStarter(HumanlikeBot):
    """Sharper with every card, until it is awake."""

    DROWSY_MS, AWAKE_BY = 700, 45

    def _plan_slap(self, sight: Sight, now: int) -> int:
        cards_left = max(0, self.AWAKE_BY - sight.cards_played)
        return _later(super()._plan_slap(sight, now), self.DROWSY_MS * cards_left // self.AWAKE_BY)


class _Overlooking(HumanlikeBot):
    """Never sees some of the patterns."""

    OVERLOOKS: tuple[str, ...]

    def _plan_slap(self, sight: Sight, now: int) -> int:
        seen = tuple(name for name in sight.patterns if name not in self.OVERLOOKS)
        return super()._plan_slap(sight._replace(patterns=seen), now) if seen or not sight.patterns else NEVER


class _NoSums(_Overlooking):
    OVERLOOKS = ("tens", "nine_tailed")


class _NoSuits(_Overlooking):
    OVERLOOKS = ("flush",)


class _Lurker(HumanlikeBot):
    """Dozes until the pile is big."""

    DOZE_MS, BIG_PILE = 350, 4

    def _plan_slap(self, sight: Sight, now: int) -> int:
        return _later(super()._plan_slap(sight, now), self.DOZE_MS if len(sight.pile) < self.BIG_PILE else 0)


class _Rattled(HumanlikeBot):
    """Slow for some cards after it loses a pile."""

    RATTLED_MS, CARDS = 300, 6
    _calm_after = 0

    def _pile_taken(self, sight: Sight) -> None:
        self._calm_after = 0 if sight.taker == self._seat else sight.cards_played + self.CARDS

    def _plan_slap(self, sight: Sight, now: int) -> int:
        return _later(super()._plan_slap(sight, now), self.RATTLED_MS if sight.cards_played <= self._calm_after else 0)


class _Gloater(HumanlikeBot):
    """Gloats over two piles in a row, and is slow to slap the third."""

    GLOAT_MS, RUN = 250, 2
    _run = 0

    def _pile_taken(self, sight: Sight) -> None:
        self._run = self._run + 1 if sight.taker == self._seat and self._run < self.RUN else 0

    def _plan_slap(self, sight: Sight, now: int) -> int:
        return _later(super()._plan_slap(sight, now), self.GLOAT_MS if self._run == self.RUN else 0)


_FIRST_DESCENT: dict[str, tuple[type[HumanlikeBot], Level]] = {
    "hippo": (HumanlikeBot, Level(1500, 150, 300, 3, 0.3, 0, 3, beat_ms=1000)),
    "frog": (_Jumpy, Level(950, 110, 250, 3, 0.3, 0.1, 4, beat_ms=900)),
    "ibis": (_SlowStarter, Level(650, 90, 160, 2, 0.15, 0.03, 4.5, beat_ms=900)),
    "baboon": (HumanlikeBot, Level(920, 80, 150, 2, 0.15, 0.03, 11, beat_ms=800)),
    "cat": (_NoSums, Level(480, 60, 120, 1, 0.08, 0.03, 6, beat_ms=800)),
    "cobra": (_NoSuits, Level(380, 50, 90, 0.8, 0.05, 0.02, 6, beat_ms=800)),
    "crocodile": (_Lurker, Level(350, 50, 90, 0.8, 0.05, 0.02, 7)),
    "jackal": (_Rattled, Level(360, 50, 90, 0.75, 0.05, 0.02, 7)),
    "rat_pharaoh": (_Gloater, Level(412, 50, 85, 0.7, 0.005, 0.005, 8)),
}


def _harder(level: Level) -> Level:
    """Quicker and surer, with the same manner. The slowest gain the most."""
    return replace(
        level,
        mean_ms=level.mean_ms * 0.4 + 160,
        spread_ms=level.spread_ms * 0.8,
        tail_ms=level.tail_ms * 0.7,
        effort=level.effort * 0.7,
        misses=level.misses * 0.5,
        presses_per_second=level.presses_per_second + 1,
        beat_ms=level.beat_ms * 0.8,
    )


def _make(manner: type[HumanlikeBot], level: Level, seat: int, rules: Rules, random: Random) -> Bot:
    return manner(seat, level, rules, random)


GUARDIANS: dict[str, BotMaker] = {
    name + suffix: partial(_make, manner, level)
    for name, (manner, first) in _FIRST_DESCENT.items()
    for suffix, level in (("", first), ("_2", _harder(first)))
}
