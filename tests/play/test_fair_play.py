"""Nobody, person or bot, gets to do or know more than their seat allows."""

import pytest

from ratscrew_hardware.wiring import Control


def test_a_person_cannot_press_for_a_bot(cabinet):
    rig = cabinet("--bots", 1, "--seed", 1, hands=["2C 9D 4S", "KH 5S 3C"])
    rig.press(1, "flip")
    rig.press(2, "slap")
    rig.press(2, "flip", then=630)
    assert [event["event"] for event in rig.events()] == ["card"]


def test_the_turn_lamp_does_not_tell_of_a_slap_that_is_still_being_judged(cabinet):
    rig = cabinet(hands=["5H 2C", "5S 9C"], rules={"handicap_ms": [0, 500]})
    rig.play(1, 2)
    before = rig.lit, rig.cabinet.lights.strip.colours, rig.says
    rig.press(2, "slap", then=400)
    assert not rig.events("pile") and rig.lit == {Control(1, "flip")}
    assert (rig.lit, rig.cabinet.lights.strip.colours, rig.says) == before


@pytest.mark.parametrize("seed", range(3))
def test_a_bot_does_not_read_the_pile_in_a_frame_that_hid_it(cabinet, seed):
    rig = cabinet("--bots", 1, "--bot-level", "pharaoh", "--seed", seed, hands=["7H 2C 3D", "7D 9S 4C"])
    rig.play(1)
    rig.until(lambda: rig.match.game.patterns, step=20)
    rig.stall(3000)
    rig.wait(2900)
    # The countdown's last frame reaches the screen after the clock has started, and the next is long in coming.
    rig.loop.paint(rig.clock.now)
    rig.clock.now += 200_000_000
    rig.loop.scene.shown(rig.clock.now)
    rig.clock.now += 1_500_000_000
    rig.loop.judge()
    assert not rig.events("pile")


@pytest.mark.parametrize(("second_seat", "tie_ms"), [("press", 2), ("hit", 8)])
def test_one_keyboard_player_makes_the_whole_table_imprecise(cabinet, second_seat, tie_ms):
    rig = cabinet()
    rig.press(1, "slap")
    getattr(rig, second_seat)(2, "slap", then=1000)
    rig.press(1, "slap")
    assert (rig.match.game.rules.tie_ms, rig.match.spec.precise) == (tie_ms, tie_ms == 2)
