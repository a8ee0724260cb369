"""How soon a slap is answered, in real time, through the real loop, with the edge landing anywhere in a frame."""

from dataclasses import replace
from random import Random
from statistics import median

from ratscrew.devices.flash_limiter import HOLD
from ratscrew.engine.cards import deal
from ratscrew.engine.presses import MS, SECOND, Press
from ratscrew.engine.rules import PRESETS
from ratscrew.modes.fixed_deal import FixedDeal
from ratscrew.ui.loop import FRAME, Loop
from ratscrew.ui.scenes.requests import Start
from ratscrew.ui.scenes.table import Table
from ratscrew_hardware.clock import monotonic
from ratscrew_hardware.wiring import Control

from .figure import Figure, percentile
from .harness import afresh
from .stand_in import stand_in
from .visitors import press

RACES = 200
QUICKEST_HAND = 150 * MS


def latency() -> list[Figure]:
    return [figure for vsync in (False, True) for figure in afresh(_races, vsync)]


def _races(vsync: bool) -> list[Figure]:
    """From launch, each on a fresh deal. Nothing waits for the art or the sounds, which are still being made."""
    random = Random(1)
    to_lamp, to_verdict = [], []
    with stand_in(monotonic, 'screen.effects = "full"', vsync=vsync) as loop:
        panel = loop.cabinet.switches.panel
        assert panel and panel.mock
        for race in range(RACES):
            table, seat = _pair_showing(loop, random), race % 4 + 1
            lamp = panel.mock.factory.pin(panel.wiring.lamps[Control(seat, "slap")])
            lamp.clear_states()
            dealt = monotonic()
            # The title's lamps blink, and the flash limiter holds each change.
            edge = dealt + (QUICKEST_HAND if race else 2 * HOLD) + random.randrange(FRAME)
            press(loop, seat, "slap", edge)
            while not (lamp.state and any(" takes " in label.words for label in loop.frame.labels)):
                loop.turn()
            to_verdict.append(monotonic() - edge)
            to_lamp.append(dealt + sum(change.timestamp for change in lamp.states) * SECOND - edge)
            assert table.match.history.verdict and to_lamp[-1] > 0
    screen = ", present blocking" if vsync else ""
    return [
        Figure(f"edge to lamp{screen}, median", median(to_lamp) / MS, "ms"),
        Figure(f"edge to lamp{screen}, p99", percentile(to_lamp, 99) / MS, "ms", at_most=15 if vsync else 8),
        Figure(f"edge to verdict{screen}, median", median(to_verdict) / FRAME, "frames"),
        Figure(f"edge to verdict{screen}, p99", percentile(to_verdict, 99) / FRAME, "frames", at_most=2),
    ]


def _pair_showing(loop: Loop, random: Random) -> Table:
    """Deals until the first two cards make a pattern, and plays them."""
    rules = replace(PRESETS["arcade"], card_gap_ms=0)
    while (hands := deal(random, 4))[0][0].rank != hands[1][0].rank:
        pass
    now = monotonic()
    loop.navigator.go(Start(FixedDeal(loop.cabinet.games.defaults({1, 2, 3, 4}), rules, hands)), now)
    table = loop.scene
    assert isinstance(table, Table)
    table.match.update([Press(now, 1, "flip"), Press(now, 2, "flip")], now)
    return table
