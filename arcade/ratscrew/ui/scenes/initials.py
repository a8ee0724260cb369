"""Three letters for the boards. Everyone who set a record signs at once, on their own buttons."""

from __future__ import annotations

from string import ascii_uppercase
from typing import TYPE_CHECKING

from ratscrew.devices import lamp_patterns as lights
from ratscrew.devices.input import Command, Input
from ratscrew.engine.presses import MS, SECOND
from ratscrew.storage.boards import BOARDS
from ratscrew.storage.entry import entry_of
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets.boards import signature
from ratscrew.ui.widgets.menu import page
from ratscrew_hardware.wiring import Control

from .scene import Scene

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow

    from .results import Results

RUB_OUT = "<"
WHEEL = ascii_uppercase + RUB_OUT
LETTERS = 3
DEAF = 700 * MS
IDLE = 25 * SECOND


class Initials(Scene):
    def __init__(self, flow: Flow, now: int, results: Results) -> None:
        super().__init__(flow, now)
        self.results, self.match = results, results.match
        self.entered = dict.fromkeys(results.record_holders, "")
        self._wheel = dict.fromkeys(self.entered, 0)
        boards = self.cabinet.store.boards
        marks = [mark for mark in entry_of(self.match).marks if boards.admits(mark)]
        self._feats = {
            mark.seat: f"{BOARDS[mark.board].title}: {BOARDS[mark.board].show(mark.value, precise=self.match.precise)}"
            for mark in reversed(marks)
        }

    def update(self, input: Input) -> Scene:
        for at, seat, button in input.presses:
            if at > self.began + DEAF and seat in self._signing():
                self.cabinet.speaker.play("card" if button == "flip" else "tick")
                letter = WHEEL[self._wheel[seat]]
                if button == "flip":
                    self._wheel[seat] = (self._wheel[seat] + 1) % len(WHEEL)
                else:
                    self.entered[seat] = self.entered[seat][:-1] if letter == RUB_OUT else self.entered[seat] + letter
        given_up = Command.DEAL in input.commands or Command.LEAVE in input.commands
        if self._signing() and not given_up and self.cabinet.switches.idle(input.now) < IDLE:
            return self
        self.close(input.now)
        return self.results.signed(input.now)

    def close(self, now: int) -> None:
        for seat, initials in self.entered.items():
            if initials:
                self.results.setup.initials[seat] = initials
                self.cabinet.store.sign(self.match.id, seat, initials)

    def lamps(self, now: int) -> set[Control]:
        return set().union(*map(lights.both, self._signing()))

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        body = page(frame, stage, "CARVE YOUR INITIALS", self.how("next letter", "take it", min(self.entered)))
        cells = body.scaled(1, 0.96).grid(len(self.entered), 1.5, body.short * 0.03)
        for (seat, entered), cell in zip(self.entered.items(), cells, strict=True):
            offered = WHEEL[self._wheel[seat]] if len(entered) < LETTERS else ""
            signature(frame, cell, self.match.players[seat], self._feats.get(seat, ""), entered, offered)

    def _signing(self) -> list[int]:
        return [seat for seat, entered in self.entered.items() if len(entered) < LETTERS]
