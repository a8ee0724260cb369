"""The winner, everyone's figures, the closest slap again, and the offer of a rematch."""

from ratscrew.app.seating import Seating
from ratscrew.devices import lamp_patterns, strip_patterns
from ratscrew.devices.input import Command, Input, Pick
from ratscrew.engine.presses import MS, SECOND
from ratscrew.match.bruises import bruises
from ratscrew.modes.versus import ChangeGame, Standings
from ratscrew.palette import GOLD
from ratscrew.storage.boards import BOARDS, Boards
from ratscrew.storage.entry import entry_of
from ratscrew.translation import _
from ratscrew.ui.captions import Captions
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets.photo_finish import Race, slap_replay
from ratscrew.ui.widgets.taunts import last_word
from ratscrew.words import pattern_titles
from ratscrew_hardware.wiring import Control

from .requests import DoneSigning, Leave, Request, ShowAttract, Sign, Start
from .results_drawing import crown, scoreboard
from .scene import Scene

DEAF = 2 * SECOND
CALM = 600 * MS
"""A press counts only from a seat that had been still this long, so mashing skips nothing."""
IDLE = 40 * SECOND
ROLL_CALL = 5 * SECOND
"""Once someone wants a rematch, the others have this long to show that they are still there."""
DEMO_LOOK = 8 * SECOND


class Results(Scene):
    def __init__(
        self, now: int, standings: Standings, boards: Boards | None, seating: Seating, captions: Captions
    ) -> None:
        """No `boards` means that the signing is over. Its last slap must still not start the rematch."""
        super().__init__(now if boards else now - DEAF // 2)
        self.standings, self.mode, self._captions = standings, standings.mode, captions
        self.result = result = standings.result
        players = {
            player.seat: player
            for player in seating.players(len(result.spec.hands), result.spec.bots, result.spec.rules)
        }
        earned = bruises(result.seats)
        self.rows = tuple((players[seat.seat], seat, earned[seat.seat]) for seat in result.seats)
        self.winner = self.rows[0][0]
        self._race = result.closest and Race.of(players, result.closest, precise=result.spec.precise)
        marks = entry_of(result).marks
        self._records = [
            mark for mark in marks if boards and boards.admits(mark) and mark.seat not in self.mode.initials
        ]
        self._pressed_at: dict[int, int] = {}
        self._present = set(self.mode.next_up)
        self._rematch_at: int | None = None

    def update(self, input: Input) -> Request | None:
        now, people = input.now, self.mode.people
        if Command.LEAVE in input.commands:
            return Leave()
        if Pick(0) in input.commands and self._records:
            return self._sign()
        if (Command.DEAL in input.commands and now > self.began + DEAF // 4) or Pick(0) in input.commands:
            return self._rematch(people | self._present, countdown=False)
        for at, seat, button in input.presses:
            calm = at - self._pressed_at.get(seat, self.began) > CALM
            self._pressed_at[seat] = at
            if at > self.began + DEAF and (calm or seat in people):
                self._present.add(seat)
            if calm and at > self.began + DEAF:
                if self._records:
                    return self._sign()
                if button == "flip" or not (self._rematch_at or seat in people | self.mode.next_up):
                    self._seat(self._present)
                    return ChangeGame(self.mode.choices)
                self._rematch_at = self._rematch_at or at + ROLL_CALL
        if self._rematch_at and (people <= self._present or now >= self._rematch_at):
            return self._rematch(self._present, countdown=True)
        if not people and now - self.began > DEMO_LOOK:
            return Start(self.mode)
        return ShowAttract() if min(now - self.began, input.idle) > IDLE else None

    def refused(self) -> Request | None:
        return None if self.mode.people else ShowAttract()

    def lamps(self, now: int) -> set[Control]:
        if self._rematch_at:
            return lamp_patterns.inviting(self.mode.people - self._present, now)
        return lamp_patterns.victory(self.winner.seat, now - self.began)

    def glow(self, now: int) -> strip_patterns.Glow:
        return strip_patterns.victory(self.winner.colour, now)

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        unit, spec = stage.short / 10, self.result.spec
        many = len(self.rows) > 5 and stage.w > stage.h
        top, race = unit * (1.5 if many else 2.3), unit * (1.6 if many else 2) if self._race else 0
        head, board, replay, prompt = stage.rows(
            top, stage.h - top - race - unit * 0.8, race, unit * 0.8, gap=unit * 0.12
        )
        remark = last_word(self.result.length) if frame.style.taunts else ""
        secret = _("The secret: {patterns}", patterns=pattern_titles(spec.rules.patterns))
        crown(frame, head, self.winner, secret if spec.secret else remark)
        scoreboard(frame, board, self.rows, spec.precise)
        if self._race:
            slap_replay(frame, replay, self._race, now - self.began)
        if now > self.began + DEAF and self.mode.people:
            frame.text(self._prompt(now), prompt, GOLD, bold=True)
            frame.on_click(prompt, Pick(0))

    def _sign(self) -> Request:
        feats = {}
        for mark in reversed(self._records):
            board = BOARDS[mark.board]
            value = board.show(mark.value, precise=self.result.spec.precise)
            feats[mark.seat] = _("{board}: {value}", board=_(board.title), value=value)
        return Sign(self.mode, self.result.id, feats, DoneSigning(self.standings))

    def _seat(self, people: set[int]) -> None:
        for seat in self.mode.people - people:
            self.mode.initials.pop(seat, None)
        self.mode.choices.keep_only(people)
        self.mode.next_up.clear()

    def _rematch(self, people: set[int], *, countdown: bool) -> Request:
        no_room = not self.mode.seats_newcomers and not people <= self.mode.people
        self._seat(people)
        self._rematch_at = None
        return ChangeGame(self.mode.choices) if no_room else Start(self.mode, countdown=countdown)

    def _prompt(self, now: int) -> str:
        if self._rematch_at:
            return _("Rematch in {seconds}: SLAP to stay in!", seconds=-((now - self._rematch_at) // SECOND))
        if self._records:
            return _("A RECORD! SLAP to sign it")
        if self._captions.names_shortcuts(min(self.mode.people)):
            return _("SLAP or {key}: rematch   ·   FLIP: change the game", key=self._captions.key(Command.DEAL))
        return _("SLAP: rematch   ·   FLIP: change the game")
