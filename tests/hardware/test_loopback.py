"""A bouncing press through a make-believe jumper, on a clock that moves a microsecond each time it is read."""

from itertools import count

import pytest

pytest.importorskip("gpiod")

from ratscrew_hardware.buttons import Buttons
from ratscrew_hardware.clock import MS, SECOND
from ratscrew_hardware.loopback import GAPS, bouncing_press
from ratscrew_hardware.mock import MockEdges


def fire(gap, reaches=lambda pin, edge: True, stall_at=None):
    now, edges = SECOND, count()

    def clock():
        nonlocal now
        now += 1000
        return now

    def rest(seconds):
        nonlocal now
        now += round(seconds * SECOND)

    def switch(closed):
        if (edge := next(edges)) == stall_at:
            rest(0.05)
        for pin in (17, 27):
            if reaches(pin, edge):
                pins.inject(pin, closed, now)

    pins = MockEdges([17, 27], clock)
    return bouncing_press(switch, Buttons(pins, clock), gap, clock, rest)


@pytest.mark.parametrize("gap", GAPS)
def test_a_press_that_keeps_its_first_stamp_has_no_error(gap):
    assert fire(gap) == 0


def test_a_first_stamp_that_is_overwritten_is_measured():
    assert fire(MS // 10, lambda pin, edge: pin == 17 or edge >= 2) == pytest.approx(MS // 5, rel=0.02)


def test_an_input_that_hears_nothing_is_a_miss():
    assert fire(0, lambda pin, edge: pin == 17) is None


def test_a_press_is_fired_again_if_the_program_stalled_in_it():
    assert fire(0, stall_at=2) == 0
