import weakref

from pygame import Surface

from ratscrew.ui.render.frame import Frame, Style, still


@still
def poster(frame, number):
    frame.put(Surface((2, 2)), (number, 0))


@still
def counter(frame, number):
    frame.put(Surface((1, 1)), (number, 0))


def picture_of(draw, number):
    frame = Frame(Style())
    draw(frame, number)
    [(picture, _)] = frame.sprites
    return picture


def test_a_still_is_drawn_once_and_not_mistaken_for_another():
    assert picture_of(poster, 1) is picture_of(poster, 1)
    assert picture_of(counter, 1).get_size() == (1, 1)


def test_play_frees_the_pictures_of_a_screen_seen_long_ago():
    picture = weakref.ref(picture_of(poster, 2))
    assert picture() is not None
    for number in range(200):
        picture_of(counter, number)
    assert picture() is None
