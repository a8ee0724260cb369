"""Finished games, without a screen."""

from ratscrew.match.match import Match
from ratscrew.match.players import Player
from ratscrew.palette import SEATS
from ratscrew.storage.entry import entry_of
from tests.engine.table import game_file

RACE = ["5C 9C", "5D 9D"], "0 f1, 700 f2, 1000 s2, 1004 s1, 2100 f2, 2800 f1, 3200 s2"
"""Seat 2 wins two piles of two, in 300 ms (by 4 ms) and in 400."""


def restored(file, bots=(), name=""):
    seats = range(1, len(file.hands) + 1)
    players = [Player(seat, "", SEATS[0], bot="easy" if seat in bots else None) for seat in seats]
    match = Match(file.rules, file.hands, players, 0, precise=True, name=file.table.rules if file.table else name)
    match.catch_up(file)
    return match


def finished(hands=RACE[0], presses=RACE[1], bots=(), name="", **settings):
    return restored(game_file(hands, presses, **settings), bots, name)


def keep(store, match, initials=None):
    store.keep(match.kept_file(), entry_of(match), initials)
    store.flush()
