"""Each effect, and which event makes it. Every card sounds the same, so no sound hints at a pattern."""

from collections.abc import Callable

from ratscrew.engine.events import CardPlayed, Event, GameOver, Misslap, PileTaken, Tilt, TooLate, WrestleBegan
from ratscrew.translation import N_

from .synth import Wave, chord, hiss, horn, pluck, thump, tune

EFFECTS: dict[str, Callable[[], Wave]] = {
    "card": lambda: chord(hiss(0.06, 0.7, 0.45), thump(320, 170, 0.05, 0.3)),
    "slap": lambda: chord(
        hiss(0.14, 0.9, 0.45),
        thump(190, 55, 0.25, 0.45),
        tune([0.0] * 1500, *(pluck(note, 0.09, 0.35) for note in (12, 16, 19)), pluck(24, 0.3, 0.35)),
    ),
    "no_show": lambda: tune(*(hiss(0.045, 0.3 + step / 10, 0.4) for step in range(6))),
    "misslap": lambda: chord(thump(130, 50, 0.15, 0.5), horn(-11, -17, 0.35, 0.35)),
    "too_late": lambda: chord(thump(150, 80, 0.1, 0.4), horn(-2, -5, 0.14, 0.2)),
    "tilt": lambda: tune(*(horn(note, note - 1, 0.16, 0.4) for note in (6, 0, 6, 0))),
    "wrestle": lambda: tune(horn(0, 0, 0.12, 0.4), horn(7, 7, 0.12, 0.4), horn(12, 13, 0.35, 0.4)),
    "victory": lambda: tune(*(horn(note, note, 0.13, 0.4) for note in (0, 1, 4, 7, 8, 7)), horn(12, 12, 0.6, 0.4)),
    "sudden_death": lambda: chord(thump(90, 45, 0.9, 0.5), tune(horn(-12, -12, 0.3, 0.4), horn(-11, -11, 0.6, 0.4))),
    "tick": lambda: pluck(19, 0.15, 0.5),
}
TITLES = {
    "card": N_("Card"),
    "slap": N_("Slap"),
    "no_show": N_("No Show"),
    "misslap": N_("Mis-slap"),
    "too_late": N_("Too late"),
    "tilt": N_("Tilt"),
    "wrestle": N_("Wrestle"),
    "victory": N_("Victory"),
    "sudden_death": N_("Sudden death"),
    "tick": N_("Tick"),
}


def effect_of(event: Event) -> str | None:
    if isinstance(event, PileTaken):
        return "no_show" if event.by == "no_show" else "slap"
    return {
        CardPlayed: "card",
        Misslap: "misslap",
        TooLate: "too_late",
        Tilt: "tilt",
        WrestleBegan: "wrestle",
        GameOver: "victory",
    }.get(type(event))
