"""The records in attract mode, and the tablet on which a player signs one."""

from ratscrew.match.players import Player
from ratscrew.palette import DARK_GOLD, DUSK, GOLD, LAPIS, NIGHT, PAPYRUS, SANDSTONE
from ratscrew.storage.boards import BOARDS, PLACES, Mark
from ratscrew.translation import _
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame, still
from ratscrew_hardware.wiring import Control


@still
def hall_of_fame(frame: Frame, box: Box, title: str, marks: tuple[Mark, ...]) -> None:
    unit = min(box.h / 9, box.w / 11)
    heading, body = box.rows(1.2 * unit, box.h - 1.2 * unit)
    frame.text(title, heading, GOLD, bold=True)
    names = list(dict.fromkeys(mark.board for mark in marks))
    for name, cell in zip(names, body.grid(len(names), 1.25, unit * 0.15, stretch=1.3), strict=True):
        top, *lines = frame.plaque(cell, DARK_GOLD).rows(1.25, *[1] * PLACES)
        frame.text(_(BOARDS[name].title), top, GOLD, bold=True)
        for place, (mark, line) in enumerate(zip((mark for mark in marks if mark.board == name), lines, strict=False)):
            who, value = line.columns(1, 1.4)
            frame.text(
                f"{place + 1}  {mark.initials or '???'}", who, SANDSTONE if place else PAPYRUS, bold=True, align="left"
            )
            frame.text(
                BOARDS[name].show(mark.value, precise=mark.precise),
                value,
                SANDSTONE if place else PAPYRUS,
                align="right",
            )


@still
def signature(frame: Frame, box: Box, player: Player, feat: str, entered: str, offered: str) -> None:
    name, line, letters = frame.plaque(box, player.colour).rows(1.2, 0.8, 2.7, gap=box.h * 0.025)
    frame.text(player.name, name, player.colour, bold=True)
    frame.text(feat, line)
    frame.on_click(box, Control(player.seat, "slap"))
    for place, cell in enumerate(letters.grid(3, 0.85, box.w * 0.025)):
        here = place == len(entered)
        inside = frame.plaque(cell, GOLD if here else DUSK, LAPIS if here else NIGHT)
        frame.text((entered + offered)[place : place + 1], inside, GOLD if here else PAPYRUS, bold=True)
        if here:
            frame.on_click(cell, Control(player.seat, "flip"))
