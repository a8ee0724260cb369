"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from typing import NamedTuple

POINTS = 40
"""For each unit of the model's, so that everyone starts at 1000."""


class Skill(NamedTuple):
    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        return round(self.mu * POINTS)


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    from openskill.models import PlackettLuce  # Here, on the store's thread, so that no frame waits for the import.

    model = PlackettLuce()
    teams = model.rate([[model.rating(*skill)] for skill in skills], ranks=[float(place) for place in places])
    return [Skill(player.mu, player.sigma) for [player] in teams]
