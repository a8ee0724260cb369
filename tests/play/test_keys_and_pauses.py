import json

import pygame
import pytest

from ratscrew.devices.stalls import KEY_STALL
from ratscrew_hardware.wiring import Control

PAIR = ["5H 2C 3C", "5S 9C 8C"]
inputs = pytest.mark.parametrize("input", ["keyboard", "mock"])


@inputs
def test_keys_flip_and_slap_and_the_screen_names_them(cabinet, input):
    rig = cabinet("--input", input, hands=PAIR)
    assert "Q slap · A flip" in rig.says and "M slap · K flip" in rig.says
    for key in "AK":
        rig.key(key, then=700)
    rig.key("M", then=20)
    rig.key("Q")
    assert [(event["event"], event["seat"]) for event in rig.events()][2:] == [("pile", 2), ("runner_up", 1)]


@inputs
def test_keys_read_together_tie_and_favour_nobody(cabinet, input):
    rig = cabinet("--input", input, hands=PAIR)
    for key in "AK":
        rig.key(key, then=700)
    rig.post_key("Q")
    rig.key("M")
    assert rig.events()[-1]["event"] == "wrestle"


@inputs
def test_a_held_key_is_one_press(cabinet, input):
    rig = cabinet("--input", input, hands=["KH 2C", "5S 9C 8C 3D"])
    rig.key("A")
    for _ in range(30):
        rig.post_key("K", pygame.KEYDOWN)
        rig.wait(100)
    assert len(rig.events("card")) == 2


def test_a_click_on_your_hand_flips(cabinet):
    rig = cabinet("--input", "keyboard", hands=PAIR)
    one, two = (label.box.centre for label in rig.loop.frame.labels if label.words == "3")
    rig.click(two)
    assert not rig.events()
    rig.click(one)
    assert [event["card"] for event in rig.events()] == ["5H"]


@inputs
def test_ties_are_wider_on_keys_unless_a_game_file_says_otherwise(cabinet, input):
    rig = cabinet("--input", input)
    rig.key("SPACE")
    assert rig.match.game.rules.tie_ms == 8
    assert cabinet("--input", input, hands=PAIR).match.game.rules.tie_ms == 2


def test_v_steps_the_volume_round_to_mute(cabinet):
    rig = cabinet()
    said = [rig.key("V") or rig.says.split(" | ")[-1] for _ in range(3)]
    assert said == ["Volume 100%", "Muted", "Volume 25%"]


def test_a_pause_stops_the_clock_hides_the_pile_and_resumes_after_a_countdown(cabinet):
    rig = cabinet(hands=PAIR)
    rig.play(1, 2)
    rig.key("P")
    rig.press(1, "slap")
    rig.wait(60_000, step=1000)
    assert "Paused" in rig.says and "FIRST CARD" not in rig.says
    rig.key("P", then=2900)
    rig.press(1, "slap", then=300)
    assert len(rig.events()) == 2
    rig.press(2, "slap")
    assert (rig.events()[-1]["seat"], round(rig.events()[-1]["reaction_ms"])) == (2, 900)


def test_lost_focus_pauses_until_it_returns(cabinet):
    rig = cabinet(hands=PAIR)
    pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSLOST))
    rig.wait(10_000, step=500)
    assert not rig.events()
    pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSGAINED))
    rig.wait(8500, step=500)
    assert len(rig.events("card")) == 1


def test_a_long_stall_judges_the_race_in_it_and_plays_no_card_unseen(cabinet):
    rig = cabinet(hands=PAIR)
    rig.play(1, 2)
    rig.tap(1, "slap", after=1005)
    rig.tap(2, "slap", after=1000)
    rig.stall(60_000)
    rig.wait(100)
    assert [(event["event"], event["seat"]) for event in rig.events()][2:] == [("pile", 2), ("runner_up", 1)]
    assert "GET READY" in rig.says
    rig.wait(4200)
    assert "by 5.0 ms" in rig.says


