"""What a frame costs, and how soon a slap is answered."""

import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from multiprocessing import get_context
from random import Random
from statistics import median

from ratscrew.engine.cards import deal
from ratscrew.engine.presses import MS, SECOND, Press
from ratscrew.engine.rules import PRESETS
from ratscrew.modes import demo
from ratscrew.modes.fixed_deal import FixedDeal
from ratscrew.ui.loop import FRAME, Loop
from ratscrew.ui.scenes.attract import LENGTHS
from ratscrew.ui.scenes.requests import AttractPage, Start
from ratscrew.ui.scenes.table import Table
from ratscrew_hardware.clock import monotonic
from ratscrew_hardware.strip import Strip
from ratscrew_hardware.wiring import Control

from .figure import Figure, percentile
from .harness import VirtualClock, harness, tap_key

RACES = 200
MOST_BLITS = {"full": 8, "lean": 3}
LEDS = 80
"""The build guide's 20 for each of four seats."""


def frame() -> list[Figure]:
    """Each level of effects has a process of its own, so that neither finds the other's pictures ready."""
    figures = []
    for effects in MOST_BLITS:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            figures += process.submit(_frames, effects).result()
    return figures


def _frames(effects: str) -> list[Figure]:
    """From launch, with every cache cold: attract, the lobby, two games between four bots, results."""
    clock = VirtualClock()
    costs: dict[str, list[int]] = defaultdict(list)
    blits: list[int] = []
    # Not through the config, which would light a real cabinet's strip.
    with (
        harness(clock, "--kiosk --input keyboard", f'screen.effects = "{effects}"') as loop,
        closing(Strip(LEDS, 1500, lambda _: None)) as strip,
    ):
        loop.cabinet.lights.strip = strip
        screen, backdrops = loop.cabinet.window.surface, loop.cabinet.window.backdrops
        one, other = screen.copy(), screen.copy()

        def run(span: int, until: type | None = None) -> None:
            for count in range(span // FRAME):
                clock.now += FRAME
                started, began = monotonic(), time.thread_time_ns()
                loop.step()
                costs[type(loop.scene).__name__].append(time.thread_time_ns() - began)
                # In real time the preloader would have the rest of the frame.
                while (loop.cabinet.preloader.busy or backdrops.busy) and monotonic() < started + FRAME:
                    time.sleep(0.001)
                if count % 60 == 0:
                    began = time.thread_time_ns()
                    one.blit(other)
                    blits.append(time.thread_time_ns() - began)
                if until and not isinstance(loop.scene, until):
                    return

        run(
            sum(LENGTHS.values())
            + demo.LENGTH
            - LENGTHS[AttractPage.RUNS]
            - LENGTHS[AttractPage.RECORDS]
            - LENGTHS[AttractPage.RECENT]
        )
        for key in "QM6AAAAQAQ":
            tap_key(key)
            run(SECOND)
        games = loop.cabinet.games
        # Cards come quickest at one pace, and are thrown furthest at the other.
        for pace in ("frantic", "normal"):
            bots = games.versus(replace(games.defaults(set()), bots=4, pace=pace, minutes=1))
            loop.navigator.go(Start(bots, countdown=True), clock.now)
            run(600 * SECOND, until=Table)
        run(7 * SECOND)

    blit = median(blits)
    every = [cost for scene in costs.values() for cost in scene]
    return [
        Figure(f"{effects}: one opaque 1080p blit", blit / MS, "ms"),
        Figure(f"{effects} frame, median", median(every) / blit, "blits", at_most=2),
        Figure(f"{effects} frame, p99", percentile(every, 99) / blit, "blits", at_most=MOST_BLITS[effects]),
        Figure(f"{effects} frame, p99 in play alone", percentile(costs["Table"], 99) / blit, "blits"),
        Figure(f"{effects} frame, worst after the first", max(every[1:]) / blit, "blits"),
        Figure(f"{effects} frames measured", len(every), "frames"),
    ]


def latency(races: int = RACES) -> list[Figure]:
    """In real time, through the real loop, with the edge landing anywhere in a frame."""
    random = Random(1)
    to_lamp, to_verdict = [], []
    with harness(monotonic, "--input mock") as loop:
        panel = loop.cabinet.switches.panel
        assert panel and panel.mock
        for race in range(races):
            play = _pair_showing(loop, random)
            ready = monotonic() + 150 * MS
            while monotonic() < ready or loop.cabinet.preloader.busy:
                loop.turn()
            slap = Control(race % 4 + 1, "slap")
            edge = monotonic() + random.randrange(FRAME)
            for closed, at in ((True, edge), (False, edge + 30 * MS)):
                panel.mock.inject(panel.wiring.buttons[slap], closed, at)
            lamp = panel.mock.factory.pin(panel.wiring.lamps[slap])
            lamp.clear_states()
            cleared = monotonic()
            while not (lamp.state and any(" takes " in label.words for label in loop.frame.labels)):
                loop.turn()
            to_verdict.append(monotonic() - edge)
            to_lamp.append(cleared + lamp.states[1].timestamp * SECOND - edge)
            assert play.match.history.verdict
    return [
        Figure("edge to lamp, median", median(to_lamp) / MS, "ms"),
        Figure("edge to lamp, p99", percentile(to_lamp, 99) / MS, "ms", at_most=15),
        Figure("edge to verdict drawn, median", median(to_verdict) / FRAME, "frames"),
        Figure("edge to verdict drawn, p99", percentile(to_verdict, 99) / FRAME, "frames", at_most=2),
    ]


def _pair_showing(loop: Loop, random: Random) -> Table:
    """Deals until the first two cards make a pattern, and plays them."""
    rules = replace(PRESETS["arcade"], card_gap_ms=0)
    while (hands := deal(random, 4))[0][0].rank != hands[1][0].rank:
        pass
    now = monotonic()
    loop.navigator.go(Start(FixedDeal(loop.cabinet.games.defaults({1, 2, 3, 4}), rules, hands)), now)
    play = loop.scene
    assert isinstance(play, Table)
    play.match.update([Press(now, 1, "flip"), Press(now, 2, "flip")], now)
    return play
