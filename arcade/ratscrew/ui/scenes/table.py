"""A game, with its pauses."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

from ratscrew.devices import lamp_patterns as lights
from ratscrew.devices import strip_patterns as glow
from ratscrew.devices.input import Command, Input
from ratscrew.engine.presses import SECOND, Press
from ratscrew.match.match import Match
from ratscrew.modes.choices import Setup
from ratscrew.palette import ALARM, DUSK, GOLD
from ratscrew.storage.entry import entry_of
from ratscrew.ui.art import emblems
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets import layout, table
from ratscrew.ui.widgets.dialog import countdown, dialog
from ratscrew.ui.widgets.news import bulletin, remark, stale_at
from ratscrew.ui.widgets.pile import on_show
from ratscrew.ui.widgets.taunts import taunt
from ratscrew_hardware.wiring import Control

from .scene import Scene

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow

COUNTDOWN = 3 * SECOND
LAST_LOOK = 2 * SECOND
"""The last pile's verdict stays this long before the results."""
ABANDONED, LAST_CALL = 60 * SECOND, 15 * SECOND
PAUSED, PAUSED_ON_A_KIOSK = 3600 * SECOND, 120 * SECOND
TAUNT = 2 * SECOND


class Hold(Enum):
    """Why the game is stopped."""

    PAUSED = auto()
    UNFOCUSED = auto()
    LEAVING = auto()
    STALLED = auto()
    IN_SERVICE = auto()


