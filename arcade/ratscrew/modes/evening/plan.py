"""An evening while people are still entering it."""

import os
from dataclasses import dataclass, field
from random import Random

from ratscrew.modes.choices import Choices
from ratscrew.storage.evening import FEWEST, MOST_AT_ONCE, MOST_ENTRANTS, BestOf, Entrant, Evening, Joined, Kind


@dataclass
class Plan:
    choices: Choices
    """The lobby's, for the pace, the length and who is already seated."""
    cabinet_seats: int
    rules: str
    kind: Kind = "series"
    best_of: BestOf = 3
    at_once: int = 2
    entrants: list[Entrant] = field(default_factory=list)

    @property
    def most_at_once(self) -> int:
        return min(MOST_AT_ONCE, self.cabinet_seats)

    @property
    def most(self) -> int:
        return self.most_at_once if self.kind == "series" else MOST_ENTRANTS

    @property
    def missing(self) -> int:
        """How many more must enter. Winner stays on needs someone to wait."""
        fewest = self.at_once + 1 if self.kind == "queue" else FEWEST[self.kind]
        return max(0, fewest - len(self.entrants))

    def begin(self, random: Random) -> Evening:
        entrants, seats = self.entrants, list(range(1, self.at_once + 1))
        if self.kind == "series":
            # Those who came from the lobby stay where they are.
            seated = sorted(self.choices.people)
            seats = list(dict.fromkeys([*seated, *range(1, self.cabinet_seats + 1)]))[: len(entrants)]
        elif self.kind == "knockout":
            entrants = random.sample(entrants, len(entrants))
        return Evening(
            os.urandom(16).hex(),
            self.kind,
            tuple(entrants),
            tuple(seats),
            self.rules,
            self.choices.pace,
            self.choices.minutes,
            self.best_of,
            tuple(map(Joined, range(len(entrants)))) if self.kind == "queue" else (),
        )
