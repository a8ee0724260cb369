"""The ways to play that the lobby offers, in its order."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ratscrew.engine.rules import DEFAULT_PRESET, MYSTERY
from ratscrew.modes.choices import BY_RULES, PARTY, Choices
from ratscrew.modes.evening.game import PlanEvening
from ratscrew.modes.mode import Mode, Outcome
from ratscrew.translation import N_

from .game_list import GameList


class Way(NamedTuple):
    name: str
    """Also that of its picture."""
    title: str
    about: str
    mode: Callable[[GameList, Choices, int], Mode | Outcome]
    """From the lobby's choices, and the seat that chose it. An outcome is a screen that comes first."""
    versus: bool = True
    """Whether the lobby's settings apply to it, and it opens with a countdown."""


def _by_rules(games: GameList, choices: Choices, rules: str | None) -> Mode:
    return games.versus(replace(choices, way=BY_RULES, rules=rules or choices.rules))


WAYS = (
    Way(
        "tomb",
        N_("THE TOMB"),
        N_("Nine chambers, nine guardians. Learn as you go, alone or with a friend."),
        lambda games, choices, seat: games.tomb(replace(choices, way="")),
        versus=False,
    ),
    Way(
        PARTY,
        N_("PARTY"),
        N_("Two easy patterns and a few minutes. Bring everyone."),
        lambda games, choices, seat: games.versus(replace(choices, way=PARTY)),
    ),
    Way(
        DEFAULT_PRESET,
        N_("ARCADE"),
        N_("The full game, for hands that know their patterns."),
        lambda games, choices, seat: _by_rules(games, choices, DEFAULT_PRESET),
    ),
    Way(
        "house",
        N_("HOUSE RULES"),
        N_("This table's own game: {rules}."),
        lambda games, choices, seat: _by_rules(games, choices, games.house_rules(choices)),
    ),
    Way(
        MYSTERY,
        N_("MYSTERY"),
        N_("The patterns are secret. Work them out before the others do."),
        lambda games, choices, seat: _by_rules(games, choices, MYSTERY),
    ),
    Way(
        "practice",
        N_("PRACTICE"),
        N_("Try each pattern in peace, then find your slow ones."),
        lambda games, choices, seat: games.practice(choices, seat),
        versus=False,
    ),
    Way(
        "evening",
        N_("GAME NIGHT"),
        N_("Best of 3 or 5, winner stays on, or a knockout for up to 32."),
        lambda games, choices, seat: PlanEvening(choices),
        versus=False,
    ),
)
_BY_NAME = {way.name: way for way in WAYS}


def offered(games: GameList, choices: Choices) -> list[Way]:
    return [way for way in WAYS if way.name != "house" or games.house_rules(choices)]


def suggested(games: GameList, choices: Choices) -> Way:
    """The way that was asked for, or else the one that suits those who have joined."""
    if choices.way == BY_RULES or (not choices.way and games.owner_chose):
        return _BY_NAME[choices.rules if choices.rules in (DEFAULT_PRESET, MYSTERY) else "house"]
    # A lone player who has changed a setting wants a game in which it counts.
    untouched = choices == replace(games.defaults(choices.people), places=choices.places)
    return _BY_NAME["tomb" if len(choices.people) == 1 and untouched else PARTY]
