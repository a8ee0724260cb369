"""The owner's counters, in words."""

from collections.abc import Iterator, Mapping

from ratscrew.engine.presses import MS
from ratscrew.words import counted, minutes_and_seconds

LONGEST_BAND = 15


def group(counters: Mapping[str, int], name: str) -> dict[str, int]:
    return {key.partition("/")[2]: count for key, count in sorted(counters.items()) if key.startswith(f"{name}/")}


def audit_lines(counters: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    finished = counters.get("games/finished", 0)
    yield "Games", f"{counters.get('games/started', 0):,}, of which {finished:,} finished"
    if finished:
        yield "Mean length", minutes_and_seconds(counters.get("games/finished ms", 0) * MS // finished)
    for band, games in group(counters, "lengths").items():
        minutes = int(band)
        yield (
            f"{minutes} min or more" if minutes == LONGEST_BAND else f"{minutes} to {minutes + 1} min",
            counted(games, "game"),
        )
    for seat, races in group(counters, "races").items():
        yield f"{seat.capitalize()} races won", f"{counters.get(f'races won/{seat}', 0):,} of {races:,}"
    for switch, presses in group(counters, "presses").items():
        yield f"{switch.capitalize()} presses", f"{presses:,}"
