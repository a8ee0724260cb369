"""An owner's pattern is taught, pictured and slapped like any of ours."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from ratscrew import translation, words
from ratscrew.bots import play_game
from ratscrew.config.load import load
from ratscrew.engine import SECOND, PileTaken, preset
from ratscrew.match.match import Match
from ratscrew.modes.exercise import exercise

CONFIG = """
[rules.mine]
preset = "standard"
own_patterns = { "{0} %s" = ["x x+1 x+2", "K ... K"] }
patterns = ["{0} %s"]
"""


@pytest.mark.parametrize("shapes", [["J"], ["?"], ["K ..."], ["x x x x x x x x"], ["A ... K Q"], ["x y", "7 ... 7"]])
def test_every_lesson_ends_with_its_pattern_showing(shapes):
    rules = replace(preset("standard"), patterns=["pair", "mine"], own_patterns={"mine": shapes})
    for seed in range(3):
        match = Match(exercise("mine", rules, [1], Random(seed), 0), [])
        match.catch_up(20 * SECOND)
        assert match.game.patterns == ("mine",)


def test_an_own_pattern_from_the_legend_to_the_results(cabinet):
    rules = {"preset": "standard", "own_patterns": {"{0} %s": ["x x+1 x+2"]}, "patterns": ["{0} %s"]}
    rig = cabinet(hands=["4C 6C", "5D"], rules=rules, size=(400, 240))
    rig.play(1, 2, 1)
    assert "{0} %s" in rig.says
    rig.press(1, "slap", then=100)
    assert rig.events("pile")[0]["patterns"] == ["{0} %s"]
    rig.until(lambda: rig.scene == "Results", step=700)
    rig.until(lambda: "{0} %s" in rig.says, ms=20_000, step=900)


def test_the_table_shows_a_locked_out_seat_until_the_pile_is_taken(cabinet):
    rig = cabinet(hands=["5H 2C 3C 4C", "5S 9C"], rules={"lockout": True}, size=(400, 240))
    rig.play(1)
    rig.press(1, "slap")
    rig.wait(1600, step=800)
    assert "LOCKED OUT" in rig.says
    rig.play(2)
    rig.press(2, "slap")
    assert rig.events("pile") and "LOCKED" not in rig.says


def test_practice_teaches_it(cabinet):
    rig = cabinet("--rules", "mine", config=CONFIG, size=(400, 240))
    rig.press(1, "slap", then=1000)
    rig.choose("PRACTICE")
    assert "Lesson 1 of 1: {0} %s" in rig.says and "x x+1 x+2 / K ... K" in rig.says


def test_an_owners_name_is_never_translated(monkeypatch):
    shouting = {text: text.upper() for text in ("Pair", "none")}
    monkeypatch.setattr(translation, "catalogue", translation.ENGLISH._replace(texts=shouting))
    assert (words.pattern_title("pair"), words.pattern_title("none")) == ("PAIR", "none")


def test_an_override_may_name_an_own_pattern_of_the_config_or_of_the_overrides(state, tmp_path):
    state.mkdir()
    (config := tmp_path / "config.toml").write_text(CONFIG)
    (state / "overrides.toml").write_text('[rules.mine]\npatterns = ["jack", "{0} %s"]\nown_patterns.jack = ["J"]')
    assert load(config).config.rule_sets()["mine"].patterns == ("jack", "{0} %s")


@pytest.mark.parametrize(("name", "pattern"), [("slapjack", "jack"), ("snap", "pair"), ("ladders", "ladder")])
def test_bots_play_the_manuals_recipes(tmp_path, name, pattern):
    manual = (Path(__file__).parents[2] / "docs/configuration.md").read_text(encoding="utf-8")
    (config := tmp_path / "config.toml").write_text(re.search(r"# Slapjack.*?(?=```)", manual, re.S)[0])
    game, events = play_game(["hard", "novice"], load(config).config.rule_sets()[name], seed=1)
    assert game.winner and any(isinstance(event, PileTaken) and pattern in event.patterns for event in events)
