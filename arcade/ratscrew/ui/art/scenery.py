"""What everything else sits on: the desert night and the tablets that carry text."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from ratscrew.palette import DEEP_LAPIS, GOLD, INK, NIGHT, PAPYRUS, Colour

from .svg import mix, part, place, render

STRETCH = 160


def backdrop(size: tuple[int, int]) -> Surface:
    width, height = size
    short = min(size)
    sky = Surface((1, height))
    sky.blit(render(part("desert#sky"), (1, height), (1000, 1000)))
    picture = pygame.transform.scale(sky, size)
    _scatter_stars(picture)
    # The dunes stretch to any screen, but the pyramids keep their shape.
    scale = min(width / 1100, height / 960)
    land = (
        place(part("desert#west"), 0, height * 0.86, scale)
        + place(part("desert#east"), width, height * 0.86, scale)
        + f'<g transform="scale({width / 1000} {height / 1000})">{part("desert#dunes")}</g>'
    )
    # In strips, since drawing takes three times a picture's memory.
    strip = height // 8 + 1
    for top in range(height // 2, height, strip):
        picture.blit(render(place(land, 0, -top), (width, strip)), (0, top))

    band = max(1, short // 50)
    tile = render(part("desert#frieze"), (band * 4, band), (80, 20))
    for x in range(width // 2 % (band * 4) - band * 4, width, band * 4):
        picture.blits([(tile, (x, 0)), (tile, (x, height - band))])
    return picture


@lru_cache(maxsize=64)
def plaque(size: tuple[int, int], rim: Colour = GOLD, fill: Colour = DEEP_LAPIS) -> tuple[tuple[Surface, int], ...]:
    """In pieces, each with its distance from the left: two ends, and one short stretch repeated between them."""
    width, height = size
    end = round(min(size) ** 0.5 * 3)
    if width <= 2 * end + 1:
        return ((_plaque(size, min(size), rim, fill), 0),)
    ends = _plaque((2 * end + 1, height), min(size), rim, fill)
    # With no alpha channel, the stretch is copied and not blended.
    column = Surface((1, height))
    column.blit(ends, (-end, 0))
    middle = pygame.transform.scale(column, (min(STRETCH, width - 2 * end), height))
    between = [
        (middle.subsurface(0, 0, min(STRETCH, width - end - x), height), x) for x in range(end, width - end, STRETCH)
    ]
    return (ends.subsurface(0, 0, end, height), 0), *between, (ends.subsurface(end + 1, 0, end, height), width - end)


def _plaque(size: tuple[int, int], short: int, rim: Colour, fill: Colour) -> Surface:
    width, height = size
    line = max(1, round(short**0.5 / 3.2))
    cut = min(short * 0.24, line * 4.5)

    def outline(inset: float, paint: str) -> str:
        corner = inset * 0.414 + cut  # Keeps the rim as thick round the cut corners as along the sides.
        right, bottom = width - inset, height - inset
        return (
            f'<path d="M{corner} {inset}H{width - corner}L{right} {corner}V{height - corner}'
            f'L{width - corner} {bottom}H{corner}L{inset} {height - corner}V{corner}Z" {paint}/>'
        )

    markup = (
        _gradient("rim", height, mix(rim, PAPYRUS, 0.4), rim, mix(rim, INK, 0.35))
        + _gradient("fill", height, mix(fill, PAPYRUS, 0.07), fill, mix(fill, NIGHT, 0.35))
        + outline(0, 'fill="url(#rim)"')
        + outline(line, 'fill="url(#fill)"')
    )
    if short >= 56:
        hairline = max(1, line // 3)
        paint = f'fill="none" stroke="{mix(fill, rim, 0.4)}" stroke-width="{hairline}"'
        markup += outline(round(line * 1.7) + hairline / 2, paint)
        stud, inset = part("marks#stud", rim=rim), cut / 2 + line * 1.1
        for x, y, turn in (
            (inset, inset, -45),
            (width - inset, inset, 45),
            (width - inset, height - inset, 135),
            (inset, height - inset, -135),
        ):
            markup += place(stud, x, y, line / 13, turn)
    return render(markup, size)


def _gradient(name: str, height: int, top: Colour, middle: Colour, bottom: Colour) -> str:
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        f'<stop offset="0" stop-color="{top}"/><stop offset="0.4" stop-color="{middle}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient>'
    )


def _scatter_stars(sky: Surface) -> None:
    random = Random(7)
    width, height = sky.get_size()
    for _ in range(70):
        size = round(min(width, height) / 50 * (0.35 + random.random() ** 4))
        star = f'<g opacity="{random.uniform(0.12, 0.4):.2f}">{place(part("desert#star"), 10, 10)}</g>'
        sky.blit(render(star, (size, size), (20, 20)), (random.uniform(0, width), random.uniform(0.04, 0.62) * height))
