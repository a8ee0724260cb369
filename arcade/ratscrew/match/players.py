"""Who sits at a seat, as the screen shows them."""

from typing import NamedTuple

from ratscrew.palette import Colour


class Player(NamedTuple):
    seat: int
    name: str
    colour: Colour
    slap_key: str | None = None
    flip_key: str | None = None
    """Keys are named only for a player who has no real buttons."""
    bot: str | None = None
    """Its level."""
    handicap_ms: float = 0
    guardian: str | None = None
    """Which of the Tomb's it is."""
