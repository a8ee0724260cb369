"""A saved game on screen, with pause, step and slow motion."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from msgspec.structs import replace as replace_table

from ratscrew.devices.input import Command, Input
from ratscrew.engine.events import Event
from ratscrew.engine.presses import SECOND, Press
from ratscrew.palette import GOLD
from ratscrew.storage.game_file import GameFile
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets import layout, table
from ratscrew.ui.widgets.cursor import after
from ratscrew.ui.widgets.dialog import buttons
from ratscrew.ui.widgets.pile import SNAP
from ratscrew_hardware.wiring import Control

from .scene import Scene

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow

SLOWINGS = (1, 4, 20)
STEP_ON, STEP_BACK, SPEED = Control(1, "flip"), Control(2, "flip"), Control(1, "slap")


class Viewer(Scene):
    def __init__(self, flow: Flow, now: int, file: GameFile, events: Sequence[Event]) -> None:
        super().__init__(flow, now)
        self.paused, self.slowing = False, 1
        self._file, self._end = file, file.end or 0
        self._presses = sorted(file.presses, key=Press.order)
        self._moments = sorted({event.at for event in events})
        self._updated_at = now
        self._rewind()

    def update(self, input: Input) -> Scene:
        if Command.LEAVE in input.commands:
            return self.leave(input.now)
        if Command.PAUSE in input.commands or Command.DEAL in input.commands:
            self.paused = not self.paused
        for _, seat, button in input.presses:
            if button == "slap":
                self.slowing = after(self.slowing, SLOWINGS)
            else:
                self._step(back=seat == STEP_BACK.seat)
        elapsed, self._updated_at = min(input.now - self._updated_at, SECOND), input.now
        if not self.paused:
            self.cabinet.speaker.announce(self._seek(self.time + elapsed // self.slowing))
        return self

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        height = stage.short * 0.075
        stage, bar = stage.rows(stage.h - height, height, gap=height * 0.15)
        places = layout.table(stage, len(self.match.players), frame.style.cocktail)
        # When stopped at an event, show it as it looks once its animation has landed.
        time = self.time + SNAP * self.paused
        self.cabinet.prepare(places, self.match)
        table.surroundings(frame, places, self.match, time)
        table.middle(frame, places, self.match, time)
        clock, keys = bar.columns(1, 4.5)
        ended = self.time >= self._end
        frame.text(
            "The end" if ended else f"{max(0, self.time) / SECOND:.{3 if self.paused else 1}f} s",
            clock,
            GOLD,
            bold=True,
        )
        labels = self.cabinet.switches.keymap.labels
        speed = "slow motion" if self.slowing == 1 else f"speed 1/{self.slowing}"
        named = (
            (f"{labels[control]}: {words}", control)
            for words, control in (("step", STEP_ON), ("back", STEP_BACK), (speed, SPEED))
        )
        buttons(frame, keys, self.choice(Command.DEAL, "play" if self.paused else "pause"), *named)

    def _step(self, *, back: bool) -> None:
        self.paused = True
        if back:
            earlier = self._moments[: bisect_left(self._moments, self.time)]
            self._rewind()
            self._seek(earlier[-1] if earlier else -1)
        else:
            later = bisect_right(self._moments, self.time)
            self._seek(self._moments[later] if later < len(self._moments) else self._end)

    def _rewind(self) -> None:
        # The bots' presses are in the file, and the patterns are no secret any more.
        table = self._file.table and replace_table(self._file.table, bots={}, rules="")
        self.match = self.flow.restore(replace(self._file, table=table))
        seated = self.flow.restore(self._file).players
        self.match.players = {seat: player._replace(slap_key=None, flip_key=None) for seat, player in seated.items()}
        for press in self._presses:
            self.match.arbiter.submit(press)
        self.time = -1

    def _seek(self, time: int) -> list[Event]:
        self.time = time if self.match.winner else min(time, self._end)
        return self.match.update([], min(time, self._end))
