"""Listens to the stream, and hands the store and the recorder what they keep."""

from dataclasses import replace

from ratscrew.match.match import Match
from ratscrew.match.result import MatchResult
from ratscrew.modes.mode import Mode
from ratscrew.storage.careers import appearances
from ratscrew.storage.match_files import game_file, kept_file
from ratscrew.storage.recorder import Recorder
from ratscrew.storage.store import Store

from .stream import Ended, Happening, Judged, Signed, Started


class Saving:
    def __init__(self, store: Store, recorder: Recorder) -> None:
        self._store, self._recorder = store, recorder
        self._mode: Mode | None = None
        """Of the game in play, if it is one to keep."""

    def hear(self, happening: Happening) -> None:
        match happening:
            case Started(mode):
                self._mode = mode if mode.kept else None
            case Judged(match, events) if self._mode:
                self._recorder.note(events)
                verdict = match.history.verdict
                if verdict and _resumable(match) and verdict.taken in events:
                    self._store.journal(kept_file(match, until=verdict.taken.at))
            case Ended(match, result, interrupted) if self._mode:
                self._recorder.finish(match.game, game_file(match))
                # A game that a shutdown cuts short is left in the journal, to be offered at the next start.
                if match.game.cards_played and not (interrupted and _resumable(match)):
                    keep(self._store, self._mode, match, result)
                self._mode = None
            case Signed(game, seat, initials):
                self._store.sign(game, seat, initials)


def keep(store: Store, mode: Mode, match: Match, result: MatchResult) -> None:
    mode.before_filing(match, result)
    entry = replace(mode.entry(result), appearances=appearances(result), rated=result.spec.rated)
    store.keep(kept_file(match), entry)


def _resumable(match: Match) -> bool:
    return bool(match.spec.people and match.history.verdict and not match.winner and match.played_out_from is None)
