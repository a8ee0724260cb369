"""Nobody is playing: the title, how to play, a bot game and a word on rings, round and round; then sleep."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ratscrew.devices import lamp_patterns as lights
from ratscrew.devices import strip_patterns as glow
from ratscrew.devices.input import Command, Input, Pick
from ratscrew.engine.presses import SECOND
from ratscrew.match.match import Match
from ratscrew.palette import DUSK, GOLD
from ratscrew.storage.boards import RECENT_GAMES
from ratscrew.ui.art import emblems
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets import layout, seats, table
from ratscrew.ui.widgets.boards import hall_of_fame
from ratscrew.ui.widgets.dialog import buttons
from ratscrew.ui.widgets.news import bulletin
from ratscrew_hardware.wiring import Control

from . import attract_drawing as posters
from .scene import Scene

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow

PAGES = {
    "title": 9 * SECOND,
    "how to play": 10 * SECOND,
    "demo": 25 * SECOND,
    "records": 8 * SECOND,
    "recent": 8 * SECOND,
    "rings": 5 * SECOND,
}


class Attract(Scene):
    def __init__(self, flow: Flow, now: int) -> None:
        super().__init__(flow, now)
        self.page = "title"
        self._page_began = now
        self._demo: Match | None = None

    def update(self, input: Input) -> Scene:
        config = self.cabinet.config
        if Command.LEAVE in input.commands and not self.cabinet.kiosk:
            return self.leave(input.now)
        if Command.DEAL in input.commands:
            return self.flow.play(input.now, self.flow.quick_setup())
        joining = {press.seat for press in input.presses if press.button == "slap"}
        if joining or Pick(0) in input.commands:
            return self.flow.lobby(input.now, self.flow.walk_up(joining or {1}))
        if 0 < config.cabinet.dim_after_s * SECOND < self.cabinet.switches.idle(input.now):
            return Asleep(self.flow, input.now)
        # Someone who tried the small button first is looking for a way in.
        if input.presses:
            self._turn_to("title", input.now)
        elif input.now - self._page_began >= PAGES[self.page] or (self._demo and self._demo.winner):
            boards = self.cabinet.store.boards
            empty = {"records": not boards.all_time, "recent": boards.recent in ((), boards.all_time)}
            pages = [page for page in PAGES if page == self.page or not empty.get(page)]
            self._turn_to(pages[(pages.index(self.page) + 1) % len(pages)], input.now)
        if self._demo:
            events = self._demo.update([], input.complete_until)
            if config.sound.attract:
                self.cabinet.speaker.announce(events)
        return self

    def shown(self, now: int) -> None:
        if self._demo:
            self._demo.shown(now)

    def carry_on(self, now: int) -> None:
        self._turn_to("title", now)

    def music(self) -> int | None:
        return 0 if self.cabinet.config.sound.attract else None

    def lamps(self, now: int) -> set[Control]:
        return lights.inviting(range(1, self.cabinet.config.cabinet.seats + 1), now - self.began)

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        frame.on_click(stage, Pick(0))
        if demo := self._demo:
            places, time = layout.table(stage, len(demo.players), frame.style.cocktail), demo.time(now)
            table.surroundings(frame, places, demo, time)
            if not table.middle(frame, places, demo, time):
                bulletin(frame, places.news, None, "SLAP TO PLAY", GOLD, "These are bots. You can do better.")
            self.cabinet.prepare(places, demo)
            return

        keyed = self.cabinet.player(1).slap_key and not self.cabinet.kiosk
        if self.page == "title":
            stage, seating = layout.seating(stage, self.cabinet.config.cabinet.seats, frame.style.cocktail)
            for seat, place in enumerate(seating, 1):
                seats.tablet(frame, place, self.cabinet.player(seat), None, seats.Status("SLAP TO JOIN", GOLD))
        unit = stage.short / 10
        extras = unit * 1.55 if keyed and self.page == "title" else 0
        poster, prompt, footer = stage.rows(stage.h - unit * 1.6 - extras, unit * 1.6, extras)
        boards = self.cabinet.store.boards
        if self.page == "records":
            hall_of_fame(frame, poster, "ALL-TIME RECORDS", boards.all_time)
        elif self.page == "recent":
            hall_of_fame(frame, poster, f"THE LAST {RECENT_GAMES} GAMES", boards.recent)
        else:
            {"title": posters.title, "how to play": posters.how_to_play, "rings": posters.rings}[self.page](
                frame, poster
            )
        bob = 0 if frame.style.reduced_motion else round(abs((now - self.began) % SECOND / SECOND - 0.5) * unit * 0.3)
        frame.text(
            "SLAP TO PLAY", prompt._replace(y=prompt.y - bob + round(unit * 0.1)).scaled(0.9, 0.9), GOLD, bold=True
        )
        if extras:
            keys, note = footer.rows(1.6, 1)
            offers = {
                Command.DEAL: "deal now",
                Command.VOLUME: "volume",
                Command.SERVICE: "service",
                Command.LEAVE: "leave",
            }
            buttons(frame, keys, *(self.choice(*offer) for offer in offers.items()))
            frame.text(f"Input: {self.cabinet.input_note}", note, DUSK)

    def _turn_to(self, page: str, now: int) -> None:
        self.page, self._page_began = page, now
        self._demo = self.flow.demo(now) if page == "demo" else None


class Asleep(Scene):
    """Dark, to spare the screen and the lamps, until anything is touched."""

    asleep = True
    _WANDER = 20 * SECOND

    def update(self, input: Input) -> Scene:
        if self.cabinet.switches.idle(input.now) < input.now - self.began:
            return Attract(self.flow, input.now).update(input)
        return self

    def glow(self, now: int) -> glow.Glow:
        return glow.dark

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        frame.dark = True
        step = (now - self.began) // self._WANDER
        x, y = stage.at(0.3 + step * 0.17 % 0.4, 0.3 + step * 0.11 % 0.4)
        mascot, words = Box(x, y, 0, 0).sized(stage.short * 0.4, stage.short * 0.32).rows(4, 1)
        frame.put(emblems.sleeping_pharaoh(mascot.short), mascot.centre)
        frame.text("Slap to wake me", words, "#4a5480")
        frame.on_click(stage, Command.YES)
