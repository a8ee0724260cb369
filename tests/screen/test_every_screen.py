from itertools import combinations

import pygame
import pytest
from pygame import Rect

from ratscrew.engine.cards import parse_cards
from ratscrew.ui.render.box import Box
from ratscrew.ui.widgets import layout
from ratscrew.ui.widgets.pile import lying
from tests.gallery import screens


@pytest.mark.parametrize(("size", "seats"), [((800, 480), 2), ((800, 480), 8), ((540, 960), 4)])
def test_no_text_is_clipped_overlapping_or_tiny(cabinet, size, seats):
    faults = set()
    for name, rig in screens(lambda *flags, **options: cabinet(*flags, size=size, **options), seats):
        labels = [(label.words, Rect(label.box)) for label in rig.loop.frame.labels]
        faults |= {(name, words, "clipped") for words, box in labels if not rig.screen.get_rect().contains(box)}
        small = (label for label in rig.loop.frame.labels if min(label.box.size) / label.lines < 8)
        faults |= {(name, label.words, "tiny") for label in small if len(label.words) > 3}
        faults |= {(name, a, b) for (a, one), (b, other) in combinations(labels, 2) if one.colliderect(other)}
    assert not faults


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080), (1080, 1920), (1000, 1000), (2560, 1080)])
@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("cocktail", [False, True])
def test_the_parts_of_the_table_never_overlap(size, seats, cocktail):
    places = layout.table(Box(0, 0, *size), seats, cocktail)
    parts = [
        Rect(box)
        for box in (
            places.pictures,
            places.score,
            places.clock,
            places.status_bar,
            places.arena,
            places.news,
            *(seat.box for seat in places.seats),
        )
    ]
    assert len(parts) == 6 + seats
    assert all(Rect((0, 0), size).contains(part) for part in parts)
    assert not any(one.colliderect(other) for one, other in combinations(parts, 2))


def test_at_a_cocktail_table_the_seats_go_clockwise_each_facing_its_edge():
    places = layout.table(Box(0, 0, 1000, 1000), 4, True).seats
    assert [place.facing for place in places] == [0, 270, 180, 90]
    assert [tuple(round(axis / 500) for axis in place.box.centre) for place in places] == [
        (1, 2),
        (0, 1),
        (1, 0),
        (2, 1),
    ]


def test_the_top_view_hides_the_cards_underneath_until_the_pointer_is_over_them(cabinet):
    rig = cabinet("--input", "keyboard", hands=["2C 9D 4S", "7H 5S 3C"], config='screen.pile_view = "top"')
    for key in "AKA":
        rig.key(key, then=750)
    top = layout.table(rig.loop.stage, 2, False).top_card

    def visible():
        return [rig.shows(lying(card, top.h, rig.loop.frame.style)) for card in parse_cards("2C 7H 9D")]

    assert visible() == [False, False, True]
    pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=top.centre))
    rig.wait(40)
    assert visible() == [True, True, True]


def test_with_reduced_motion_a_card_lands_and_nothing_moves(cabinet):
    rig = cabinet("--input", "keyboard", hands=["2C 9D", "7H 5S"], config="screen.reduced_motion = true")
    rig.key("A", then=40)
    landed = pygame.image.tobytes(rig.screen, "RGB")
    rig.wait(200)
    assert len(rig.events()) == 1 and pygame.image.tobytes(rig.screen, "RGB") == landed
