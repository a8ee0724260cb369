"""Keeps a cabinet up. What would end the program on a laptop is shown on the screen here, and tried again."""

import logging
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

import pygame

from ratscrew.devices.watchdog import Watchdog
from ratscrew.errors import NoScreenError, UserError
from ratscrew.ui.render.frame import Frame, Style
from ratscrew.ui.render.window import Window
from ratscrew.ui.widgets.fault import fault
from ratscrew_hardware.clock import SECOND, Clock
from ratscrew_hardware.errors import HardwareError

from .assembly import open_window

log = logging.getLogger(__name__)

RETRY = 4 * SECOND
GLANCE_S = 0.2


class Kiosk:
    def __init__(self, clock: Clock, stopping: Callable[[], bool], rest: Callable[[float], None] = time.sleep) -> None:
        self.watchdog = Watchdog()
        self.frame = Frame(Style())
        self._clock, self._stopping, self._rest = clock, stopping, rest
        self._window: Window | None = None
        self._last_fault = ""

    def run(self, play: Callable[[Window], int]) -> int:
        """Returns the status of the first `play` that ends without a fault."""
        while not self._stopping():
            try:
                self._window = self._window or open_window(fullscreen=True)
                pygame.mouse.set_visible(False)
                return play(self._window)
            except NoScreenError as error:
                self._wait_for_a_screen(str(error))
            except (UserError, HardwareError) as error:
                self._show(str(error))
            except Exception as error:
                self._show(f"the game has crashed: {type(error).__name__}: {error}", error)
                if isinstance(error, pygame.error):
                    # The screen may be what failed. If it is gone, opening it again will say so.
                    self._close_window()
        return 0

    def _show(self, cause: str, crash: Exception | None = None) -> None:
        self._log(cause, crash)
        self.watchdog.status(cause)
        for _ in self._until_retry():
            if self._window:
                self._draw(self._window, cause)
            else:
                self.watchdog.waiting(cause)

    def _draw(self, window: Window, cause: str) -> None:
        try:
            pygame.event.clear()
            self.frame = Frame(Style())
            fault(self.frame, window.box, cause)
            window.present(window.paint(self.frame))
            self.watchdog.frame_shown(self._clock())
        except pygame.error:
            self._close_window()

    def _close_window(self) -> None:
        if self._window:
            self._window.close()
            self._window = None

    def _wait_for_a_screen(self, cause: str) -> None:
        self._close_window()
        # The console may still be visible, as when a library is missing.
        if self._log(cause) and os.isatty(0):
            with suppress(OSError):
                os.write(0, f"\nRatscrew is waiting: {cause}\n".encode())
        for _ in self._until_retry():
            self.watchdog.waiting(cause)

    def _until_retry(self) -> Iterator[None]:
        retry_at = self._clock() + RETRY
        while self._clock() < retry_at and not self._stopping():
            yield
            self._rest(GLANCE_S)

    def _log(self, cause: str, crash: Exception | None = None) -> bool:
        """Once for each fault, however often it is met. Returns whether this one is new."""
        new, self._last_fault = cause != self._last_fault, cause
        if new:
            log.error("%s", cause, exc_info=crash)
        return new
