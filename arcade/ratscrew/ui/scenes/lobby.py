"""Slap to join; flip to move through the choices; slap again to change one, or to start."""

from dataclasses import replace

from ratscrew import words
from ratscrew.app.game_list import GameList
from ratscrew.app.seating import Seating
from ratscrew.app.stream import Stream
from ratscrew.bots.levels import LEVELS
from ratscrew.devices import lamp_patterns
from ratscrew.devices.input import Command, Input
from ratscrew.engine.game import FEWEST_SEATS, MOST_SEATS
from ratscrew.engine.presses import MS, SECOND
from ratscrew.engine.rules import MYSTERY
from ratscrew.modes.choices import MINUTES, PACES, Choices
from ratscrew.palette import GOLD, SANDSTONE
from ratscrew.translation import _, ngettext
from ratscrew.ui.captions import Captions
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets import layout, seats
from ratscrew.ui.widgets.legend import legend
from ratscrew.ui.widgets.menu import Row
from ratscrew_hardware.wiring import Control

from .cursor import Cursor, Item, after
from .lobby_drawing import choice_grid
from .requests import Request, ShowAttract, Start
from .scene import Scene

IDLE = 45 * SECOND
SETTLE = 800 * MS
"""A new player's second slap is often part of the first, and must not start the game without their friends."""
HANDICAPS_MS = (0, 50, 100, 150, 200, 300)


class Lobby(Scene):
    def __init__(
        self, now: int, choices: Choices, games: GameList, seating: Seating, captions: Captions, stream: Stream
    ) -> None:
        super().__init__(now)
        self.choices = replace(choices, places=len(seating.seats))
        self.cursor = Cursor(stream, now)
        self._games, self._seating, self._captions, self._stream = games, seating, captions, stream
        self._joined_at = now
        self._chooser = min(choices.people)

    def update(self, input: Input) -> Request | None:
        if Command.LEAVE in input.commands or input.idle > IDLE:
            return ShowAttract()
        if Command.DEAL in input.commands:
            return self._start()
        for press in input.presses:
            if press.seat not in self.choices.people:
                self._join(press.seat, press.at)
            elif press.button == "flip" or press.at - self._joined_at > SETTLE or self.cursor.index:
                self._chooser = press.seat
                if request := self.cursor.follow(replace(input, presses=[press], commands=[]), self.items):
                    return request
        return self.cursor.follow(replace(input, presses=[]), self.items)

    def items(self) -> list[Item]:
        choices, rules = self.choices, self._games.versus(self.choices).shown_rules
        minutes, handicap = rules.time_limit_ms / 60_000, choices.handicap(rules, self._chooser)
        bots = range(max(0, FEWEST_SEATS - len(choices.people)), MOST_SEATS - len(choices.people) + 1)
        lessons = ngettext("{count} lesson", "{count} lessons", len(rules.patterns))

        def steps(label: str, shown: object, field: str, following: object, about: str) -> Item:
            return Item(Row(label, words.name(shown)), lambda: setattr(choices, field, following), about)

        return [
            Item(Row(_("START")), self._start, _("Friends: slap your own button to join.")),
            steps(
                _("Bots"),
                choices.seated_bots,
                "bots",
                after(choices.seated_bots, bots),
                _("Computer players take the free seats."),
            ),
            steps(
                _("Bot level"),
                choices.bot_level,
                "bot_level",
                after(choices.bot_level, list(LEVELS)),
                _("From easy up to pharaoh."),
            ),
            steps(
                _("Rules"),
                choices.rules,
                "rules",
                after(choices.rules, self._games.rule_names),
                _("Which patterns can be slapped, and what a slip costs."),
            ),
            steps(
                _("Pace"),
                choices.pace,
                "pace",
                after(choices.pace, list(PACES)),
                _("How long each card is safe from the next."),
            ),
            steps(
                _("Length"),
                _("{minutes} min", minutes=f"{minutes:.3g}") if minutes else _("last card"),
                "minutes",
                after(minutes, MINUTES),
                _("When time is up, the next pile that leaves a leader ends it."),
            ),
            steps(
                _("Slapping in"),
                rules.slap_in,
                "slap_in",
                not rules.slap_in,
                _("May newcomers, and players with no cards, slap in?"),
            ),
            steps(
                _("Handicap"),
                _("+{time} ms", time=f"{handicap:g}") if handicap else _("none"),
                "handicaps",
                choices.handicaps | {self._chooser: after(handicap, HANDICAPS_MS)},
                _("Slap to slow your own hand, and give others a chance."),
            ),
            Item(
                Row(_("Practice"), _("secret!") if choices.rules == MYSTERY else lessons),
                lambda: Start(self._games.practice(choices, self._chooser)),
                _("Learn each pattern, then find your slow ones."),
            ),
            Item(Row(_("Leave"), _("my seat")), self._leave_seat, _("Slap to give up your own seat.")),
        ]

    def music(self) -> int | None:
        return 0

    def lamps(self, now: int) -> set[Control]:
        people = self.choices.people
        empty = (seat for seat in range(1, self.choices.seats + 1) if seat not in people)
        return lamp_patterns.inviting(empty, now - self.began).union(*map(lamp_patterns.both, people))

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        choices, rules = self.choices, self._games.versus(self.choices).shown_rules
        places = layout.table(stage, choices.seats, frame.style.cocktail)
        legend(frame, places.legend, rules.patterns, secret=choices.rules == MYSTERY)
        players = self._seating.players(choices.seats, choices.bot_levels, rules)
        for player, place in zip(players, places.seats, strict=True):
            if player.seat in choices.people:
                status = seats.Status(_("READY"), GOLD, lit=True)
            else:
                for_the_taking = player.seat in self._seating.seats or not player.bot
                status = seats.Status(
                    _("SLAP TO JOIN") if for_the_taking else _("READY"), SANDSTONE, dim=not player.bot
                )
            # A bot's seat is still there for the taking, so it keeps its keys.
            sitter = self._seating.person(player.seat)
            seats.tablet(
                frame, place, player._replace(slap_key=sitter.slap_key, flip_key=sitter.flip_key), None, status
            )
            frame.on_click(place.box, Control(player.seat, "flip"))
        items, index = self.items(), self.cursor.index
        does = (_("next"), _("change")) if index else (_("more choices"), _("start"))
        hint = self._captions.how(does[0], does[1], self._chooser)
        choice_grid(frame, places.middle, tuple(item.row for item in items), index, items[index].about, hint)

    def _start(self) -> Request:
        return Start(self._games.versus(self.choices), countdown=True)

    def _join(self, seat: int, at: int) -> None:
        self.choices.people.add(seat)
        self._joined_at = at
        self._stream.cue("slap")

    def _leave_seat(self) -> Request | None:
        self.choices.people.discard(self._chooser)
        if not self.choices.people:
            return ShowAttract()
        self._chooser, self.cursor.index = min(self.choices.people), 0
        return None
