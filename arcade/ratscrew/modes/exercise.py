"""A few cards that end in one pattern, played by the real referee for a learner to slap."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ratscrew.engine.cards import CHALLENGE_RANKS, DECK, RANKS, SUITS, Card, Hands
from ratscrew.engine.patterns import PATTERNS, showing
from ratscrew.engine.rules import LARGEST_COUNT, Chances, Rules

TRIES = 60


def exercise(name: str, rules: Rules, seats: tuple[int, int], random: Random) -> tuple[Rules, Hands, int]:
    """Rules with no penalties, hands for these two seats, and how many cards must be flipped."""
    run = _run_up(name, (name, *rules.patterns), random)
    hands: dict[int, list[Card]] = {seat: [] for seat in seats}
    on_turn, waiting = sorted(seats)
    challenged = False
    for card in run:
        hands[on_turn].append(card)
        if card.rank in CHALLENGE_RANKS or not challenged:
            on_turn, waiting = waiting, on_turn
        challenged |= card.rank in CHALLENGE_RANKS
    # A spare card each, so that nobody runs dry and claims the pile.
    for hand, spare in zip(hands.values(), (card for card in DECK if card not in run), strict=False):
        hand.append(spare)
    gentle = Rules(rules.preset, (name,), Chances(*[LARGEST_COUNT] * 4), burn=0, slap_in=True)
    dealt = tuple(tuple(hands.get(seat, ())) for seat in range(1, max(seats) + 1))
    return replace(gentle, auto_flip_ms=0, tilt_misses=0), dealt, len(run)


def _run_up(name: str, in_force: Sequence[str], random: Random) -> tuple[Card, ...]:
    """Cards whose last completes the pattern, and none before it completes any, where that can be had."""
    for _ in range(TRIES):
        first, *rest = _variation(name, random)
        extra = random.sample([card for card in DECK if card not in (first, *rest)], random.randint(0, 2))
        run = (first, *extra, *rest) if 0 in PATTERNS[name].places else (*extra, first, *rest)
        if not any(showing(in_force, run[:count]) for count in range(1, len(run))):
            return run
    return PATTERNS[name].example


def _variation(name: str, random: Random) -> tuple[Card, ...]:
    """A random walk from the pattern's example, through piles that still show it."""
    pattern = PATTERNS[name]
    cards = pattern.example
    for _ in range(TRIES):
        suits = dict(zip(SUITS, random.sample(SUITS, len(SUITS)), strict=True))
        steps = [random.randrange(len(RANKS))] * len(cards)
        if random.random() < 0.7:
            steps = [step * random.choice((-1, 0, 1)) for step in steps]
        moved = tuple(
            Card(RANKS[(RANKS.index(card.rank) + step) % len(RANKS)], suits[card.suit]) if card in DECK else card
            for card, step in zip(cards, steps, strict=True)
        )
        if pattern.shows(moved) and len(set(moved)) == len(moved):
            cards = moved
    return cards
