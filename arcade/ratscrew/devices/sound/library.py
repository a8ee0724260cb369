"""Every effect and phrase, finished and ready to send."""

from functools import cache
from typing import NamedTuple

from .effects import EFFECTS
from .synth import centred, loudness, pcm, peak, samples
from .voices import phrases

SOUNDS = EFFECTS | dict(phrases())
SLICE_S = 0.025


class Sound(NamedTuple):
    samples: bytes
    peaks: list[float]
    """Of each slice."""


@cache
def sound(name: str) -> Sound:
    effect = SOUNDS[name]
    wave, size = centred(effect.make()), samples(SLICE_S)
    peaks = [peak(wave[start : start + size]) for start in range(0, len(wave), size)]
    loud = effect.peak / max(peaks)
    if effect.loudest:
        loud = min(loud, effect.loudest / loudness(wave))
    return Sound(pcm(wave, loud), [loud * each for each in peaks])
