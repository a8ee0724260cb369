"""The benchmarks' own plumbing, at a size that proves nothing about speed."""

import pytest

from ratscrew.cli import main
from ratscrew.cli.bench.endurance import soak
from ratscrew.cli.bench.fairness import fairness
from ratscrew.cli.bench.figure import Figure
from tests.rig import scene_names


def test_the_first_hand_wins_every_seeded_race_and_each_seat_wins_some():
    figures = {figure.name: figure.value for figure in fairness(races=1000)}
    assert figures["wrong winners"] == 0
    assert all(200 < figures[f"races won by seat {seat}"] < 300 for seat in range(1, 5))


def test_the_soak_visits_every_scene():
    figures = {figure.name: figure.value for figure in soak(games=6)}
    assert figures["games finished"] >= 6
    assert figures["kinds of scene visited"] == len(scene_names())


@pytest.mark.parametrize(("targets", "met"), [({"at_most": 2}, False), ({"at_least": 2}, True), ({}, None)])
def test_a_missed_target_is_reported_as_missed(targets, met):
    assert Figure("frame", 3, "blits", **targets).met is met


def test_an_unknown_part_is_refused(capsys):
    assert main(["bench", "frames"]) == 2
    assert "choose from" in capsys.readouterr().err
