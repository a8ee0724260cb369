"""What a cabinet shows when it cannot play."""

from textwrap import shorten

from ratscrew.palette import ALARM, SANDSTONE
from ratscrew.translation import _
from ratscrew.ui.art import emblems
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame, still

LONGEST_CAUSE = 400


@still
def fault(frame: Frame, screen: Box, cause: str) -> None:
    inside = frame.plaque(screen.scaled(0.9, 0.84), ALARM)
    inside = inside.sized(inside.w, min(inside.h, inside.w))
    mascot, title, body, footer = inside.rows(1.7, 1.2, 4, 0.55, gap=inside.h * 0.02)
    frame.put(emblems.pharaoh(mascot.short), mascot.centre)
    frame.text(_("OUT OF ORDER"), title, ALARM, bold=True)
    frame.text(shorten(cause, LONGEST_CAUSE), body, lines=4)
    frame.text(
        _("Trying again every few seconds. For more, run: {command}", command="sudo ratscrew doctor"), footer, SANDSTONE
    )
