"""Versus for people who have only just met the game: two patterns, and a few minutes."""

from dataclasses import replace

from ratscrew.engine.presses import SECOND
from ratscrew.engine.rules import PRESETS, Rules

from .choices import PARTY, Choices
from .versus import Versus

RULES = replace(PRESETS["standard"], time_limit_ms=180_000)
CROWD = 3
"""With this many, the game goes on after someone has run out of cards, so they may slap back in."""


class Party(Versus):
    name = PARTY
    briefing = 3 * SECOND

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices, RULES)

    @property
    def rules_name(self) -> str:
        return PARTY

    @property
    def base_rules(self) -> Rules:
        return replace(RULES, slap_in=len(self.people) + self.choices.seated_bots >= CROWD)
