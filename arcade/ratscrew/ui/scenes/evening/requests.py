"""What an evening's screens ask of each other."""

from dataclasses import dataclass

from ratscrew.modes.evening.plan import Plan
from ratscrew.ui.scenes.requests import Move


@dataclass(frozen=True)
class TakeEntries(Move):
    plan: Plan
    row: int = 0
    """Where the cursor starts."""


class OpenOptions(Move):
    pass
