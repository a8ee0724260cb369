"""Which key does what. Keys go by their place on the keyboard, so layout and Caps Lock change nothing."""

from typing import Any

import pygame

from ratscrew.config.bindings import in_force, key_bindings
from ratscrew.config.settings import Config
from ratscrew.config.values import KEYS, PUNCTUATION
from ratscrew.words import capitals
from ratscrew_hardware.wiring import Control

from .input import Command

_ANSWERS = {"RETURN": Command.YES, "Y": Command.YES, "N": Command.NO}
"""These give way to any other use of their keys."""
_DEAD_KEYS = {"ß": "´", "=": "´", "+": "´", "'": "^"}  # noqa: RUF001
"""SDL has no symbol for an accent key. The one beside Backspace can be told from its neighbour on the left."""
LAST_LATIN = "\u017f"


def scancode(name: str) -> int:
    """A mouse button gets a negative one."""
    kind, _, number = name.partition("_")
    if kind in ("CODE", "MOUSE"):
        return int(number) if kind == "CODE" else -int(number)
    return int(getattr(pygame, f"KSCAN_{name}"))


_NAMES = {scancode(name): name for name in KEYS}
_MARKS = {name: mark for mark, name in PUNCTUATION.items()}


def key_name(code: int) -> str:
    return _NAMES.get(code) or (f"CODE_{code}" if code > 0 else f"MOUSE_{-code}")


class Keymap:
    def __init__(self, config: Config, seats: int) -> None:
        """Seats beyond the first `seats` have no keys but those that the owner wrote."""
        self._keys: dict[str, Control | Command] = dict(_ANSWERS)
        for key, does in in_force(key_bindings(config), seats).items():
            self._keys[key] = Command[does.upper()] if isinstance(does, str) else does
        self.actions = {scancode(name): action for name, action in self._keys.items()}
        self.labels: dict[Control | Command, str] = {}
        self.read_layout()

    def read_layout(self) -> None:
        """Label each key as the user's keyboard does: where a US one says Q, a French one says A."""
        # This wrapper is pygame's only way from a key's symbol to its place.
        place_of: Any = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        symbols = (chr(code) for code in reversed(range(0x21, 0x500)))
        self._printed = {place_of[ord(symbol)]: symbol for symbol in symbols if symbol.isprintable()}
        self._printed.setdefault(scancode("EQUALS"), _DEAD_KEYS.get(self._printed.get(scancode("MINUS"), ""), ""))
        self.labels = {action: self.label(name) for name, action in reversed(self._keys.items())}

    def label(self, name: str) -> str:
        symbol = self._printed.get(scancode(name), "")
        # Keyboards in other scripts carry the US letters too, which stay put when the layout is switched.
        if symbol and symbol <= LAST_LATIN:
            return capitals(symbol)
        if symbol and name in _MARKS:
            return _MARKS[name]
        return "Esc" if name == "ESCAPE" else name.replace("_", " ").title()

    def typed(self, name: str) -> str:
        """Like `label`, but a letter of any script is that letter."""
        symbol = self._printed.get(scancode(name), "")
        return capitals(symbol) if symbol.isalpha() else self.label(name)
