"""The winner, everyone's figures, the closest slap again, and the offer of a rematch."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ratscrew.devices import lamp_patterns as lights
from ratscrew.devices import strip_patterns as glow
from ratscrew.devices.input import Command, Input, Pick
from ratscrew.engine.presses import MS, SECOND
from ratscrew.match.match import Match
from ratscrew.match.result import tallies
from ratscrew.modes.choices import Setup
from ratscrew.palette import GOLD
from ratscrew.storage.entry import entry_of
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets.photo_finish import slap_replay
from ratscrew.ui.widgets.taunts import last_word
from ratscrew.words import pattern_titles
from ratscrew_hardware.wiring import Control

from .results_drawing import crown, scoreboard
from .scene import Scene

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow

DEAF = 2 * SECOND
CALM = 600 * MS
"""A press counts only from a seat that had been still this long, so mashing skips nothing."""
IDLE = 40 * SECOND
DEMO_LOOK = 8 * SECOND


class Results(Scene):
    def __init__(self, flow: Flow, now: int, match: Match, setup: Setup) -> None:
        super().__init__(flow, now)
        assert match.winner
        self.match, self.setup = match, setup
        self.winner = match.players[match.winner]
        self.rows = tuple((match.players[tally.seat], tally) for tally in tallies(match))
        self._closest = match.history.closest
        self._pressed_at: dict[int, int] = {}
        marks = entry_of(match).marks
        boards = self.cabinet.store.boards
        self.record_holders = sorted({mark.seat for mark in marks if boards.admits(mark)} - setup.initials.keys())
        # Whoever slapped in has earned a seat in the rematch.
        setup.people |= {player.seat for player, _ in self.rows if not player.bot}

    def update(self, input: Input) -> Scene:
        now = input.now
        if Command.LEAVE in input.commands:
            return self.leave(now)
        if Pick(0) in input.commands and self.record_holders:
            return self.flow.initials(now, self)
        if (Command.DEAL in input.commands and now > self.began + DEAF // 4) or Pick(0) in input.commands:
            return self.flow.play(now, self.setup)
        for at, seat, button in input.presses:
            calm = at - self._pressed_at.get(seat, self.began) > CALM
            self._pressed_at[seat] = at
            if calm and at > self.began + DEAF:
                if self.record_holders:
                    return self.flow.initials(now, self)
                if button == "slap" and seat in self.setup.people:
                    return self.flow.play(now, self.setup, countdown=True)
                self.setup.people.add(seat)
                return self.flow.lobby(now, self.setup)
        if not self.setup.people and now - self.began > DEMO_LOOK:
            return self.flow.play(now, self.setup)
        return self.flow.attract(now) if min(now - self.began, self.cabinet.switches.idle(now)) > IDLE else self

    def signed(self, now: int) -> Scene:
        """Back from the initials. The last letter's slap must not start the rematch."""
        self.record_holders, self.began = [], now - DEAF // 2
        return self

    def lamps(self, now: int) -> set[Control]:
        return lights.victory(self.winner.seat, now - self.began)

    def glow(self, now: int) -> glow.Glow:
        return glow.victory(self.winner.colour, now)

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        unit = stage.short / 10
        many = len(self.rows) > 5 and stage.w > stage.h
        top, race = unit * (1.5 if many else 2.3), unit * (1.6 if many else 2) if self._closest else 0
        head, board, replay, prompt = stage.rows(
            top, stage.h - top - race - unit * 0.8, race, unit * 0.8, gap=unit * 0.12
        )
        remark = last_word(self.match.arbiter.judged_until) if self.cabinet.config.game.taunts else ""
        crown(
            frame,
            head,
            self.winner,
            f"The secret: {pattern_titles(self.match.game.rules.patterns)}" if self.match.secret else remark,
        )
        scoreboard(frame, board, self.rows, self.match.precise)
        if self._closest:
            slap_replay(frame, replay, self.match, self._closest, now - self.began)
        if now > self.began + DEAF and self.setup.people:
            keyed = not self.cabinet.kiosk and self.cabinet.player(min(self.setup.people)).slap_key
            slap = f"SLAP or {self.cabinet.switches.keymap.labels[Command.DEAL]}" if keyed else "SLAP"
            words = f"{slap}: rematch   ·   FLIP: change the game"
            frame.text("A RECORD! SLAP to sign it" if self.record_holders else words, prompt, GOLD, bold=True)
            frame.on_click(prompt, Pick(0))
