"""A score that counts up."""

from ratscrew.engine.presses import MS
from ratscrew.modes.coaching import Score
from ratscrew.palette import DARK_GOLD, GOLD, PAPYRUS, SANDSTONE, TURQUOISE
from ratscrew.translation import _
from ratscrew.ui.render.box import Box
from ratscrew.ui.render.frame import Frame
from ratscrew.ui.render.motion import ease_out, progress

COUNT_FROM, COUNT, GAIN = 500 * MS, 600 * MS, 1800 * MS
STEPS = 12


def counted_up(start: int, end: int, amount: float) -> int:
    """In a few steps, since each figure is a picture to be drawn."""
    return start + (end - start) * round(ease_out(amount) * STEPS) // STEPS


def score_box(frame: Frame, box: Box, score: Score, time: int) -> None:
    age = time - score.gained_at
    shown = counted_up(score.points - score.gained, score.points, progress(age, COUNT_FROM, COUNT))
    figure, line = frame.plaque(box, GOLD if score.streak > 1 else DARK_GOLD).rows(1.7, 1)
    frame.text(f"{shown:,}", figure, PAPYRUS, bold=True)
    if score.gained and age < GAIN:
        frame.text(f"+{score.gained:,}", line, TURQUOISE, bold=True)
    elif score.streak > 1:
        frame.text(_("{count} IN A ROW", count=score.streak), line, GOLD, bold=True)
    else:
        frame.text(_("SCORE"), line, SANDSTONE)
