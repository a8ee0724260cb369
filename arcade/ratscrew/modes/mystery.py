"""Versus, with patterns that are drawn at random and kept secret until the end."""

from dataclasses import replace
from random import Random

from ratscrew.engine.rules import mystery
from ratscrew.match.spec import MatchSpec

from .versus import Versus


class Mystery(Versus):
    name = "mystery"

    def next_match(self, random: Random, *, precise: bool) -> MatchSpec:
        return replace(self._shuffled(mystery(random), random, precise), secret=True)
