"""Reads config.txt as a Pi's firmware does: its includes, and its filters."""

import re
from collections.abc import Callable, Iterator

MODELS = {"pi3": {"pi3", "pi3+"}, "pi02": {"pi0", "pi0w", "pi02"}, "pi4": {"pi4"}, "pi5": {"pi5"}}
"""Each model's filter, with every filter that such a board may answer to."""
NAMES = {"pi3": "Pi 3 ", "pi02": "Pi Zero 2 ", "pi4": "Pi 4 ", "pi5": "Pi 5 "}
"""What each calls itself in its device tree."""

Reader = Callable[[str], str | None]
"""Gives the text of a file named by `include`."""


def models_called(name: str) -> list[str]:
    """The one model of this name, or all of them if it is not known."""
    return [model for model, words in NAMES.items() if words in name] or list(MODELS)


def lines_for(model: str, text: str, read: Reader) -> list[str]:
    """The settings that this model may read. A filter on a monitor, pin or serial number is taken to pass."""
    lines = []
    right_model, disabled = True, False
    for line in _with_includes(text, read, ()):
        if line == "[all]":
            right_model, disabled = True, False
        elif line == "[none]":
            disabled = True
        elif line.startswith(("[pi", "[cm")):
            right_model = line.strip("[]") in MODELS[model]
        elif line and right_model and not disabled:
            lines.append(line)
    return lines


def numbers(lines: list[str]) -> dict[str, int]:
    """The settings that are plain numbers. The last line to give one wins."""
    return {found[1]: int(found[2]) for line in lines if (found := re.fullmatch(r"(\w+)\s*=\s*(\d+)", line))}


def _with_includes(text: str, read: Reader, within: tuple[str, ...]) -> Iterator[str]:
    for line in (line.partition("#")[0].strip() for line in text.removeprefix("\ufeff").splitlines()):
        if not (include := re.fullmatch(r"include\s+(\S+)", line)):
            yield line
        elif include[1] not in within:
            yield from _with_includes(read(include[1]) or "", read, (*within, include[1]))
