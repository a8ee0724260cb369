"""Watches, while nobody is playing, for controls that the cabinet does not know yet."""

from dataclasses import replace

from ratscrew.app.live_settings import LiveSettings
from ratscrew.app.policy import Policy
from ratscrew.config.learnt import Touch
from ratscrew.devices.free_pins import free_pins
from ratscrew.devices.input import Input
from ratscrew.devices.switches import Switches
from ratscrew.engine.presses import SECOND
from ratscrew.storage.store import Store

from .scenes.requests import AskWhichPad, OpenService, Request, ServicePage

HOLD = 2 * SECOND


class NewControls:
    def __init__(self, switches: Switches, store: Store, settings: LiveSettings, policy: Policy) -> None:
        self.offering = False
        """Whether the screen offers the set-up, as a kiosk does until it has seen a press."""
        self._switches, self._store, self._settings = switches, store, settings
        self._may_offer = policy.offers_set_up
        self._remembered = list(switches.pads.remembered)
        self._asked_which_pad = False
        self._held: tuple[Touch, int] | None = None

    def watch(self, input: Input, *, idle: bool) -> Request | None:
        """`idle` is whether this input met a screen at which nobody was playing."""
        pads = self._switches.pads
        if pads.remembered != self._remembered:
            self._remembered = list(pads.remembered)
            self._settings.change({("usb", "pads"): self._remembered})
        if idle and not self._asked_which_pad and pads.in_doubt() and not input.touches:
            self._asked_which_pad = True
            return AskWhichPad()
        if self._held:
            return self._follow_hold(input.now)
        self._may_offer &= not self._switches.presses.seen
        if idle and self.offering and input.touches:
            if not self._switches.is_bound(input.touches[0]):
                return OpenService(ServicePage.SET_UP)
            self._held = input.touches[0], input.now
        self._offer(idle and self._may_offer and self._store.is_read)
        return None

    def _offer(self, offering: bool) -> None:
        if offering and any(name.startswith("presses/") for name in self._store.counters):
            self._may_offer = offering = False
        self.offering = offering
        if offering and (panel := self._switches.panel) and not panel.wiring.spare:
            self._switches.rewire(replace(panel.wiring, spare=free_pins(self._settings.config)))

    def _follow_hold(self, now: int) -> Request | None:
        assert self._held
        touch, since = self._held
        down = self._switches.is_down(touch)
        if not down or now - since > HOLD:
            self._held = None
        return OpenService(ServicePage.SET_UP) if down and not self._held else None
