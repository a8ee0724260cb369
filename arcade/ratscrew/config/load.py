"""Finds and reads the config, and lays overrides and flags over it."""

import logging
import os
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unicodedata import normalize

import msgspec
import platformdirs

from ratscrew.disk import read_at_most, state_folder
from ratscrew.engine.rules import MYSTERY
from ratscrew.errors import UserError

from . import conflicts
from .rule_settings import SETTINGS
from .settings import Config, SeatSettings, describe, explain
from .values import closest, nearest

log = logging.getLogger(__name__)

USER_FOLDER = platformdirs.user_config_path("ratscrew", appauthor=False)
SYSTEM_FOLDER = Path("/etc/ratscrew") if os.name == "posix" else platformdirs.site_config_path("ratscrew", False)
LARGEST_FILE_MB = 1
LONGEST_LINE = 500
MOST_RULE_SETS = 100
_RULES = ("game", "rules")
FLAGS = "the command line"

Flat = dict[tuple[str, ...], Any]
"""Values by their path: `("seat", "1", "slap")`."""


@dataclass
class Settings:
    config: Config
    path: Path | None = None
    origins: dict[tuple[str, ...], str] = field(default_factory=dict)
    """Where each value that is not a default came from."""
    overrides: Flat = field(default_factory=dict)

    def lay(self, layer: Flat, origin: str) -> None:
        try:
            config = _config(flatten(self.config) | layer)
            conflicts.check(config)
        except ValueError as error:
            raise UserError(f"{origin}: {error}") from None
        self.config = config
        self.origins |= dict.fromkeys(layer, origin)

    def override(self, table: str, key: str, value: object) -> None:
        """Change a setting as the service menu does. Saving `overrides` is the caller's job."""
        self.config = _config(flatten(self.config) | {(table, key): value})
        self.overrides[table, key] = value


def overrides_path() -> Path:
    return state_folder() / "overrides.toml"


def find_config() -> Path | None:
    folders = USER_FOLDER, SYSTEM_FOLDER
    # Not `Path.exists`, which raises where a service may not look into a home folder.
    return next((path for folder in folders if os.path.exists(path := folder / "config.toml")), None)  # noqa: PTH110


def load(path: Path | None = None, flags: Flat | None = None) -> Settings:
    settings = Settings(Config(), path or find_config())
    if settings.path:
        settings.lay(_read(settings.path), str(settings.path))
    if os.path.exists(overrides_path()):  # noqa: PTH110
        # These are the game's own notes, and nothing that is wrong with them may stop a cabinet.
        try:
            overrides = _read(overrides_path())
            if overrides.get(_RULES) not in (None, MYSTERY, *settings.config.rule_sets()):
                del overrides[_RULES]
            settings.lay(overrides, str(overrides_path()))
            settings.overrides = overrides
        except UserError as error:
            log.warning("ignoring %s", error)
    if flags:
        settings.lay(flags, FLAGS)
    defaults, values = flatten(Config()), flatten(settings.config)
    settings.origins = {key: origin for key, origin in settings.origins.items() if values.get(key) != defaults.get(key)}
    return settings


def flatten(config: Config) -> Flat:
    return dict(_leaves(msgspec.to_builtins(config, enc_hook=str, str_keys=True)))


def _read(path: Path) -> Flat:
    try:
        return parse(read_at_most(path, LARGEST_FILE_MB))
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None


def parse(data: bytes) -> Flat:
    # Among other things this bounds a dotted key, which tomllib takes quadratic time over.
    if any(len(line) > LONGEST_LINE for line in data.split(b"\n")):
        raise ValueError(f"a line is longer than the limit of {LONGEST_LINE} bytes")
    try:
        leaves = list(_leaves(tomllib.loads(normalize("NFC", data.decode("utf-8-sig")))))
    except UnicodeDecodeError:
        raise ValueError("not UTF-8 text: save it again as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"not valid TOML: {error}") from None
    except RecursionError:
        raise ValueError("nested far deeper than a config") from None
    known = flatten(Config())
    values: Flat = {}
    for written, value in leaves:
        key = tuple(part.strip().lower() for part in written)
        if key in values:
            raise ValueError(f"{'.'.join(key)} is given twice")
        if value == {} and any(key == path[: len(key)] != path for path in known):
            continue
        _check_known(key, known)
        values[key] = value.strip() if key[-1] == "name" and isinstance(value, str) else _folded(value)
    if len({key[1] for key in values if key[0] == "rules"}) > MOST_RULE_SETS:
        raise ValueError(f"more than the limit of {MOST_RULE_SETS} rule sets")
    return values


def _leaves(table: Mapping[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from _leaves(value, (*path, key))
        elif (*path, key) != ("rules",) or value != {}:
            yield (*path, key), value


def _folded(value: Any) -> Any:
    if isinstance(value, list):
        return [item.strip().lower() if isinstance(item, str) else item for item in value]
    return value.strip().lower() if isinstance(value, str) else value


def _check_known(key: tuple[str, ...], known: Flat) -> None:
    dotted = ".".join(key)[:80]
    if key[0] == "rules" and len(key) > 1:
        if len(key) > 2 and key[2] not in SETTINGS:
            raise ValueError(f"{dotted} is not a setting{nearest(key[2], SETTINGS)}")
    elif key not in known:
        if key[0] == "seat" and len(key) == 3 and ("seat", key[1], "name") not in known:
            raise ValueError(f"{dotted}: seats are numbered 1 to 8")
        if inner := next((path for path in known if path[: len(key)] == key), None):
            raise ValueError(f"{dotted} is a table: write its settings under [{'.'.join(inner[:-1])}]")
        # The right word under the wrong heading is as common as a typo, so weigh the word first.
        words = {path[-1] for path in known}
        siblings = [path[-1] for path in known if path[:-1] == key[:-1]]
        word = key[-1] if key[-1] in words else closest(key[-1], siblings) or closest(key[-1], words)
        match = closest(dotted, (".".join(path) for path in known if path[-1] == word), cutoff=0)
        raise ValueError(f"{dotted} is not a setting" + (f"; did you mean {match}?" if match else ""))


def _config(values: Flat) -> Config:
    tables: dict[str, Any] = {}
    for (*path, key), value in values.items():
        table = tables
        for part in path:
            table = table.setdefault(part, {})
            if not isinstance(table, dict):
                raise ValueError(f"{'.'.join(path)} is given twice")
        table[key] = value
    # Seat by seat, because msgspec's errors do not say which key of a dict they came from.
    seats = {int(seat): _convert(table, SeatSettings, f"seat.{seat}") for seat, table in tables.pop("seat").items()}
    config: Config = _convert(tables, Config, "")
    return msgspec.structs.replace(config, seat=seats)


def _convert(table: dict[str, Any], kind: type, name: str) -> Any:
    try:
        return msgspec.convert(table, kind, strict=False, dec_hook=lambda kind, written: kind(written))
    except msgspec.ValidationError as error:
        message = explain(error, name)
        key = tuple(message.partition(":")[0].split("."))
        _, choices = describe(key)
        raise ValueError(message + (f": choose from {', '.join(choices)}" if choices else "")) from None
