"""Who is at each seat: their name, their colour and what they play on."""

from collections.abc import Collection, Mapping
from typing import Protocol

from ratscrew import words
from ratscrew.config.load import Settings
from ratscrew.config.settings import Config
from ratscrew.engine.presses import MS
from ratscrew.engine.rules import Rules
from ratscrew.match.match import Match
from ratscrew.match.players import Player
from ratscrew.match.spec import MatchSpec
from ratscrew.modes.guardians import guardian_of
from ratscrew.palette import legible
from ratscrew.translation import _
from ratscrew_hardware.wiring import Control

_UNNAMED = {number: seat.name for number, seat in Config().seat.items()}


class SeatSwitches(Protocol):
    def on_pins(self, seat: int) -> bool: ...

    def key_for(self, control: Control) -> str | None: ...


class Seating:
    def __init__(self, settings: Settings, switches: SeatSwitches) -> None:
        self._settings, self._switches = settings, switches

    @property
    def seats(self) -> range:
        """Those that have buttons."""
        return range(1, self._settings.config.cabinet.seats + 1)

    def person(self, seat: int) -> Player:
        settings = self._settings.config.seat[seat]
        name = words.player(seat) if settings.name == _UNNAMED[seat] else settings.name
        slap, flip = (self._switches.key_for(Control(seat, button)) for button in ("slap", "flip"))
        return Player(seat, name, legible(settings.colour), slap, flip)

    def players(self, seats: int, bots: Mapping[int, str], rules: Rules) -> list[Player]:
        return [
            _bot(person, bots[person.seat])
            if person.seat in bots
            else person._replace(handicap_ms=rules.handicap(person.seat) / MS)
            for person in map(self.person, range(1, seats + 1))
        ]

    def match(self, spec: MatchSpec, start: int = 0, id: str = "") -> Match:
        return Match(spec, self.players(len(spec.hands), spec.bots, spec.rules), start, id)

    def precise(self, people: Collection[int]) -> bool:
        """One keyboard or pad at the table is enough to make close races unknowable."""
        return all(map(self._switches.on_pins, people))


def _bot(seated: Player, bot: str) -> Player:
    if guardian := guardian_of(bot):
        return Player(seated.seat, _(guardian.name), guardian.colour, bot=bot, guardian=guardian.id)
    return Player(seated.seat, _("Bot {seat}", seat=seated.seat), seated.colour, bot=bot)
