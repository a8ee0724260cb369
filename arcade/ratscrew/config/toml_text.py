"""Settings as a file that a person can read and that loads back unchanged."""

import json
import re
from itertools import groupby

from .flat import Flat, flatten
from .load import Settings
from .settings import describe

_HEADING = """\
# Ratscrew's settings. Any line may be left out, and then has its default.
# Check this file with: ratscrew config --check
"""
_RULES_EXAMPLE = """
# House rules are a preset and whatever differs from it. Each set appears in the lobby.
# [rules.grandma]
# preset = "classic"
# patterns = ["pair", "sandwich", "divorce"]
# chances = { J = 1, Q = 2, K = 3, A = 4 }
# burn = 3
"""


def commented(settings: Settings) -> str:
    return _HEADING + plain(flatten(settings.config), settings) + _RULES_EXAMPLE


def plain(values: Flat, settings: Settings | None = None) -> str:
    """With `settings`, each value also gets its comment and, if it is not the default, its origin."""
    tables = list(dict.fromkeys(key[:-1] for key in values))
    lines = []
    for table, keys in groupby(sorted(values, key=lambda key: tables.index(key[:-1])), lambda key: key[:-1]):
        lines += ["", f"[{'.'.join(map(_word, table))}]"]
        for key in keys:
            about, choices = describe(key)
            # One seat's comments do for all eight.
            if settings and about and (key[0] != "seat" or key[1] == "1"):
                lines.append(f"# {about}" + (f" One of {', '.join(choices)}." if choices else ""))
            origin = settings.origins.get(key) if settings else None
            lines.append(
                f"{_word(key[-1])} = {_value(values[key])}" + (f"  # from {_value(origin)[1:-1]}" if origin else "")
            )
    return "\n".join(lines) + "\n"


def _word(word: str) -> str:
    return word if re.fullmatch(r"[A-Za-z0-9_-]+", word) else _value(word)


def _value(value: object) -> str:
    """For strings, numbers, booleans and lists of them, JSON is TOML."""
    return json.dumps(value, ensure_ascii=False)
