"""A few voices, as lists of samples from -1 to 1."""

from array import array
from collections.abc import Iterable
from itertools import zip_longest
from math import exp, sin, tau
from random import Random

RATE = 22_050
Wave = list[float]


def pitch(semitones: float) -> float:
    """Hertz, counted from the D above middle C."""
    return float(293.66 * 2 ** (semitones / 12))


def _fade(wave: Wave) -> Wave:
    """A wave that stops short of zero clicks."""
    for back in range(1, min(len(wave), 120) + 1):
        wave[-back] *= (back - 1) / 120
    return wave


def thump(start_hz: float, end_hz: float, seconds: float, loud: float = 1) -> Wave:
    """A drum skin: a tone that falls as it dies."""
    count = int(seconds * RATE)
    phase, wave = 0.0, []
    for index in range(count):
        phase += tau * (end_hz + (start_hz - end_hz) * exp(-8 * index / count)) / RATE
        wave.append(loud * sin(phase) * exp(-5 * index / count))
    return _fade(wave)


def hiss(seconds: float, bright: float, loud: float = 1) -> Wave:
    """A burst of noise; `bright` runs from 0, a thud, to 1, a snap."""
    count, random = int(seconds * RATE), Random(1)
    level, wave = 0.0, []
    for index in range(count):
        level += bright * (random.random() * 2 - 1 - level)
        wave.append(loud * level * exp(-6 * index / count))
    return _fade(wave)


def pluck(semitones: float, seconds: float, loud: float = 1) -> Wave:
    """A plucked string, by Karplus and Strong's method: noise that is averaged each time round a loop."""
    period, random = round(RATE / pitch(semitones) - 0.5), Random(2)
    wave = [loud * (random.random() - 0.5 + 0.5 * sin(tau * index / period)) for index in range(period + 1)]
    for index in range(int(seconds * RATE) - len(wave)):
        wave.append((wave[index] + wave[index + 1]) * 0.496)
    return _fade(wave)


def horn(start: float, end: float, seconds: float, loud: float = 1) -> Wave:
    """A reedy note that slides between two pitches."""
    count = int(seconds * RATE)
    low, high = pitch(start), pitch(end)
    phase, wave = 0.0, []
    for index in range(count):
        phase += tau * (low + (high - low) * index / count) / RATE
        wave.append(loud * sin(phase + 1.6 * sin(phase)) * min(1, index / 150) * (1 - 0.6 * index / count))
    return _fade(wave)


def chord(*waves: Wave) -> Wave:
    return list(map(sum, zip_longest(*waves, fillvalue=0.0)))


def tune(*waves: Wave) -> Wave:
    return [sample for wave in waves for sample in wave]


def pcm(wave: Iterable[float]) -> bytes:
    """Signed 16-bit mono."""
    return array("h", [int(max(-1.0, min(1.0, sample)) * 32767) for sample in wave]).tobytes()
