"""The benchmarks' own plumbing, at a size that proves nothing about speed."""

import pytest

from ratscrew.cli import main
from ratscrew.cli.bench.boards import boards
from ratscrew.cli.bench.fairness import fairness
from ratscrew.cli.bench.figure import Figure
from ratscrew.cli.bench.soak import soak
from ratscrew.cli.bench.tour import MODES
from ratscrew.modes.mode import Mode
from tests.rig import scene_names


def test_the_first_hand_wins_every_seeded_race_and_each_seat_wins_some():
    figures = {figure.name: figure.value for figure in fairness(races=1000)}
    assert figures["wrong winners"] == 0
    assert all(200 < figures[f"races won by seat {seat}"] < 300 for seat in range(1, 5))


def test_the_soak_plays_every_mode_and_visits_every_scene():
    figures = {figure.name: figure.value for figure in soak(games=6)}
    assert figures["games finished"] >= 6
    assert figures["kinds of scene visited"] == len(scene_names())
    assert [mode for mode in MODES if not figures[f"played to the end: {mode}"]] == []


def test_a_new_mode_must_join_the_soak():
    def kinds(mode):
        return {kind for child in mode.__subclasses__() for kind in (child, *kinds(child))}

    names = {kind.name for kind in kinds(Mode) if kind.__module__.startswith("ratscrew.")}
    assert names - set(MODES) == {"deal", "practice", "tomb", "evening"}, "these four are counted by their kinds"


def test_the_boards_benchmark_times_each_job_at_both_sizes():
    figures = boards(games=200, rounds=1, passes=1)
    assert len(figures) == 18 and all(figure.value >= 0 for figure in figures)


@pytest.mark.parametrize(("targets", "met"), [({"at_most": 2}, False), ({"at_least": 2}, True), ({}, None)])
def test_a_missed_target_is_reported_as_missed(targets, met):
    assert Figure("frame", 3, "blits", **targets).met is met


def test_an_unknown_part_is_refused(capsys):
    assert main(["bench", "frames"]) == 2
    assert "choose from" in capsys.readouterr().err
