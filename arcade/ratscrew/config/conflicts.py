"""Settings that are each valid alone and impossible together."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from ratscrew.engine.game import MOST_SEATS
from ratscrew.engine.rules import MYSTERY
from ratscrew_hardware import header
from ratscrew_hardware.strip import MOST_LEDS

from .settings import Config
from .values import Pin, nearest


def check(config: Config) -> None:
    pins = dict(_pins(config))
    _each_once(pins.items())
    for key, pin in pins.items():
        if reason := _reserved(config, key, pin):
            raise ValueError(f"{key}: {pin} is {reason}")
    keys = {f"keys.{name}": key for name, key in asdict(config.keys).items()}
    pads = {}
    for number, seat in config.seat.items():
        keys |= {f"seat.{number}.slap_key": seat.slap_key, f"seat.{number}.flip_key": seat.flip_key}
        for name, button in (("pad_slap", seat.pad_slap), ("pad_flip", seat.pad_flip)):
            if seat.pad and number <= config.cabinet.seats:
                pads[f"seat.{number}.{name}"] = f"button {button} of pad {seat.pad}"
    _each_once((name, f"the key {key}") for name, key in keys.items())
    _each_once(pads.items())

    if config.strip.leds_per_seat * config.cabinet.seats > MOST_LEDS:
        raise ValueError(f"strip.leds_per_seat: all the seats together may have at most {MOST_LEDS} LEDs")
    if config.game.players + config.game.bots > MOST_SEATS:
        raise ValueError(
            f"game.bots: {config.game.bots} bots and {config.game.players} players need over {MOST_SEATS} seats"
        )
    if MYSTERY in config.rules:
        raise ValueError(f"rules.{MYSTERY}: that name belongs to the mystery game")
    names = [*config.rule_sets(), MYSTERY]
    if config.game.rules not in names:
        hint = nearest(config.game.rules, names) or f": choose from {', '.join(names)}"
        raise ValueError(f"game.rules: no rules are called {config.game.rules[:40]!r}{hint}")


def _pins(config: Config) -> Iterator[tuple[str, Pin]]:
    tables = {"buttons": config.buttons} | {f"seat.{n}": config.seat[n] for n in range(1, config.cabinet.seats + 1)}
    for table, settings in tables.items():
        for name, value in asdict(settings).items():
            if isinstance(value, Pin) and value.number is not None:
                yield f"{table}.{name}", value


def _each_once(uses: Iterable[tuple[str, str]]) -> None:
    users: dict[str, str] = {}
    for key, thing in uses:
        if users.setdefault(thing, key) != key:
            raise ValueError(f"{key}: {thing} is used twice, here and for {users[thing]}")


def _reserved(config: Config, key: str, pin: Pin) -> str | None:
    if pin.number in header.ID_EEPROM:
        return "reserved for the Pi's ID EEPROM"
    if pin.number == header.MOSI or (pin.number in header.SPI and config.strip.leds_per_seat):
        return "reserved for SPI, which drives the LED strip"
    if key == "buttons.power":
        return None if pin.number == header.WAKE else f"no use for the power button, which must be on GPIO{header.WAKE}"
    if pin.number in header.PULLED_UP and not config.buttons.active_low and not key.endswith("lamp"):
        return "pulled up on the board, so it needs buttons.active_low = true"
    return None
