"""Which pins a panel can do without, on each kind of panel."""

from contextlib import closing
from pathlib import Path

import pytest
from gpiozero.pins.mock import MockFactory

from ratscrew.cli.bench.harness import VirtualClock
from ratscrew_hardware.clock import MS, SECOND
from ratscrew_hardware.errors import HardwareError
from ratscrew_hardware.panel import factory_panel, kernel_panel, mock_panel
from ratscrew_hardware.wiring import Control, SeatPins, Wiring

WIRING = Wiring((SeatPins(17, 5),), spare=(14, 15))


@pytest.fixture(params=["kernel", "gpiozero", "mock"])
def opened(request, monkeypatch):
    """Opens a panel on which another driver holds these pins."""

    def open_with(*busy):
        def unless_busy(pin, give):
            if pin in busy:
                raise HardwareError(f"GPIO{pin} is busy")
            return give()

        if request.param == "kernel":
            from .test_kernel_edges import Line, kernel_edges

            monkeypatch.setattr("ratscrew_hardware.chip.find_chip", lambda: Path("chip"))
            monkeypatch.setattr(
                kernel_edges, "claim", lambda _, pin, how, queue: unless_busy(pin, lambda: Line(pin, how))
            )
            return kernel_panel(WIRING, VirtualClock())
        real = MockFactory.pin
        monkeypatch.setattr(MockFactory, "pin", lambda self, pin: unless_busy(pin, lambda: real(self, pin)))
        if request.param == "mock":
            return mock_panel(WIRING, VirtualClock())
        return factory_panel("mock", WIRING, VirtualClock())

    return open_with


def test_a_busy_service_or_spare_pin_is_left_out(opened):
    with closing(opened(4, 14)) as panel:
        assert panel.missing.keys() == {4, 14}
        assert "GPIO14 is busy" in panel.missing[14]
        assert panel.buttons.levels == {17: False, 5: False, 15: False}
        assert not panel.has_service_button
        assert "GPIO4 is busy" in panel.service_fault


def test_a_busy_seat_pin_is_an_error(opened):
    with pytest.raises(HardwareError, match="GPIO5 is busy"):
        opened(5)


def test_a_spare_pin_is_heard_but_is_never_in_trouble():
    clock = VirtualClock()
    with closing(mock_panel(WIRING, clock)) as panel:
        panel.mock.inject(14, True, at := clock.now + MS)
        clock.now += 20 * MS
        assert panel.buttons.poll()[0] == [(at, 14)]
        clock.now += 60 * SECOND
        panel.buttons.poll()
        assert panel.buttons.troubles == {}


def test_a_pin_with_a_job_is_not_spare():
    with closing(mock_panel(Wiring(spare=(4, 12, 17, 14)), VirtualClock())) as panel:
        assert panel.wiring.optional == [4, 14]
        panel.lamps.show({Control(1, "slap")})
        assert panel.mock.factory.pin(12).state
