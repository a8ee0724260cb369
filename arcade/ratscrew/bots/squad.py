"""All the bots of one game. They are made with it, so no plan can land in the next."""

from collections.abc import Iterator, Mapping
from random import Random

from ratscrew.engine.arbiter import Arbiter
from ratscrew.engine.events import Event
from ratscrew.engine.game import Game, Turn, Wrestle

from .bot import NEVER, BotMaker, Sight


class Squad:
    def __init__(self, arbiter: Arbiter, makers: Mapping[int, BotMaker], random: Random) -> None:
        self._arbiter = arbiter
        self._bots = [make(seat, arbiter.game.rules, Random(random.random())) for seat, make in makers.items()]

    def see(self, now: int) -> None:
        """The game as it stands has just been put in front of the players."""
        sight = _sight(self._arbiter.game)
        for bot in self._bots:
            bot.see(sight, now)

    def look_away(self) -> None:
        for bot in self._bots:
            bot.look_away()

    def press(self, until: int) -> None:
        for bot in self._bots:
            while bot.next_at <= until:
                self._arbiter.submit(bot.press())

    def play_out(self, most_cards: int, most_presses: int = NEVER, until: int = NEVER) -> Iterator[Event]:
        """Run the game with nobody to wait for, until it ends, stands still or reaches a limit.

        The limits are for the whole game: cards played, presses judged, and game time in nanoseconds.
        """
        arbiter, game, bots = self._arbiter, self._arbiter.game, self._bots
        self.see(max(0, arbiter.judged_until))
        while game.cards_played < most_cards and len(arbiter.judged) < most_presses:
            now = NEVER if game.phase.due is None else game.phase.due
            for bot in bots:
                if bot.next_at < now:
                    now = bot.next_at
            if now == NEVER or now > until:
                return
            self.press(now)
            if events := arbiter.judge(now):
                self.see(now)
                yield from events


def _sight(game: Game) -> Sight:
    phase = game.phase
    if isinstance(phase, Wrestle):
        return Sight(game.cards_played, tuple(game.pile), game.patterns, None, tuple(phase.last_press), phase.due)
    return Sight(game.cards_played, tuple(game.pile), game.patterns, phase.seat if isinstance(phase, Turn) else None)
