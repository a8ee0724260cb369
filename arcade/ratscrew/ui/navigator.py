"""Makes each scene, so that scenes need not import one another."""

from dataclasses import replace
from random import Random

from ratscrew.cli.cabinet import Cabinet
from ratscrew.engine.cards import deal
from ratscrew.engine.game import FEWEST_SEATS
from ratscrew.engine.presses import MS
from ratscrew.engine.rules import MYSTERY, Rules, mystery
from ratscrew.match.match import Match
from ratscrew.match.players import Player
from ratscrew.modes.choices import PACES, Setup
from ratscrew.storage.entry import entry_of
from ratscrew.storage.game_file import GameFile, Table
from ratscrew.ui.scenes.attract import Attract
from ratscrew.ui.scenes.drill_report import Practice
from ratscrew.ui.scenes.initials import Initials
from ratscrew.ui.scenes.lobby import Lobby
from ratscrew.ui.scenes.results import Results
from ratscrew.ui.scenes.resume import Resume
from ratscrew.ui.scenes.scene import Scene
from ratscrew.ui.scenes.table import COUNTDOWN, Play

KIOSK_MINUTES = 3
DEMO_BOTS = 4


class Flow:
    def __init__(self, cabinet: Cabinet, random: Random) -> None:
        self.cabinet = cabinet
        self.random = random
        self._rule_sets = cabinet.config.rule_sets() | {MYSTERY: mystery(Random(0))}
        self.rule_names = list(self._rule_sets)

    def first(self, now: int, given: GameFile | None) -> Scene:
        if journal := self.cabinet.store.read_journal():
            match = self.restore(journal)
            match.catch_up(journal)
            if not match.winner and not given and self.cabinet.config.game.players:
                return Resume(self, now, match)
            self.cabinet.store.keep(match.kept_file(), entry_of(match))
        if given:
            holders = [seat for seat, hand in enumerate(given.hands, 1) if hand]
            bots = min(self.cabinet.config.game.bots, len(holders))
            people = set(holders[: len(holders) - bots])
            return self.play(now, replace(self.walk_up(people), bots=bots, places=len(given.hands), given=given))
        return self.attract(now) if self.cabinet.config.game.players else self.play(now, self.quick_setup())

    def attract(self, now: int) -> Scene:
        return Attract(self, now)

    def lobby(self, now: int, setup: Setup) -> Scene:
        self.cabinet.start_sound()
        # Seats change hands in the lobby, so initials last only through rematches.
        return Lobby(self, now, replace(setup, places=self.cabinet.config.cabinet.seats, given=None, initials={}))

    def practice(self, now: int, setup: Setup, seat: int) -> Scene:
        return Practice(self, now, setup, seat)

    def play(self, now: int, setup: Setup, *, countdown: bool = False) -> Scene:
        return Play(self, now, self._match(now + COUNTDOWN * countdown, setup, self.random), setup)

    def resume(self, now: int, match: Match) -> Scene:
        """With a setup that gives a rematch the same choices."""
        rules, players = match.game.rules, match.players.values()
        setup = self.walk_up({player.seat for player in players if not player.bot and match.took_part(player.seat)})
        bots = [player.bot for player in players if player.bot]
        setup.bots, setup.bot_level, setup.places = len(bots), bots[0] if bots else setup.bot_level, len(players)
        setup.rules = match.name if match.name in self.rule_names else setup.rules
        setup.minutes, setup.slap_in = rules.time_limit_ms / 60_000, rules.slap_in
        setup.handicaps = {player.seat: player.handicap_ms for player in players}
        setup.pace = min(
            PACES, key=lambda pace: abs(self.rules_for(replace(setup, pace=pace)).card_gap_ms - rules.card_gap_ms)
        )
        match.start(now + COUNTDOWN)
        return Play(self, now, match, setup)

    def restore(self, file: GameFile) -> Match:
        """The table of a game file, before its first card."""
        table = file.table or Table()
        people = self._people(file.rules, len(file.hands))
        players = [person.as_bot(level) if (level := table.bots.get(str(person.seat))) else person for person in people]
        return Match(file.rules, file.hands, players, 0, precise=table.precise, random=self.random, name=table.rules)

    def initials(self, now: int, results: Results) -> Scene:
        return Initials(self, now, results)

    def results(self, now: int, match: Match, setup: Setup) -> Scene:
        return Results(self, now, match, setup)

    def service(self, now: int, behind: Scene) -> Scene:
        from ratscrew.ui.scenes.service.main import Service  # Seldom wanted, and launch is the quicker for it.

        return Service(self, now, behind)

    def demo(self, now: int) -> Match:
        """With its own dice, so that `--seed` deals the same however long the attract mode ran."""
        setup = replace(self.walk_up(set()), bots=min(DEMO_BOTS, self.cabinet.config.cabinet.seats), minutes=0)
        return self._match(now, setup, Random(now))

    def quick_setup(self) -> Setup:
        """What the deal key starts."""
        game = self.cabinet.config.game
        setup = self.walk_up(set(range(1, game.players + 1)))
        return setup if game.players or game.bots else replace(setup, bots=DEMO_BOTS)

    def rules_for(self, setup: Setup) -> Rules:
        """As the lobby shows them."""
        return setup.adjust(self._rule_sets[setup.rules], setup.seats, precise=True)

    def players(self, setup: Setup, rules: Rules, seats: int) -> list[Player]:
        bots = setup.bot_seats
        return [
            person.as_bot(setup.bot_level) if person.seat in bots else person for person in self._people(rules, seats)
        ]

    def _people(self, rules: Rules, seats: int) -> list[Player]:
        return [
            self.cabinet.player(seat)._replace(handicap_ms=rules.handicap(seat) / MS) for seat in range(1, seats + 1)
        ]

    def walk_up(self, people: set[int]) -> Setup:
        """These people, with the config's choices."""
        config = self.cabinet.config
        game = config.game
        untimed_kiosk = self.cabinet.kiosk and not self._rule_sets[game.rules].time_limit_ms
        minutes = (KIOSK_MINUTES if untimed_kiosk else None) if game.minutes == "auto" else game.minutes
        handicaps: dict[int, float] = {
            number: seat.handicap_ms for number, seat in config.seat.items() if seat.handicap_ms
        }
        return Setup(game.rules, game.bots, game.bot_level, game.pace, minutes, people, handicaps=handicaps)

    def _match(self, start: int, setup: Setup, random: Random) -> Match:
        precise = all(map(self.cabinet.switches.on_pins, setup.people))
        if setup.given:
            rules, hands = setup.given.rules, setup.given.hands
        else:
            joined = [*setup.people, *setup.bot_seats]
            # Empty seats are at the table only where someone could slap in at one.
            seats = setup.seats if self.rules_for(setup).slap_in else max(FEWEST_SEATS, *joined)
            base = mystery(random) if setup.rules == MYSTERY else self._rule_sets[setup.rules]
            rules = setup.adjust(base, seats, precise=precise)
            hands = deal(random, seats, joined, rules.deck)
        players = self.players(setup, rules, len(hands))
        return Match(
            rules,
            hands,
            players,
            start,
            precise=precise,
            random=random,
            name="" if setup.given else setup.rules,
        )
