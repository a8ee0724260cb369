"""Which key and which pad button does what. A default gives way to whatever the owner wrote.

A setting counts as written if it differs from its default, since an installed config spells every default out.
"""

from collections.abc import Hashable, Iterator
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import asdict

from ratscrew_hardware.wiring import CabinetSwitch, Control

from .settings import Config, SeatSettings

_DEFAULTS = Config()
Thing = TypeVar("Thing", bound=Hashable)


class PadButton(NamedTuple):
    pad: int
    button: int

    def __str__(self) -> str:
        return f"button {self.button} of pad {self.pad}"


class Binding(NamedTuple, Generic[Thing]):
    setting: str
    thing: Thing
    does: Control | str
    """A seat's button, or the name of a command."""
    written: bool


def key_bindings(config: Config) -> Iterator[Binding[str]]:
    for name, key in asdict(config.keys).items():
        if key != "none":
            yield Binding(f"keys.{name}", key, name, key != getattr(_DEFAULTS.keys, name))
    if config.coins.key != "none":
        yield Binding("coins.key", config.coins.key, CabinetSwitch.COIN, written=True)
    for control in _controls(config):
        name = f"{control.button}_key"
        if (key := getattr(config.seat[control.seat], name)) != "none":
            yield Binding(
                f"seat.{control.seat}.{name}", key, control, key != getattr(_DEFAULTS.seat[control.seat], name)
            )


def pad_bindings(config: Config) -> Iterator[Binding[PadButton]]:
    if (coins := config.coins).pad_button != "none":
        yield Binding("coins.pad_button", PadButton(coins.pad, coins.pad_button), CabinetSwitch.COIN, written=True)
    for control in _controls(config):
        button, default = (_pad_button(each.seat[control.seat], control) for each in (config, _DEFAULTS))
        if button:
            yield Binding(f"seat.{control.seat}.pad_{control.button}", button, control, button != default)


def in_force(bindings: Iterator[Binding[Thing]], seats: int) -> dict[Thing, Control | str]:
    """Defaults count only for the first `seats`. Of two that are written, the lower seat's stands."""
    live = [each for each in bindings if each.written or isinstance(each.does, str) or each.does.seat <= seats]
    uses: dict[Thing, Control | str] = {}
    for each in sorted(live, key=lambda each: not each.written):
        uses.setdefault(each.thing, each.does)
    return uses


def _controls(config: Config) -> Iterator[Control]:
    return (Control(seat, button) for seat in sorted(config.seat) for button in ("slap", "flip"))


def _pad_button(seat: SeatSettings, control: Control) -> PadButton | None:
    pad, button = (seat.pad, seat.pad_slap) if control.button == "slap" else (seat.flip_pad or seat.pad, seat.pad_flip)
    return PadButton(pad, button) if pad and button != "none" else None
