"""The band under the pile: who took it, why and by how much; or what a seat did wrong."""

from ratscrew.engine.cards import CHALLENGE_RANKS, Card
from ratscrew.engine.events import Misslap, Tilt, TooLate
from ratscrew.engine.presses import SECOND, ns
from ratscrew.match.history import Slip, Verdict
from ratscrew.match.match import Match
from ratscrew.match.players import Player
from ratscrew.palette import ALARM, DARK_GOLD, GOLD, SANDSTONE, Colour
from ratscrew.ui.art import emblems
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame, still
from ratscrew.words import counted, milliseconds, why

from .photo_finish import Race, photo_finish

VERDICT_FRESH = 3 * SECOND
SUDDEN_DEATH = 3 * SECOND
SLIP_FRESH = 2 * SECOND


def news(frame: Frame, box: Box, match: Match, time: int) -> bool:
    """Returns whether there was any."""
    item = match.history.news
    if match.history.wrestle:
        bulletin(frame, box, None, "DEAD HEAT!", GOLD, "Hammer your SLAP button. Most presses takes the pile.")
        return True
    overtime = time - ns(match.game.rules.time_limit_ms)
    if match.sudden_death(time) and overtime < SUDDEN_DEATH and not match.winner:
        bulletin(frame, box, None, "SUDDEN DEATH!", ALARM, "Hold the most cards after the next pile to win.")
        return True
    if item is None or time > stale_at(item):
        return False
    match item:
        case Verdict():
            verdict(frame, box, match, item)
        case Misslap(_, seat, burned):
            cost = f"{match.players[seat].name} burns {counted(len(burned), 'card')}"
            bulletin(frame, box, match.players[seat], "MIS-SLAP!", ALARM, f"No pattern was showing. {cost}.")
        case TooLate(_, seat):
            bulletin(frame, box, match.players[seat], "TOO LATE", SANDSTONE, "That pattern was covered. No harm done.")
        case Tilt(_, seat):
            ban = f"{match.players[seat].name} cannot slap for {counted(match.game.rules.tilt_cards, 'card')}"
            bulletin(frame, box, match.players[seat], "TILT!", ALARM, f"No pattern there. {ban}.")
    return True


def stale_at(news: Verdict | Slip) -> int:
    return news.taken.at + VERDICT_FRESH if isinstance(news, Verdict) else news.at + SLIP_FRESH


def verdict(frame: Frame, box: Box, match: Match, verdict: Verdict) -> None:
    taken = verdict.taken
    if len(verdict.reactions) > 1:
        photo_finish(frame, box, Race.of(match, verdict))
        return
    if taken.reaction is not None:
        how = f"{why(taken, secret=match.secret)}, slapped in {milliseconds(taken.reaction, precise=match.precise)}"
    elif any(card.rank in CHALLENGE_RANKS for card in taken.pile):
        how = "No Show: the face card went unanswered."
    else:
        how = "No Show: nobody else had a card to play."
    winner = match.players[taken.seat]
    bulletin(frame, box, winner, f"{winner.name} takes {counted(taken.cards, 'card')}", winner.colour, how)


@still
def bulletin(
    frame: Frame,
    box: Box,
    player: Player | None,
    headline: str,
    colour: Colour,
    detail: str,
    example: tuple[Card, ...] = (),
) -> None:
    words = _beside_badge(frame, box, player, colour)
    if example:
        words, tiles = words.columns(3, 1, gap=words.h * 0.1)
        frame.tiles(example, tiles.scaled(1, 0.9))
    top, bottom = words.rows(1.6, 1)
    frame.text(headline, top, colour, bold=True)
    frame.text(detail, bottom)


@still
def remark(frame: Frame, box: Box, words: str) -> None:
    frame.text(words, _beside_badge(frame, box, None, DARK_GOLD).scaled(1, 0.5), SANDSTONE)


def _beside_badge(frame: Frame, box: Box, player: Player | None, rim: Colour) -> Box:
    inside = frame.plaque(box, rim)
    side = min(inside.h, inside.w // 7)
    badge, words = inside.columns(side, inside.w - side, gap=side * 0.15)
    size = round(badge.short * 0.95)
    frame.put(emblems.seat_mark(player.seat, size, player.colour) if player else emblems.pharaoh(size), badge.centre)
    return words
