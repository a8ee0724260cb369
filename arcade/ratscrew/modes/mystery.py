"""Versus, with patterns that are drawn at random and kept secret until the end."""

from dataclasses import replace
from random import Random

from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.presses import SECOND
from ratscrew.engine.rules import mystery
from ratscrew.match.match import Match
from ratscrew.match.spec import MatchSpec
from ratscrew.translation import _, ngettext
from ratscrew.words import pattern_hint

from .coaching import Coaching, Message
from .versus import Versus

CLUE_LASTS = 15 * SECOND


class Mystery(Versus):
    name = "mystery"

    def next_match(self, random: Random, *, precise: bool) -> MatchSpec:
        return replace(self._shuffled(mystery(random), random, precise), secret=True)

    def coaching(self, match: Match, time: int) -> Coaching:
        """Clues follow the clock alone, so that none can hint at what the pile shows."""
        secrets, turn = match.spec.rules.patterns, time // CLUE_LASTS - 1
        if turn < 0 or not secrets:
            return Coaching()
        plainness, index = divmod(turn, len(secrets))
        return Coaching(aside=_clue(index + 1, secrets[index], plainness))


def _clue(number: int, name: str, plainness: int) -> Message:
    """First where to look, then cards that would win, and from then on why they would."""
    pattern, headline = PATTERNS[name], _("CLUE TO SECRET {number}", number=number)
    if plainness > 1:
        return Message(headline, _("Look for: {hint}", hint=pattern_hint(name)), example=pattern.example)
    if plainness:
        return Message(headline, _("These cards would win. Why?"), example=pattern.example)
    if pattern.places[0] == 0:
        return Message(headline, _("Watch the first card and the top one."))
    return Message(
        headline, ngettext("Watch the top {count} card.", "Watch the top {count} cards.", len(pattern.places))
    )
