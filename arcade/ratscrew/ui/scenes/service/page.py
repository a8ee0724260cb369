from __future__ import annotations

from typing import TYPE_CHECKING

from ratscrew.devices.input import Command, Input
from ratscrew.engine.presses import SECOND
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.scenes.scene import Scene
from ratscrew.ui.widgets.cursor import Cursor, Item
from ratscrew.ui.widgets.menu import menu, page
from ratscrew_hardware.wiring import Control

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow

IDLE = 120 * SECOND


class Page(Scene):
    """A page of the service menu, over the scene that it goes back to."""

    title = "SERVICE"
    in_service = True

    def __init__(self, flow: Flow, now: int, behind: Scene) -> None:
        super().__init__(flow, now)
        self.behind = behind
        self.cursor = Cursor(self.cabinet.speaker, now)
        behind.interrupt(now)

    def items(self) -> list[Item]:
        return []

    def work(self, input: Input) -> Scene | None:
        return self.cursor.follow(input, self.items)

    def update(self, input: Input) -> Scene:
        self.meanwhile(input)
        leaving = Command.SERVICE in input.commands or Command.LEAVE in input.commands
        if leaving or self.cabinet.switches.idle(input.now) > IDLE:
            return self.back(input.now)
        return self.work(input) or self

    def back(self, now: int) -> Scene:
        self.behind.carry_on(now)
        return self.behind

    def meanwhile(self, input: Input) -> None:
        self.behind.meanwhile(input)

    def close(self, now: int) -> None:
        self.behind.close(now)

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        items = self.items()
        body = page(
            frame, stage, self.title, f"{self.how('move down', 'choose')}  ·  {self.cursor.index + 1} of {len(items)}"
        )
        menu(frame, body.sized(min(body.w, body.h * 1.9), body.h), tuple(item.row for item in items), self.cursor.index)

    def lamps(self, now: int) -> set[Control]:
        return {Control(1, "slap"), Control(1, "flip")}
