"""What every way to play has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from msgspec import Struct

from ratscrew.engine.presses import Press
from ratscrew.match.match import Match
from ratscrew.match.players import Player
from ratscrew.match.result import MatchResult
from ratscrew.match.spec import MatchSpec
from ratscrew.storage.entry import Entry, entry_of

from .coaching import Coaching


class Outcome(Struct, frozen=True):
    """What a result means. Each kind has a screen."""


class Mode(ABC):
    name: ClassVar[str]
    """Saved with each game, so it never changes."""
    kept = True
    """Whether the match that it last dealt is journalled, saved and counted."""
    may_rate: ClassVar[bool] = True
    """Whether its games between known players change their ratings."""
    counts_down = False
    """Whether that match begins with a countdown, however it was asked for."""
    attracts: ClassVar[bool] = False
    """Whether it is a page of the attract mode."""
    idle_limit: ClassVar[int | None] = None
    """How long it goes on with nothing touched, if less than a game does."""
    briefing: ClassVar[int] = 0
    """If not 0, the opening countdown is this much longer, and shows the patterns large."""

    def __init__(self, people: set[int]) -> None:
        self.people = people
        self.initials: dict[int, str] = {}
        """What each guest last signed. It is offered again, and nothing is filed under it unasked."""
        self.next_up: set[int] = set()
        """Those who slapped during a game that they were not in, and were told that they are next."""

    @abstractmethod
    def next_match(self, random: Random, *, precise: bool) -> MatchSpec:
        """`precise` is whether every person's slap will be stamped at its switch."""

    @abstractmethod
    def finish(self, result: MatchResult) -> Outcome | None:
        """None goes straight on to the next match."""

    def objection(self) -> str | None:
        """Why it cannot be played as it stands."""
        return None

    def payers(self) -> set[int]:
        """The seats that must have been paid for before the next match, on a cabinet that takes coins."""
        return self.people

    def stays_paid(self, result: MatchResult) -> bool:
        """Whether what they paid also covers the match after this one. It is asked before `finish`."""
        return False

    def unpaid(self, paid: set[int]) -> Outcome | None:
        """Where its players go if no coins come, when only these seats are paid for. None is the attract mode."""
        return self.leave()

    def introduction(self) -> Outcome | None:
        """A screen to show before the first match. It is asked for until there is none."""
        return None

    def entry(self, result: MatchResult) -> Entry:
        """What a match adds to the records."""
        return entry_of(result)

    def shown_as(self, player: Player) -> Player:
        """For a mode that has names of its own for its people."""
        return player

    def before_filing(self, match: Match, result: MatchResult) -> None:  # noqa: B027
        """For a mode that saves something of its own. A power cut may bring the same match here again."""

    def watch(self, match: Match, time: int) -> None:  # noqa: B027
        """Called at every turn of the loop, for a mode that follows the play."""

    def heed(self, presses: Sequence[Press]) -> Sequence[Press]:
        """Returns the presses that are for the game. The rest are the mode's own, or nobody's."""
        return presses

    def hinted(self) -> set[int]:
        """The seats that are told when to slap."""
        return set()

    def is_done(self, match: Match, time: int) -> bool:
        """Whether the match has served its purpose, though nobody has won."""
        return False

    def coaching(self, match: Match, time: int) -> Coaching:
        return Coaching()

    def leave(self) -> Outcome | None:
        """Where its players go if they walk out. None is out of the game altogether."""
        return None

    def deserted(self) -> Outcome | None:
        """What follows a match that nobody stayed to finish. None is the attract mode."""
        return None
