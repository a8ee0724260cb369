"""People and bots against each other, as chosen in the lobby."""

from collections import Counter
from random import Random
from typing import ClassVar

import msgspec

from ratscrew.engine.cards import Hands, deal
from ratscrew.engine.game import FEWEST_SEATS
from ratscrew.engine.rules import Rules
from ratscrew.match.result import MatchResult
from ratscrew.match.spec import MatchSpec

from .choices import Choices
from .helping import with_extra_cards
from .mode import Mode, Outcome


class Standings(Outcome, frozen=True):
    result: MatchResult
    mode: "Versus"


class ChangeGame(Outcome, frozen=True):
    choices: Choices


class Versus(Mode):
    name = "versus"
    seats_newcomers: ClassVar[bool] = True
    """Whether a rematch can deal in someone who was not in the last game."""

    def __init__(self, choices: Choices, rules: Rules) -> None:
        super().__init__(choices.people)
        self.choices, self._rules = choices, rules
        self.series: Counter[int] = Counter()
        """Games won by each seat, since the line-up last changed."""
        self._line_up: object = None

    @property
    def rules_name(self) -> str:
        return self.choices.rules

    @property
    def base_rules(self) -> Rules:
        """Before the lobby's settings are laid over them."""
        return self._rules

    @property
    def shown_rules(self) -> Rules:
        """As the lobby shows them."""
        return self.choices.adjust(self.base_rules, self.choices.seats, precise=True)

    def next_match(self, random: Random, *, precise: bool) -> MatchSpec:
        return self._shuffled(self.base_rules, random, precise)

    def hinted(self) -> set[int]:
        return {seat for seat in self.people if self.choices.help(seat).hints}

    def unpaid(self, paid: set[int]) -> Outcome | None:
        return ChangeGame(self.choices)

    def finish(self, result: MatchResult) -> Outcome:
        # Whoever slapped in has earned a seat in the rematch.
        self.people.update(result.people)
        spec = result.spec
        line_up = spec.people, spec.bots, {seat: profile.id for seat, profile in spec.profiles.items()}
        if line_up != self._line_up:
            self._line_up, self.series = line_up, Counter()
        self.series.update([result.winner] if result.winner else [])
        return Standings(result, self)

    def _shuffled(self, base: Rules, random: Random, precise: bool) -> MatchSpec:
        choices, bots = self.choices, self.choices.bot_levels
        joined = [*self.people, *bots]
        # Empty seats are at the table only where someone could slap in at one.
        seats = choices.seats if self.shown_rules.slap_in else max(FEWEST_SEATS, *joined)
        rules = choices.adjust(base, seats, precise=precise)
        favoured = [seat for seat in self.people if choices.help(seat).cards]
        hands = with_extra_cards(deal(random, seats, joined, rules.deck), favoured)
        return self._spec(rules, self.rules_name, hands, bots, random, precise)

    def _spec(
        self, rules: Rules, rules_name: str, hands: Hands, bots: dict[int, str], random: Random, precise: bool
    ) -> MatchSpec:
        return MatchSpec(
            self.name,
            rules,
            hands,
            rules_name=rules_name,
            people=frozenset(self.people),
            bots=bots,
            # One draw for each bot, so that a `--seed` deals the same rematches in every version.
            seed=sum(int(random.random() * 2**32) for _ in bots),
            precise=precise,
            choices=msgspec.to_builtins(self.choices, str_keys=True),
        )
