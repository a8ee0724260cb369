"""One game in real time: presses on the monotonic clock go in, events come out."""

import logging
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from ratscrew.bots.levels import LEVELS
from ratscrew.bots.squad import Squad
from ratscrew.engine.arbiter import Arbiter
from ratscrew.engine.cards import Hands
from ratscrew.engine.events import Event
from ratscrew.engine.game import Game, Over, Slapped, Turn
from ratscrew.engine.presses import MS, Press, ns
from ratscrew.engine.rules import MYSTERY, Rules
from ratscrew.storage.game_file import GameFile, Table

from .game_clock import GameClock
from .history import History
from .players import Player

log = logging.getLogger(__name__)

PLAY_OUT_CARDS = 10_000


class Match:
    def __init__(
        self,
        rules: Rules,
        hands: Hands,
        players: Sequence[Player],
        start: int,
        *,
        precise: bool,
        random: Random | None = None,
        name: str = "",
    ) -> None:
        self.game = Game(rules, hands)
        self.id = os.urandom(16).hex()
        self.name = name or rules.preset
        self.secret = name == MYSTERY
        """In a mystery game the screen never names a pattern."""
        self.players = {player.seat: player for player in players}
        self.precise = precise
        """Whether every slap is stamped at its switch, so that tenths of a millisecond mean something."""
        self.clock = GameClock(start)
        self.arbiter = Arbiter(self.game)
        self.history = History(rules)
        self.on_turn: int | None = None
        self.last_human_press = 0
        bots = {player.seat: LEVELS[player.bot] for player in players if player.bot}
        self._squad = Squad(self.arbiter, bots, random or Random(0))
        self._unseen = True
        self._hands = hands
        self._last_press = start - 1
        self._stall: tuple[int, int] | None = None
        self._note_turn()

    @property
    def winner(self) -> int | None:
        return self.game.phase.winner if isinstance(self.game.phase, Over) else None

    def time(self, now: int) -> int:
        """The game time to show."""
        return max(0, self.clock.read(now))

    def sudden_death(self, time: int) -> bool:
        return 0 < ns(self.game.rules.time_limit_ms) <= time

    def update(self, presses: Iterable[Press], complete_until: int) -> list[Event]:
        if self.winner:
            return []
        for press in presses:
            self._submit(press)
        if self._stall:
            since, until = self._stall
            if complete_until < until:
                return []
            # Run on just far enough to judge what was pressed, so that few cards play themselves unseen.
            self.clock.stop(min(until, max(since, self._last_press + ns(self.game.rules.tie_ms))))
            self._stall = None
        until = self.clock.read(complete_until)
        self._squad.press(until)
        return self._follow(self.arbiter.judge(until))

    def shown(self, now: int) -> None:
        """A frame with the pile in it has just reached the screen. Bots learn of the game only here."""
        if self._unseen and self.clock.stamp(now) is not None:
            self._unseen = False
            self._squad.see(self.clock.read(now))

    def play_out(self) -> list[Event]:
        """Let the bots finish at once, so that people who are out need not watch."""
        return self._follow(list(self._squad.play_out(self.game.cards_played + PLAY_OUT_CARDS)))

    def took_part(self, seat: int) -> bool:
        return bool(self._hands[seat - 1]) or any(verdict.taken.seat == seat for verdict in self.history.verdicts)

    def _follow(self, events: list[Event]) -> list[Event]:
        for event in events:
            self.history.follow(event)
            self._unseen = True
        self._note_turn()
        return events

    def resume(self, at: int) -> None:
        self.clock.start(at)
        self._squad.look_away()
        self._unseen = True

    def stall(self, since: int, until: int) -> None:
        """The program was away. Stop the clock, though not before the presses stamped meanwhile."""
        self.clock.stop(until)
        self._stall = (self._stall[0] if self._stall else since), until

    @property
    def stalled(self) -> bool:
        return self._stall is not None

    def game_file(self) -> GameFile:
        return GameFile(self.game.rules, self._hands, tuple(self.arbiter.judged), max(0, self.arbiter.judged_until))

    def kept_file(self, until: int | None = None) -> GameFile:
        """With all that it takes to carry on from it."""
        bots: dict[str, Any] = {str(seat): player.bot for seat, player in self.players.items() if player.bot}
        file = replace(self.game_file(), table=Table(self.id, self.name, bots, self.precise))
        return (
            file if until is None else replace(file, presses=tuple(p for p in file.presses if p.at <= until), end=until)
        )

    def catch_up(self, file: GameFile) -> None:
        """Play a game file's presses to its end, and stop the clock there."""
        for press in file.presses:
            if press.at <= (file.end or 0):
                self.arbiter.submit(press)
        self._follow(self.arbiter.judge(file.end or 0))
        self.last_human_press = self.arbiter.judged_until
        self.id = (file.table and file.table.id) or self.id

    def start(self, at: int) -> None:
        """After `catch_up`, run on from there."""
        self.clock = GameClock(at, self.arbiter.judged_until + 1)

    def _submit(self, press: Press) -> None:
        at = self.clock.stamp(press.at)
        if at is None or press.seat not in self.players or self.players[press.seat].bot:
            return
        self.last_human_press = max(self.last_human_press, at)
        self._last_press = max(self._last_press, press.at)
        if late_by := self.arbiter.submit(press._replace(at=at)):
            log.warning(
                "seat %d's %s came %.3f ms after its time was judged, and counts from then (%d late this game)",
                press.seat,
                press.button,
                late_by / MS,
                self.arbiter.late_presses,
            )

    def _note_turn(self) -> None:
        # A turn lamp that went out while a verdict was pending would tell slower hands to slap.
        if not isinstance(self.game.phase, Slapped):
            self.on_turn = self.game.phase.seat if isinstance(self.game.phase, Turn) else None
