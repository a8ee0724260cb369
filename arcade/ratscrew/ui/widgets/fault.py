"""What a cabinet shows when it cannot play."""

from textwrap import wrap

from ratscrew.palette import ALARM, SANDSTONE
from ratscrew.ui.art import emblems
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame, still

MOST_LINES = 7


@still
def fault(frame: Frame, screen: Box, cause: str) -> None:
    inside = frame.plaque(screen.scaled(0.9, 0.84), ALARM)
    inside = inside.sized(inside.w, min(inside.h, inside.w))
    mascot, title, body, footer = inside.rows(1.7, 1.2, 4, 0.55, gap=inside.h * 0.02)
    frame.put(emblems.pharaoh(mascot.short), mascot.centre)
    frame.text("OUT OF ORDER", title, ALARM, bold=True)
    room = 4 if len(cause) < 100 else MOST_LINES
    lines = wrap(cause, max(28, round(body.w / body.h * 2.2 * room)), max_lines=MOST_LINES, break_on_hyphens=False)
    rows = body.scaled(1, min(1, len(lines) / room)).rows(*[1] * len(lines)) if lines else []
    for line, row in zip(lines, rows, strict=True):
        frame.text(line, row)
    frame.text("Trying again every few seconds. For more, run: sudo ratscrew doctor", footer, SANDSTONE)
