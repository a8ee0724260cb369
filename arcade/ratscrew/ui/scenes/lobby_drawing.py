"""The lobby's choices: one large way to start, and a grid of everything that can be changed."""

from ratscrew.devices.input import Pick
from ratscrew.palette import DARK_GOLD, DEEP_LAPIS, GOLD, LAPIS, PAPYRUS, SANDSTONE
from ratscrew.translation import _
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame, still
from ratscrew.ui.widgets.menu import Row


@still
def choice_grid(frame: Frame, box: Box, rows: tuple[Row, ...], chosen: int, about: str, hint: str) -> None:
    gap = box.short * 0.022
    unit = min(box.h / 10, box.w / 12)
    start, grid, line, footer = box.rows(2.2 * unit, box.h - 3.9 * unit, 0.9 * unit, 0.8 * unit, gap=gap)
    cells = [start, *grid.grid(len(rows) - 1, 2.7, gap, stretch=1.6)]
    for index, (row, cell) in enumerate(zip(rows, cells, strict=True)):
        on = index == chosen
        inside = frame.plaque(cell, GOLD if on else DARK_GOLD, LAPIS if on else DEEP_LAPIS)
        if index:
            label, value = inside.sized(inside.w, cell.h * 0.8).rows(1, 1.35)
            frame.text(row.label, label, PAPYRUS if on else SANDSTONE)
            frame.text(row.value, value, GOLD if on else PAPYRUS, bold=True)
        else:
            frame.text(_("SLAP TO START") if on else row.label, inside, GOLD if on else PAPYRUS, bold=True)
        frame.on_click(cell, Pick(index))
    frame.text(about, line)
    frame.text(hint, footer, SANDSTONE)
