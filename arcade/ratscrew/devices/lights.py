"""Drives the lamps and the LED strip: from the game, which it hears on the stream, or as a menu asks."""

from collections.abc import Set

from ratscrew.app.stream import Configured, Happening, Paused, Started
from ratscrew.config.settings import Config
from ratscrew.match.match import Match
from ratscrew_hardware.strip import Rgb, Strip
from ratscrew_hardware.wiring import Control

from . import lamp_patterns, strip_patterns
from .flash_limiter import FlashLimiter
from .strip_patterns import Glow
from .switches import Switches


class Lights:
    def __init__(self, switches: Switches, strip: Strip | None, config: Config) -> None:
        self.strip = strip
        self._switches, self._config = switches, config
        self._lamps, self._leds = FlashLimiter[bool](), FlashLimiter[Rgb]()
        self._match: Match | None = None
        self._paused = False

    def hear(self, happening: Happening) -> None:
        match happening:
            case Started(_, match):
                self._match, self._paused = match, False
            case Paused(paused):
                self._paused = paused
            case Configured(config):
                self._config = config

    def game_lamps(self, now: int) -> Set[Control]:
        match = self._match
        return lamp_patterns.in_play(match, match.time(now)) if match and not self._paused else set()

    def game_glow(self, now: int) -> Glow | None:
        return strip_patterns.in_play(self._match, self._match.time(now)) if self._match else None

    def show_lamps(self, wanted: Set[Control], now: int) -> None:
        if panel := self._switches.panel:
            lamps = panel.lamps
            lamps.show([lamp for lamp in wanted | lamps.lit if self._lamps(lamp, lamp in wanted, now)])

    def show_strip(self, glow: Glow | None, now: int) -> None:
        """With no `glow`, the seats' colours drift round the table."""
        if strip := self.strip:
            config, seats = self._config, self._config.cabinet.seats
            glow = glow or strip_patterns.drift([config.seat[seat].colour for seat in range(1, seats + 1)], now)
            places = (divmod(led * seats / len(strip.colours), 1) for led in range(len(strip.colours)))
            wanted = (glow(int(seat) + 1, along) for seat, along in places)
            strip.show([self._leds(led, colour, now) for led, colour in enumerate(wanted)], config.strip.brightness)
