"""The picture on each of the lobby's cards. Each is drawn in a square, and moves with `beat`, from 0 to 1."""

from collections.abc import Callable
from math import cos, sin, tau
from typing import NamedTuple

from ratscrew.engine.cards import parse_cards
from ratscrew.palette import SEATS, Colour
from ratscrew.ui.art import cards, characters, emblems, posters, shapes
from ratscrew.ui.art.trophy import trophy
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame


class Picture(NamedTuple):
    colour: Colour
    draw: Callable[[Frame, Box, float], None]


def _swing(beat: float) -> float:
    return (1 - cos(beat * tau)) / 2


def _fan(frame: Frame, box: Box, names: str, share: float, spread: int, beat: float) -> None:
    """Cards that rise in a wave. An empty name is a card's back."""
    height, row = round(box.h * share), names.split(",")
    for place, name in enumerate(row):
        out = place - (len(row) - 1) / 2
        four_colour = frame.style.four_colour
        card = cards.face(parse_cards(name)[0], height, four_colour=four_colour) if name else cards.back(height)
        lift = 0.05 * sin(beat * tau / 2) * sin((beat - place / len(row)) * tau)
        frame.put(
            shapes.turned(card, round(-out * spread)), box.at(0.5 + out * spread / 105, 0.48 + out**2 * 0.022 - lift)
        )


def _tomb(frame: Frame, box: Box, beat: float) -> None:
    frame.put(emblems.pharaoh(round(box.h * 0.52)), box.at(0.5, 0.27 - 0.05 * _swing(beat)))
    for guardian, across in (("jackal", 0.19), ("cat", 0.81)):
        frame.put(characters.portrait(guardian, round(box.h * 0.42)), box.at(across, 0.56 - 0.06 * _swing(beat + 0.5)))
    frame.put(posters.pyramid(round(box.w * 0.92)), box.at(0.5, 0.73))


def _party(frame: Frame, box: Box, beat: float) -> None:
    _fan(frame, box, "7H,7C", 0.52, 20, 0)
    for place, degrees in enumerate((-40, 40, 140, 220)):
        reach = 0.41 - 0.13 * _swing(beat + place / 2 + place // 2 / 4) ** 3
        hand = shapes.turned(emblems.hand(SEATS[place], round(box.h * 0.4)), degrees)
        frame.put(hand, box.at(0.5 + reach * sin(degrees / 360 * tau) * 1.1, 0.5 + reach * cos(degrees / 360 * tau)))


def _arcade(frame: Frame, box: Box, beat: float) -> None:
    _fan(frame, box, "AS,JD,QC,KH", 0.66, 15, beat)


def _house(frame: Frame, box: Box, beat: float) -> None:
    frame.put(posters.scroll(round(box.h * 0.92)), box.centre)
    frame.put(emblems.pharaoh(round(box.h * 0.38)), box.at(0.5, 0.62 - 0.03 * _swing(beat)))


def _mystery(frame: Frame, box: Box, beat: float) -> None:
    _fan(frame, box, ",,", 0.62, 21, 0)
    frame.put(posters.question_mark(round(box.h * 0.75)), box.at(0.5, 0.5 - 0.08 * _swing(beat)))


def _practice(frame: Frame, box: Box, beat: float) -> None:
    frame.put(posters.target(round(box.h * 0.84)), box.at(0.47, 0.45))
    away = 0.2 * (1 - _swing(beat) ** 2)
    frame.put(shapes.turned(emblems.hand(SEATS[1], round(box.h * 0.52)), 25), box.at(0.52 + away, 0.54 + away))


def _evening(frame: Frame, box: Box, beat: float) -> None:
    for seat, across in ((2, 0.19), (3, 0.81)):
        face = characters.player_portrait(seat, SEATS[seat - 1], round(box.h * 0.42), characters.Mood.FIERCE)
        frame.put(face, box.at(across, 0.74 - 0.05 * _swing(beat + 0.5)))
    frame.put(trophy(round(box.h * 0.76)), box.at(0.5, 0.43 - 0.05 * _swing(beat)))


def _settings(frame: Frame, box: Box, beat: float) -> None:
    frame.put(posters.sliders(round(box.h * 0.72)), box.at(0.5, 0.5 - 0.03 * _swing(beat)))


def _players(frame: Frame, box: Box, beat: float) -> None:
    for number, across, down, share in ((3, 0.24, 0.4, 0.52), (8, 0.76, 0.4, 0.52), (1, 0.5, 0.64, 0.66)):
        face = characters.player_portrait(number, SEATS[number % 5], round(box.h * share))
        frame.put(face, box.at(across, down - 0.04 * _swing(beat + across)))


PICTURES = {
    "tomb": Picture("#c2521c", _tomb),
    "party": Picture("#c0267c", _party),
    "arcade": Picture("#1f56d8", _arcade),
    "house": Picture("#a3232b", _house),
    "mystery": Picture("#6a2cc0", _mystery),
    "practice": Picture("#12866e", _practice),
    "players": Picture("#0f7f9c", _players),
    "evening": Picture("#3a3fc0", _evening),
    "settings": Picture("#3b4878", _settings),
}
