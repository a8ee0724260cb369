"""Nobody is playing: the title, how to play, the guardians, the records and a word on rings, each in its turn."""

from ratscrew.app.seating import Seating
from ratscrew.devices import lamp_patterns
from ratscrew.devices.input import Command, Input, Pick
from ratscrew.engine.presses import SECOND
from ratscrew.palette import GOLD
from ratscrew.storage.boards import PLACES, RECENT_GAMES
from ratscrew.storage.store import Store
from ratscrew.translation import _, ngettext
from ratscrew.ui.art import props
from ratscrew.ui.captions import Captions
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.widgets import layout, seats
from ratscrew.ui.widgets.banner import banner
from ratscrew.ui.widgets.boards import hall_of_fame
from ratscrew.ui.widgets.dialog import buttons
from ratscrew.ui.widgets.flourishes import card_rain
from ratscrew.ui.widgets.ladder import best_players
from ratscrew.ui.widgets.runs_board import runs_board
from ratscrew_hardware.wiring import Control

from . import attract_drawing, attract_parade, attract_title
from .doorway import Doorway
from .requests import AttractPage, Request, ShowAttract
from .scene import Scene

LENGTHS = {
    AttractPage.TITLE: 9 * SECOND,
    AttractPage.HOW_TO_PLAY: 10 * SECOND,
    AttractPage.GUARDIANS: attract_parade.LENGTH,
    AttractPage.RUNS: 8 * SECOND,
    AttractPage.RANKINGS: 8 * SECOND,
    AttractPage.RECORDS: 8 * SECOND,
    AttractPage.RECENT: 8 * SECOND,
    AttractPage.RINGS: 5 * SECOND,
}


class Attract(Scene):
    attracts = True

    def __init__(
        self,
        now: int,
        page: AttractPage,
        doorway: Doorway,
        seating: Seating,
        captions: Captions,
        store: Store,
    ) -> None:
        super().__init__(now)
        self.page, self._opened = page, now
        self._doorway, self._seating, self._captions, self._store = doorway, seating, captions, store

    def update(self, input: Input) -> Request | None:
        if request := self._doorway.answer(input):
            return request
        # Someone who tried the small button first is looking for a way in.
        if input.presses:
            if self.page is not AttractPage.TITLE:
                return ShowAttract()
            self.began = input.now
        shown = input.now - self.began >= LENGTHS[self.page]
        return ShowAttract(self.page.following(self._store)) if shown else None

    def refused(self) -> Request:
        return ShowAttract()

    def carry_on(self, now: int) -> None:
        self.page, self.began, self._opened = AttractPage.TITLE, now, now

    def music(self) -> int | None:
        return self._doorway.music()

    def lamps(self, now: int) -> set[Control]:
        return lamp_patterns.inviting(self._seating.seats, now)

    def draw(self, frame: Frame, stage: Box, now: int) -> None:
        frame.room = "gate" if self.page in (AttractPage.TITLE, AttractPage.GUARDIANS) else "night"
        frame.on_click(stage, Pick(0))
        if self.page is AttractPage.TITLE:
            stage, places = layout.seating(stage, len(self._seating.seats), frame.style.cocktail)
            for seat, place in enumerate(places, 1):
                seats.tablet(frame, place, self._seating.person(seat), None, seats.Status(_("SLAP TO JOIN"), GOLD))
        unit = stage.short / 10
        extras = unit * 0.7 if self.page is AttractPage.TITLE and self._captions.names_shortcuts(1) else 0
        poster, prompt, footer = stage.rows(stage.h - unit * 1.4 - extras, unit * 1.4, extras)
        frame.put(props.shade(prompt.scaled(0.8, 0.9).size), prompt.centre)
        self._poster(frame, poster, now - self._opened)
        # It is there from the first frame of every page.
        banner(frame, prompt.scaled(0.9, 1), _("SLAP TO PLAY"), GOLD, now + SECOND)
        if extras:
            offers = {
                Command.DEAL: _("deal now"),
                Command.VOLUME: _("volume"),
                Command.SERVICE: _("service"),
                Command.LEAVE: _("leave"),
            }
            buttons(frame, footer, *(self._captions.choice(*offer) for offer in offers.items()))

    def _poster(self, frame: Frame, box: Box, age: int) -> None:
        match self.page:
            case AttractPage.RUNS:
                card_rain(frame, box, age)
                runs_board(frame, box, self._store.runs)
            case AttractPage.RANKINGS:
                card_rain(frame, box, age)
                best_players(frame, box, self._store.ranking[:PLACES])
            case AttractPage.RECORDS:
                hall_of_fame(frame, box, _("ALL-TIME RECORDS"), self._store.boards.all_time, age)
            case AttractPage.RECENT:
                title = ngettext("THE LAST {count} GAME", "THE LAST {count} GAMES", RECENT_GAMES)
                hall_of_fame(frame, box, title, self._store.boards.recent, age)
            case AttractPage.HOW_TO_PLAY:
                attract_drawing.how_to_play(frame, box, age)
            case AttractPage.GUARDIANS:
                attract_parade.parade(frame, box, age)
            case AttractPage.RINGS:
                attract_drawing.rings(frame, box, age)
            case _:
                attract_title.title(frame, box, age)
