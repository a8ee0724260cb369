"""The service menu's first page, its settings, and its questions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ratscrew.bots.levels import LEVELS
from ratscrew.cli.doctor.machine import HOT_CELSIUS
from ratscrew.devices.input import Input
from ratscrew.devices.sound.speaker import VOLUMES
from ratscrew.engine.presses import SECOND
from ratscrew.modes.choices import MINUTES
from ratscrew.palette import ALARM, SANDSTONE
from ratscrew.storage.audits import audit_lines
from ratscrew.ui.scenes.scene import Exit, Scene
from ratscrew.ui.widgets.cursor import Item, after
from ratscrew.ui.widgets.menu import Row
from ratscrew_hardware.vitals import Vitals, read_vitals

from .checks import LampTest, SoundTest, StripTest, SwitchTest
from .page import Page

if TYPE_CHECKING:
    from ratscrew.ui.navigator import Flow

SHUT_DOWN, REBOOT, CONSOLE = 80, 81, 82
"""Exit statuses. The unit acts on them, so the game needs no privilege of its own."""


class Service(Page):
    _vitals = Vitals(None, None)
    _vitals_due = 0

    def work(self, input: Input) -> Scene | None:
        if input.now >= self._vitals_due:
            self._vitals, self._vitals_due = read_vitals(), input.now + SECOND
        return super().work(input)

    def items(self) -> list[Item]:
        celsius, undervoltage = self._vitals
        heat = "no thermometer" if celsius is None else f"{celsius:.0f} °C"
        supply = {None: "no voltage sensor", False: "supply good", True: "UNDERVOLTAGE"}[undervoltage]
        unwell = undervoltage or (celsius or 0) >= HOT_CELSIUS
        items = [
            Item(Row("Back to the game"), self.back),
            *(
                [Item(Row("Nothing is being saved", fault, ALARM), lambda now: None)]
                if (fault := self.cabinet.store.fault)
                else []
            ),
            self._opens(SwitchTest, "Switch test", *self._switches()),
            self._opens(LampTest, "Lamp test"),
            self._opens(StripTest, "Strip test"),
            self._opens(SoundTest, "Sound test"),
            setting(self, "Volume", "sound", "volume", VOLUMES),
            self._opens(Everyday, "Settings"),
            self._opens(Audits, "Audits"),
            self._opens(Resets, "Resets"),
            Item(Row("Temperature, power", f"{heat}, {supply}", ALARM if unwell else SANDSTONE), lambda now: None),
        ]
        if self.cabinet.kiosk:
            ways_out = {"Shut down": SHUT_DOWN, "Reboot": REBOOT, "Leave to a console": CONSOLE}
        else:
            ways_out = {"Leave the program": 0}
        for words, status in ways_out.items():
            leave = partial(Exit, self.flow, status=status, behind=self)
            items.append(Item(Row(words), partial(Confirm, self.flow, behind=self, question=words, action=leave)))
        return items

    def _opens(self, page: type[Page], label: str, value: str = "", colour: str = SANDSTONE) -> Item:
        return Item(Row(label, value, colour), partial(page, self.flow, behind=self))

    def _switches(self) -> tuple[str, ...]:
        warning = self.cabinet.switches.warning()
        return (warning, ALARM) if warning else ()


class Everyday(Page):
    title = "SETTINGS"

    def items(self) -> list[Item]:
        return [
            Item(Row("Back"), self.back),
            setting(self, "Rules", "game", "rules", self.flow.rule_names),
            setting(self, "Minutes a game", "game", "minutes", ("auto", *MINUTES)),
            setting(self, "Bot level", "game", "bot_level", list(LEVELS)),
            setting(self, "Taunts", "game", "taunts"),
            setting(self, "Music", "sound", "music"),
            setting(self, "Attract sound", "sound", "attract"),
            setting(self, "Four-colour deck", "screen", "four_colour"),
            setting(self, "Reduced motion", "screen", "reduced_motion"),
            setting(self, "Cocktail table", "screen", "cocktail"),
            setting(self, "Pile view", "screen", "pile_view", ("fan", "top")),
            setting(self, "Strip brightness", "strip", "brightness", VOLUMES),
        ]


class Audits(Page):
    title = "AUDITS"

    def __init__(self, flow: Flow, now: int, behind: Scene) -> None:
        super().__init__(flow, now, behind)
        self.cabinet.count_presses()

    def items(self) -> list[Item]:
        rows = [Row("Back"), *(Row(*line) for line in audit_lines(self.cabinet.store.counters))]
        return [Item(row, self.back) for row in rows]


class Resets(Page):
    title = "RESETS"

    def items(self) -> list[Item]:
        store = self.cabinet.store
        resets = {
            "Erase the scores": store.reset_scores,
            "Erase the audits": store.reset_audits,
            "Erase the saved games": store.reset_games,
        }
        return [Item(Row("Back"), self.back), *(self._asks(words, reset) for words, reset in resets.items())]

    def _asks(self, words: str, reset: Callable[[], None]) -> Item:
        return Item(Row(words), partial(Confirm, self.flow, behind=self, question=words, action=lambda now: reset()))


def setting(page: Page, label: str, table: str, key: str, values: Sequence[object] = (True, False)) -> Item:
    """A row that steps a setting through `values`."""
    now_set = getattr(getattr(page.cabinet.config, table), key)
    following = after(now_set, values)
    shown = ("on" if now_set else "off") if isinstance(now_set, bool) else str(now_set)
    return Item(Row(label, shown), lambda now: page.cabinet.override(table, key, following))


class Confirm(Page):
    def __init__(
        self, flow: Flow, now: int, behind: Scene, question: str, action: Callable[[int], Scene | None]
    ) -> None:
        super().__init__(flow, now, behind)
        self.title = f"{question}?"
        self._action = action

    def items(self) -> list[Item]:
        # No comes first, so that a double slap does no harm.
        return [Item(Row("No"), self.back), Item(Row("Yes"), lambda now: self._action(now) or self.back(now))]
