import json
import os
import subprocess
import sys

import pytest

from ratscrew import __version__
from ratscrew.cli import main
from ratscrew.storage import replay

GAME = {
    "format": 1,
    "rules": {"preset": "classic", "auto_flip_ms": 0},
    "hands": ["3H 4C KS", "7D 2S"],
    "presses": [[1215.5, 1, "slap"], [0, 1, "flip"], [800, 2, "flip"], [1212.25, 2, "slap"], [3000.1, 2, "flip"]],
    "end_ms": 3000,
}


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.json").write_text(json.dumps(GAME))
    return tmp_path / "game.json"


def test_replay_prints_only_events_and_loads_no_pygame():
    script = "import sys; sys.modules['pygame'] = None; from ratscrew.cli import main; sys.exit(main())"
    run = subprocess.run(
        [sys.executable, "-c", script, "replay", "game.json", "--json"], capture_output=True, check=True
    )
    assert [json.loads(line) for line in run.stdout.splitlines()] == [
        {"ms": 0, "event": "card", "seat": 1, "card": "3H"},
        {"ms": 800, "event": "card", "seat": 2, "card": "7D"},
        {
            "ms": 1214.25,
            "event": "pile",
            "seat": 2,
            "by": "slap",
            "cards": 2,
            "patterns": ["tens"],
            "reaction_ms": 412.25,
        },
        {"ms": 1215.5, "event": "runner_up", "seat": 1, "behind_ms": 3.25},
        {"event": "state", "hands": ["4C KS", "2S 3H 7D"], "pile": "", "burned": ""},
    ]


def test_an_endless_game_is_refused_at_the_card_limit(game, monkeypatch, capsys):
    monkeypatch.setattr(replay, "MOST_CARDS", 3)
    game.write_text(json.dumps(GAME | {"rules": {"preset": "classic"}, "end_ms": 1e12}))
    assert main(["replay", "game.json", "--json"]) == 2
    assert capsys.readouterr() == (
        "",
        "ratscrew: game.json: more than 3 cards are played before end_ms, which is the limit\n",
    )


def test_version_and_help(capsys):
    for flag, words in (("--version", __version__), ("--help", "--players")):
        with pytest.raises(SystemExit, match="0"):
            main([flag])
        assert words in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("shuffle", "shuffle"),
        ("--rules poker", "no rules are called 'poker'"),
        ("--players 9", "--players"),
        ("--seed x", "--seed"),
        ("--fullscreen --windowed", "--windowed"),
        ("--pin-factory native", "--input gpiozero"),
        ("--input gpiozero --pin-factory nonesuch", "nonesuch"),
        ("--deal game.json --players 3", "--players"),
        ("--deal game.json --record game.json", "same file"),
        ("--deal missing.json", "cannot read missing.json"),
        ("--record nowhere/game.json", "cannot write nowhere"),
        ("--events .", "cannot write ."),
        ("replay . --json", "cannot read ."),
        ("replay two\nlines --json", r"two\nlines"),
    ],
)
def test_a_mistake_gets_one_line_naming_its_cause(line, cause, capsys, game):
    assert main(line.split(" ")) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
    assert json.loads(game.read_text()) == GAME


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display_is_an_error_and_not_a_game_that_nobody_sees():
    env = {name: value for name, value in os.environ.items() if name not in ("SDL_VIDEODRIVER", "DISPLAY")}
    script = (
        "import pygame; pygame.display.get_driver = lambda: 'offscreen'; from ratscrew.cli import main; exit(main())"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, "--input", "keyboard"], env=env, capture_output=True, timeout=60
    )
    assert run.returncode == 2
    assert b"no display" in run.stderr
