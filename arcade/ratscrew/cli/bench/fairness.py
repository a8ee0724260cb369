"""Seeded races between four like hands, from the mock pins through the debounce to the verdict."""

from collections import Counter
from dataclasses import replace
from random import Random

from ratscrew.engine.arbiter import Arbiter
from ratscrew.engine.cards import Card, parse_cards
from ratscrew.engine.events import PileTaken
from ratscrew.engine.game import Game
from ratscrew.engine.presses import MS, SECOND, Press
from ratscrew.engine.rules import PRESETS
from ratscrew_hardware.buttons import Buttons
from ratscrew_hardware.mock import MockEdges
from ratscrew_hardware.wiring import Wiring

from .figure import Figure
from .harness import VirtualClock

RACES = 100_000
CHI_SQUARED_AT_1_PERCENT = 11.34
TICK = MS // 10
"""Stamps are this coarse so that exact ties, where an ordering by seat could show, are common."""


def fairness(races: int = RACES) -> list[Figure]:
    random, clock = Random(1), VirtualClock()
    seats = {pin: control.seat for control, pin in Wiring().buttons.items() if control.button == "slap"}
    edges = MockEdges(seats, clock)
    buttons = Buttons(edges, clock)
    rules = replace(PRESETS["standard"], card_gap_ms=0, auto_flip_ms=0)
    fives, others = parse_cards("5C 5D"), parse_cards("2C 7D 9H 3S 4C 8D 6H TS")
    wins: Counter[int] = Counter()
    wrong = 0
    for _ in range(races):
        # The pair is completed by each seat equally often, since a dead-level wrestle goes by who played last.
        top = random.randrange(4)
        hands: list[tuple[Card, ...]] = [(others[seat], others[seat + 4]) for seat in range(4)]
        before = (top - 1) % 4
        hands[before] = (fives[0], *hands[before])
        hands[top] = (fives[1], *hands[top]) if top else (hands[top][0], fives[1])
        arbiter = Arbiter(Game(rules, tuple(hands)))
        for turn in range(top + 1 if top else 5):
            arbiter.submit(Press(turn, turn % 4 + 1, "flip"))

        start, landed = clock.now, {}
        for pin, seat in seats.items():
            landed[seat] = at = start + 300 * MS + random.randrange(100) * TICK
            for closed, delay in ((True, 0), (False, TICK), (True, random.randrange(2, 60) * TICK), (False, 40 * MS)):
                edges.inject(pin, closed, at + delay)
        events = []
        for now in (start + 300 * MS + random.randrange(20 * MS), start + 4 * SECOND):
            clock.now = now
            presses, complete_until = buttons.poll()
            for at, pin in presses:
                arbiter.submit(Press(at - start, seats[pin], "slap"))
            events += arbiter.judge(complete_until - start)
        [winner] = [event.seat for event in events if isinstance(event, PileTaken)]
        wins[winner] += 1
        wrong += landed[winner] != min(landed.values())

    even = races / len(seats)
    chi_squared = sum((wins[seat] - even) ** 2 / even for seat in seats.values())
    return [
        *(Figure(f"races won by seat {seat}", wins[seat], "races") for seat in seats.values()),
        Figure("chi-squared against an even split", chi_squared, "", at_most=CHI_SQUARED_AT_1_PERCENT),
        Figure("wrong winners", wrong, "races", at_most=0),
    ]
