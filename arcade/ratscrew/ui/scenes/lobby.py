"""Slap to join; flip to move through the choices; slap again to change one, or to start."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ratscrew.bots.levels import LEVELS
from ratscrew.devices import lamp_patterns as lights
from ratscrew.devices.input import Command, Input
from ratscrew.engine.game import FEWEST_SEATS, MOST_SEATS
from ratscrew.engine.presses import MS, SECOND
from ratscrew.engine.rules import MYSTERY
from ratscrew.modes.choices import MINUTES, PACES, Setup
from ratscrew.palette import GOLD, SANDSTONE
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets import layout, seats
from ratscrew.ui.widgets.cursor import Cursor, Item, after
from ratscrew.ui.widgets.legend import legend
from ratscrew.ui.widgets.menu import Row
from ratscrew.words import counted
from ratscrew_hardware.wiring import Control

from .lobby_drawing import choices
from .scene import Scene

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow

IDLE = 45 * SECOND
SETTLE = 800 * MS
"""A new player's second slap is often part of the first, and must not start the game without their friends."""
HANDICAPS_MS = (0, 50, 100, 150, 200, 300)

_ABOUT = {
    "Start": "Friends: slap your own button to join.",
    "Bots": "Computer players take the free seats.",
    "Bot level": "From easy up to pharaoh.",
    "Rules": "Which patterns can be slapped, and what a slip costs.",
    "Pace": "How long each card is safe from the next.",
    "Length": "When time is up, the next pile that leaves a leader ends it.",
    "Slapping in": "May newcomers, and players with no cards, slap in?",
    "Handicap": "Slap to slow your own hand, and give others a chance.",
    "Practice": "Learn each pattern, then find your slow ones.",
    "Leave": "Slap to give up your own seat.",
}


class Lobby(Scene):
    def __init__(self, flow: Flow, now: int, setup: Setup) -> None:
        super().__init__(flow, now)
        self.setup = setup
        self.cursor = Cursor(self.cabinet.speaker, now)
        self._joined_at = now
        self._chooser = min(setup.people)

    def update(self, input: Input) -> Scene:
        if Command.LEAVE in input.commands or self.cabinet.switches.idle(input.now) > IDLE:
            return self.flow.attract(input.now)
        if Command.DEAL in input.commands:
            return self.flow.play(input.now, self.setup, countdown=True)
        for press in input.presses:
            if press.seat not in self.setup.people:
                self._join(press.seat, press.at)
            elif press.button == "flip" or press.at - self._joined_at > SETTLE or self.cursor.index:
                self._chooser = press.seat
                if scene := self.cursor.follow(replace(input, presses=[press], commands=[]), self.items):
                    return scene
        return self.cursor.follow(replace(input, presses=[]), self.items) or self

    def items(self) -> list[Item]:
        setup, rules = self.setup, self.flow.rules_for(self.setup)
        minutes = rules.time_limit_ms / 60_000
        fewest = max(0, FEWEST_SEATS - len(setup.people))
        handicap = setup.handicap(rules, self._chooser)

        def steps(label: str, shown: str, name: str, following: object) -> Item:
            return Item(Row(label, shown), lambda now: setattr(setup, name, following))

        return [
            Item(Row("Start"), lambda now: self.flow.play(now, setup, countdown=True)),
            steps(
                "Bots",
                str(setup.seated_bots),
                "bots",
                after(setup.seated_bots, range(fewest, MOST_SEATS - len(setup.people) + 1)),
            ),
            steps("Bot level", setup.bot_level, "bot_level", after(setup.bot_level, list(LEVELS))),
            steps("Rules", setup.rules, "rules", after(setup.rules, self.flow.rule_names)),
            steps("Pace", setup.pace, "pace", after(setup.pace, list(PACES))),
            steps("Length", f"{minutes:.3g} min" if minutes else "last card", "minutes", after(minutes, MINUTES)),
            steps("Slapping in", "on" if rules.slap_in else "off", "slap_in", not rules.slap_in),
            steps(
                "Handicap",
                f"+{handicap:g} ms" if handicap else "none",
                "handicaps",
                setup.handicaps | {self._chooser: after(handicap, HANDICAPS_MS)},
            ),
            Item(
                Row("Practice", "secret!" if setup.rules == MYSTERY else counted(len(rules.patterns), "lesson")),
                self._practise,
            ),
            Item(Row("Leave", "my seat"), self._leave_seat),
        ]

    def music(self) -> int | None:
        return 0

    def lamps(self, now: int) -> set[Control]:
        empty = (seat for seat in range(1, self.setup.seats + 1) if seat not in self.setup.people)
        return lights.inviting(empty, now - self.began).union(*map(lights.both, self.setup.people))

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        setup, rules = self.setup, self.flow.rules_for(self.setup)
        places = layout.table(stage, setup.seats, frame.style.cocktail)
        legend(frame, places.legend, rules.patterns, secret=setup.rules == MYSTERY)
        for player, place in zip(self.flow.players(setup, rules, setup.seats), places.seats, strict=True):
            if player.seat in setup.people:
                status = seats.Status("READY", GOLD, lit=True)
            else:
                has_buttons = player.seat <= self.cabinet.config.cabinet.seats
                status = seats.Status(
                    "SLAP TO JOIN" if has_buttons or not player.bot else "READY", SANDSTONE, dim=not player.bot
                )
            # A bot's seat is still there for the taking, so it keeps its keys.
            sitter = self.cabinet.player(player.seat)
            seats.tablet(
                frame, place, player._replace(slap_key=sitter.slap_key, flip_key=sitter.flip_key), None, status
            )
            frame.on_click(place.box, Control(player.seat, "flip"))
        rows = tuple(item.row for item in self.items())
        about = _ABOUT[rows[self.cursor.index].label]
        hint = self.how(
            "more choices" if not self.cursor.index else "next",
            "change" if self.cursor.index else "start",
            self._chooser,
        )
        choices(frame, places.middle, rows, self.cursor.index, about, hint)

    def _join(self, seat: int, at: int) -> None:
        self.setup.people.add(seat)
        self._joined_at = at
        self.cabinet.speaker.play("slap")

    def _practise(self, now: int) -> Scene | None:
        teachable = self.setup.rules != MYSTERY and self.flow.rules_for(self.setup).patterns
        return self.flow.practice(now, self.setup, self._chooser) if teachable else None

    def _leave_seat(self, now: int) -> Scene | None:
        self.setup.people.discard(self._chooser)
        if not self.setup.people:
            return self.flow.attract(now)
        self._chooser, self.cursor.index = min(self.setup.people), 0
        return None
