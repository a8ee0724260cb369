"""Pictures scaled, turned and faded. Poses are rounded to steps, so that they recur and can be kept."""

from collections import OrderedDict
from functools import lru_cache
from threading import Lock

import pygame
from pygame import Surface

SCALE_STEPS, ALPHA_STEPS = 40, 12
BUDGET = 24 * 2**20
"""Bytes. A count would not do, since a card is a thousand times the size of a spark."""

_posed: OrderedDict[tuple[Surface, int, int], Surface] = OrderedDict()
_size = 0
_lock = Lock()


def posed(picture: Surface, scale: float = 1, turn: float = 0, alpha: float = 1) -> Surface | None:
    """`turn` is in degrees anticlockwise. None if nothing of it would show."""
    size, degrees, opacity = round(scale * SCALE_STEPS), round(turn) % 360, round(alpha * ALPHA_STEPS)
    if size <= 0 or opacity <= 0 or not picture.get_width():
        return None
    if (size, degrees) != (SCALE_STEPS, 0):
        picture = _transformed(picture, size, degrees)
    return _faded(picture, opacity) if opacity < ALPHA_STEPS else picture


def _transformed(picture: Surface, size: int, degrees: int) -> Surface:
    global _size
    key = picture, size, degrees
    with _lock:
        if key in _posed:
            _posed.move_to_end(key)
            return _posed[key]
    # A copy, because a picture is locked while it is read, and the game's thread may be about to draw it.
    source = picture.copy()
    if degrees:
        result = pygame.transform.rotozoom(source, degrees, size / SCALE_STEPS)
    else:
        result = pygame.transform.smoothscale_by(source, size / SCALE_STEPS)
    with _lock:
        if _posed.setdefault(key, result) is result:
            _size += _bytes(result)
        while _size > BUDGET:
            _size -= _bytes(_posed.popitem(last=False)[1])
    return result


@lru_cache(maxsize=96)
def _faded(picture: Surface, opacity: int) -> Surface:
    # A subsurface shares the pixels, and has an opacity of its own.
    view = picture.subsurface(picture.get_rect())
    view.set_alpha(255 * opacity // ALPHA_STEPS)
    return view


def _bytes(picture: Surface) -> int:
    """With something for the picture that it was made from, which it keeps alive."""
    return picture.get_width() * picture.get_height() * 4 + 20_000
