"""The pharaoh's teasing. It follows what has been judged, never what is on the pile."""

from ratscrew.engine.events import Misslap, Tilt
from ratscrew.match.history import Slip, Verdict

BIG_PILE = 10

_MISSLAP = (
    "The cards thank you for the massage.",
    "Bold. Wrong, but bold.",
    "Was there a fly on it?",
    "My tomb has room for those.",
)
_TILT = ("Rest that hand. It has done enough.", "Even the Nile floods but once a year.")
_TOO_LATE = ("My mummy is quicker, and she is asleep.", "That one was three dynasties ago.")
_BIG_PILE = ("You could build a pyramid with that.", "Leave some for the afterlife!")
_CLOSE = ("By a whisker! I would know.", "I blinked, and missed history.")
_WIN = ("I shall have it carved in stone.", "A worthy heir. Mind the crocodiles.", "The rest of you may kneel.")


def taunt(news: Verdict | Slip) -> str | None:
    if not isinstance(news, Verdict):
        return _pick(_MISSLAP if isinstance(news, Misslap) else _TILT if isinstance(news, Tilt) else _TOO_LATE, news.at)
    if news.taken.cards >= BIG_PILE:
        return _pick(_BIG_PILE, news.taken.at)
    return _pick(_CLOSE, news.taken.at) if news.margin and news.margin < 30_000_000 else None


def last_word(at: int) -> str:
    return _pick(_WIN, at)


def _pick(lines: tuple[str, ...], at: int) -> str:
    return lines[at // 1_000_003 % len(lines)]
