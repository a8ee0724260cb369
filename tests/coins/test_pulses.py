import pytest

from ratscrew_hardware.clock import MS, SECOND
from ratscrew_hardware.pulses import Pulses


def counted(*times_ms, closed=False):
    """The switch changes at each of these times. It is ready from 100 ms, and is read only when all is over."""
    pulses = Pulses(12 * MS, 600 * MS, 100 * MS, closed=closed)
    for ms in times_ms:
        closed = not closed
        pulses.edge(round(ms * MS), closed)
    return pulses.settle(60 * SECOND, closed)


@pytest.mark.parametrize("width", [20, 50, 100])
def test_fifty_pulses_are_fifty(width):
    assert counted(*range(200, 200 + 100 * width, width)) == 50


@pytest.mark.parametrize(
    ("times", "count"),
    [
        pytest.param((200, 200.3, 201, 202, 203, 250, 251, 252), 1, id="bounce"),
        pytest.param((200, 211), 0, id="a spike"),
        pytest.param([at + gap for at in range(200, 240, 4) for gap in (0, 0.1)], 0, id="a burst of spikes"),
        pytest.param(range(200, 1200, 10), 0, id="mains hum"),
        pytest.param((200,), 0, id="stuck"),
        pytest.param((200, 900), 0, id="stuck, and freed"),
        pytest.param((20, 60, 90, 130, 200, 250), 1, id="powering up, and then a coin"),
    ],
)
def test_only_a_pulse_of_the_right_length_counts(times, count):
    assert counted(*times) == count


def test_a_switch_that_was_closed_at_the_start_gives_nothing():
    assert counted(150, closed=True) == 0


def test_the_level_corrects_a_misread_edge():
    pulses = Pulses(12 * MS, 600 * MS, 0)
    pulses.edge(100 * MS, True)
    pulses.edge(150 * MS, True)
    assert sum(pulses.settle(ms * MS, False) for ms in (151, 160, 170)) == 1
