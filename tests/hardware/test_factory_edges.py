import gc

import pytest
from gpiozero.pins.mock import MockFactory, MockPin
from gpiozero.pins.pi import PiPin

from ratscrew.cli.bench.harness import VirtualClock
from ratscrew_hardware.buttons import Buttons
from ratscrew_hardware.clock import MS
from ratscrew_hardware.errors import HardwareError
from ratscrew_hardware.factory_edges import FactoryEdges, named_factory
from ratscrew_hardware.lamps import Lamps
from ratscrew_hardware.wiring import Control, Wiring


class WrappingFactory(MockFactory):
    """Ticks as pigpio's: microseconds in 32 bits, here about to wrap."""

    def __init__(self, clock):
        super().__init__(pin_class=MockPin)
        self.clock, self.origin = clock, clock.now

    def ticks(self, at=None):
        return (((at or self.clock.now) - self.origin) // 1000 - 2000) % 2**32

    def ticks_diff(self, later, earlier):
        return (later - earlier) % 2**32 / 1e6

    def call_back(self, pin, at, state):
        PiPin._call_when_changed(self.pin(pin), self.ticks(at), state)


def test_a_press_has_its_edges_own_ticks_however_late_the_callback():
    clock = VirtualClock()
    start, factory = clock.now, WrappingFactory(clock)
    buttons = Buttons(FactoryEdges(factory, [17, 27], clock), clock)
    gc.collect()

    # Both taps fall in a stall, and the callback thread wakes after the main one.
    clock.now += 500 * MS
    assert buttons.poll()[1] <= start
    for pin, ms in ((17, 4), (27, 1)):
        factory.call_back(pin, start + ms * MS, 0)
        factory.call_back(pin, start + (ms + 8) * MS, 1)
    clock.now += 25 * MS
    assert buttons.poll() == ([(start + MS, 27), (start + 4 * MS, 17)], start + 500 * MS)


def test_an_unknown_factory_is_refused_with_the_known_ones():
    with pytest.raises(HardwareError, match=r"no pin factory is called 'wiringpi'.*lgpio"):
        named_factory("wiringpi")


def test_a_dead_lamp_leaves_the_others_working(caplog):
    factory = MockFactory()
    lamps = Lamps(factory, Wiring().lamps | {Control(3, "slap"): 99})
    factory.pin(12).function = "input"
    lamps.show({Control(1, "slap"), Control(2, "slap"), Control(3, "slap")})
    assert factory.pin(13).state
    assert set(lamps.faults) == {Control(1, "slap"), Control(3, "slap")}
    assert "without seat 3's slap lamp" in caplog.text
    lamps.close()
    assert not factory.pin(13).state
