"""Whether anything grows with use."""

import gc
import sqlite3
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from time import process_time_ns

from ratscrew.disk import state_folder
from ratscrew.engine.cards import DECK
from ratscrew.engine.presses import MS, SECOND
from ratscrew.match.match import Match
from ratscrew.match.players import Profile
from ratscrew.match.result import result_of
from ratscrew.modes import tomb
from ratscrew.modes.chambers import CHAMBERS
from ratscrew.modes.evening.game import PlanEvening
from ratscrew.modes.fixed_deal import FixedDeal
from ratscrew.modes.tomb_score import tally
from ratscrew.storage.boards import BOARDS, RunRecord
from ratscrew.storage.careers import MOST_PLAYERS, Appearance
from ratscrew.storage.database import FILE_NAME, Database
from ratscrew.storage.entry import Entry
from ratscrew.storage.evening import Played
from ratscrew.storage.match_files import kept_file, spec_of
from ratscrew.storage.replay import replay
from ratscrew.storage.saved_games import BLOCK
from ratscrew.ui.loop import Loop
from ratscrew.ui.scenes.requests import (
    Ask,
    AskForCoins,
    AskWhichPad,
    Back,
    NameSeats,
    OfferResume,
    OpenService,
    ServicePage,
    ShowAttract,
    ShowPlayer,
    ShowRankings,
    ShowRuns,
    Start,
    Watch,
)
from ratscrew.ui.scenes.table import Table
from ratscrew_hardware.clock import monotonic

from .figure import Figure
from .harness import VirtualClock, harness, scratch_folder, tap_key

GAMES = 2000
BUDGET_MB = 1


