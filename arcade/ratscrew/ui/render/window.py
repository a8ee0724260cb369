"""The window or the whole screen, drawn at its own resolution and repainted only where it changed."""

import os
import warnings

import pygame
from pygame import Rect, Surface

from ratscrew.errors import NoScreenError
from ratscrew.ui.art.emblems import pharaoh
from ratscrew.ui.art.scenery import backdrop

from .box import Box
from .frame import Frame, Sprite


class Window:
    def __init__(self, *, fullscreen: bool, size: tuple[int, int] | None = None) -> None:
        # Or Windows would stretch a small picture over a dense screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        self.fullscreen = fullscreen
        self._shown: list[Sprite] | None = None
        self._backdrop = Surface((0, 0))
        self._dark = False
        try:
            pygame.display.init()
            # With no display, SDL would draw to nowhere and call it a success.
            if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("no display to draw on")
            if pygame.display.get_driver() == "x11":
                # X11 can take just the rectangles that changed. By default SDL would redraw all through OpenGL.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            self._desktop = pygame.display.get_desktop_sizes()[0]
            self._windowed = size or Box(0, 0, *self._desktop).scaled(0.8, 0.8).fit(16 / 9).size
            pygame.display.set_caption("Ratscrew")
            pygame.display.set_icon(pharaoh(64))
            self._open()
        except (pygame.error, IndexError) as error:
            self.close()
            raise NoScreenError(f"cannot open the screen ({error})") from None
        # A held key must not raise an input method or an accent menu.
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.surface.get_size())

    def toggle_fullscreen(self) -> None:
        if not self.fullscreen:
            self._windowed = self.box.size
        self.fullscreen = not self.fullscreen
        # Twice, because on leaving fullscreen X11 overrules the first size asked for, and pygame warns of it.
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            self._open()
        pygame.event.pump()
        self._open()

    def forget(self) -> None:
        """What was shown has been lost: repaint it all."""
        self._shown = None

    def paint(self, frame: Frame) -> list[Rect]:
        """Bring the surface up to date, and return the parts that changed."""
        surface, sprites = self.surface, frame.sprites
        if (self._backdrop.get_size(), self._dark) != (surface.get_size(), frame.dark):
            self._backdrop = (Surface if frame.dark else backdrop)(surface.get_size())
            self._dark, self._shown = frame.dark, None
        if sprites == self._shown:
            return []
        changed = set(sprites).symmetric_difference(self._shown) if self._shown is not None else None
        # The same sprites in another order could differ anywhere.
        areas = [Rect(corner, picture.get_size()) for picture, corner in changed] if changed else [surface.get_rect()]
        dirty = _merged([area.clip(surface.get_rect()) for area in areas])
        places = [Rect(corner, picture.get_size()) for picture, corner in sprites]
        for area in dirty:
            surface.set_clip(area)
            surface.blit(self._backdrop, area, area)
            surface.fblits([sprites[index] for index in area.collidelistall(places)])
        surface.set_clip(None)
        self._shown = sprites
        return dirty

    def present(self, dirty: list[Rect]) -> None:
        if dirty:
            pygame.display.update(dirty)

    def close(self) -> None:
        pygame.display.quit()

    def _open(self) -> None:
        if self.fullscreen:
            pygame.display.set_mode(self._desktop, pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        self.forget()


def _merged(areas: list[Rect]) -> list[Rect]:
    """Joins areas wherever repainting the box round both is no more work than repainting each."""
    merged: list[Rect] = []
    for area in sorted(filter(None, areas), key=lambda area: (-area.h, area.y, area.x)):
        for index in area.inflate(2, 2).collidelistall(merged):
            other = merged[index]
            both = area.union(other)
            if both.w * both.h <= area.w * area.h + other.w * other.h:
                merged[index] = both
                break
        else:
            merged.append(area)
    return merged
