"""Everything that a scene may reach for, and the opening of it."""

import logging
from contextlib import ExitStack
from dataclasses import dataclass

from ratscrew.config.load import Settings, overrides_path
from ratscrew.config.settings import Config
from ratscrew.devices.panel import open_panel
from ratscrew.devices.sound.speaker import Speaker
from ratscrew.devices.switches import Switches
from ratscrew.match.match import Match
from ratscrew.match.players import Player
from ratscrew.palette import legible
from ratscrew.storage.recorder import Recorder
from ratscrew.storage.store import Store
from ratscrew.ui.preloader import Preloader
from ratscrew.ui.render.frame import Style
from ratscrew.ui.render.window import Window
from ratscrew.ui.widgets import table
from ratscrew.ui.widgets.layout import Layout
from ratscrew_hardware.clock import Clock
from ratscrew_hardware.strip import DEVICE, Strip, spi_writer
from ratscrew_hardware.wiring import Control

log = logging.getLogger(__name__)

MOCK_LEDS_PER_SEAT = 12


@dataclass
class Cabinet:
    clock: Clock
    settings: Settings
    switches: Switches
    window: Window
    speaker: Speaker
    strip: Strip | None
    recorder: Recorder
    store: Store
    input_note: str
    kiosk: bool
    preloader: Preloader
    _prepared: object = None

    @property
    def config(self) -> Config:
        return self.settings.config

    @property
    def style(self) -> Style:
        screen = self.config.screen
        return Style(screen.four_colour, screen.reduced_motion, screen.cocktail, screen.pile_view == "top")

    def override(self, table: str, key: str, value: object) -> None:
        self.settings.override({(table, key): value})
        self.speaker.volume = self.config.sound.volume
        self.store.write(overrides_path(), self.settings.overrides_text())

    def count_presses(self) -> None:
        """Hand the audits the presses made since the last time."""
        self.store.count({f"presses/{control}": count for control, count in self.switches.presses.items()})
        self.switches.presses.clear()

    def prepare(self, places: Layout, match: Match) -> None:
        """Have this table's pictures drawn ahead of need."""
        game = match.game
        moment = places, self.style, match.id, game.cards_played, len(game.pile), len(game.burned)
        if moment != self._prepared:
            self._prepared = moment
            self.preloader.add(draw() for draw in table.pictures(places, self.style, match))

    def start_sound(self) -> None:
        """On a kiosk this is tried again, since a TV that was off at boot brings its speakers with it."""
        if not self.speaker.is_open and (self.kiosk or not self.speaker.fault) and self.speaker.open():
            self.preloader.add(self.speaker.prepare())

    def player(self, seat: int) -> Player:
        slap, flip = (self.switches.key_for(Control(seat, button)) for button in ("slap", "flip"))
        return Player(seat, self.config.seat[seat].name, legible(self.config.seat[seat].colour), slap, flip)


def open_cabinet(
    stack: ExitStack,
    settings: Settings,
    clock: Clock,
    recorder: Recorder,
    store: Store,
    window: Window | None = None,
    *,
    kiosk: bool = False,
    pin_factory: str | None = None,
) -> Cabinet:
    config = settings.config
    # A cabinet that fell back on a keyboard that it has not got would look alive and be dead.
    choice = "gpio" if kiosk and config.buttons.input == "auto" else config.buttons.input
    panel, input_note = open_panel(choice, pin_factory, config.wiring(), clock)
    if panel:
        stack.callback(panel.close)
    mock = panel is not None and panel.mock is not None
    if not window:
        fullscreen = config.screen.fullscreen
        window = Window(fullscreen=panel is not None and not mock if fullscreen == "auto" else fullscreen)
        stack.callback(window.close)
    log.info("input: %s", input_note)

    strip = None
    if leds := config.strip.leds_per_seat or (MOCK_LEDS_PER_SEAT if mock else 0):
        strip = Strip(leds * config.cabinet.seats, config.strip.max_milliamps, None if mock else spi_writer(DEVICE))
        stack.callback(strip.close)
    speaker = Speaker(config.sound.volume)
    stack.callback(speaker.close)
    controls = Switches(clock, panel, config, kiosk=kiosk)
    stack.callback(controls.close)
    preloader = Preloader()
    stack.callback(preloader.close)
    return Cabinet(clock, settings, controls, window, speaker, strip, recorder, store, input_note, kiosk, preloader)