class Play(Scene):
    def __init__(self, flow: Flow, now: int, match: Match, setup: Setup) -> None:
        super().__init__(flow, now)
        self.match, self.setup = match, setup
        self.hold: Hold | None = None
        self._over_at: int | None = None
        self._pile_in_frame = False
        self._called: object = None

    def update(self, input: Input) -> Scene:
        if input.stalled_since is not None and not self.hold and not self.match.winner:
            self.hold = Hold.STALLED
            self.match.stall(input.stalled_since, input.now - 1)
        self._judge(input.presses, input.complete_until, input.now)
        if self._over_at is not None:
            if Command.LEAVE in input.commands:
                return self.leave(input.now)
            looked = input.now - self._over_at > LAST_LOOK
            return self.flow.results(input.now, self.match, self.setup) if looked else self

        if not self.setup.people and (joining := {press.seat for press in input.presses if press.button == "slap"}):
            self._give_up(input.now)
            return self.flow.lobby(input.now, self.flow.walk_up(joining))
        if scene := self._without_people(input.now):
            return scene
        self._call_out(input.now)

        # Whoever paused a kiosk had a keyboard, and the players may not.
        by_button = self.hold is Hold.UNFOCUSED or (self.hold and self.cabinet.kiosk)
        if (self.hold is Hold.STALLED and not self.match.stalled) or (by_button and input.presses):
            self._resume(input.now)
        for command in input.commands:
            match self.hold, command:
                case Hold.LEAVING, Command.LEAVE | Command.YES:
                    self._give_up(input.now)
                    return self.leave(input.now)
                case _, Command.LEAVE:
                    self._stop(Hold.LEAVING, input.now)
                case None | Hold.STALLED, Command.PAUSE:
                    self._stop(Hold.PAUSED, input.now)
                case None | Hold.STALLED, Command.FOCUS_LOST:
                    self._stop(Hold.UNFOCUSED, input.now)
                case (Hold.UNFOCUSED, Command.FOCUS_GAINED) | (Hold.LEAVING, Command.NO):
                    self._resume(input.now)
                case Hold.PAUSED | Hold.UNFOCUSED | Hold.LEAVING, Command.PAUSE | Command.DEAL:
                    self._resume(input.now)
        return self

    def interrupt(self, now: int) -> None:
        if not self.match.winner and self.hold not in (Hold.PAUSED, Hold.LEAVING):
            self._stop(Hold.IN_SERVICE, now)

    def meanwhile(self, input: Input) -> None:
        self._judge(input.presses, input.complete_until, input.now)

    def carry_on(self, now: int) -> None:
        if self.hold is Hold.IN_SERVICE:
            self._resume(now)

    def close(self, now: int) -> None:
        # Its journal is left, so that a game cut short by a shutdown can be resumed.
        self._judge([], now, now)
        self._finish(now, keep=not self._journalled)

    def _give_up(self, now: int) -> None:
        self._judge([], now, now)
        self._finish(now)

    def shown(self, now: int) -> None:
        if self._pile_in_frame:
            self.match.shown(now)

    def music(self) -> int | None:
        return None if self.hold or self.match.winner else len(self.match.game.pile) + len(self.match.game.burned)

    def glow(self, now: int) -> glow.Glow:
        return glow.in_play(self.match, self.match.time(now))

    def lamps(self, now: int) -> set[Control]:
        return set() if self.hold else lights.in_play(self.match, self.match.time(now))

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        match, time = self.match, self.match.time(now)
        places = layout.table(stage, len(match.players), frame.style.cocktail)
        self.cabinet.prepare(places, match)
        table.surroundings(frame, places, match, time)

        # The pile is hidden while stopped, or a pause would be a free look for a pattern.
        self._pile_in_frame = False
        if self.hold is Hold.LEAVING:
            choices = self.choice(Command.LEAVE, "leave"), self.choice(Command.DEAL, "play on")
            dialog(frame, places.arena, "Leave this game?", *choices)
        elif self.hold in (Hold.PAUSED, Hold.UNFOCUSED):
            dialog(frame, places.arena, "Paused", self.choice(Command.PAUSE, "play on"))
        elif count := self._count(now):
            countdown(frame, places.arena, count)
            bulletin(frame, places.news, None, "GET READY", GOLD, "Flip on your turn. Slap any pattern in the list.")
        elif not self.hold:
            self._pile_in_frame = True
            pointer = self.cabinet.switches.pointer
            peek = not frame.style.top_card_only or (pointer is not None and places.fan.holds(pointer))
            if not table.middle(frame, places, match, time, peek=peek):
                self._small_talk(frame, places.news, time)

    def _small_talk(self, frame: Frame, box: Box, time: int) -> None:
        """For the news band, when there is no news."""
        match, news = self.match, self.match.history.news
        if (left := ABANDONED - self._unattended(time)) < LAST_CALL:
            bulletin(frame, box, None, "STILL THERE?", ALARM, f"Flip within {-(-left // SECOND)} s to keep playing.")
        elif news and self.cabinet.config.game.taunts and time < stale_at(news) + TAUNT and (words := taunt(news)):
            remark(frame, box, words)
        elif any(player.slap_key for player in match.players.values()) and not self.cabinet.kiosk:
            keys = {
                Command.PAUSE: "pause",
                Command.VOLUME: "volume",
                Command.FULLSCREEN: "fullscreen",
                Command.LEAVE: "leave",
            }
            frame.text("  ·  ".join(self.choice(*key)[0] for key in keys.items()), box.scaled(0.9, 0.28), DUSK)
        else:
            frame.put(emblems.logo(box.scaled(0.8, 0.8).fit(4).w), box.centre)

    def _count(self, now: int) -> int:
        """Seconds to go, or 0 when there is no countdown."""
        start = self.match.clock.starts_at
        return 0 if start is None else max(0, -((now - start) // SECOND))

    def _unattended(self, time: int) -> int:
        return time - self.match.last_human_press if self.setup.people else 0

    def _without_people(self, now: int) -> Scene | None:
        """Ends a game that everyone has left, or is out of."""
        match, time = self.match, self.match.time(now)
        patience = PAUSED_ON_A_KIOSK if self.cabinet.kiosk else PAUSED
        out = self.setup.people and all(match.game.seats[seat].out for seat in self.setup.people)
        if out and match.history.verdict and time - match.history.verdict.taken.at > on_show(match) * 0.9:
            self.cabinet.recorder.note(match.play_out())
        elif self._unattended(time) < ABANDONED and not (self.hold and self.cabinet.switches.idle(now) > patience):
            return None
        self._give_up(now)
        return self.flow.results(now, match, self.setup) if match.winner else self.flow.attract(now)

    def _call_out(self, now: int) -> None:
        """Sounds the countdown, and the start of sudden death."""
        call = self._count(now) or (self.match.sudden_death(self.match.time(now)) and "sudden_death")
        if call and call != self._called:
            self._called = call
            self.cabinet.speaker.play("sudden_death" if call == "sudden_death" else "tick")

    def _judge(self, presses: list[Press], complete_until: int, now: int) -> None:
        if self._over_at is None:
            events = self.match.update(presses, complete_until)
            self.cabinet.recorder.note(events)
            self.cabinet.speaker.announce(events)
            if self.match.winner:
                self._finish(now)
            elif self._journalled and (verdict := self.match.history.verdict) and verdict.taken in events:
                self.cabinet.store.journal(self.match.kept_file(until=verdict.taken.at))

    @property
    def _journalled(self) -> bool:
        return bool(self.setup.people and self.match.history.verdict)

    def _finish(self, now: int, *, keep: bool = True) -> None:
        if self._over_at is None:
            self._over_at, self.hold = now, None
            self.match.clock.start(now)
            self.cabinet.recorder.finish(self.match.game, self.match.game_file())
            if keep and self.match.game.cards_played:
                self.cabinet.store.keep(self.match.kept_file(), entry_of(self.match), self.setup.initials)
            self.cabinet.count_presses()

    def _stop(self, hold: Hold, now: int) -> None:
        self.hold = hold
        self.match.clock.stop(now)

    def _resume(self, now: int) -> None:
        # A stall that is still being judged will stop the clock once more, and must come first.
        self.hold = Hold.STALLED if self.match.stalled else None
        if not self.hold:
            self.match.resume(now + COUNTDOWN)
