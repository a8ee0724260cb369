"""What a game brings back with it after a shutdown."""

from dataclasses import replace

import pytest

from ratscrew.storage.saved_games import SavedGames
from ratscrew.ui.scenes.requests import Start

DEAL = ["5C 9C 2H 4S", "5D 9D 7S 8H"]


def shut_down(rig):
    rig.loop.close()
    rig.cabinet.store.flush()


def shut_down_after_a_pile(cabinet):
    rig = cabinet(hands=DEAL, rules={"preset": "standard"})
    rig.play(1, 2)
    rig.press(2, "slap")
    shut_down(rig)
    return rig.match


def test_a_shutdown_leaves_the_same_game_to_be_resumed(cabinet, state):
    before = shut_down_after_a_pile(cabinet)
    rig = cabinet()
    assert rig.scene == "Resume" and rig.match.id == before.id and not SavedGames(state).numbers()


def test_a_mystery_game_on_keys_comes_back_as_it_was_dealt(cabinet):
    rig = cabinet("--input", "keyboard", "--rules", "mystery", "--players", 1, "--seed", 1)
    rig.key("SPACE")
    rig.until(lambda: rig.match.history.verdict, step=500)
    spec = rig.match.spec
    shut_down(rig)
    assert spec.secret and spec.seed and not spec.precise
    assert replace(cabinet().match.spec, script=()) == spec


def test_the_rematch_of_a_resumed_deal_has_the_same_hands(cabinet):
    before = shut_down_after_a_pile(cabinet)
    rig = cabinet()
    rig.press(1, "slap")
    rig.go(Start(rig.loop.scene.mode))
    assert rig.match.game.hands == before.spec.hands


def test_a_game_resumed_after_its_first_minute_is_not_taken_for_abandoned(cabinet):
    rig = cabinet(hands=DEAL, rules={"preset": "standard", "auto_flip_ms": 0})
    for seat in (1, 2):
        rig.wait(35_000, step=1000)
        rig.play(seat)
    rig.press(2, "slap")
    shut_down(rig)
    rig = cabinet()
    rig.press(1, "slap", then=200)
    assert rig.scene == "Table"


@pytest.mark.parametrize("other", [{"hands": ["2C", "3D"]}, {"config": "game.players = 0"}], ids=["deal", "bots"])
def test_a_start_that_asks_for_another_game_files_the_old_one(cabinet, state, other):
    shut_down_after_a_pile(cabinet)
    rig = cabinet(**other)
    rig.saved()
    assert rig.scene == "Table" and SavedGames(state).numbers() == [1]
