"""After a crash or a power cut: carry on with the game that was in progress?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ratscrew.devices import lamp_patterns as lights
from ratscrew.devices.input import Command, Input
from ratscrew.engine.presses import SECOND
from ratscrew.match.match import Match
from ratscrew.palette import GOLD
from ratscrew.storage.entry import entry_of
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets import layout, table
from ratscrew.ui.widgets.dialog import dialog
from ratscrew.ui.widgets.news import bulletin
from ratscrew_hardware.wiring import Control

from .scene import Scene

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow

OFFER = 60 * SECOND


class Resume(Scene):
    def __init__(self, flow: Flow, now: int, match: Match) -> None:
        super().__init__(flow, now)
        self.match = match

    def update(self, input: Input) -> Scene:
        buttons = {press.button for press in input.presses}
        if "slap" in buttons or Command.DEAL in input.commands:
            return self.flow.resume(input.now, self.match)
        if buttons or Command.LEAVE in input.commands or input.now - self.began > OFFER:
            self.cabinet.store.keep(self.match.kept_file(), entry_of(self.match))
            return self.flow.attract(input.now)
        return self

    def carry_on(self, now: int) -> None:
        self.began = now

    def lamps(self, now: int) -> set[Control]:
        return lights.inviting(self.match.players, now - self.began)

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        match = self.match
        places = layout.table(stage, len(match.players), frame.style.cocktail)
        table.surroundings(frame, places, match, match.arbiter.judged_until + OFFER)
        dialog(
            frame,
            places.arena,
            "Carry on?",
            ("SLAP: resume", Control(1, "slap")),
            ("FLIP: new game", Control(1, "flip")),
        )
        left = -((now - self.began - OFFER) // SECOND)
        bulletin(
            frame,
            places.news,
            None,
            "A GAME WAS CUT SHORT",
            GOLD,
            f"It resumes from its last pile. This offer ends in {left} s.",
        )
