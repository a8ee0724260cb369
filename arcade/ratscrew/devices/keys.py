"""Which key does what. Keys go by their place on the keyboard, so layout and Caps Lock change nothing."""

from typing import Any

import pygame
from msgspec.structs import asdict

from ratscrew.config.settings import Config
from ratscrew_hardware.wiring import Control

from .input import Command

_ANSWERS = {"RETURN": Command.YES, "Y": Command.YES, "N": Command.NO}
"""These give way to any other use of their keys."""


def scancode(name: str) -> int:
    return int(getattr(pygame, f"KSCAN_{name}"))


class Keymap:
    def __init__(self, config: Config) -> None:
        keys: dict[str, Control | Command] = dict(_ANSWERS)
        keys |= {key: Command[name.upper()] for name, key in asdict(config.keys).items()}
        for number, seat in config.seat.items():
            keys |= {seat.slap_key: Control(number, "slap"), seat.flip_key: Control(number, "flip")}
        self._keys = keys
        self.actions = {scancode(name): action for name, action in keys.items()}
        self.labels: dict[Control | Command, str] = {}
        self.read_layout()

    def read_layout(self) -> None:
        """Label each key as the user's keyboard does: where a US one says Q, a French one says A."""
        # This wrapper is pygame's only way from a key's symbol to its place.
        place_of: Any = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        symbols = (chr(code) for code in reversed(range(0x21, 0x500)))
        printed = {place_of[ord(symbol)]: symbol for symbol in symbols if symbol.isprintable()}
        for name, action in reversed(self._keys.items()):
            symbol = printed.get(scancode(name), "")
            # Our fonts are Latin. Keyboards in other scripts carry the US letters too.
            label = symbol.upper() if symbol and symbol <= "\xff" else name.title()
            self.labels[action] = "Esc" if name == "ESCAPE" else label
