"""What a bot is, and what it is shown."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

from ratscrew.engine.cards import Card
from ratscrew.engine.presses import Press
from ratscrew.engine.rules import Rules

NEVER = 2**63


class Sight(NamedTuple):
    """What anyone can tell from the screen. A bot is given nothing else: not the hands, nor others' plans.

    Read its fields by name, since later releases may add more.
    """

    pile: tuple[Card, ...] = ()
    """Bottom card first, so `pile[-1]` is the one on top."""
    patterns: tuple[str, ...] = ()
    """Which of the patterns in the bot's `rules` the pile shows. It saves working them out, and tells no secret."""
    on_turn: int | None = None
    """The seat that may flip, if any may."""
    counts: tuple[int, ...] = ()
    """How many cards each seat holds. Seat 1's is `counts[0]`."""
    cards_played: int = 0
    """Since the deal."""
    wrestlers: tuple[int, ...] = ()
    """The seats whose slaps tied. Whichever slaps most often by the time `wrestle_ends` takes the pile."""
    wrestle_ends: int = 0
    paused: bool = False
    """The screen is hiding the game, so the other fields are empty, and the bot's answer is dropped."""
    burned: int = 0
    """How many cards mis-slaps have put under this pile."""
    taker: int | None = None
    """The seat that took the last pile."""
    slapped: tuple[Card, ...] = ()
    """The last pile, if a slap took it. After a No Show this is empty."""
    secrets: int = 0
    """How many patterns a mystery game hides. They are in neither `patterns` nor the bot's `rules`."""


class Bot(Protocol):
    """Any object with this one method is a bot. There is nothing to inherit."""

    def next_press(self, sight: Sight, now: int) -> Press | None:
        """The press that the bot means to make next, later than `now`, or None to wait.

        It is asked at the deal, whenever something happens, and straight after each of its own presses.
        Each answer replaces the one before, so return the same press again to keep to it.
        """


BotMaker = Callable[[int, Rules, Random], Bot]
"""Called with a seat, the rules and a source of luck, to make a fresh bot for each game. A class will do."""