def test_escape_asks_first_and_leaving_saves_the_game_so_far(cabinet):
    rig = cabinet(hands=PAIR)
    rig.play(1)
    rig.key("ESCAPE")
    assert "Leave this game?" in rig.says
    rig.key("SPACE", then=3100)
    assert rig.lit == {Control(2, "flip")}
    rig.key("ESCAPE")
    rig.key("ESCAPE")
    assert rig.page == "title"
    rig.key("ESCAPE")
    assert not rig.loop.running
    assert rig.events()[-1] == {"event": "state", "hands": ["2C 3C", "5S 9C 8C"], "pile": "5H", "burned": ""}
    assert json.loads(rig.record.read_text())["presses"] == [[0, 1, "flip"]]


def test_the_lamps_are_dark_after_exit(cabinet):
    rig = cabinet(hands=PAIR)
    assert rig.lit
    cabinet("--input", "keyboard")
    assert not rig.lit


def test_keys_hit_at_a_frozen_screen_cannot_leave_the_game_stopped(cabinet):
    rig = cabinet(hands=PAIR)
    rig.post_key("ESCAPE")
    rig.post_key("SPACE")
    rig.edges(1, "flip", 2999.95, 3000.01)
    rig.stall(3000)
    rig.wait(3200)
    rig.play(1)
    assert len(rig.events("card")) == 1


@pytest.mark.parametrize("seed", range(3))
def test_after_a_stall_a_bot_must_read_the_pile_again(cabinet, seed):
    rig = cabinet("--bots", 1, "--seed", seed, hands=["7H 2C 3D", "7D 9S 4C"])
    rig.play(1)
    rig.until(lambda: rig.match.game.patterns, step=20)
    rig.wait(100)
    rig.stall(3000)
    rig.wait(3000 + 150)
    assert not rig.events("pile")


def test_the_service_menu_leaves_a_paused_game_paused(cabinet):
    rig = cabinet(hands=PAIR)
    for key in ("P", "F2", "F2"):
        rig.key(key)
    assert "Paused" in rig.says


def test_on_a_kiosk_any_button_ends_a_pause(cabinet):
    rig = cabinet("--kiosk", hands=PAIR)
    rig.key("P")
    rig.press(2, "slap")
    assert "GET READY" in rig.says


def test_space_does_not_skip_the_results(cabinet):
    rig = cabinet(hands=["4H", "9S 8C"])
    rig.play(1)
    while rig.scene == "Table":
        rig.key("SPACE", then=100)
    assert "Player 2 wins" in rig.says


@pytest.mark.parametrize("freeze_ms", [300, 1500])
def test_a_freeze_pauses_a_keyboard_players_game_before_a_bot_can_take_the_pile(cabinet, freeze_ms):
    rig = cabinet("--input", "keyboard", "--bots", 1, "--seed", 1, hands=["7H 2C 3D", "7D 9S 4C"])
    rig.cabinet.switches.stalls.shortest = KEY_STALL
    rig.key("A")
    rig.until(lambda: rig.match.game.patterns, step=20)
    rig.wait(200)
    rig.post_key("Q")
    rig.stall(freeze_ms)
    rig.wait(100)
    assert "GET READY" in rig.says and not rig.events("pile")


def test_a_short_freeze_does_not_pause_a_game_on_pins(cabinet):
    rig = cabinet(hands=PAIR)
    rig.cabinet.switches.stalls.shortest = KEY_STALL
    rig.play(1, 2)
    rig.stall(1500)
    rig.wait(40)
    assert "GET READY" not in rig.says


def test_a_kiosk_has_no_default_keys_for_seats_that_it_has_not_got(cabinet):
    rig = cabinet("--kiosk", config='cabinet.seats = 2\nseat.4.slap_key = "U"')
    for key in "QX5U":
        rig.key(key)
    assert rig.loop.scene.choices.people == {1, 4}


def test_a_default_key_gives_way_to_one_that_the_owner_wrote(cabinet):
    config = 'seat.1.slap_key = "X"\nseat.1.flip_key = "space"\nseat.2.slap_key = "None"'
    rig = cabinet("--input", "keyboard", hands=PAIR, config=config)
    for key in ("SPACE", "K", "M", "X"):
        rig.key(key, then=700)
    assert [(event["event"], event["seat"]) for event in rig.events()] == [("card", 1), ("card", 2), ("pile", 1)]
