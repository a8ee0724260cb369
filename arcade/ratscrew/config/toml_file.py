"""Reads a TOML file of settings, within limits, and evens out the ways in which people type one."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from unicodedata import normalize

from ratscrew.disk import read_at_most

from .flat import DEEPEST, Flat, check_known, flatten, leaves
from .settings import Config

LARGEST_FILE_MB = 1
LONGEST_LINE = 500
MOST_PARTS = 20_000
"""Every `=`, `.`, `[` and `{` outside strings and comments. A config with 100 whole rule sets has half as many."""

_STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?|''' r"""'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""", re.S
)


def read_text(path: Path) -> str:
    try:
        return read_at_most(path, LARGEST_FILE_MB).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(
            "not UTF-8 text: save it again as UTF-8. PowerShell's > writes UTF-16, so use ratscrew config --output FILE"
        ) from None


def parse(text: str) -> Flat:
    known = flatten(Config())
    values: Flat = {}
    for key, value in entries(text):
        if key in values:
            raise ValueError(f"{'.'.join(key)} is given twice")
        check_known(key, known)
        values[key] = value
    return values


def entries(text: str) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Everything that the text sets, whether or not it is a setting."""
    # Both tomllib, over a dotted key, and `normalize`, over a run of accents, take quadratic time.
    for number, line in enumerate(text.encode().split(b"\n"), 1):
        if len(line) > LONGEST_LINE:
            raise ValueError(f"a line is longer than the limit of {LONGEST_LINE} bytes: line {number}")
    text = normalize("NFC", text)
    bare = _STRING_OR_COMMENT.sub("", text)
    # tomllib spends about a kilobyte on each part of a key.
    if sum(map(bare.count, "=.[{")) > MOST_PARTS:
        raise ValueError(f"more than the limit of {MOST_PARTS:,} keys, parts of keys, tables and lists")
    try:
        found = list(leaves(tomllib.loads(text)))
    except tomllib.TOMLDecodeError as error:
        raise ValueError(_syntax_error(str(error), text)) from None
    except RecursionError:
        raise ValueError(f"nested deeper than the limit of {DEEPEST} levels") from None
    tables = {path[:length] for path in flatten(Config()) for length in range(1, len(path))}
    colours = _colour_digits(bare)
    for written, value in found:
        key = tuple(map(folded, written))
        if key[-1] == "colour" and type(value) is int:
            yield key, colours.get(value, value)
        elif value != {} or key not in tables:
            yield key, value.strip() if key[-1] == "name" and isinstance(value, str) else _folded_value(value)


def folded(word: str) -> str:
    return normalize("NFC", word).strip().lower()


def _folded_value(value: Any) -> Any:
    if isinstance(value, list):
        return [folded(item) if isinstance(item, str) else item for item in value]
    return folded(value) if isinstance(value, str) else value


def _colour_digits(bare: str) -> dict[int, str]:
    """A colour is its digits, which TOML forgets: 0x01e240 and 123456 are one number and two colours."""
    spellings: dict[int, set[str]] = {}
    for word in re.findall(r"=[ \t]*([\w+-]+)", bare):
        with suppress(ValueError):
            spellings.setdefault(int(word, 0), set()).add(word.lower())
    return {
        number: digits[1] or digits[2]
        for number, (word, *others) in spellings.items()
        if not others and (digits := re.fullmatch(r"0x([0-9a-f]{6})|([0-9]{6}|[0-9]{3})", word))
    }


def _syntax_error(message: str, text: str) -> str:
    # Before Python 3.14 the place is only in the message.
    problem, _, place = message.rpartition(" (at ")
    lines = text.split("\n")
    at = re.match(r"line (\d+), (column \d+)", place)
    number = int(at[1]) if at else text.rstrip().count("\n") + 1
    where = at[2] if at else "where the file ends"
    return f"not valid TOML at line {number}, {where}: {problem[:200]}: {lines[number - 1].strip()[:120]}"
