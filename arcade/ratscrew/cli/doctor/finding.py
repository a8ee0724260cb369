from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "note", "FAIL"]
    """A note is something that the game plays on without."""
    subject: str
    found: str
    fix: str = ""
