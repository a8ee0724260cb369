"""Drains pins, keys and the mouse, and says up to when all of them are complete."""

import sys
import time
from collections.abc import Callable

import pygame
from pygame.event import Event

from ratscrew.app.policy import Policy
from ratscrew.config.settings import Config
from ratscrew.engine.presses import Press
from ratscrew_hardware.clock import MS, SECOND, Clock
from ratscrew_hardware.health import Trouble
from ratscrew_hardware.panel import Panel
from ratscrew_hardware.wiring import CabinetSwitch, Control, Switch

from .input import Command, Input, Pick
from .keys import Keymap
from .pads import Pads
from .press_counter import PressCounter

STALL = 2 * SECOND

_WINDOW_EVENTS = {
    pygame.QUIT: Command.CLOSE,
    pygame.WINDOWFOCUSLOST: Command.FOCUS_LOST,
    pygame.WINDOWFOCUSGAINED: Command.FOCUS_GAINED,
    pygame.WINDOWEXPOSED: Command.REDRAW,
}
_SWITCH_COMMANDS = {CabinetSwitch.SERVICE: Command.SERVICE}


def _time_suspended() -> int:
    """Linux's monotonic clock skips a suspend, which would otherwise pass unnoticed."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) - time.monotonic_ns()
    return 0


def _dead_keys(policy: Policy, panel: Panel | None) -> set[Command]:
    dead = set() if policy.can_quit else {Command.CLOSE, Command.FULLSCREEN}
    if not policy.pauses_unfocused:
        dead.add(Command.FOCUS_LOST)
    # With no service button wired, its key is the owner's only way to the menu.
    if policy.guards_service and panel and not panel.mock and panel.has_service_button:
        dead.add(Command.SERVICE)
    return dead


class Switches:
    def __init__(
        self, clock: Clock, panel: Panel | None, config: Config, policy: Policy, presses: PressCounter
    ) -> None:
        self.panel = panel
        self.keymap = Keymap(config)
        self.pads = Pads(config)
        self.presses = presses
        self.clickable: Callable[[tuple[int, int]], Control | Command | Pick | None] = lambda point: None
        """What a click at a point of the frame now showing does."""
        self._pointer: tuple[int, int] | None = None
        self._dead_keys = _dead_keys(policy, panel)
        self._clock = clock
        self._pins = panel.wiring.buttons if panel else {}
        self._switches = panel.wiring.switches if panel else {}
        self._keyed_seats: set[int] = set()
        self._held: set[int] = set()
        self._touched_at = clock()
        self._polled_at: int | None = None
        self._suspended = _time_suspended()

    def on_pins(self, seat: int) -> bool:
        """Whether the seat's slaps are stamped at the switch, and so good to a fraction of a millisecond."""
        return Control(seat, "slap") in self._pins and seat not in self._keyed_seats

    def key_for(self, control: Control) -> str | None:
        """The key to name on screen, unless the player has a real button."""
        real_button = self.on_pins(control.seat) and self.panel and not self.panel.mock
        return None if real_button or self.pads.serves(control) else self.keymap.labels.get(control)

    def trouble(self) -> tuple[Switch, Trouble] | None:
        """A switch that is chattering or stuck."""
        if self.panel and self.panel.buttons.troubles:
            pin, trouble = min(self.panel.buttons.troubles.items(), key=lambda item: item[1])
            return self._switches[pin], trouble
        return None

    def poll(self, wait: int = 0) -> Input:
        """Waits up to `wait` for a key, because a key has no stamp but the one we give it."""
        events = [pygame.event.wait(wait // MS)] if wait >= MS else []
        events += pygame.event.get()
        now = self._clock()
        found = Input(now, now - 1, stalled_since=self._stalled_since(now))
        for event in events:
            self._read(event, found)
        if self.panel:
            presses, complete_until = self.panel.buttons.poll()
            found.complete_until = min(found.complete_until, complete_until)
            for at, pin in presses:
                if (switch := self._switches.get(pin)) is None:
                    continue
                if isinstance(switch, CabinetSwitch):
                    found.commands.append(_SWITCH_COMMANDS[switch])
                    continue
                found.presses.append(Press(at, *switch))
                if not self.panel.mock:
                    self._keyed_seats.discard(switch.seat)
        if found.presses or any(command not in _WINDOW_EVENTS.values() for command in found.commands):
            self._touched_at = now
        for _, seat, button in found.presses:
            self.presses.add(Control(seat, button))
        found.idle, found.pointer = now - self._touched_at, self._pointer
        found.presses.sort(key=Press.order)
        return found

    def _stalled_since(self, now: int) -> int | None:
        before, self._polled_at = self._polled_at, now
        suspended_before, self._suspended = self._suspended, _time_suspended()
        if before is not None and now - before + self._suspended - suspended_before > STALL:
            return before
        return None

    def _read(self, event: Event, found: Input) -> None:
        if event.type == pygame.KEYDOWN and event.scancode not in self._held:
            self._held.add(event.scancode)
            self._touched_at = found.now
            self._act(self.keymap.actions.get(event.scancode), found, down=True)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.scancode)
            self._act(self.keymap.actions.get(event.scancode), found, down=False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            action = self.clickable(event.pos)
            self._act(action, found, down=True)
            self._act(action, found, down=False)
        elif event.type == pygame.MOUSEMOTION:
            self._pointer, self._touched_at = event.pos, found.now
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer = None
        elif event.type == pygame.KEYMAPCHANGED:
            self.keymap.read_layout()
        elif event.type in _WINDOW_EVENTS:
            self._command(_WINDOW_EVENTS[event.type], found)
        elif control := self.pads.read(event):
            self._keyed_seats.add(control.seat)
            found.presses.append(Press(found.now, *control))

    def _act(self, action: Control | Command | Pick | None, found: Input, *, down: bool) -> None:
        mock = self.panel.mock if self.panel else None
        if isinstance(action, Control):
            self._keyed_seats.add(action.seat)
            if mock and action in self._pins:
                mock.move(self._pins[action], down, found.now)
            elif down:
                found.presses.append(Press(found.now, *action))
        elif action and down:
            if mock and action is Command.DEAL:
                # Whoever deals on a mock cabinet by key will play it by key.
                self._keyed_seats.update(control.seat for control in self._pins)
            self._command(action, found)

    def _command(self, command: Command | Pick, found: Input) -> None:
        if command not in self._dead_keys:
            found.commands.append(command)

    def close(self) -> None:
        self.pads.close()
