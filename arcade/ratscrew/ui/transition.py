"""Between screens, the old picture parts in the middle like a pair of stone doors.

Nothing is copied or blended: the window just leaves the old pixels alone until the doors have passed them.
"""

from pygame import Rect

from ratscrew.engine.presses import MS

from .art.rooms import door_edge
from .render.box import Box
from .render.frame import Frame
from .render.motion import blend, ease_out, progress
from .scenes.scene import Scene

LENGTH = 350 * MS
EDGE = 0.08
"""A share of the screen's shorter side."""


class Transition:
    def __init__(self) -> None:
        self.length = LENGTH
        self._scene: Scene | None = None
        self._act: object = None
        self._began: int | None = None
        self._pile_showed = False
        self.waiting = False

    def draw(self, frame: Frame, screen: Box, scene: Scene, now: int) -> tuple[Rect | None, bool]:
        """Returns the part that the new screen has reached, if not all, and whether to black out the rest."""
        black_out = False
        if scene is not self._scene or scene.act(now) != self._act:
            self._act = scene.act(now)
            self._began = now if self._scene else None
            # A pile left on the doors would be a free look at a game that has stopped.
            self._scene, black_out = scene, self._pile_showed
        self._pile_showed = scene.shows_live_pile
        if self._began is None or now - self._began >= self.length or self._pile_showed or frame.style.reduced_motion:
            self._began = None
            return None, False
        edge = door_edge((max(1, round(screen.short * EDGE)), screen.h))
        amount, width = progress(now, self._began, self.length), edge.get_width()
        reach = round(blend(width, screen.w / 2 + width, (amount + ease_out(amount)) / 2))
        opening = Rect(screen.centre[0] - reach, 0, 2 * reach, screen.h)
        frame.sprites += [(edge, opening.topleft), (edge, (opening.right - width, 0))]
        return opening, black_out
