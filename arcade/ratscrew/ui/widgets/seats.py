"""A seat's tablet: who it is, how many cards it holds, and what is happening to it."""

from typing import NamedTuple

from ratscrew import words
from ratscrew.bots.levels import ADAPTIVE
from ratscrew.engine.events import Misslap, TooLate
from ratscrew.engine.presses import MS
from ratscrew.match.match import Match
from ratscrew.match.players import Player
from ratscrew.modes.guardians import GUARDIANS
from ratscrew.palette import ALARM, DEEP_LAPIS, DUSK, GOLD, LAPIS, NIGHT, PAPYRUS, SANDSTONE, Colour
from ratscrew.translation import _, ngettext
from ratscrew.ui.art import cards, emblems
from ratscrew.ui.art.svg import mix
from ratscrew.ui.render.frame import Frame, still
from ratscrew.words import milliseconds
from ratscrew_hardware.wiring import Control

from .layout import Place
from .pile import on_show

LINGER = 1500 * MS


class Status(NamedTuple):
    words: str = ""
    colour: Colour = PAPYRUS
    lit: bool = False
    dim: bool = False


def status(match: Match, seat: int, time: int) -> Status:
    game, history = match.game, match.history
    on_turn = match.on_turn == seat
    slip, verdict = history.slips.get(seat), history.verdict
    if match.winner == seat:
        return Status(_("WINNER"), GOLD, lit=True)
    if game.seats[seat].out or (match.winner and not game.seats[seat].hand):
        return Status(_("OUT") if match.took_part(seat) else _("EMPTY"), DUSK, dim=True)
    if history.wrestle and seat in history.wrestle.seats:
        return Status(_("HAMMER IT!"), GOLD, lit=True)
    if left := game.tilt_left(seat):
        return Status(
            _("TILT · YOUR FLIP") if on_turn else _("TILT: {count} more", count=left - 1) if left > 1 else _("TILT"),
            ALARM,
            on_turn,
        )
    if slip and time - slip.at < LINGER and (not verdict or slip.at >= verdict.taken.at):
        if isinstance(slip, Misslap):
            return Status(
                _("MIS-SLAP -{count}", count=len(slip.burned)) if slip.burned else _("MIS-SLAP"), ALARM, on_turn
            )
        if isinstance(slip, TooLate):
            return Status(_("TOO LATE"), SANDSTONE, on_turn)
    if verdict and verdict.taken.seat == seat and time - verdict.taken.at < on_show(match):
        return Status(ngettext("+{count} CARD", "+{count} CARDS", verdict.taken.cards), GOLD, lit=True)
    if on_turn:
        return Status(_("TO FLIP") if match.players[seat].bot else _("YOUR FLIP"), GOLD, lit=True)
    if verdict and time - verdict.taken.at < LINGER and seat in verdict.reactions:
        behind = verdict.reactions[seat] - min(verdict.reactions.values())
        return Status(
            "+" * bool(behind) + milliseconds(behind or verdict.reactions[seat], precise=match.spec.precise), SANDSTONE
        )
    if not game.seats[seat].hand:
        return Status(_("SLAP A PATTERN") if game.rules.slap_in else _("LAST CHANCE"), SANDSTONE, dim=True)
    return Status()


@still
def tablet(frame: Frame, place: Place, player: Player, count: int | None, status: Status) -> None:
    colour = mix(player.colour, NIGHT, 0.45) if status.dim else player.colour
    with frame.facing(*place) as (frame, box):
        fill = NIGHT if status.dim else mix(LAPIS, player.colour, 0.12) if status.lit else DEEP_LAPIS
        inside = frame.plaque(box, player.colour if status.lit else mix(colour, NIGHT, 0.45), fill)
        hand_width = 0 if count is None else inside.h * 0.74
        about, hand = inside.columns(inside.w - hand_width, hand_width, gap=inside.h * 0.04)
        note = _note(player)
        rows = about.rows(1.15, 1, 0.85) if note else about.rows(1.15, 1)
        badge, name = rows[0].columns(rows[0].h, rows[0].w - rows[0].h, gap=inside.h * 0.04)
        frame.put(emblems.seat_mark(player.seat, badge.h, colour), badge.centre)
        frame.text(player.name, name, colour, bold=True, align="left")
        frame.text(status.words, rows[1], status.colour, align="left")
        frame.text(note, rows[-1], SANDSTONE, align="left")
        if count is None:
            return
        height = round(hand.h * 0.94)
        for depth in range(min(3, -(-count // 12)) - 1, -1, -1):
            frame.put(
                cards.back(height),
                (hand.centre[0] + depth * height // 28, hand.centre[1] - depth * height // 40),
            )
        number = hand.sized(cards.card_width(height) * 0.92, height * 0.5)
        if count:
            frame.plaque(number, fill=NIGHT)
        frame.text(str(count), number.scaled(0.84, 0.92), PAPYRUS if count else DUSK, bold=True)
        frame.on_click(box, Control(player.seat, "flip"))


def _note(player: Player) -> str:
    if player.guardian:
        return _(GUARDIANS[player.guardian].title)
    if player.bot == ADAPTIVE and not player.slap_key:
        return _("adapts to keep it close")
    if player.bot and not player.slap_key:
        return _("{level} bot", level=words.name(player.bot))
    handicap = _("+{time} ms", time=f"{player.handicap_ms:g}") if player.handicap_ms else ""
    if not player.slap_key:
        return handicap and _("handicap {time}", time=handicap)
    slap, flip = words.name(player.slap_key), words.name(player.flip_key or "-")
    return f"{slap}, {flip} · {handicap}" if handicap else _("{slap} slap · {flip} flip", slap=slap, flip=flip)
