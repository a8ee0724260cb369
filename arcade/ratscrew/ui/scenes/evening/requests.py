"""What an evening's screens ask of each other."""

from ratscrew.modes.evening.plan import Plan
from ratscrew.ui.scenes.requests import Move


class TakeEntries(Move, frozen=True):
    plan: Plan
    row: int = 0
    """Where the cursor starts."""


class OpenOptions(Move, frozen=True):
    pass
