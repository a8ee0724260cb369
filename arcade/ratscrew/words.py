"""Figures and names in plain words, for the screen and the terminal."""

from collections.abc import Iterable

from ratscrew.engine.events import PileTaken
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.presses import MS, SECOND


def player(seat: int) -> str:
    return f"Player {seat}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def milliseconds(span: int, *, precise: bool = True) -> str:
    """Tenths only where the buttons can resolve them."""
    return f"{span / MS:.{1 if precise else 0}f} ms"


def pattern_titles(names: Iterable[str]) -> str:
    return " + ".join(PATTERNS[name].title for name in names)


def why(pile: PileTaken, *, secret: bool = False) -> str:
    if not pile.patterns:
        return "No Show"
    return "A secret pattern" if secret else pattern_titles(pile.patterns)


def minutes_and_seconds(span: int) -> str:
    return f"{span // SECOND // 60}:{span // SECOND % 60:02}"


def printable(text: str) -> str:
    """Someone's text as one line that cannot speak to the terminal."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)
