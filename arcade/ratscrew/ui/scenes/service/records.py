"""Reading the audits, and erasing what is stored."""

from functools import partial

from ratscrew.storage.audits import audit_lines
from ratscrew.storage.store import Store
from ratscrew.translation import N_, _
from ratscrew.ui.scenes.cursor import Item
from ratscrew.ui.scenes.requests import Ask, Back
from ratscrew.ui.widgets.menu import Row

from .page import Opening, Page


class Audits(Page):
    title = N_("AUDITS")

    def __init__(self, opening: Opening, store: Store) -> None:
        super().__init__(opening)
        self._store = store

    def items(self) -> list[Item]:
        rows = [Row(_("Back")), *(Row(*line) for line in audit_lines(self._store.counters))]
        return [Item(row, Back) for row in rows]


class Resets(Page):
    title = N_("RESETS")

    def __init__(self, opening: Opening, store: Store) -> None:
        super().__init__(opening)
        self._store = store

    def items(self) -> list[Item]:
        resets = {
            _("Erase the scores"): self._store.reset_scores,
            _("Erase the audits"): self._store.reset_audits,
            _("Erase the saved games"): self._store.reset_games,
        }
        return [
            Item(Row(_("Back")), Back),
            *(Item(Row(words), partial(Ask, words, do)) for words, do in resets.items()),
        ]
