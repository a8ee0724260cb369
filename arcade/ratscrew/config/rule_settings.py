"""A preset and the settings that differ from it, as both game files and the config write them."""

from dataclasses import fields, replace
from typing import Any, Literal

import msgspec

from ratscrew.engine.rules import DEFAULT_PRESET, Chances, Rules, preset

# Made from `Rules`, so that a new setting is written down once.
SETTINGS: dict[str, Any] = {field.name: field.type for field in fields(Rules)} | {
    "chances": dict[Literal["j", "q", "k", "a"], int],
    "own_patterns": dict[str, list[str]],
}
RuleSettings = msgspec.defstruct(
    "rules", [(name, kind, msgspec.UNSET) for name, kind in SETTINGS.items()], forbid_unknown_fields=True
)


def rules_from(settings: msgspec.Struct, default_preset: str = DEFAULT_PRESET) -> Rules:
    given = {name: value for name, value in msgspec.structs.asdict(settings).items() if value is not msgspec.UNSET}
    base = preset(given.pop("preset", default_preset))
    chances = {rank.upper(): count for rank, count in given.pop("chances", {}).items()}
    return replace(base, chances=Chances(**base.chances._asdict() | chances), **given)
