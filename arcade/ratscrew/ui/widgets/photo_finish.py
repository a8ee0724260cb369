"""A contested slap: every hand on one timeline, which starts where the card landed."""

from collections.abc import Mapping
from typing import NamedTuple

from ratscrew.engine.cards import Card
from ratscrew.engine.presses import SECOND
from ratscrew.match.history import Verdict
from ratscrew.match.players import Player
from ratscrew.palette import DUSK, GOLD, PAPYRUS
from ratscrew.translation import _
from ratscrew.ui.art import emblems, shapes
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame, still
from ratscrew.ui.render.motion import progress
from ratscrew.words import milliseconds, takes

LABELLED_LANES = 4
REPLAY_RUN, REPLAY_LOOP = 2 * SECOND, 6 * SECOND


class Race(NamedTuple):
    winner: Player
    prize: str
    margin: str
    lanes: tuple[tuple[Player, int], ...]
    precise: bool
    cards: tuple[Card, ...]

    @classmethod
    def of(cls, players: Mapping[int, Player], verdict: Verdict, *, precise: bool) -> "Race":
        winner = players[verdict.taken.seat]
        order = sorted(verdict.reactions.items(), key=lambda lane: lane[1])
        lanes = tuple((players[seat], time) for seat, time in order)
        if verdict.margin is None:
            margin = _("by wrestle")
        else:
            margin = _("by {time}", time=milliseconds(verdict.margin, precise=precise))
        return cls(winner, takes(winner.name, verdict.taken.cards), margin, lanes, precise, verdict.taken.pile[-4:])


@still
def photo_finish(frame: Frame, box: Box, race: Race) -> None:
    _timeline(frame, _summary(frame, frame.plaque(box, race.winner.colour), race, _("PHOTO FINISH")), race, 1)


def slap_replay(frame: Frame, box: Box, race: Race, age: int) -> None:
    """The cards that were slapped, and the race for them in slow motion, over and over."""
    inside = frame.plaque(box, race.winner.colour)
    if inside.w > inside.h * 7:
        cards, inside = inside.columns(1, 5, gap=box.h * 0.1)
        frame.tiles(race.cards, cards.scaled(1, 0.9))
    run = 1 if frame.style.reduced_motion else progress(age % REPLAY_LOOP, 0, REPLAY_RUN)
    _timeline(frame, _summary(frame, inside, race, _("CLOSEST SLAP")), race, run)


def _summary(frame: Frame, box: Box, race: Race, title: str) -> Box:
    words, track = box.columns(1, 1.5, gap=box.h * 0.12)
    top, margin, prize = words.sized(words.w, box.h * 1.1).rows(1, 1.6, 1.1)
    handicapped = any(player.handicap_ms for player, _time in race.lanes)
    frame.text(_("{title}, with handicap", title=title) if handicapped else title, top, GOLD)
    frame.text(race.margin, margin, PAPYRUS, bold=True)
    frame.text(race.prize, prize, race.winner.colour)
    return track


def _timeline(frame: Frame, box: Box, race: Race, run: float) -> None:
    """`run` is how far the clock has gone, from 0 at the card's landing to 1 at the last hand's."""
    count = len(race.lanes)
    labelled = count <= LABELLED_LANES
    track, times = box.columns(3, 1 if labelled else 0, gap=box.h * 0.04)
    height = min(round(track.h * 1.1) // count, track.h * 9 // 20)
    track = track.sized(track.w, height * count)
    mark = max(height, box.h // LABELLED_LANES)
    length = track.w - mark
    slowest = max(1, race.lanes[-1][1])
    for (player, reaction), lane in zip(race.lanes, track.rows(*[1] * count), strict=True):
        share = min(run, reaction / slowest)
        frame.bar(lane._replace(w=length).scaled(1, 0.46), share, player.colour)
        tip = lane.x + round(length * share) + mark // 2, lane.centre[1]
        frame.put(emblems.seat_mark(player.seat, mark, player.colour), tip)
        if labelled and share == reaction / slowest:
            label = times._replace(y=lane.y, h=lane.h)
            frame.text(milliseconds(reaction, precise=race.precise), label, player.colour, align="right")
    post = (max(2, box.h // 40), track.h)
    frame.put(shapes.pill(post, DUSK), (track.x, track.centre[1]))
    frame.put(shapes.pill(post, PAPYRUS), (track.x + round(length * race.lanes[0][1] / slowest), track.centre[1]))
