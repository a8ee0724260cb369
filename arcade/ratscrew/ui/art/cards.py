"""Card faces and the card back, laid out on a grid of 250 by 350."""

from math import ceil, radians, sin
from weakref import WeakKeyDictionary

from pygame import Rect, Surface

from ratscrew.engine.cards import JOKER, Card
from ratscrew.palette import CARNELIAN, INK, LAPIS, PAPYRUS, Colour

from .cache import kept
from .svg import mix, part, place, render

OPAQUE: WeakKeyDictionary[Surface, Rect] = WeakKeyDictionary()
"""The part of each card's picture through which nothing shows."""
CORNER = 6
"""How far in from its edges a card is clear of its round corners."""

_VIEW = (250, 350)
_TWO_COLOURS = {"C": INK, "D": CARNELIAN, "H": CARNELIAN, "S": INK}
_FOUR_COLOURS = _TWO_COLOURS | {"C": "#0b7d3b", "D": "#1558d6"}
_JOKER_COLOUR = "#7a2bc2"
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}

_LEFT, _MIDDLE, _RIGHT = 101, 125, 149
_THREE_ROWS = [(x, y) for x in (_LEFT, _RIGHT) for y in (54, 175, 296)]
_FOUR_ROWS = [(x, y) for x in (_LEFT, _RIGHT) for y in (46, 132, 218, 304)]
_CORNERS = [(x, y) for x, y in _THREE_ROWS if y != 175]
_PIPS = {
    "2": [(_MIDDLE, 80), (_MIDDLE, 270)],
    "3": [(_MIDDLE, 72), (_MIDDLE, 175), (_MIDDLE, 278)],
    "4": _CORNERS,
    "5": [*_CORNERS, (_MIDDLE, 175)],
    "6": _THREE_ROWS,
    "7": [*_THREE_ROWS, (_MIDDLE, 114)],
    "8": [*_THREE_ROWS, (_MIDDLE, 114), (_MIDDLE, 236)],
    "9": [*_FOUR_ROWS, (_MIDDLE, 175)],
    "T": [*_FOUR_ROWS, (_MIDDLE, 89), (_MIDDLE, 261)],
}
_PIP_SCALES = {"2": 0.72, "3": 0.72, "9": 0.41, "T": 0.41}


def card_width(height: int) -> int:
    return round(height * 5 / 7)


@kept
def face(card: Card, height: int, *, four_colour: bool = False) -> Surface:
    """The index lies within the left 28% of the width, which is all that a fanned card shows."""
    return _card(_face(card, four_colour), height)


@kept
def askew(card: Card, height: int, degrees: int, *, four_colour: bool = False) -> Surface:
    """Turned anticlockwise as it is drawn, which is sharper than turning a picture, and keeps only one."""
    return _card(_face(card, four_colour), height, degrees)


@kept
def tile(card: Card, height: int, *, four_colour: bool = False) -> Surface:
    """A card reduced to its index, for where a whole face would be too small to read."""
    blank = f'<rect x="3" y="3" width="114" height="184" rx="16" fill="{PAPYRUS}" stroke="{INK}" stroke-width="6"/>'
    return render(blank + place(_index(card, four_colour)[2], 22, 4), (tile_width(height), height), (120, 190))


def tile_width(height: int) -> int:
    return round(height * 120 / 190)


def _index(card: Card, four_colour: bool) -> tuple[Colour, str, str]:
    if card == JOKER:
        return _JOKER_COLOUR, "", part("indices#joker", suit=_JOKER_COLOUR)
    colour = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[card.suit]
    pip = part(f"indices#suit-{card.suit}", suit=colour)
    rank = f'<g fill="none" stroke="{colour}" stroke-width="14">{part(f"indices#rank-{card.rank}")}</g>'
    return colour, pip, place(rank, 12, 16) + place(pip, 38, 137, 0.54)


@kept
def back(height: int) -> Surface:
    return _card(part("deck#back"), height)


def _face(card: Card, four_colour: bool) -> str:
    colour, pip, index = _index(card, four_colour)
    return _middle(card.rank, pip, colour) + _both_ways(index)


def _middle(rank: str, pip: str, colour: Colour) -> str:
    robe = LAPIS if colour == INK else colour
    tints = {"robe": robe, "wash": mix(PAPYRUS, robe, 0.2)}
    if rank == JOKER.rank:
        return place(part("pharaoh#pharaoh", robe=colour), 125, 100, 0.76)
    if rank in _COURTS:
        figure = place(part(f"courts#{_COURTS[rank]}", **tints), 156, 12)
        return part("courts#panel", **tints) + _both_ways(figure) + part("courts#frame", **tints)
    if rank == "A":
        return part("deck#ace", **tints) + place(pip, 125, 175, 0.72)
    scale = _PIP_SCALES.get(rank, 0.44)
    pips = "".join(place(pip, x, y, scale, 180 if y > 175 else 0) for x, y in _PIPS[rank])
    return part("deck#tablet") + pips


def _both_ways(markup: str) -> str:
    return markup + place(markup, *_VIEW, turn=180)


def _card(markup: str, height: int, degrees: int = 0) -> Surface:
    # Never under a pixel, or small cards that overlap would run together.
    edge = max(2.5, 350 / max(1, height))
    blank = (
        f'<rect x="{edge / 2}" y="{edge / 2}" width="{250 - edge}" height="{350 - edge}" rx="16" '
        f'fill="{PAPYRUS}" stroke="{INK}" stroke-width="{edge}"/>'
    )
    lean = sin(radians(abs(degrees)))
    across, down = 250 + 350 * lean, 350 + 250 * lean
    turned = place(place(blank + markup, -125, -175), across / 2, down / 2, turn=-degrees)
    picture = render(turned, (round(height * across / 350), round(height * down / 350)), (across, down))
    rim = (2 + height * (CORNER + side * lean) / 350 for side in (350, 250))
    OPAQUE[picture] = picture.get_rect().inflate(*(-2 * ceil(each) for each in rim))
    return picture
