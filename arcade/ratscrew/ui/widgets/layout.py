"""Where everything goes on the table, for 2 to 8 seats on any shape of screen."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ratscrew.ui.render.box import Box

SEAT_ASPECT = 2.35
FAN_STEP = 0.42
"""How much of each card under the top one shows, as a share of its width."""
FANNED = 3


class Place(NamedTuple):
    box: Box
    facing: int = 0
    """Degrees anticlockwise from upright."""


@dataclass(frozen=True)
class Layout:
    seats: tuple[Place, ...]
    legend: Box
    status_bar: Box
    arena: Box
    """Holds the pile, the first card and the burned cards; or a wrestle."""
    top_card: Box
    first_card: Box
    burned: Box
    news: Box
    gap: int

    @property
    def middle(self) -> Box:
        """The status bar, the arena and the news together."""
        return self.status_bar._replace(h=self.news.y + self.news.h - self.status_bar.y)

    @property
    def fan(self) -> Box:
        reach = round(self.top_card.w * FANNED * FAN_STEP)
        return self.top_card._replace(x=self.top_card.x - reach, w=self.top_card.w + reach)


@lru_cache(maxsize=16)
def table(stage: Box, seats: int, cocktail: bool) -> Layout:
    gap = max(1, round(stage.short * 0.014))
    middle, places = seating(stage, seats, cocktail)
    if middle.w > middle.h * 1.45:
        legend, play = middle.columns(1, 2.9, gap=gap)
        status_bar, arena, news = play.rows(1, 4.9, 1.9, gap=gap)
    else:
        tall = min(1, middle.w / middle.h)
        # On a tall screen the pile is held to the width, so the legend gets the height that it cannot use.
        spare = min(1.4, 3.5 * (1 - tall))
        legend, status_bar, arena, news = middle.rows(2.1 + spare, tall, 4.9 - spare, 1.9 * tall, gap=gap)

    # The top card, with the fan to its left, and a column as wide as 0.6 of a card on either side.
    cards = arena.scaled(1, 0.93).fit(5 / 7 * (1 + FANNED * FAN_STEP + 1.4))
    first, _, top, burned = cards.columns(0.7, FANNED * FAN_STEP, 1, 0.7)
    spare = min((arena.w - cards.w) // 2, cards.w // 12)
    first, burned = first._replace(x=first.x - spare), burned._replace(x=burned.x + spare)
    return Layout(places, legend, status_bar, arena, top, first, burned, news, gap)


@lru_cache(maxsize=16)
def seating(stage: Box, seats: int, cocktail: bool) -> tuple[Box, tuple[Place, ...]]:
    """The room left in the middle, and each seat's place."""
    gap = max(1, round(stage.short * 0.014))
    if cocktail:
        return _round_the_edge(stage, seats, gap)
    # In a row along the bottom, as the players stand; two rows or more where one would be too small.
    across = max(2, min(seats, int(stage.w / stage.short * 2.4)))
    rows = -(-seats // across)
    across = -(-seats // rows)
    height = min(stage.short * (0.21 if rows == 1 else 0.155), stage.w / across / SEAT_ASPECT)
    band = rows * (height + gap) - gap
    middle, bottom = stage.rows(stage.h - band - gap, band, gap=gap)
    return middle, tuple(map(Place, bottom.grid(seats, SEAT_ASPECT, gap, stretch=1.4)))


def _round_the_edge(stage: Box, seats: int, gap: int) -> tuple[Box, tuple[Place, ...]]:
    """Clockwise from the near edge. Two players face each other; more spread round all four edges."""
    order = (0, 2, 1, 3, 0, 2, 1, 3) if stage.h > stage.w else (0, 2, 1, 3, 0, 2, 0, 2)
    counts = [order[:seats].count(edge) for edge in range(4)]
    depth = round(stage.short * 0.16)
    side = depth + gap if seats > 2 else 0
    inner = stage.inset(side, 0)
    edges = (
        Box(inner.x, stage.y + stage.h - depth, inner.w, depth),
        Box(stage.x, stage.y, depth, stage.h),
        Box(inner.x, stage.y, inner.w, depth),
        Box(stage.x + stage.w - depth, stage.y, depth, stage.h),
    )
    places = []
    for edge, (strip, count) in enumerate(zip(edges, counts, strict=True)):
        length = depth * SEAT_ASPECT * 1.3
        if count:
            shares = (strip.rows if edge % 2 else strip.columns)(*[1] * count, gap=gap)
            boxes = [share.sized(min(share.w, length), min(share.h, length)) for share in shares]
            places += [Place(box, -90 * edge % 360) for box in (boxes[::-1] if edge < 2 else boxes)]
    return inner.inset(0, depth + gap), tuple(places)
