"""The tune, a step at a time. It quickens and thickens with the size of the pile, and knows nothing else."""

from .synth import RATE, Wave, chord, hiss, pluck, thump

# In the Hijaz mode on D, over the maqsum rhythm.
_TUNE = "0 . 1 4 5 . 4 1  0 . 4 5 7 . 7 .  8 7 5 7 5 4 1 4  5 4 1 -2 0 . 0 ."
MELODY = [None if note == "." else int(note) for note in _TUNE.split()]
DRUMS = "DT.TD.T."
STEP_SECONDS = (0.25, 0.22, 0.19, 0.165)
CARDS_A_LEVEL = 4


def tension(pile: int) -> int:
    return min(len(STEP_SECONDS) - 1, pile // CARDS_A_LEVEL)


def score(level: int, step: int) -> tuple[int, int | None, str]:
    """What sounds at a step. Many steps sound alike, so this also keys the cache."""
    note, drum = MELODY[step % len(MELODY)], DRUMS[step % len(DRUMS)]
    if level == 0 and step % 2:
        note = None
    return level, note, "t" if drum == "." and level >= 2 else drum


def every_step() -> set[tuple[int, int | None, str]]:
    return {score(level, step) for level in range(len(STEP_SECONDS)) for step in range(len(MELODY))}


def sound(level: int, note: int | None, drum: str) -> Wave:
    seconds = STEP_SECONDS[level]
    voices = [[0.0] * int(seconds * RATE)]
    if note is not None:
        voices.append(pluck(note - (0 if level == 3 else 12), seconds, 0.3))
    if drum == "D":
        voices.append(thump(140, 73, seconds, 0.35))
    elif drum != ".":
        voices.append(hiss(0.05, 0.6, 0.16 if drum == "T" else 0.08))
    return chord(*voices)
