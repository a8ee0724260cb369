"""The switch, lamp, strip and sound tests."""

from collections import Counter
from functools import cached_property

from ratscrew.devices.input import Input
from ratscrew.devices.sound.effects import EFFECTS
from ratscrew.devices.strip_patterns import Glow
from ratscrew.engine.presses import MS, SECOND
from ratscrew.palette import ALARM, DARK_GOLD, DEEP_LAPIS, GOLD, LAPIS, PAPYRUS, SANDSTONE, rgb
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.scenes.scene import Scene
from ratscrew.ui.widgets.cursor import Item
from ratscrew.ui.widgets.menu import Row, page
from ratscrew_hardware.wiring import Control

from .page import Page

SWITCH_TEST_IDLE = 20 * SECOND


def _controls(seats: int) -> list[Control]:
    return [Control(seat, button) for seat in range(1, seats + 1) for button in ("slap", "flip")]


class SwitchTest(Page):
    """Every player's button is under test, so none of them leaves it."""

    @cached_property
    def presses(self) -> Counter[Control]:
        return Counter()

    def work(self, input: Input) -> Scene | None:
        self.presses.update(Control(seat, button) for _, seat, button in input.presses)
        return self.back(input.now) if self.cabinet.switches.idle(input.now) > SWITCH_TEST_IDLE else None

    def lamps(self, now: int) -> set[Control]:
        panel = self.cabinet.switches.panel
        return (
            {control for control, pin in panel.wiring.buttons.items() if panel.buttons.levels[pin]} if panel else set()
        )

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        controls, panel = self.cabinet.switches, self.cabinet.switches.panel
        hint = f"To leave, press the service button or wait {-((controls.idle(now) - SWITCH_TEST_IDLE) // SECOND)} s"
        if pad := controls.pads.last_pressed:
            hint = f"Last USB press: pad {pad[0]}, button {pad[1]}  ·  {hint}"
        body = page(frame, stage, "SWITCH TEST (bounce in ms)", hint)
        switches = _controls(self.cabinet.config.cabinet.seats)
        for control, cell in zip(switches, body.grid(len(switches), 1.7, body.short * 0.02, stretch=1.6), strict=True):
            pin = panel.wiring.buttons.get(control) if panel else None
            health = panel.buttons.health[pin] if panel and pin is not None else None
            down, trouble = control in self.lamps(now), health and health.trouble
            inside = frame.plaque(
                cell, ALARM if trouble else GOLD if down else DARK_GOLD, LAPIS if down else DEEP_LAPIS
            )
            name, state, presses, bounce = inside.rows(1.2, 1, 1, 1)
            frame.text(str(control).upper(), name, self.cabinet.player(control.seat).colour, bold=True)
            if health:
                frame.text(
                    f"GPIO{pin} {(trouble or ('down' if down else 'up')).upper()}", state, ALARM if trouble else PAPYRUS
                )
                frame.text(f"bounce {health.bounce / MS:.1f}, max {health.worst_bounce / MS:.1f}", bounce, SANDSTONE)
            else:
                frame.text("key or USB", state)
            frame.text(f"presses: {self.presses[control]}", presses)


class LampTest(Page):
    """Lights whichever lamp the cursor is on."""

    title = "LAMP TEST"

    def items(self) -> list[Item]:
        panel = self.cabinet.switches.panel
        rows = [Row("Back", "all lamps are lit" if panel else "no lamps without GPIO")]
        for lamp, pin in panel.wiring.lamps.items() if panel else ():
            fault = panel.lamps.faults.get(lamp) if panel else None
            rows.append(
                Row(str(lamp).capitalize(), fault, ALARM) if fault else Row(str(lamp).capitalize(), f"GPIO{pin}")
            )
        return [Item(row, self.back) for row in rows]

    def lamps(self, now: int) -> set[Control]:
        lamps = list(self.cabinet.switches.panel.wiring.lamps) if self.cabinet.switches.panel else []
        return {lamps[self.cursor.index - 1]} if self.cursor.index else set(lamps)


class StripTest(Page):
    title = "STRIP TEST"
    _COLOURS = (("Red", (255, 0, 0)), ("Green", (0, 255, 0)), ("Blue", (0, 0, 255)), ("White", (255, 255, 255)))

    def items(self) -> list[Item]:
        strip = self.cabinet.strip
        if not strip or strip.fault:
            return [Item(Row("Back", strip.fault or "" if strip else "no strip in the config", ALARM), self.back)]
        rows = [Row("Back", "each seat in its colour"), *(Row(name, "the whole strip") for name, _ in self._COLOURS)]
        return [Item(row, self.back) for row in rows]

    def glow(self, now: int) -> Glow:
        if 0 < self.cursor.index <= len(self._COLOURS):
            return lambda seat, along: self._COLOURS[self.cursor.index - 1][1]
        return lambda seat, along: rgb(self.cabinet.config.seat[seat].colour)


class SoundTest(Page):
    title = "SOUND TEST"

    def items(self) -> list[Item]:
        speaker = self.cabinet.speaker
        back = Row("Back", speaker.fault, ALARM) if speaker.fault else Row("Back", f"volume {speaker.volume}%")
        return [Item(back, self.back), *map(self._effect, EFFECTS)]

    def _effect(self, name: str) -> Item:
        return Item(Row(name.replace("_", " ").capitalize(), "play"), lambda now: self.cabinet.speaker.play(name))
