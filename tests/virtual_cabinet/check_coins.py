"""Coins on a kernel pin: through a freeze, and through a power cut."""

import json
import time

import pytest

from ratscrew.devices.coin_slot import POWER_UP

from .cabinet import CONFIG, STATE
from .guest import wait_for

pytestmark = pytest.mark.slow

COIN = 15
# A slow guest stretches a pulse, which must not make it a stuck switch.
SETTINGS = f"[coins]\nfree_play = false\npin = {COIN}\nlongest_ms = 5000\n"


def train(pulses):
    return [(50 * edge, COIN, edge % 2 == 0) for edge in range(2 * pulses)]


def takings(cabinet):
    return cabinet.scores()["audits"].get("coins", {})


def test_coins_count_through_a_freeze_and_a_game_cut_short_is_refunded(cabinet):
    cabinet.write(CONFIG, SETTINGS)
    cabinet.deal(["2H 3H", "2S 4S"], screen=False)
    # For the rig's own files. Nothing is synced after this but by the game.
    cabinet.run("sync")
    cabinet.catch_up()
    time.sleep(POWER_UP / 1e9)

    cabinet.edges(train(2))
    wait_for("two coins", lambda: takings(cabinet).get("pulses") == 2)
    cabinet.edges_while_frozen(train(5))
    wait_for("five more", lambda: takings(cabinet)["pulses"] == 7)

    # Now that there are credits, the service's deal is paid for as it starts.
    cabinet.restart()
    cabinet.catch_up()
    wait_for("the game to be paid for", lambda: takings(cabinet)["spent"] == 2)
    cabinet.cut_power()

    cabinet.boot()
    cabinet.run("systemctl start ratscrew")
    # The service deals the same game again, which spends the refund.
    wait_for("the refund", lambda: takings(cabinet)["spent"] == 4)
    found = takings(cabinet)
    assert (found["pulses"], found["bought"], found["refunded"]) == (7, 7, 2)
    assert cabinet.run(f"find {STATE} -name '*damaged*'") == ""
    print(json.dumps(found))
