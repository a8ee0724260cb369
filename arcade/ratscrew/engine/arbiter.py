"""Lets presses from every source into the game in the order they were made, not the order they came."""

from heapq import heappop, heappush

from .checks import nanoseconds, wrong_type
from .events import Event
from .game import Game
from .presses import Press


class Arbiter:
    """The way to play a `Game`: `submit` presses in any order, then `judge` up to a time to learn what happened."""

    def __init__(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise wrong_type("game", "a Game", game)
        self.game = game
        self.judged_until = -1
        self.judged: list[Press] = []
        """With the rules and the deal, all that is needed to play this game again."""
        self.late_presses = 0
        self._waiting: list[tuple[tuple[int, bool, int], Press]] = []

    def submit(self, press: Press) -> int:
        """Queue a press. Returns how many nanoseconds late it is, which is 0 unless its source broke its word.

        A verdict once announced is never taken back, so a late press counts from the first instant still open.
        """
        if type(press) is not Press or press.seat not in self.game.seats:
            self.game.check(press)
        late_by = 0
        if press.at <= self.judged_until:
            late_by = self.judged_until + 1 - press.at
            self.late_presses += 1
            press = press._replace(at=press.at + late_by)
        heappush(self._waiting, (press.order(), press))
        return late_by

    def judge(self, until: int) -> list[Event]:
        """Play up to and including `until`, the time up to which every source is complete."""
        if type(until) is not int:
            until = nanoseconds("until", until)
        events = []
        while self._waiting and self._waiting[0][1].at <= until:
            _, press = heappop(self._waiting)
            self.judged.append(press)
            events += self.game.press(press)
        if until > self.judged_until:
            self.judged_until = until
            events += self.game.advance(until)
        return events
