"""Computer players. Like the engine they are pure, on game time; like people they only press buttons.

Only `simulation` and `workers` touch the machine: they count its cores, and start a process on each.

Write a class with the one method of `Bot`, and match it against ours with `play_game`. docs/python.md has an example.
"""

from .bot import Bot, Sight
from .play import play_game

__all__ = ["Bot", "Sight", "play_game"]