def soak(games: int = GAMES) -> list[Figure]:
    """Two people at random keys and two bots, on virtual time. A short deck gets through more endings."""
    clock, random = VirtualClock(), Random(1)
    scenes: Counter[str] = Counter()
    samples: list[tuple[float, int, int]] = []
    config = f"cabinet.replays_mb = {BUDGET_MB}\ncabinet.dim_after_s = 130"
    with harness(clock, "--kiosk --input keyboard", config, size=(800, 480)) as loop:
        offered = loop.cabinet.games

        def step(key: str = "", span: int = 700 * MS) -> str:
            if key:
                tap_key(key)
            clock.now += span
            scenes[type(loop.scene).__name__] += 1
            loop.step()
            scenes[type(loop.scene).__name__] += 1
            return type(loop.scene).__name__

        for game in range(games):
            choices = replace(offered.defaults({1, 2}), bots=2, rules=random.choice(offered.rule_names), pace="frantic")
            cards = random.sample(DECK, 12)
            rules = replace(offered.versus(choices).shown_rules, time_limit_ms=10_000)
            hands = tuple(tuple(cards[seat::4]) for seat in range(4))
            loop.navigator.go(Start(FixedDeal(choices, rules, hands)), clock.now)
            assert isinstance(loop.scene, Table)
            match = loop.scene.match
            while isinstance(loop.scene, Table):
                step(
                    random.choice("QM" if loop.scene.match.game.patterns else "AKAKAKAKQM"),
                    random.randrange(300, 700) * MS,
                )
            for key in ["", "", "", *"QMQMQMQM"]:
                if step(key) == "Table":
                    break
            if game % 100 == 0:
                _tour(loop, step, match)
            if game + 1 in (games // 2, games):
                loop.cabinet.store.flush()
                gc.collect()
                samples.append((_resident_mb(), sys.getallocatedblocks(), len(list(Path("/dev/fd").glob("*")))))
        kept = sum(-(-path.stat().st_size // BLOCK) * BLOCK for path in (state_folder() / "games").iterdir())
        finished = loop.cabinet.store.counters["games/finished"]
        database = (state_folder() / FILE_NAME).stat().st_size

    memory, blocks, files = (late - early for early, late in zip(*samples, strict=True))
    return [
        Figure("games finished", finished, "games", at_least=games),
        Figure("kinds of scene visited", len(scenes), "scenes"),
        Figure("memory grown over the second half", memory, "MB", at_most=2),
        Figure("Python allocations grown", blocks, "blocks"),
        Figure("open files grown", files, "files", at_most=0),
        Figure("saved games on disk", kept / 2**20, "MB", at_most=BUDGET_MB),
        Figure("database", database / finished, "bytes a game"),
    ]


def _tour(loop: Loop, step: Callable[..., str], match: Match) -> None:
    """The scenes that a run of games would not reach."""
    while step(span=2 * SECOND) != "Asleep":
        pass
    # Into the settings and out again, which leaves the first card lit, and then to practice and past its lessons.
    for key in ["Q", *"A" * 6, "Q", *"A" * 9, "Q", *"A" * 4, "Q", *"A" * 9]:
        step(key)
    while step("Q") == "Table":
        pass
    for request in (*map(OpenService, ServicePage), Ask("", Back), AskWhichPad()):
        loop.navigator.go(request, loop.cabinet.clock())
        step("A")
        if not isinstance(request, AskWhichPad):
            step("F2")
    run, result = tomb.Tomb({1}, tomb.Run(scarabs=[3])), result_of(match)
    won = tomb.ChamberWon(run, CHAMBERS[0], tally(result, 1))
    for screen in (tomb.AtTheDoor(run), won, tomb.ChamberLost(run, result), tomb.TombBeaten(run), ShowRuns(run)):
        loop.navigator.go(screen, loop.cabinet.clock())
        step(span=2 * SECOND)
    loop.navigator.go(AskForCoins(run), loop.cabinet.clock())
    step()
    _tour_the_players(loop, step, match)
    _tour_an_evening(loop, step, match)
    file = kept_file(match)
    loop.navigator.go(OfferResume(loop.cabinet.seating.match(spec_of(file))), loop.cabinet.clock())
    step()
    loop.navigator.go(Watch(file, replay(file)[1]), loop.cabinet.clock())
    for key in ["", "", "A", "K", "Q"]:
        step(key)


def _tour_the_players(loop: Loop, step: Callable[..., str], match: Match) -> None:
    store, rat = loop.cabinet.store, Profile("rat", "RAT", 1)
    store.save_player(rat)
    store.keep(kept_file(match), _entry("tour", [rat.id], cleared=1))
    store.flush()
    loop.cabinet.seating.sit(1, rat)
    back = ShowAttract()
    for screen in (
        Start(tomb.Tomb({1})),
        NameSeats([1, 2], back),
        ShowRankings(back),
        ShowPlayer(store.standings[0], 1, back),
    ):
        loop.navigator.go(screen, loop.cabinet.clock())
        step("A")


def _entry(game: str, players: Sequence[str], cleared: int = 0) -> Entry:
    parts = tuple(
        Appearance(player, seat, seat - 1, (), {"pair": [400 * MS]}) for seat, player in enumerate(players, 1)
    )
    run = RunRecord(game, cleared, 0, 0, 0, 1) if cleared else None
    return Entry(game, "arcade", True, 0, 1, (), {}, run, appearances=parts, rated=len(players) > 1)


def _tour_an_evening(loop: Loop, step: Callable[..., str], match: Match) -> None:
    """A best of three for two guests, from which one is skipped after a game."""
    loop.navigator.go(PlanEvening(loop.cabinet.games.defaults({1, 2})), loop.cabinet.clock())
    for key in ["", "Q", "", *"AAQ"]:
        step(key)
    if evening := loop.cabinet.store.evening:
        loop.cabinet.store.keep_evening(evening.then(Played(match.id, (0, 1))))
    for key in ["", "", "A", "", *"AQAQ", ""]:
        step(key)


def boards() -> list[Figure]:
    few, many = (_time_boards(games) for games in (100, 100_000))
    small, large = _time_players(100, 100), _time_players(100_000, MOST_PLAYERS)
    return [
        Figure("boards at 100 games", few / MS, "ms"),
        Figure("boards at 100,000 games", many / few, "times that", at_most=1.5),
        Figure("a rating, at 100 games and players", small / MS, "ms"),
        Figure("at 100,000 games and 500 players", large / small, "times that", at_most=1.5),
    ]


def _time_boards(games: int) -> float:
    random = Random(1)
    with scratch_folder() as folder, closing(Database(folder / FILE_NAME)) as database:
        with closing(sqlite3.connect(folder / FILE_NAME)) as sql, sql:
            sql.executemany(
                "INSERT INTO games VALUES (?, ?, 'arcade', 1, 0, 1)", ((game, game) for game in range(games))
            )
            marks = (
                (game, name, board.sign * random.randrange(10**6))
                for game in range(games)
                for name, board in BOARDS.items()
            )
            sql.executemany("INSERT INTO marks VALUES (?, 1, ?, ?, 'RAT')", marks)
        times = []
        for _ in range(200):
            began = monotonic()
            database.boards()
            times.append(monotonic() - began)
    return median(times)


def _time_players(games: int, players: int) -> float:
    """In processor time, since the wait for the disk is the same for both and would hide the rest."""
    random, names = Random(1), [f"P{number}" for number in range(players)]
    with scratch_folder() as folder, closing(Database(folder / FILE_NAME)) as database:
        with closing(sqlite3.connect(folder / FILE_NAME)) as sql, sql:
            sql.executemany(
                "INSERT INTO games VALUES (?, ?, 'arcade', 1, 0, 1)", ((game, game) for game in range(games))
            )
            sql.executemany(
                "INSERT INTO players (id, name, character, seen, mu, sigma) VALUES (?, ?, 1, ?, 25, 8)",
                ((name, name, seen) for seen, name in enumerate(names)),
            )
            met = (random.sample(names, 2) for _ in range(games))
            sql.executemany(
                "INSERT OR IGNORE INTO rivals VALUES (?, ?, 1, 1)", (way for pair in met for way in (pair, pair[::-1]))
            )
        times = []
        for game in range(200):
            entry, began = _entry(f"new {game}", random.sample(names, 2)), process_time_ns()
            database.add(entry, {})
            database.standings()
            times.append(process_time_ns() - began)
    return median(times)


def _resident_mb() -> float:
    """0 where there is no /proc."""
    if sys.platform != "linux":
        return 0
    import resource

    return int(Path("/proc/self/statm").read_text(encoding="ascii").split()[1]) * resource.getpagesize() / 10**6
