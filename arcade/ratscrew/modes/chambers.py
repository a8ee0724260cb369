"""The Tomb's nine chambers: the rules of each, who guards it, and how it is seated."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from ratscrew.engine.cards import deal
from ratscrew.engine.rules import PRESETS, Chances, Rules
from ratscrew.match.spec import MatchSpec

from .choices import KEYBOARD_TIE_MS

TOMB = "tomb"
DESCENTS = (1, 2)
MOST_PEOPLE = 2


@dataclass(frozen=True)
class Chamber:
    number: int
    pattern: str
    """The one that is new here."""
    patterns: tuple[str, ...]
    """All so far, the new one last."""
    guardian: str

    @property
    def rules(self) -> Rules:
        rules = replace(PRESETS["arcade"], patterns=self.patterns, time_limit_ms=60_000)
        if self.number == 1:
            return replace(rules, chances=Chances(0, 0, 0, 0))
        return replace(rules, tie_ms=120) if self.guardian == "baboon" else rules


_GUARDED_BY = {
    "pair": "hippo",
    "marriage": "frog",
    "sandwich": "ibis",
    "master_of_one": "baboon",
    "tens": "cat",
    "flush": "cobra",
    "wrap": "crocodile",
    "nine_tailed": "jackal",
    "straight": "rat_pharaoh",
}
CHAMBERS = tuple(
    Chamber(number, pattern, tuple(_GUARDED_BY)[:number], guardian)
    for number, (pattern, guardian) in enumerate(_GUARDED_BY.items(), 1)
)


def chamber_spec(
    chamber: Chamber, people: Collection[int], random: Random, *, descent: int = 1, precise: bool = True
) -> MatchSpec:
    """The people win if any of them does."""
    guardian = next(seat for seat in count(1) if seat not in people)
    joined = [*people, guardian]
    rules = chamber.rules
    return MatchSpec(
        TOMB,
        rules if precise else replace(rules, tie_ms=max(rules.tie_ms, KEYBOARD_TIE_MS)),
        deal(random, max(joined), joined),
        rules_name=TOMB,
        people=frozenset(people),
        bots={guardian: chamber.guardian if descent == 1 else f"{chamber.guardian}_2"},
        seed=random.getrandbits(32),
        precise=precise,
    )
