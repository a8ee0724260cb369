"""Plays a game file through the referee."""

from ratscrew.engine.arbiter import Arbiter
from ratscrew.engine.events import Event
from ratscrew.engine.game import Game
from ratscrew.match.limits import MOST_CARDS

from .game_file import GameFile


def replay(file: GameFile) -> tuple[Game, list[Event]]:
    if file.end is None:
        raise ValueError("end_ms is missing, so there is no telling how far to replay")
    game = Game(file.rules, file.hands)
    arbiter = Arbiter(game)
    for press in file.presses:
        arbiter.submit(press)
    # In steps, since an endless deal with auto flip would fill any memory before a distant `end_ms`.
    stops = sorted({press.at for press in file.presses if press.at < file.end} | {file.end})
    events: list[Event] = []
    for stop in stops:
        while arbiter.judged_until < stop:
            events += arbiter.judge(stop if game.phase.due is None else min(stop, game.phase.due))
            if game.cards_played > MOST_CARDS:
                raise ValueError(f"more than {MOST_CARDS:,} cards are played before end_ms, which is the limit")
    return game, events
