from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from ratscrew.devices import strip_patterns as glow
from ratscrew.devices.input import Command, Input
from ratscrew.palette import GOLD
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets.dialog import Choice
from ratscrew_hardware.wiring import Control

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow


class Scene(ABC):
    in_service = False
    asleep = False

    def __init__(self, flow: Flow, now: int) -> None:
        self.flow = flow
        self.cabinet = flow.cabinet
        self.began = now

    @abstractmethod
    def update(self, input: Input) -> Scene:
        """Returns the scene to show next, usually itself."""

    @abstractmethod
    def draw(self, frame: Frame, stage: Box, now: int) -> None: ...

    def lamps(self, now: int) -> set[Control]:
        return set()

    def glow(self, now: int) -> glow.Glow:
        config = self.cabinet.config
        return glow.drift([config.seat[seat].colour for seat in range(1, config.cabinet.seats + 1)], now)

    def music(self) -> int | None:
        """The size of the pile that the music should suit, or None for no music."""
        return None

    def shown(self, now: int) -> None:  # noqa: B027
        """The frame last drawn has reached the screen."""

    def interrupt(self, now: int) -> None:  # noqa: B027
        """The service menu is opening over this scene."""

    def meanwhile(self, input: Input) -> None:  # noqa: B027
        """Input while interrupted, which may hold presses stamped before the interruption."""

    def carry_on(self, now: int) -> None:  # noqa: B027
        """The service menu has closed."""

    def close(self, now: int) -> None:  # noqa: B027
        """The program is ending while this scene shows."""

    def choice(self, command: Command, words: str) -> Choice:
        return f"{self.cabinet.switches.keymap.labels[command]}: {words}", command

    def how(self, flip: str, slap: str, seat: int = 1) -> str:
        """Says what the two buttons do, naming the seat's keys where they stand in."""
        player = self.cabinet.player(seat)
        flip_key, slap_key = (f" ({key})" if key else "" for key in (player.flip_key, player.slap_key))
        return f"FLIP{flip_key}: {flip}  ·  SLAP{slap_key}: {slap}"

    def leave(self, now: int) -> Scene:
        """Where Esc goes. No key ends a kiosk."""
        return self.flow.attract(now) if self.cabinet.kiosk else Exit(self.flow, now)


class Exit(Scene):
    """Ends the program."""

    def __init__(self, flow: Flow, now: int, status: int = 0, behind: Scene | None = None) -> None:
        super().__init__(flow, now)
        self.status = status
        if behind:
            behind.close(now)

    def update(self, input: Input) -> Scene:
        return self

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        frame.text("Goodbye", stage.fit(6).scaled(0.5, 0.5), GOLD, bold=True)
