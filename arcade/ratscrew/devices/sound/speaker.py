"""The mixer. With no sound card the game plays on in silence."""

import logging
from collections.abc import Iterator

import pygame
from pygame.mixer import Channel, Sound

from ratscrew.app.stream import Configured, Cue, Happening, Judged, Started
from ratscrew.config.settings import SoundSettings

from . import music
from .effects import EFFECTS, effect_of
from .synth import RATE, pcm

log = logging.getLogger(__name__)

BUFFER = 256
"""Samples: 12 ms, so that a slap is heard as it lands."""
MUSIC = 0.6
VOLUMES = (0, 25, 50, 75, 100)


class Speaker:
    def __init__(self, settings: SoundSettings | None = None) -> None:
        self._settings = settings or SoundSettings()
        self._attracting = False
        self.fault: str | None = None
        self._sounds: dict[str, Sound] = {}
        self._steps: dict[object, Sound] = {}
        self._band: Channel | None = None
        self._step = 0
        self.is_open = False

    @property
    def volume(self) -> int:
        return self._settings.volume

    def hear(self, happening: Happening) -> None:
        match happening:
            case Configured(config):
                self._settings = config.sound
            case Started(mode):
                self._attracting = mode.attracts
            case Cue(name):
                self.play(name)
            case Judged(match) if match.played_out_from is not None:
                pass  # The rest of a game would all sound at once.
            case Judged(_, events) if self._settings.attract or not self._attracting:
                for effect in dict.fromkeys(map(effect_of, events)):
                    self.play(effect)

    def open(self) -> bool:
        try:
            pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
        except pygame.error as error:
            if not self.fault:
                log.warning("playing on without sound: %s", error)
            self.fault = str(error)
            return False
        pygame.mixer.set_reserved(1)
        self.is_open, self.fault = True, None
        return True

    def prepare(self) -> Iterator[None]:
        """Makes the sounds, one at each step. Until one is made, playing it does nothing."""
        for name, make in EFFECTS.items():
            self._sounds[name] = Sound(buffer=pcm(make()))
            yield
        for step in music.every_step():
            self._steps[step] = Sound(buffer=pcm(music.sound(*step)))
            yield
        self._band = Channel(0)

    def play_music(self, pile: int | None) -> None:
        """Keeps one step queued behind the one that is sounding. None lets the music stop."""
        if self._band and self.volume and self._settings.music and pile is not None and not self._band.get_queue():
            step = self._steps[music.score(music.tension(pile), self._step)]
            step.set_volume(MUSIC * self._gain)
            self._band.queue(step)
            self._step += 1

    @property
    def _gain(self) -> float:
        # Squared, because the ear hears ratios.
        return (self.volume / 100) ** 2

    def play(self, name: str | None) -> None:
        if self.volume and name in self._sounds:
            self._sounds[name].set_volume(self._gain)
            self._sounds[name].play()

    def close(self) -> None:
        if self.is_open:
            pygame.mixer.quit()
