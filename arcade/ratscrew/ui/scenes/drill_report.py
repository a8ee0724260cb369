"""A lesson that has the learner slap each pattern of the rules, then a drill that finds the slow ones."""

from __future__ import annotations

from collections import defaultdict, deque
from typing import TYPE_CHECKING

from ratscrew.devices import lamp_patterns as lights
from ratscrew.devices.input import Command, Input
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.presses import MS, SECOND, Press
from ratscrew.match.match import Match
from ratscrew.modes.choices import Setup
from ratscrew.modes.exercise import exercise
from ratscrew.palette import ALARM, GOLD, SANDSTONE, TURQUOISE
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets import layout, pile, seats
from ratscrew.ui.widgets.legend import legend
from ratscrew.ui.widgets.menu import page
from ratscrew.ui.widgets.news import bulletin
from ratscrew.ui.widgets.status_bar import headline
from ratscrew.words import milliseconds
from ratscrew_hardware.wiring import Control

from .drill_report_drawing import report
from .scene import Scene

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow

READ, BEAT, REST = 2 * SECOND, 1100 * MS, 1300 * MS
"""Time to read the lesson before its first card, between cards, and after the slap."""
NUDGE, MISSED = 1500 * MS, 3 * SECOND
IDLE = 45 * SECOND
DRILL_ROUNDS = 8
"""At least this many, and each pattern equally often."""


class Practice(Scene):
    def __init__(self, flow: Flow, now: int, setup: Setup, seat: int) -> None:
        super().__init__(flow, now)
        self.setup, self.seat = setup, seat
        self.rules = flow.rules_for(setup)
        self.lessons = deque(self.rules.patterns)
        drill = list(self.rules.patterns) * max(2, -(-DRILL_ROUNDS // len(self.rules.patterns)))
        self.drill = deque(flow.random.sample(drill, len(drill)))
        self._rounds = len(drill)
        self._times: defaultdict[str, list[int]] = defaultdict(list)
        self._next_flip, self._flips = now, 0
        self._deal(now)

    @property
    def pattern(self) -> str:
        return (self.lessons or self.drill)[0]

    def update(self, input: Input) -> Scene:
        now, match = input.now, self.match
        own = [press for press in input.presses if press.seat == self.seat and press.at > self.began]
        if self.cabinet.switches.idle(now) > IDLE:
            return self.flow.attract(now)
        flipped = any(press.button == "flip" for press in own)
        if Command.LEAVE in input.commands or (flipped and not self.lessons):
            return self.flow.lobby(now, self.setup)
        if flipped:
            self.lessons.clear()
            self._deal(now)
            return self

        if now >= self._next_flip and match.on_turn and self._flips == match.game.cards_played < self._cards:
            own.append(Press(now, match.on_turn, "flip"))
            self._next_flip, self._flips = now + BEAT, self._flips + 1
        self.cabinet.speaker.announce(match.update(own, input.complete_until))
        verdict = match.history.verdict
        if verdict and match.time(now) - verdict.taken.at > REST:
            return self._next(now, verdict.reactions[self.seat])
        if not verdict and not self.lessons and self._showing_for(now) > MISSED:
            return self._next(now, MISSED)
        return self

    def carry_on(self, now: int) -> None:
        self._deal(now)

    def lamps(self, now: int) -> set[Control]:
        return lights.both(self.seat)

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        match, time, pattern = self.match, self.match.time(now), PATTERNS[self.pattern]
        places = layout.table(stage, len(match.players), frame.style.cocktail)
        self.cabinet.prepare(places, match)
        legend(frame, places.legend, self.rules.patterns)
        learner = match.players[self.seat]
        status = seats.Status("FLIP: skip lesson" if self.lessons else "FLIP: stop", SANDSTONE, lit=True)
        seats.tablet(frame, places.seats[self.seat - 1], learner, None, status)
        if self.lessons:
            count = len(self.rules.patterns)
            headline(frame, places.ribbon, f"Lesson {count - len(self.lessons) + 1} of {count}: {pattern.title}", GOLD)
        else:
            headline(frame, places.ribbon, f"Drill {self._rounds - len(self.drill) + 1} of {self._rounds}", TURQUOISE)

        slip = match.history.slips.get(self.seat)
        if verdict := match.history.verdict:
            took = milliseconds(verdict.reactions[self.seat], precise=match.precise)
            bulletin(frame, places.news, learner, f"{pattern.title.upper()}!", TURQUOISE, f"Slapped in {took}.")
        elif slip and match.history.card and slip.at >= match.history.card.at and not match.game.patterns:
            bulletin(frame, places.news, learner, "NOT YET", ALARM, "In a game, that slap would burn your cards.")
        elif not self.lessons:
            bulletin(frame, places.news, None, "ANY PATTERN", GOLD, "Slap as soon as you see one.")
        elif self._showing_for(now) > NUDGE:
            bulletin(frame, places.news, None, "THERE IT IS: SLAP!", ALARM, f"{pattern.title}: {pattern.hint}.")
        else:
            bulletin(frame, places.news, None, f"Wait for: {pattern.hint}", GOLD, "Then slap it.", pattern.example)
        pile.pile(frame, places, match, time, peek=True)

    def _showing_for(self, now: int) -> int:
        card = self.match.history.card
        return self.match.time(now) - card.at if card and self.match.game.patterns else 0

    def _next(self, now: int, reaction: int) -> Scene:
        if self.lessons:
            self.lessons.popleft()
        else:
            self._times[self.drill.popleft()].append(min(reaction, MISSED))
        if not self.drill:
            return Report(self.flow, now, self.setup, self._times)
        self._deal(now)
        return self

    def _deal(self, now: int) -> None:
        rules, hands, self._cards = exercise(
            self.pattern, self.rules, (self.seat, 1 + (self.seat == 1)), self.flow.random
        )
        players = [self.cabinet.player(seat) for seat in range(1, len(hands) + 1)]
        self.match = Match(rules, hands, players, now, precise=self.cabinet.switches.on_pins(self.seat))
        self._next_flip, self._flips = now + (READ if self.lessons else BEAT // 2), 0


class Report(Scene):
    def __init__(self, flow: Flow, now: int, setup: Setup, times: dict[str, list[int]]) -> None:
        super().__init__(flow, now)
        self.setup = setup
        rows = [(name, sum(each) // len(each), each.count(MISSED)) for name, each in times.items()]
        self.rows = tuple(sorted(rows, key=lambda row: -row[1]))

    def update(self, input: Input) -> Scene:
        if self.cabinet.switches.idle(input.now) > IDLE:
            return self.flow.attract(input.now)
        pressed = any(press.at > self.began + REST for press in input.presses)
        done = pressed or Command.LEAVE in input.commands or Command.DEAL in input.commands
        return self.flow.lobby(input.now, self.setup) if done else self

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        report(
            frame,
            page(frame, stage, f"Your slowest: {PATTERNS[self.rows[0][0]].title}", "SLAP to go back and play"),
            self.rows,
        )
