"""The one loop: wait for input, judge, light the lamps, and draw when a frame is due."""

import sys
import time
from collections.abc import Callable

from pygame import Rect

from ratscrew.devices.input import Command, Pick
from ratscrew.devices.sound.speaker import VOLUMES
from ratscrew.devices.watchdog import Watchdog
from ratscrew.errors import UserError
from ratscrew.translation import _
from ratscrew_hardware.clock import MS, SECOND

from .cabinet import Cabinet
from .navigator import Navigator
from .pace import Pace
from .render.frame import Frame, Style
from .scenes.requests import Quit
from .scenes.scene import Scene
from .surround import Surround
from .transition import Transition
from .widgets.ambience import ambience

FRAME = SECOND // 60
POLL = 4 * MS
"""The longest wait. Pins are stamped by the kernel, so this delays only the verdict, and cannot change it."""
DOZE_S = 0.05
SMALLEST = 160
"""A window thinner than this shows only the backdrop."""


class Loop:
    def __init__(self, cabinet: Cabinet, after_first_frame: Callable[[], None] = lambda: None) -> None:
        self.cabinet, self._after_first_frame = cabinet, after_first_frame
        self.surround = Surround(cabinet.switches, cabinet.lights, cabinet.store, cabinet.credits)
        self.navigator = Navigator(cabinet, self.surround.notify)
        self.transition, self.pace = Transition(), Pace()
        self.frame = Frame(Style.of(cabinet.config))
        self.stage = cabinet.window.box
        """The part of the screen that the scene was last given."""
        self._first_frame = True
        self._watchdog: Watchdog | None = None
        self._frame_due = self._flip_over = 0
        # So that the preloader and the store hand the interpreter back within a millisecond.
        sys.setswitchinterval(0.001)

    @property
    def scene(self) -> Scene:
        return self.navigator.scene

    @property
    def running(self) -> bool:
        return self.navigator.exit_status is None

    def run(self, stopping: Callable[[], bool], watchdog: Watchdog) -> int:
        """Returns the exit status."""
        watchdog.status(f"playing, on {self.cabinet.input_note}")
        self._watchdog = watchdog
        try:
            while self.running and not stopping():
                self.turn()
                watchdog.frame_shown(self.cabinet.clock())
        finally:
            self.close()
        return self.navigator.exit_status or 0

    def close(self) -> None:
        now, slot = self.cabinet.clock(), self.cabinet.switches.coin_slot
        slot.poll(now)
        self.cabinet.credits.update(slot.take(), now)
        self.navigator.close(now)
        self.cabinet.switches.presses.save()

    def turn(self) -> None:
        """Wait for as long as can be spared, and then take a step."""
        if self.scene.asleep:
            # SDL's own wait wakes every millisecond.
            time.sleep(DOZE_S)
        now = self.cabinet.clock()
        wait = min(POLL, self._frame_due - now + MS)
        self.step(max(wait, MS) if self._flipping(now) else wait)

    def step(self, wait: int = 0) -> None:
        now = self.judge(wait)
        self.cabinet.speaker.keep_time(now)
        if now >= self._frame_due and not self._flipping(now):
            cabinet, scene = self.cabinet, self.scene
            self._frame_due = max(self._frame_due + FRAME, now + FRAME // 2)
            cabinet.lights.show_strip(cabinet.lights.game_glow(now) if scene.lit_by_game else scene.glow(now), now)
            self._present(self.paint(now))
            self.pace.frame_took(cabinet.clock() - now)
            cabinet.speaker.play_music(scene.music())
            if self._first_frame:
                self._first_frame = False
                if self._watchdog:
                    self._watchdog.frame_shown(cabinet.clock())
                self._after_first_frame()
                cabinet.preloader.add_for_spare_time(cabinet.speaker.start())

    def judge(self, wait: int = 0) -> int:
        input, lights = self.cabinet.switches.poll(wait), self.cabinet.lights
        now = input.now
        self.cabinet.credits.update(self.cabinet.switches.coin_slot.take(), now)
        input.pointer = input.pointer and self.cabinet.window.point_at(input.pointer)
        try:
            self.navigator.update(input)
            for command in input.commands:
                self._obey(command, now)
        except UserError as error:  # A setting that could not be changed.
            self.surround.notify(str(error), now)
        self.cabinet.store.retry(now)
        lights.show_lamps(lights.game_lamps(now) if self.scene.lit_by_game else self.scene.lamps(now), now)
        return now

    def paint(self, now: int) -> list[Rect]:
        window = self.cabinet.window
        window.arrange(self.cabinet.config.screen)
        asked = self.frame.coming
        self.frame = frame = Frame(Style.of(self.cabinet.config, slow=self.pace.slow))
        if window.box.short >= SMALLEST:
            self.stage = self.surround.draw(
                frame, window.box, asleep=self.scene.asleep, offering_set_up=self.navigator.new_controls.offering
            )
            self.scene.draw(frame, self.stage, now)
            self.surround.draw_notice(frame, self.stage, now)
            ambience(frame, window.box, window.room_for(frame), now)
        if frame.coming != asked and (fresh := [job for job in frame.coming if job not in asked]):
            self.cabinet.preloader.add(draw(*args) for draw, args in fresh)
        self.cabinet.switches.clickable = lambda pointer: frame.action_at(window.point_at(pointer))
        return window.paint(frame, *self.transition.draw(frame, window.box, self.scene, now))

    def _flipping(self, now: int) -> bool:
        """Whether a present would have to wait for the last one's vertical blank, and lamps and keys with it."""
        return now < self._flip_over and not self.cabinet.window.display.flipped()

    def _present(self, dirty: list[Rect]) -> None:
        window = self.cabinet.window
        window.present(dirty)
        now = self.cabinet.clock()
        if dirty:
            self._flip_over = now + window.display.longest_flip
        # People see it at the next blank, which is half a refresh away on average, and then as late as the TV is.
        self.scene.shown(now + window.display.refresh // 2 + self.cabinet.config.screen.lag_ms * MS)

    def _obey(self, command: Command | Pick, now: int) -> None:
        """The commands that mean the same on every screen."""
        cabinet = self.cabinet
        match command:
            case Command.CLOSE:
                self.navigator.go(Quit(), now)
            case Command.FULLSCREEN:
                cabinet.window.toggle_fullscreen()
            case Command.REDRAW:
                cabinet.window.forget()
            case Command.VOLUME if not self.scene.takes_typing:
                louder = next((volume for volume in VOLUMES if volume > cabinet.config.sound.volume), 0)
                cabinet.settings.change({("sound", "volume"): louder})
                cabinet.stream.cue("tick")
                self.surround.notify(_("Volume {percent}%", percent=louder) if louder else _("Muted"), now)
