"""The one loop: wait for input, judge, light the lamps, and draw when a frame is due."""

import sys
import time
from collections.abc import Callable

from pygame import Rect

from ratscrew.cli.cabinet import Cabinet
from ratscrew.devices.flash_limiter import FlashLimiter
from ratscrew.devices.input import Command, Pick
from ratscrew.devices.sound.speaker import VOLUMES
from ratscrew.devices.watchdog import Watchdog
from ratscrew.palette import ALARM, GOLD
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.scenes.scene import Exit, Scene
from ratscrew.ui.widgets.mock_panel import mock_panel
from ratscrew.ui.widgets.status_bar import headline
from ratscrew_hardware.clock import MS, SECOND
from ratscrew_hardware.strip import Rgb

FRAME = SECOND // 60
POLL = 4 * MS
"""The longest wait. Pins are stamped by the kernel, so this delays only the verdict, and cannot change it."""
DOZE_S = 0.05
NOTICE = 3 * SECOND // 2
SMALLEST = 160
"""A window thinner than this shows only the backdrop."""


class Loop:
    def __init__(self, cabinet: Cabinet, scene: Scene) -> None:
        self.cabinet = cabinet
        self.scene = scene
        self.frame = Frame(cabinet.style)
        self.stage = cabinet.window.box
        """The part of the screen that the scene was last given."""
        self._lamps, self._leds = FlashLimiter[bool](), FlashLimiter[Rgb]()
        self._first_frame = True
        self._frame_due = 0
        # So that the preloader and the store hand the interpreter back within a millisecond.
        sys.setswitchinterval(0.001)
        self._volume_shown_until = 0

    @property
    def running(self) -> bool:
        return not isinstance(self.scene, Exit)

    def run(self, stopping: Callable[[], bool], watchdog: Watchdog) -> int:
        """Returns the exit status."""
        watchdog.status(f"playing, on {self.cabinet.input_note}")
        try:
            while self.running and not stopping():
                self.turn()
                watchdog.frame_shown(self.cabinet.clock())
        finally:
            self.close()
        return self.scene.status if isinstance(self.scene, Exit) else 0

    def close(self) -> None:
        self.scene.close(self.cabinet.clock())
        self.cabinet.count_presses()

    def turn(self) -> None:
        """Wait for as long as can be spared, and then take a step."""
        if self.scene.asleep:
            # SDL's own wait wakes every millisecond.
            time.sleep(DOZE_S)
        self.step(min(POLL, self._frame_due - self.cabinet.clock() + MS))

    def step(self, wait: int = 0) -> None:
        now = self.judge(wait)
        if now >= self._frame_due:
            self._frame_due = max(self._frame_due + FRAME, now + FRAME // 2)
            self._light_the_strip(now)
            self.cabinet.window.present(self.paint(now))
            self.scene.shown(self.cabinet.clock())
            self.cabinet.speaker.play_music(self.scene.music() if self.cabinet.config.sound.music else None)
            if self._first_frame:
                self._first_frame = False
                self.cabinet.start_sound()

    def judge(self, wait: int = 0) -> int:
        cabinet = self.cabinet
        input = cabinet.switches.poll(wait)
        in_service = self.scene.in_service
        self.scene = self.scene.update(input)
        if Command.SERVICE in input.commands and not in_service:
            self.scene = self.scene.flow.service(input.now, self.scene)
        for command in input.commands:
            self._obey(command, input.now)
        if panel := cabinet.switches.panel:
            wanted = self.scene.lamps(input.now)
            panel.lamps.show(
                [lamp for lamp in wanted | panel.lamps.lit if self._lamps(lamp, lamp in wanted, input.now)]
            )
        return input.now

    def paint(self, now: int) -> list[Rect]:
        cabinet = self.cabinet
        self.frame = frame = Frame(cabinet.style)
        screen, panel = cabinet.window.box, cabinet.switches.panel
        if screen.short >= SMALLEST:
            stage = screen.inset(screen.short * 0.02, screen.short * 0.035)
            if panel and panel.mock and not self.scene.asleep:
                height = stage.short * 0.125
                stage, strip = stage.rows(stage.h - height, height, gap=stage.short * 0.01)
                mock_panel(frame, strip, panel, cabinet.strip)
            if warning := cabinet.switches.warning():
                height = stage.short * 0.06
                line, stage = stage.rows(height, stage.h - height, gap=stage.short * 0.01)
                headline(frame, line, warning, ALARM, ALARM)
            self.stage = stage
            self.scene.draw(frame, stage, now)
            if now < self._volume_shown_until:
                volume = cabinet.speaker.volume
                corner = stage._replace(w=stage.short * 2 // 5, h=stage.short // 11)
                headline(frame, corner, f"Volume {volume}%" if volume else "Muted", GOLD)
        cabinet.switches.hotspots = frame.hotspots
        return cabinet.window.paint(frame)

    def _obey(self, command: Command | Pick, now: int) -> None:
        match command:
            case Command.CLOSE:
                self.scene = Exit(self.scene.flow, now, behind=self.scene)
            case Command.FULLSCREEN:
                self.cabinet.window.toggle_fullscreen()
            case Command.REDRAW:
                self.cabinet.window.forget()
            case Command.VOLUME:
                louder = next((volume for volume in VOLUMES if volume > self.cabinet.speaker.volume), 0)
                self.cabinet.override("sound", "volume", louder)
                self.cabinet.speaker.play("tick")
                self._volume_shown_until = now + NOTICE

    def _light_the_strip(self, now: int) -> None:
        if strip := self.cabinet.strip:
            config = self.cabinet.config
            glow, leds = self.scene.glow(now), len(strip.colours) // config.cabinet.seats
            wanted = (glow(led // leds + 1, led % leds / leds) for led in range(len(strip.colours)))
            strip.show([self._leds(led, colour, now) for led, colour in enumerate(wanted)], config.strip.brightness)
