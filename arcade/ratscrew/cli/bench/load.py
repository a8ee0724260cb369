"""What the whole program costs while it plays, and while it sleeps."""

import sys
import time

from ratscrew_hardware.clock import SECOND, monotonic

from .figure import Figure
from .harness import harness


def load() -> list[Figure]:
    def busy(flags: str, config: str, settle: int, span: int) -> float:
        with harness(monotonic, flags, config) as loop:
            settled = monotonic() + settle
            while monotonic() < settled:
                loop.turn()
            began, cpu = monotonic(), time.process_time_ns()
            while monotonic() < began + span:
                loop.turn()
            return 100 * (time.process_time_ns() - cpu) / (monotonic() - began)

    figures = [
        Figure("four bots playing", busy("--input keyboard --players 0", "", 0, 60 * SECOND), "% of a core", at_most=15)
    ]
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
            10**6 if sys.platform == "darwin" else 10**6 / 1024
        )
        figures.append(Figure("peak memory", peak, "MB", at_most=120))
    dimmed = busy("--input mock", "cabinet.dim_after_s = 1", 12 * SECOND, 15 * SECOND)
    return [*figures, Figure("dimmed, watching mock pins", dimmed, "% of a core", at_most=2)]
