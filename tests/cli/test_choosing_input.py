import pytest

from ratscrew.cli.bench.harness import VirtualClock
from ratscrew.devices import panel as choose
from ratscrew_hardware.errors import NoChipError
from ratscrew_hardware.panel import mock_panel
from ratscrew_hardware.wiring import Wiring


def open_panel(choice, factory=None):
    return choose.open_panel(choice, factory, Wiring(), VirtualClock())


def no_chip(*args):
    raise NoChipError("no Raspberry Pi GPIO chip")


def test_auto_falls_back_on_the_keyboard_and_says_why(monkeypatch):
    monkeypatch.setattr(choose, "kernel_panel", no_chip)
    panel, note = open_panel("auto")
    assert panel is None
    assert "keyboard" in note
    assert "no Raspberry Pi GPIO chip" in note


def test_auto_takes_the_pins_where_there_are_some(monkeypatch):
    monkeypatch.setattr(choose, "kernel_panel", mock_panel)
    assert open_panel("auto")[0].buttons.levels.keys() == {17, 5, 27, 6, 22, 23, 24, 25, 4}


def test_gpio_never_falls_back(monkeypatch):
    monkeypatch.setattr(choose, "kernel_panel", no_chip)
    with pytest.raises(NoChipError):
        open_panel("gpio")


def test_the_pin_factory_may_be_named_by_flag_or_by_gpiozeros_variable(monkeypatch):
    assert open_panel("gpiozero", "Mock")[1] == "gpiozero's mock pins"
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    assert open_panel("gpiozero")[1] == "gpiozero's mock pins"
