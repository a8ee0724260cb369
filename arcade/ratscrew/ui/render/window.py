"""The upright picture, drawn at the screen's own resolution and repainted only where it changed."""

import pygame
from pygame import Rect, Surface

from ratscrew.config.settings import ScreenSettings
from ratscrew.errors import NoScreenError
from ratscrew.ui.art.scenery import backdrop

from .box import Box, Point
from .displays import open_display
from .frame import Frame, Sprite
from .placement import Placement

STRIP = 64
"""Rows turned at a time. A strip stays in the processor's cache, where a whole picture would not."""


class Window:
    def __init__(
        self, *, fullscreen: bool, size: tuple[int, int] | None = None, settings: ScreenSettings | None = None
    ) -> None:
        self._settings = settings or ScreenSettings()
        self._shown: list[Sprite] | None = None
        self._backdrop = self._upright = Surface((0, 0))
        self._placement = Placement((0, 0))
        self._dark = False
        try:
            self.display = open_display(fullscreen=fullscreen, size=size, native=self._settings.resolution == "native")
        except pygame.error as error:
            raise NoScreenError(f"cannot open the screen ({error})") from None
        # A held key must not raise an input method or an accent menu.
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        """The upright picture. Unless it is turned or inset, it is the screen itself, and nothing is copied."""
        screen = self.display.surface
        placement = Placement(screen.get_size(), self._settings.rotate, self._settings.margin)
        if placement != self._placement:
            self._placement = placement
            self._upright = Surface((0, 0) if placement.plain else placement.size, 0, screen)
            self.forget()
        return screen if placement.plain else self._upright

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.surface.get_size())

    def arrange(self, settings: ScreenSettings) -> None:
        """Follow these settings from the next frame."""
        self._settings = settings
        if self.display.keep_own_mode(settings.resolution == "native"):
            self.forget()

    def point_at(self, pointer: Point) -> Point:
        """The point of the picture that is under the mouse."""
        return self._placement.in_picture(self.display.pixel_at(pointer))

    def toggle_fullscreen(self) -> None:
        self.display.toggle_fullscreen()
        self.forget()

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
            self.display.show(dirty if self._placement.plain else self._place(dirty))

    def close(self) -> None:
        self.display.close()

    def _place(self, dirty: list[Rect]) -> list[Rect]:
        """Copies these parts of the picture to the screen, and returns where they went."""
        screen, placement = self.display.surface, self._placement
        changed = [Rect(placement.on_screen(Box(*area))) for area in dirty]
        if self._upright.get_rect() in dirty:
            # Whatever spoiled the whole picture may have spoiled the margin too.
            changed = [screen.fill("black") if placement.margin else screen.get_rect()]
        for area in dirty:
            for top in range(area.top, area.bottom, STRIP):
                part = Box(area.x, top, area.w, min(STRIP, area.bottom - top))
                strip = self._upright.subsurface(part)
                turned = pygame.transform.rotate(strip, -placement.rotate) if placement.rotate else strip
                screen.blit(turned, placement.on_screen(part))
        return changed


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
