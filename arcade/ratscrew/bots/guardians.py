"""The Tomb's guardians."""

from .bot import BotMaker
from .humanlike import Level

_NAMES = ("hippo", "frog", "ibis", "baboon", "cat", "cobra", "crocodile", "jackal", "rat_pharaoh")

GUARDIANS: dict[str, BotMaker] = {
    name + suffix: Level((1100 - 90 * depth) * haste, 70, 130, 1, 0.1, 0.03, 6)
    for depth, name in enumerate(_NAMES)
    for suffix, haste in (("", 1), ("_2", 0.8))
}
