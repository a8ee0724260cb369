"""The guardians' wordless voices: a buzz for a throat, through two resonances for a mouth."""

from collections.abc import Iterator
from functools import partial
from math import sqrt
from typing import NamedTuple

from .effects import Effect
from .synth import Overtones, Wave, driven, edged, gain, in_a_tomb, mix, noise, ring, scaled, shaped, tone

VOWELS = {"a": (800, 1250), "e": (520, 1900), "i": (320, 2400), "o": (480, 850), "u": (330, 720)}
BUZZ: Overtones = tuple(1 / sqrt(number) for number in range(1, 37))
HOLLOW: Overtones = tuple(1 / sqrt(number) if number % 2 else 0 for number in range(1, 20))
SOFT: Overtones = tuple(1 / number**1.3 for number in range(1, 15))
PEAK, LOUDEST = 0.42, 0.125


class Voice(NamedTuple):
    """A phrase is syllables between commas: each its vowels, its milliseconds, and the semitones that it sings.

    In place of vowels, `s` is a hiss, `k` the clack of a beak or jaws, and `_` a rest.
    """

    hertz: float
    throat: Overtones
    mouth: float
    """How much higher its vowels ring than a person's."""
    calm: str
    glad: str
    hurt: str
    rattle_hz: float = 0
    breath: float = 0
    echo: float = 0


VOICES = {
    # A yawn, a slow chuckle and a groan.
    "hippo": Voice(
        98,
        SOFT,
        0.8,
        "uaou 950 0 6 2 -4",
        "o 230 3 1, _ 90, o 230 1 -1, _ 90, ou 330 0 -4",
        "ou 650 7 4 -5",
        breath=0.1,
    ),
    # Croaks that end in a hiccup.
    "frog": Voice(
        330,
        BUZZ,
        1.15,
        "e 90 0 2, _ 40, i 70 5 12, _ 170, e 90 0 2, _ 40, i 70 5 14",
        "e 60 0 5, _ 30, e 60 2 7, _ 30, e 60 4 9, _ 30, e 60 6 11, _ 30, i 90 9 19",
        "i 70 7 22, _ 110, eu 170 5 -5",
        rattle_hz=48,
    ),
    # Dry, level honks, and a beak.
    "ibis": Voice(
        440,
        HOLLOW,
        1.5,
        "k 50, k 90, a 150 0 0, _ 110, a 220 -2 -2",
        "a 110 0 0, _ 60, a 110 0 0, _ 60, a 200 5 5, k 50, k 50",
        "ae 260 8 9 3, k 40, k 40, k 40",
    ),
    # Hoots that swell to a shout.
    "baboon": Voice(
        175,
        BUZZ,
        0.95,
        "u 120 0 4, _ 80, u 120 0 4, _ 80, oa 220 2 7 3",
        "u 80 0 5, _ 45, u 80 2 7, _ 45, o 80 4 9, _ 45, a 130 9 14, _ 45, a 190 11 16 10",
        "a 130 14 10, _ 50, au 260 10 -2",
        breath=0.35,
    ),
    # One long mew.
    "cat": Voice(620, SOFT, 1.6, "ieau 720 -2 3 2 -4", "u 130 -5 -3, ia 380 -2 2 7", "iaau 420 5 12 9 -1"),
    # More hiss than voice.
    "cobra": Voice(
        260,
        SOFT,
        1.3,
        "s 420, i 140 2 0, s 330",
        "s 110, i 70 4 6, s 110, i 70 6 8, s 300",
        "k 40, ie 110 12 5, s 330",
        breath=1.2,
    ),
    # A slow growl, and jaws.
    "crocodile": Voice(
        58,
        BUZZ,
        0.85,
        "ooa 800 0 1 -2, _ 70, k 70",
        "k 130, k 130, aao 450 2 5 0",
        "k 70, ao 480 9 2 -3",
        rattle_hz=19,
        breath=0.25,
    ),
    # Yaps and a howl.
    "jackal": Voice(
        500,
        BUZZ,
        1.2,
        "ia 80 0 4 -3, _ 190, ia 80 0 4 -3, _ 190, ia 110 -2 2 -7",
        "ia 70 0 5, _ 50, auu 560 0 7 7 7 5",
        "ia 65 14 8, _ 40, ia 65 13 7, _ 40, ia 65 11 5, _ 40, iu 130 9 0",
        breath=0.15,
    ),
    # A rat's squeak in front of a king's laugh, in a great hall.
    "rat_pharaoh": Voice(
        131,
        BUZZ,
        1,
        "i 60 38 42, _ 60, uo 330 0 0 1, _ 50, oa 420 -4 -5 -7",
        "ua 220 0 7, _ 50, a 100 7 5, _ 55, a 100 5 3, _ 55, a 100 3 1, _ 55, a 200 1 -4, i 60 38 43",
        "i 130 38 45 40, _ 30, ao 380 9 5 -5",
        echo=0.45,
    ),
}


def _syllable(voice: Voice, vowels: str, seconds: float, notes: list[float]) -> Wave:
    if vowels == "s":
        return edged(shaped(noise(seconds, 5200, 1800), (0.3, 0.9, 0.7, 0.2)), 0.02, 0.03)
    if vowels == "k":
        return edged(shaped(noise(0.03, 1100 * voice.mouth, 400), (1, 0.3, 0.1, 0)))
    source = tone([voice.hertz * 2 ** (note / 12) for note in notes], seconds, voice.throat)
    if voice.breath:
        source = mix(source, gain(noise(seconds, 1500, 3000), voice.breath))
    if voice.rattle_hz:
        source = shaped(source, (1, 0.7, 0.1) * max(1, round(seconds * voice.rattle_hz)))
    mouths = []
    for place, vowel in enumerate(vowels):
        low, high = (hertz * voice.mouth for hertz in VOWELS[vowel])
        mouth = scaled(mix(ring(source, low, 170), ring(source, high, 260)), 1)
        # Each vowel fades into the next.
        mouths.append(shaped(mouth, [float(other == place) for other in range(len(vowels))]))
    return edged(shaped(driven(mix(*mouths), 1.5), (0.8, 1, 0.9, 0.6)), 0.012, 0.03)


def say(voice: Voice, phrase: str) -> Wave:
    at, parts = 0.0, []
    for vowels, ms, *notes in map(str.split, phrase.split(",")):
        if vowels != "_":
            parts.append((at, _syllable(voice, vowels, int(ms) / 1000, [float(note) for note in notes])))
        at += int(ms) / 1000
    return in_a_tomb(mix(*parts), voice.echo) if voice.echo else mix(*parts)


def phrases() -> Iterator[tuple[str, Effect]]:
    for guardian, voice in VOICES.items():
        for mood, phrase in {"calm": voice.calm, "glad": voice.glad, "hurt": voice.hurt}.items():
            yield f"voice/{guardian}/{mood}", Effect(PEAK, partial(say, voice, phrase), LOUDEST)
