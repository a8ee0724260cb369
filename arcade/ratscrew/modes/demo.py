"""A few moments of bots at play, for the attract mode."""

from random import Random

from ratscrew.engine.presses import SECOND
from ratscrew.match.match import Match
from ratscrew.match.result import MatchResult
from ratscrew.match.spec import MatchSpec
from ratscrew.translation import _

from .coaching import Coaching, Message
from .mode import Mode, Outcome

LENGTH = 25 * SECOND


class DemoOver(Outcome, frozen=True):
    pass


class Demo(Mode):
    name = "demo"
    kept = False
    attracts = True

    def __init__(self, game: Mode, seed: int) -> None:
        super().__init__(set())
        self._game, self._seed = game, seed

    def next_match(self, random: Random, *, precise: bool) -> MatchSpec:
        # With its own dice, so that `--seed` deals the same however long the attract mode ran.
        return self._game.next_match(Random(self._seed), precise=precise)

    def is_done(self, match: Match, time: int) -> bool:
        return time >= LENGTH

    def finish(self, result: MatchResult) -> Outcome:
        return DemoOver()

    def coaching(self, match: Match, time: int) -> Coaching:
        return Coaching(aside=Message(_("SLAP TO PLAY"), _("These are bots. You can do better.")))
