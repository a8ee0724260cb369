"""Each seat's figures at the end of a game."""

from ratscrew.engine.presses import MS
from ratscrew.match.result import result_of
from tests.storage.games import RACE, finished


def test_a_reaction_is_shown_without_its_handicap():
    winner = result_of(finished(RACE[0], "0 f1, 700 f2, 1000 s2, 1500 s2", handicap_ms=[0, 100])).seats[0]
    assert (winner.seat, winner.best) == (2, 300 * MS)


def test_a_slap_just_too_late_is_counted_as_that():
    match = finished(["5C 9C 2H", "5D 8D 3H"], "0 f1, 700 f2, 1400 f1, 1410 s2", late_ms=100)
    [late] = (seat for seat in result_of(match).seats if seat.seat == 2)
    assert (late.too_lates, late.misslaps, late.tilts) == (1, 0, 0)


def test_the_race_shown_again_is_the_closest():
    presses = "0 f1, 700 f2, 1000 s2, 1040 s1, 2100 f2, 2800 f1, 3200 s2, 3220 s1, 3500 f1"
    assert result_of(finished(["5C 9C 2H", "5D 9D"], presses)).closest.margin == 20 * MS
