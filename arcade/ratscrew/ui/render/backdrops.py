"""The last few rooms' pictures. Each takes many frames' time to draw, so that is done on a thread."""

from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, Surface

from ratscrew.palette import NIGHT
from ratscrew.ui.art.rooms import backdrop

KEPT = 3
LIKELY_NEXT = {"night": "gate", "gate": "hall", "hall": "treasury"}
BLANK, BLACK = "blank", "black"
STRIP = 64
DIM = "#8c8c94"


class View(NamedTuple):
    room: str
    size: tuple[int, int]
    flat: bool
    dim: bool = False


class Backdrops:
    def __init__(self) -> None:
        self.patient = False
        """Whether to wait for a room, so that a picture of the screen does not depend on the machine's speed."""
        self.view, self.picture = View(BLANK, (0, 0), False), Surface((0, 0))
        # Not the preloader's thread, where a room could queue behind a whole piece of music.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="rooms")
        self._kept: OrderedDict[View, Future[Surface]] = OrderedDict()

    @property
    def busy(self) -> bool:
        return not all(picture.done() for picture in self._kept.values())

    def turn_to(self, view: View) -> bool:
        """Returns whether it is ready. Until then the last room stays, or a blank if there is none of this size."""
        if view == self.view:
            return True
        if view.room == BLACK:
            self.view, self.picture = view, Surface(view.size)
            return True
        wanted = self._order(view)
        if self.patient or wanted.done():
            self.view, self.picture = view, wanted.result()
            if not self.patient and (room := LIKELY_NEXT.get(view.room)):
                self._order(view._replace(room=room, dim=False))
        elif self.view.size != view.size:
            self.view, self.picture = view._replace(room=BLANK), Surface(view.size)
            self.picture.fill(NIGHT)
        return view == self.view

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _order(self, view: View) -> Future[Surface]:
        if view not in self._kept:
            if view.dim:
                self._kept[view] = self._thread.submit(_dimmed, self._order(view._replace(dim=False)))
            else:
                self._kept[view] = self._thread.submit(backdrop, view.room, view.size, view.flat)
        self._kept.move_to_end(view)
        for old in list(self._kept):
            # A window that is being dragged asks for many sizes, and only the last matters.
            if len(self._kept) > KEPT or old.size != view.size:
                dropped = self._kept.pop(old)
                # Its dimmed copy may still be waiting for it.
                if old._replace(dim=True) not in self._kept:
                    dropped.cancel()
        return self._kept[view]


def _dimmed(room: Future[Surface]) -> Surface:
    lit = room.result()
    picture = Surface(lit.get_size())
    # In strips, since a blit keeps the other threads waiting.
    for top in range(0, lit.get_height(), STRIP):
        strip = picture.fill(DIM, (0, top, lit.get_width(), STRIP))
        picture.blit(lit, strip, strip, BLEND_RGB_MULT)
    return picture
