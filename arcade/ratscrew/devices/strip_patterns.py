"""What the LED strip shows: a stretch for each seat. Like the lamps, it never looks at a card."""

from collections.abc import Callable, Sequence

from ratscrew.engine.events import Misslap
from ratscrew.engine.game import Claim, Wrestle
from ratscrew.engine.presses import MS
from ratscrew.match.match import Match
from ratscrew.palette import CARNELIAN, GOLD, Colour, rgb
from ratscrew_hardware.strip import Rgb

from . import lamp_patterns

DARK: Rgb = (0, 0, 0)
CHASE = 200 * MS

Glow = Callable[[int, float], Rgb]
"""The colour at a seat's stretch, some way (0 to 1) along it."""


def dim(colour: Colour) -> Rgb:
    red, green, blue = rgb(colour)
    return red // 8, green // 8, blue // 8


def dark(seat: int, along: float) -> Rgb:
    return DARK


def drift(colours: Sequence[Colour], now: int) -> Glow:
    """Each seat's colour, with a gold band walking round the table."""
    head = now // CHASE / 8 % len(colours)
    return lambda seat, along: rgb(GOLD) if (head - seat + 1 - along) % len(colours) < 0.4 else dim(colours[seat - 1])


def victory(colour: Colour, now: int) -> Glow:
    step = now // CHASE
    return lambda seat, along: rgb(GOLD) if (int((seat + along) * 6) - step) % 3 == 0 else rgb(colour)


def in_play(match: Match, time: int) -> Glow:
    game, history, phase = match.game, match.history, match.game.phase
    if history.verdict and not game.pile and (match.winner or time - history.verdict.taken.at < lamp_patterns.PILE_WON):
        colour = match.players[history.verdict.taken.seat].colour
        return victory(colour, time) if match.winner else lambda seat, along: rgb(colour)

    def stretch(seat: int, along: float) -> Rgb:
        if seat not in game.seats or game.seats[seat].out:
            return DARK
        colour, slip = match.players[seat].colour, history.slips.get(seat)
        if isinstance(phase, Wrestle):
            share = (phase.presses[seat] + 1) / (max(phase.presses.values(), default=0) + 4)
            return rgb(colour) if seat in phase.last_press and along < share else DARK
        if game.tilt_left(seat) or (isinstance(slip, Misslap) and time - slip.at < lamp_patterns.MISSLAP):
            return rgb(CARNELIAN)
        if seat == match.on_turn and game.challenge:
            return rgb(GOLD) if along < game.challenge.left / game.challenge.chances else dim(colour)
        return (
            rgb(colour) if seat == match.on_turn or (isinstance(phase, Claim) and seat == phase.seat) else dim(colour)
        )

    return stretch
