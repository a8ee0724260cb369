"""The line above the pile: whose flip it is, chances left, the No Show countdown, the winning pattern."""

from ratscrew.engine.game import Claim, Wrestle
from ratscrew.engine.presses import SECOND, ns
from ratscrew.match.match import Match
from ratscrew.palette import ALARM, DARK_GOLD, GOLD, NIGHT, PAPYRUS, Colour
from ratscrew.translation import _, ngettext
from ratscrew.ui.art import shapes
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame, still
from ratscrew.words import minutes_and_seconds, shouted, why

from .pile import on_show

MOST_BEADS = 6
LAST_SECONDS = 10


def status_bar(frame: Frame, box: Box, match: Match, time: int) -> None:
    game, verdict = match.game, match.history.verdict
    if game.rules.time_limit_ms:
        box, corner = box.columns(4.6, 1, gap=box.h * 0.15)
        _clock(frame, corner, -((time - ns(game.rules.time_limit_ms)) // SECOND))
    if isinstance(game.phase, Wrestle):
        _countdown(frame, box, _("ARM WRESTLE!"), GOLD, game.phase.due - time, ns(game.rules.wrestle_ms))
    elif isinstance(game.phase, Claim):
        words = _("NO SHOW: to {name}", name=match.players[game.phase.seat].name)
        _countdown(frame, box, words, ALARM, game.phase.due - time, ns(game.rules.no_show_ms))
    elif verdict and not game.pile and (match.winner or time - verdict.taken.at < on_show(match)):
        headline(frame, box, shouted(why(verdict.taken, secret=match.spec.secret)), GOLD, GOLD)
    elif match.on_turn and game.challenge:
        payer = match.players[match.on_turn]
        ranks = " ".join(game.rules.chances.ranks)
        _chances(frame, box, payer.name, payer.colour, game.challenge.left, game.challenge.chances, ranks)
    elif match.on_turn:
        player = match.players[match.on_turn]
        headline(frame, box, _("{name} to flip", name=player.name), player.colour)


@still
def headline(frame: Frame, box: Box, words: str, colour: Colour, rim: Colour = DARK_GOLD) -> None:
    frame.text(words, frame.plaque(box, rim).sized(box.w * 0.92, box.h * 0.8), colour, bold=True)


@still
def _chances(frame: Frame, box: Box, name: str, colour: Colour, left: int, chances: int, ranks: str) -> None:
    inside = frame.plaque(box, GOLD).sized(box.w * 0.94, box.h * 0.8)
    beads = chances if chances <= MOST_BEADS else 0
    size = round(min(inside.h * 0.7, inside.w / 16))
    words, row = inside.columns(inside.w - beads * size * 1.15, beads * size * 1.15)
    line = ngettext(
        "{name}: {count} chance for {ranks}", "{name}: {count} chances for {ranks}", left, name=name, ranks=ranks
    )
    frame.text(line, words.scaled(0.97, 0.85), colour, bold=True)
    for index in range(beads):
        frame.put(shapes.bead(size, GOLD if index < left else NIGHT, DARK_GOLD), row.at((index + 0.5) / beads, 0.5))


def _countdown(frame: Frame, box: Box, words: str, colour: Colour, left: int, length: int) -> None:
    left = max(0, left)
    title, bar, seconds = (
        frame.plaque(box, colour).sized(box.w * 0.94, box.h * 0.8).columns(5.6, 3, 1.2, gap=box.h * 0.2)
    )
    frame.text(words, title, colour, bold=True)
    frame.bar(bar.scaled(1, 0.4), left / max(1, length), colour)
    frame.text(f"{left / SECOND:.1f}", seconds, PAPYRUS, bold=True)


def _clock(frame: Frame, box: Box, seconds: int) -> None:
    colour = ALARM if seconds <= LAST_SECONDS else PAPYRUS
    frame.plaque(box, ALARM if seconds <= 0 else DARK_GOLD)
    if seconds > 0:
        frame.text(minutes_and_seconds(seconds * SECOND), box.scaled(0.85, 0.8), colour, bold=True)
    else:
        frame.text(_("SUDDEN DEATH"), box.scaled(0.85, 0.84), colour, bold=True, lines=2)
