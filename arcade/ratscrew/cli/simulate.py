"""`ratscrew simulate`."""

import json
import sys
from argparse import Namespace
from statistics import mean, median

from ratscrew.bots.levels import BOTS
from ratscrew.bots.simulation import ENDLESS, Outcomes, cores, simulate
from ratscrew.config.load import load
from ratscrew.config.values import nearest
from ratscrew.engine.game import FEWEST_SEATS, MOST_SEATS
from ratscrew.engine.presses import SECOND
from ratscrew.errors import UserError
from ratscrew.words import minutes_and_seconds

from .arguments import setting_flags

MOST_GAMES = 1_000_000


def run(args: Namespace) -> int:
    config = load(args.config, setting_flags(args)).config
    rules = config.rule_sets().get(config.game.rules)
    seats = args.seats.lower().replace(",", " ").split()
    known = BOTS
    for name in seats:
        if name not in known:
            raise UserError(
                f"--seats: no bot is called {name!r}{nearest(name, known) or ': choose from ' + ', '.join(known)}"
            )
    if not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
        raise UserError(f"--seats: name {FEWEST_SEATS} to {MOST_SEATS} bots, not {len(seats)}")
    if not 1 <= args.games <= MOST_GAMES:
        raise UserError(f"--games must be from 1 to {MOST_GAMES:,}")

    total = Outcomes()
    tenths = 0
    for batch in simulate(rules, seats, args.games, args.seed, cores()):
        total.add(batch)
        # A terminal gets one line that counts up; a log gets ten lines at most.
        if sys.stderr.isatty() or len(total.cards) * 10 // args.games > tenths:
            tenths = len(total.cards) * 10 // args.games
            ending = "\r" if sys.stderr.isatty() and tenths < 10 else "\n"
            print(f"{len(total.cards):,} of {args.games:,} games", end=ending, file=sys.stderr, flush=True)

    wins = [total.wins[seat] for seat in range(1, len(seats) + 1)]
    shares = {
        name: total.patterns[name] / sum(total.cards) for name in (rules.patterns if rules else sorted(total.patterns))
    }
    if args.json:
        report = {"rules": config.game.rules, "seats": seats, "games": args.games, "seed": args.seed, "wins": wins}
        report |= {"endless": total.endless, "mean_cards": mean(total.cards), "median_cards": median(total.cards)}
        print(json.dumps(report | {"median_seconds": median(total.lengths) / SECOND, "patterns": shares}))
        return 0
    print(f"{args.games:,} games of {config.game.rules}")
    for seat, (name, won) in enumerate(zip(seats, wins, strict=True), 1):
        print(f"  seat {seat}  {name:8} won {won:7,}  {won / args.games:6.1%}")
    print(f"  cut off as endless at {ENDLESS:,} cards: {total.endless:,}")
    length = minutes_and_seconds(round(median(total.lengths)))
    print(f"Length: {mean(total.cards):,.0f} cards on average; the median game takes {length}")
    print(
        "Share of cards that show each pattern",
        *(f"  {name:14}{share:6.1%}" for name, share in shares.items()),
        sep="\n",
    )
    return 0
