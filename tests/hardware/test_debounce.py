from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratscrew.cli.bench.harness import VirtualClock
from ratscrew_hardware.buttons import Buttons, Edge
from ratscrew_hardware.clock import MS


class Switch:
    """Edges as `(ms, closed)`. `reported` stands in for them where the kernel misreads or drops some."""

    def __init__(self, clock, edges, reported=None, closed=False, delay=0):
        self.clock, self.closed, self.delay = clock, closed, round(delay * MS)
        self.true = [(clock.now + round(ms * MS), closed) for ms, closed in edges]
        self.queue = [Edge(clock.now + round(ms * MS), 17, *rest) for ms, *rest in reported or edges]

    def drain(self, now):
        due = [edge for edge in self.queue if edge.at + self.delay <= now]
        self.queue = self.queue[len(due) :]
        return due, now - 2 * MS

    def levels(self):
        return {17: ([self.closed] + [closed for at, closed in self.true if at <= self.clock.now])[-1]}


def alternating(*times):
    return [(ms, index % 2 == 0) for index, ms in enumerate(times)]


def presses(edges, frame=1, deliberate=(), **options):
    """The stamps reported, in ms. Fails if one is reported after the source called its time complete."""
    clock = VirtualClock()
    start = clock.now
    buttons = Buttons(Switch(clock, edges, **options), clock, deliberate=deliberate)
    stamps, promised = [], 0
    while clock.now < start + (edges[-1][0] + 30 + 3 * frame) * MS:
        clock.now += round(frame * MS)
        found, complete_until = buttons.poll()
        assert all(press.at > promised for press in found)
        stamps += [(press.at - start) / MS for press in found]
        promised = complete_until
    assert promised == clock.now - 2 * MS
    return stamps


frames = pytest.mark.parametrize("frame", [0.3, 4, 16.7, 500])


@frames
@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ((5, 80), [5]),
        ((5, 5.05, 5.4, 6, 6.5, 9, 15, 80), [5]),
        ((5, 5.01, 15, 80), [5]),
        ((5, 6, 15, 80), [5]),
        ((5, 5.25), []),
        ((5, 5.999), []),
        ((5, 6), [5]),
        ((5, 5.4, 6, 6.4, 7, 7.4, 8, 8.4), [5]),
        ([ms + part for ms in range(5, 200, 10) for part in (0, 0.25)], []),
        ([ms / 4 + part for ms in range(20, 60) for part in (0, 0.15)], []),
        ((5, 80, 88, 88.3, 96, 99), [5]),
        ((5, 5.1, 7, 7.1, 9, 9.1, 30, 30.1), []),
        ((5, 5.1, 20, 80), [20]),
        ((5, 13), [5]),
        ((5, 3000), [5]),
        ((5, 80, 80.5, 82, 89, 90), [5]),
        ((5, 500, 500.1, 900), [5]),
    ],
    ids=[
        "clean",
        "10 ms of bounce",
        "a brush, then 10 ms open",
        "a touch, then 9 ms open",
        "a spike",
        "the longest spike",
        "the shortest press",
        "a tap that is all bounce",
        "a spike at each peak of the mains",
        "a burst of glitches",
        "a long release bounce",
        "a train of spikes",
        "a spike well before a press",
        "an 8 ms tap",
        "held",
        "release bounce",
        "a spike while held",
    ],
)
def test_edges_become_presses(times, expected, frame):
    assert presses(alternating(*times), frame) == expected


@given(st.integers(), st.sampled_from([1, 4, 16.7, 300]))
def test_each_of_fifteen_bouncy_presses_a_second_counts(seed, frame):
    random = Random(seed)

    def bounce(start):
        return [start, *sorted(start + random.uniform(0, 10) for _ in range(2 * random.randint(0, 6)))]

    starts = [5 + 66 * index for index in range(15)]
    times = [ms for start in starts for ms in bounce(start) + bounce(start + random.uniform(11, 44))]
    assert presses(alternating(*times), frame) == starts


@frames
@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ((5, 304), []),
        ((5, 200, 220, 420), []),
        ((5, 100, 400, 400.5), []),
        ((5, 5.1, 6, 150, 151, 320), [305]),
        ((5, 100, 200, 3000), [500]),
    ],
)
def test_a_deliberate_press_must_be_held(times, expected, frame):
    assert presses(alternating(*times), frame, deliberate=[17]) == expected


@frames
@pytest.mark.parametrize(("deliberate", "expected"), [([], (2, 0.6)), ([17], (3, 83))])
def test_spikes_are_counted_and_bounce_is_not(frame, deliberate, expected):
    clock = VirtualClock()
    edges = alternating(5, 5.6, 50, 50.25, 100, 100.3, 101, 180, 182, 183)
    buttons = Buttons(Switch(clock, edges), clock, deliberate=deliberate)
    for _ in range(round(500 / frame)):
        clock.now += round(frame * MS)
        buttons.poll()
    assert (buttons.health[17].spikes, buttons.health[17].longest_spike / MS) == expected


def test_a_button_down_from_the_start_was_never_pressed():
    assert presses([(50, False), (50.5, True), (51, False), (90, True), (120, False)], closed=True) == [90]


@frames
def test_a_first_edge_read_in_the_wrong_direction_still_stamps_the_press(frame):
    true = alternating(5, 5.02, 5.5, 80)
    assert presses(true, frame, reported=[(5, False), (5.5, True), (80, False)]) == [5]


@frames
def test_a_last_edge_read_in_the_wrong_direction_is_put_right_by_the_level(frame):
    true = alternating(5, 5.02, 5.04, 2000)
    assert presses(true, frame, reported=[(5, True), (5.02, False), (2000, False)]) == [5]


@frames
def test_a_spike_whose_end_was_lost_is_no_press(frame):
    assert presses(alternating(5, 5.01), frame, reported=[(5, True)]) == []


def test_a_lost_release_does_not_kill_the_button():
    assert presses(alternating(5, 50, 200, 250), reported=[(5, True), (200, True), (250, False)]) == [5, 200]


def test_an_overflow_does_not_stretch_a_spike_into_a_press():
    true = alternating(5, 5.01, 90, 90.01)
    assert presses(true, 500, reported=[(5, True), (90.01, False, True)]) == []


def test_an_edge_slower_than_promised_holds_the_verdict_until_it_comes():
    assert presses(alternating(5, 50), delay=6) == [5]


def test_noise_that_never_stops_holds_the_game_back_by_little_and_hides_no_press():
    clock = VirtualClock()
    noise = [ms for spike in range(1, 100) for ms in (3 * spike, 3 * spike + 0.05)]
    buttons = Buttons(Switch(clock, alternating(*noise, 299, 350)), clock)
    found = []
    for _ in range(400):
        clock.now += MS + 1
        new, complete_until = buttons.poll()
        found += new
        assert clock.now - complete_until < 12.5 * MS
    assert len(found) == 1
