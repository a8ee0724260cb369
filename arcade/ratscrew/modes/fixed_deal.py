"""Versus, with a game file's rules and hands just as they are: `--deal`."""

from random import Random

from ratscrew.engine.cards import Hands
from ratscrew.engine.rules import Rules
from ratscrew.match.spec import MatchSpec

from .choices import Choices
from .versus import Versus


class FixedDeal(Versus):
    name = "deal"
    may_rate = False
    seats_newcomers = False

    def __init__(self, choices: Choices, rules: Rules, hands: Hands) -> None:
        super().__init__(choices, rules)
        self._hands = hands

    def next_match(self, random: Random, *, precise: bool) -> MatchSpec:
        unclaimed = [seat for seat, hand in enumerate(self._hands, 1) if hand and seat not in self.people]
        bots = dict.fromkeys(unclaimed, self.choices.bot_level)
        return self._spec(self._rules, "", self._hands, bots, random, precise)
