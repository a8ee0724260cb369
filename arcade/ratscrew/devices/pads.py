"""USB arcade encoders and gamepads, which may come and go during a game."""

import logging
from contextlib import suppress
from itertools import count

import pygame
from pygame.event import Event
from pygame.joystick import JoystickType

from ratscrew.config.settings import Config
from ratscrew_hardware.wiring import Control

log = logging.getLogger(__name__)


class Pads:
    def __init__(self, config: Config) -> None:
        self.last_pressed: tuple[int, int] | None = None
        """Pad and button, for a builder who is finding out which is which."""
        self._numbers: dict[int, int] = {}
        self._open: dict[int, JoystickType] = {}
        self._controls: dict[tuple[int, int], Control] = {}
        for number, seat in sorted(config.seat.items(), reverse=True):
            self._controls[seat.pad, seat.pad_slap] = Control(number, "slap")
            self._controls[seat.pad, seat.pad_flip] = Control(number, "flip")
        pygame.joystick.init()

    def serves(self, control: Control) -> bool:
        return any(pad in self._numbers.values() for (pad, _), served in self._controls.items() if served == control)

    def read(self, event: Event) -> Control | None:
        """The button that this event presses, if any."""
        if event.type == pygame.JOYDEVICEADDED:
            # It may be gone again already.
            with suppress(pygame.error):
                self._add(pygame.joystick.Joystick(event.device_index))
        elif event.type == pygame.JOYDEVICEREMOVED and event.instance_id in self._numbers:
            log.warning("pad %d was unplugged", self._numbers.pop(event.instance_id))
            self._open.pop(event.instance_id).quit()
        elif event.type == pygame.JOYBUTTONDOWN and event.instance_id in self._numbers:
            self.last_pressed = self._numbers[event.instance_id], event.button
            return self._controls.get(self.last_pressed)
        return None

    def close(self) -> None:
        pygame.joystick.quit()

    def _add(self, pad: JoystickType) -> None:
        if pad.get_instance_id() not in self._numbers:
            # The lowest free number, so that a pad plugged back in gets its seat again and nobody else moves.
            number = next(number for number in count(1) if number not in self._numbers.values())
            self._numbers[pad.get_instance_id()] = number
            self._open[pad.get_instance_id()] = pad
            log.info("pad %d is %s", number, pad.get_name())
