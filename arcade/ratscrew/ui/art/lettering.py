"""Lines of text in the two shipped fonts."""

from functools import lru_cache
from math import cos, sin, tau
from pathlib import Path

import pygame
from pygame import Surface

from ratscrew.palette import Colour

_FONTS = Path(__file__).parent / "fonts"


@lru_cache(maxsize=96)
def font(size: int, *, display: bool = False) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    name = "AlfaSlabOne-Regular.ttf" if display else "AtkinsonHyperlegible-Bold.ttf"
    return pygame.font.Font(_FONTS / name, max(1, size))


@lru_cache(maxsize=160)
def text(
    words: str,
    size: int,
    colour: Colour,
    *,
    display: bool = False,
    max_width: int | None = None,
) -> Surface:
    """One line, set smaller if need be so that it fits `max_width`."""
    words = "".join(letter if letter.isprintable() else " " for letter in words)
    while True:
        width, height = font(size, display=display).size(words)
        if max_width is None or width <= max_width or size <= 1:
            break
        size = max(1, min(size - 1, size * max_width // width + 1))
    if not width:  # SDL_ttf refuses to draw text that has no width.
        return Surface((0, height), pygame.SRCALPHA)
    line = font(size, display=display).render(words, True, colour)
    return (
        line
        if max_width is None
        else line.subsurface(0, 0, min(line.get_width(), max(0, max_width)), line.get_height())
    )


def outlined(shape: Surface, colour: Colour, edge: int) -> Surface:
    """`shape` with a border `edge` pixels thick all round it."""
    stamp = shape.copy()
    stamp.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    stamp.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    result = Surface((shape.get_width() + 2 * edge, shape.get_height() + 2 * edge), pygame.SRCALPHA)
    steps = min(32, 8 * edge)
    for step in range(steps):
        angle = tau * step / steps
        result.blit(stamp, (edge + round(edge * cos(angle)), edge + round(edge * sin(angle))))
    result.blit(shape, (edge, edge))
    return result
