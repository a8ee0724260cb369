"""Three letters for the boards. Everyone who set a record signs at once, on their own buttons."""

from string import ascii_uppercase

from ratscrew.app.seating import Seating
from ratscrew.app.stream import Signed, Stream
from ratscrew.devices import lamp_patterns
from ratscrew.devices.input import Command, Input
from ratscrew.engine.presses import MS, SECOND
from ratscrew.palette import GOLD, TURQUOISE
from ratscrew.translation import _
from ratscrew.ui.captions import Captions
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets.boards import signature
from ratscrew.ui.widgets.menu import page
from ratscrew.ui.widgets.particles import confetti
from ratscrew_hardware.wiring import Control

from .requests import Request, Sign
from .scene import Scene

RUB_OUT = "<"
WHEEL = ascii_uppercase + RUB_OUT
LETTERS = 3
DEAF = 700 * MS
IDLE = 25 * SECOND
"""Each signer's own, so that nobody else's presses keep the screen waiting for one who has gone."""
LONGEST = 90 * SECOND


class Initials(Scene):
    def __init__(
        self,
        now: int,
        sign: Sign,
        seating: Seating,
        captions: Captions,
        stream: Stream,
    ) -> None:
        super().__init__(now)
        self._request, self._seating, self._captions, self._stream = sign, seating, captions, stream
        self.entered = dict.fromkeys(sorted(sign.feats), "")
        self._wheel = dict.fromkeys(self.entered, 0)
        self._pressed_at = dict.fromkeys(self.entered, now)

    def update(self, input: Input) -> Request | None:
        for at, seat, button in input.presses:
            if at > self.began + DEAF and seat in self._signing():
                self._stream.cue("card" if button == "flip" else "tick")
                self._pressed_at[seat] = at
                letter = WHEEL[self._wheel[seat]]
                if button == "flip":
                    self._wheel[seat] = (self._wheel[seat] + 1) % len(WHEEL)
                else:
                    self.entered[seat] = self.entered[seat][:-1] if letter == RUB_OUT else self.entered[seat] + letter
                if seat not in self._signing():
                    self._sign(seat)
        given_up = Command.DEAL in input.commands or Command.LEAVE in input.commands
        awaited = any(input.now - self._pressed_at[seat] < IDLE for seat in self._signing())
        if awaited and not given_up and input.now - self.began < LONGEST:
            return None
        self.close(input.now)
        return self._request.then

    def carry_on(self, now: int) -> None:
        self.began, self._pressed_at = now, dict.fromkeys(self.entered, now)

    def close(self, now: int) -> None:
        for seat in self._signing():
            self._sign(seat)

    def lamps(self, now: int) -> set[Control]:
        return set().union(*map(lamp_patterns.both, self._signing()))

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        frame.room = "treasury"
        confetti(frame, stage, now - self.began, (GOLD, TURQUOISE), 30)
        hint = self._captions.how(_("next letter"), _("take it"), *(self._signing() or self.entered))
        body = page(frame, stage, _("CARVE YOUR INITIALS"), hint)
        cells = body.scaled(1, 0.96).grid(len(self.entered), 1.5, body.short * 0.03)
        for (seat, entered), cell in zip(self.entered.items(), cells, strict=True):
            offered = WHEEL[self._wheel[seat]] if len(entered) < LETTERS else ""
            signature(frame, cell, self._seating.person(seat), self._request.feats[seat], entered, offered)

    def _signing(self) -> list[int]:
        return [seat for seat, entered in self.entered.items() if len(entered) < LETTERS]

    def _sign(self, seat: int) -> None:
        if initials := self.entered[seat]:
            self._request.mode.initials[seat] = initials
            self._stream.publish(Signed(self._request.record, seat, initials))
