"""gettext, with the blanks filled in. Every word on screen comes through here."""

from gettext import NullTranslations

catalogue = NullTranslations()


def _(text: str, /, **blanks: object) -> str:
    translated = catalogue.gettext(text)
    return translated.format(**blanks) if blanks else translated


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form that suits `count`, which fills the blank `{count}`."""
    return catalogue.ngettext(one, many, count).format(count=count, **blanks)


def N_(text: str) -> str:
    """Marks text in a table, which is translated later, where it is shown."""
    return text
