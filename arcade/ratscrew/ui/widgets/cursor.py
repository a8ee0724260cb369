"""What every two-button menu shares."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from ratscrew.devices.input import Command, Input, Pick
from ratscrew.devices.sound.speaker import Speaker
from ratscrew.ui.scenes.scene import Scene

from .menu import Row

Value = TypeVar("Value")


def after(value: Value, values: Sequence[Value]) -> Value:
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]


class Item(NamedTuple):
    row: Row
    choose: Callable[[int], Scene | None]
    """Given the time. Returns a scene to go to, or None to stay."""


class Cursor:
    def __init__(self, speaker: Speaker, since: int) -> None:
        """A press stamped before `since` was meant for the screen before."""
        self._since = since
        self.index = 0
        self._speaker = speaker

    def follow(self, input: Input, items: Callable[[], list[Item]]) -> Scene | None:
        moves: list[object] = [press.button for press in input.presses if press.at > self._since] + [*input.commands]
        for move in moves:
            if isinstance(move, Pick):
                self.index = move.index
            self.index = (self.index + (move == "flip")) % len(items())
            if move == "flip":
                self._speaker.play("card")
            elif move in ("slap", Command.YES) or isinstance(move, Pick):
                self._speaker.play("tick")
                if scene := items()[self.index].choose(input.now):
                    return scene
        return None
