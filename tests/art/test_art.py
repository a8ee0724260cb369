from itertools import combinations

import pygame
import pytest

from ratscrew.engine.cards import DECK, Card
from ratscrew.palette import GOLD, PAPYRUS, SEATS
from ratscrew.ui.art import cards, emblems, lettering, scenery


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("four_colour", [False, True])
def test_every_small_card_differs_in_the_strip_that_a_fan_shows(four_colour: bool) -> None:
    strip = (0, 0, int(cards.card_width(60) * 0.28), 30)
    assert len({pixels(cards.face(card, 60, four_colour=four_colour).subsurface(strip)) for card in DECK}) == 52


def test_no_index_crosses_the_edge_of_the_strip() -> None:
    for card in DECK:
        face = cards.face(card, 350)
        assert all(face.get_at((70, y)) == pygame.Color(PAPYRUS) for y in range(8, 145)), card


def test_four_colours_are_four() -> None:
    def inks(four_colour: bool) -> set[tuple[int, ...]]:
        faces = [cards.face(Card("3", suit), 350, four_colour=four_colour) for suit in "CDHS"]
        return {tuple(face.get_at((125, 175))) for face in faces}

    assert (len(inks(False)), len(inks(True))) == (2, 4)


@pytest.mark.parametrize("size", [24, 61, 333, 1001])
def test_pictures_are_the_size_asked_for(size: int) -> None:
    assert cards.face(Card("K", "S"), size).get_size() == (cards.card_width(size), size)
    assert cards.back(size).get_size() == (cards.card_width(size), size)
    assert emblems.seat_mark(3, size).get_size() == (size, size)
    assert emblems.pharaoh(size).get_height() == emblems.hand(SEATS[0], size).get_height() == size
    assert emblems.logo(size).get_width() == size


def test_seat_marks_differ_in_silhouette() -> None:
    masks = [pygame.mask.from_surface(emblems.seat_mark(seat, 24)) for seat in range(1, 9)]
    for one, other in combinations(masks, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.8


@pytest.mark.parametrize("seat", [0, 9])
def test_a_seat_that_does_not_exist_has_no_mark(seat: int) -> None:
    with pytest.raises(ValueError, match="no seat"):
        emblems.seat_mark(seat, 24)


@pytest.mark.parametrize("size", [(800, 480), (481, 803)])
def test_the_backdrop_is_opaque(size: tuple[int, int]) -> None:
    assert pygame.mask.from_surface(scenery.backdrop(size), 254).count() == size[0] * size[1]


@pytest.mark.parametrize("size", [(120, 24), (1400, 800)])
def test_a_plaque_has_cut_corners_and_a_solid_centre(size: tuple[int, int]) -> None:
    plaque = pygame.Surface(size, pygame.SRCALPHA)
    plaque.blits([(piece, (x, 0)) for piece, x in scenery.plaque(size)])
    assert plaque.get_at((0, 0)).a == plaque.get_at((size[0] - 1, size[1] - 1)).a == 0
    assert all(plaque.get_at((x, size[1] // 2)).a == 255 for x in range(size[0]))


@pytest.mark.parametrize("limit", [3, 90, 400])
def test_text_shrinks_to_fit(limit: int) -> None:
    line = lettering.text("Player 8 takes the pile", 80, GOLD, max_width=limit)
    assert limit * 0.7 <= line.get_width() <= limit


@pytest.mark.parametrize("words", ["", "two\nlines", "nul\0", "\u200b"])
def test_odd_text_is_still_one_line(words: str) -> None:
    assert lettering.text(words, 30, GOLD).get_height() < 45


@pytest.mark.parametrize("display", [False, True])
@pytest.mark.parametrize("alphabet", ["АЖЩЯЁЇЂ", "λξΨΊϊς", "ŵễİ"])
def test_each_letter_of_a_name_has_a_shape_of_its_own(alphabet, display):
    drawn = [lettering.text(f"Ж{letter}", 30, GOLD, display=display) for letter in f"{alphabet}中"]
    assert len({pygame.image.tobytes(line, "RGBA") for line in drawn}) == len(drawn)
    assert {line.get_height() for line in drawn} == {lettering.text("A", 30, GOLD, display=display).get_height()}
