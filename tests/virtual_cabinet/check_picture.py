"""A 4K TV, and one that stands on its side."""

import re

import pytest

from .cabinet import CONFIG
from .guest import wait_for

pytestmark = pytest.mark.slow

SCREEN = (3840, 2160)
FULL_HD = (1920, 1080)


def restart_with(cabinet, config):
    cabinet.write(CONFIG, config)
    cabinet.restart()


def test_a_4k_screen_is_given_1080p_at_60_hz(cabinet):
    line = re.search("screen: .*", cabinet.log())[0]
    print(line)
    assert line.startswith("screen: 1920x1080 at 60 Hz (the console has 3840x2160 at ")
    assert line.endswith("flips are reported by the card")
    assert cabinet.wait_for_game("1080p").picture.get_size() == FULL_HD


def test_a_still_first_frame_outlives_the_change_of_mode(cabinet):
    restart_with(cabinet, "[screen]\nno_such_key = 1\n")
    shot = wait_for("the fault on screen", lambda: (shot := cabinet.screenshot("fault")).shows_fault and shot)
    assert shot.picture.get_size() == FULL_HD
    assert shot.fault_is_upright


def test_the_picture_is_turned_clockwise_and_so_is_a_fault(cabinet):
    cabinet.write(CONFIG, "[screen]\nrotate = 90\nno_such_key = 1\n")
    shot = wait_for(
        "the turned fault",
        lambda: (shot := cabinet.screenshot("turned-fault", turned=90)).shows_fault and shot,
    )
    assert shot.fault_is_upright

    cabinet.write(CONFIG, "[screen]\nrotate = 90\n")
    wait_for("the game", lambda: cabinet.unit("StatusText").startswith("playing"))
    cabinet.catch_up()
    shot = cabinet.screenshot("turned", turned=90)
    assert shot.picture.get_size() == FULL_HD[::-1]
    assert shot.shows_game
    assert not shot.shows_fault
