"""Each button's level, presses and bounce."""

from collections import Counter

from ratscrew.app.seating import Seating
from ratscrew.devices.input import Input
from ratscrew.devices.switches import Switches
from ratscrew.engine.presses import MS, SECOND
from ratscrew.palette import ALARM, DARK_GOLD, DEEP_LAPIS, GOLD, LAPIS, PAPYRUS, SANDSTONE
from ratscrew.translation import _
from ratscrew.ui.captions import switch_name
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.scenes.requests import Back, Request
from ratscrew.ui.widgets.menu import page
from ratscrew_hardware.wiring import Control

from .page import Opening, Page

IDLE = 20 * SECOND


class SwitchTest(Page):
    """Every player's button is under test, so none of them leaves it."""

    def __init__(self, opening: Opening, switches: Switches, seating: Seating) -> None:
        super().__init__(opening)
        self._switches, self._seating = switches, seating
        self._presses: Counter[Control] = Counter()
        self._idle = 0

    def work(self, input: Input) -> Request | None:
        self._presses.update(Control(press.seat, press.button) for press in input.presses)
        self._idle = input.idle
        return Back() if input.idle > IDLE else None

    def lamps(self, now: int) -> set[Control]:
        if panel := self._switches.panel:
            return {control for control, pin in panel.wiring.buttons.items() if panel.buttons.levels[pin]}
        return set()

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        hint = _("To leave, press the service button or wait {seconds} s", seconds=-((self._idle - IDLE) // SECOND))
        if pad := self._switches.pads.last_pressed:
            hint = _("Last USB press: pad {pad}, button {button}", pad=pad[0], button=pad[1]) + f"  ·  {hint}"
        body = page(frame, stage, _("SWITCH TEST (bounce in ms)"), hint)
        controls = [Control(seat, button) for seat in self._seating.seats for button in ("slap", "flip")]
        for control, cell in zip(controls, body.grid(len(controls), 1.7, body.short * 0.02, stretch=1.6), strict=True):
            self._draw_switch(frame, cell, control, down=control in self.lamps(now))

    def _draw_switch(self, frame: Frame, cell: Box, control: Control, *, down: bool) -> None:
        panel = self._switches.panel
        pin = panel.wiring.buttons.get(control) if panel else None
        health = panel.buttons.health[pin] if panel and pin is not None else None
        trouble = health.trouble if health else None
        inside = frame.plaque(cell, ALARM if trouble else GOLD if down else DARK_GOLD, LAPIS if down else DEEP_LAPIS)
        name, state, presses, bounce = inside.rows(1.2, 1, 1, 1)
        frame.text(switch_name(control).upper(), name, self._seating.person(control.seat).colour, bold=True)
        if health:
            level = {"stuck": _("STUCK"), "chattering": _("CHATTERING"), None: _("DOWN") if down else _("UP")}[trouble]
            frame.text(f"GPIO{pin} {level}", state, ALARM if trouble else PAPYRUS)
            last, worst = (f"{span / MS:.1f}" for span in (health.bounce, health.worst_bounce))
            frame.text(_("bounce {last}, max {worst}", last=last, worst=worst), bounce, SANDSTONE)
        else:
            frame.text(_("key or USB"), state)
        frame.text(_("presses: {count}", count=self._presses[control]), presses)
