"""Every word and figure on screen comes through here. `languages.py` chooses the catalogue."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

CONTEXT = "\x04"
"""Joins a context to its message, as in gettext."""


class Catalogue(NamedTuple):
    code: str
    texts: Mapping[str, str]
    plurals: Mapping[str, tuple[str, ...]]
    """Each message's forms, by its English singular."""
    form: Callable[[int], int]
    """Which of them suits a count."""


ENGLISH = Catalogue("en", {}, {}, lambda count: int(count != 1))
catalogue = ENGLISH


def language() -> str:
    """Whatever keeps drawn text must keep it by this."""
    return catalogue.code


def _(text: str, /, **blanks: object) -> str:
    translated = catalogue.texts.get(text, text)
    return translated.format(**blanks) if blanks else translated


def pgettext(context: str, text: str, /) -> str:
    """For English words that have several meanings."""
    return catalogue.texts.get(context + CONTEXT + text, text)


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form that suits `count`, which fills the blank `{count}`."""
    try:
        form = catalogue.plurals[one][catalogue.form(count)]
    except (LookupError, ArithmeticError):
        form = one if count == 1 else many
    return form.format(count=count, **blanks)


def N_(text: str) -> str:
    """Marks text in a table, which is translated later, where it is shown."""
    return text


def figure(value: float, spec: str = ",") -> str:
    """As `format` gives it, with this language's marks for thousands and decimals."""
    written = format(value, spec)
    if catalogue is ENGLISH:
        return written
    return written.translate({ord(","): pgettext("between thousands", ","), ord("."): pgettext("decimal point", ".")})


class Later(NamedTuple):
    """Words that are kept for a while. `str` makes them afresh, so they follow a change of language."""

    make: Callable[..., str]
    arguments: tuple[object, ...] = ()
    blanks: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return self.make(*self.arguments, **dict(self.blanks))


def later(text: str, /, **blanks: object) -> Later:
    """Like `_`, but translated when it is shown."""
    return Later(_, (text,), tuple(blanks.items()))
