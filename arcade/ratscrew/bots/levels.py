"""The one register of bots, by name."""

from dataclasses import replace

from .bot import BotMaker
from .guardians import GUARDIANS
from .humanlike import Level

_MEDIUM = Level(450, 65, 120, 1.0, 0.08, 0.03, 6.0)

# Better bots gain most on the easy patterns. An even gain would decide every `arcade` game, which has
# many slaps, before it showed in the presets that have few.
LEVELS: dict[str, BotMaker] = {
    "easy": Level(500, 70, 130, 0.58, 0.085, 0.03, 5.0),
    "medium": _MEDIUM,
    "hard": Level(402, 60, 112, 1.4, 0.075, 0.03, 7.0),
    "pharaoh": Level(357, 55, 104, 1.8, 0.07, 0.03, 8.0),
}
"""What players may choose, weakest first."""

BOTS: dict[str, BotMaker] = (
    LEVELS
    | GUARDIANS
    | {
        # Ways to game the rules. When not slapping blind they play as `medium`.
        "never": replace(_MEDIUM, misses=1, fooled=0),
        "masher": replace(_MEDIUM, blind="always"),
        "gambler": replace(_MEDIUM, blind="after a face card"),
        "counter": replace(_MEDIUM, blind="on big piles"),
    }
)
"""Every name that a saved game or `ratscrew simulate` may use."""
