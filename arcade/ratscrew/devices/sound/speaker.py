"""Turns the game's events into sounds. With no sound card the game plays on in silence."""

from collections.abc import Iterator

from ratscrew.app.stream import Configured, Cue, Happening, Judged, Started
from ratscrew.config.settings import SoundSettings

from . import music
from .effects import EFFECTS, effect_of
from .output import Output
from .player import Clip
from .synth import pcm

TEST = "wrestle"
"""The effect that a newly chosen output plays."""
MUSIC = 0.6
VOLUMES = (0, 25, 50, 75, 100)


class Speaker:
    def __init__(self, settings: SoundSettings) -> None:
        self._settings = settings
        self._attracting = False
        self.output = Output(settings.output)
        self._samples: dict[object, bytes] = {}
        """By an effect's name, or a step's score. They outlast any device."""
        self._step = 0

    @property
    def volume(self) -> int:
        return self._settings.volume

    def hear(self, happening: Happening) -> None:
        match happening:
            case Configured(config):
                before, self._settings = self._settings, config.sound
                if before.output != config.sound.output:
                    self.output.choose(config.sound.output, self._effect(TEST))
            case Started(mode):
                self._attracting = mode.attracts
            case Cue(name):
                self.play(name)
            case Judged(match) if match.played_out_from is not None:
                pass  # The rest of a game would all sound at once.
            case Judged(_, events) if self._settings.attract or not self._attracting:
                for effect in dict.fromkeys(map(effect_of, events)):
                    self.play(effect)

    def start(self) -> Iterator[None]:
        """Looks for an output, and returns the making of the sounds, which is work for the preloader."""
        self.output.start()
        return self._prepare()

    def _prepare(self) -> Iterator[None]:
        """Until a sound is made, playing it does nothing."""
        for name, make in EFFECTS.items():
            self._samples[name] = pcm(make())
            yield
        for step in music.every_step():
            self._samples[step] = pcm(music.sound(*step))
            yield

    def play_music(self, pile: int | None) -> None:
        """Keeps one step queued behind the one that is sounding. None lets the music stop."""
        player = self.output.player
        if pile is None or not (player and player.wants_music and self.volume and self._settings.music):
            return
        if samples := self._samples.get(music.score(music.tension(pile), self._step)):
            player.send(Clip(samples, MUSIC * self._gain, is_music=True))
            self._step += 1

    @property
    def _gain(self) -> float:
        # Squared, because the ear hears ratios.
        return (self.volume / 100) ** 2

    def _effect(self, name: str | None) -> Clip | None:
        return Clip(self._samples[name], self._gain) if self.volume and name in self._samples else None

    def play(self, name: str | None) -> None:
        if (player := self.output.player) and (clip := self._effect(name)):
            player.send(clip)

    def close(self) -> None:
        self.output.close()
