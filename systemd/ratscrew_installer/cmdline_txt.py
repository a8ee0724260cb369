"""Edits the kernel's command line, as text. The firmware reads only the first line."""

import re

SPI_BUFFER = 16384
"""300 LEDs of 24 bytes go in one write, and the kernel's default is 4,096."""

WANTED = {
    "quiet": "quiet",
    "loglevel": "loglevel=3",
    "logo.nologo": "logo.nologo",
    "consoleblank": "consoleblank=0",
    "spidev.bufsiz": f"spidev.bufsiz={SPI_BUFFER}",
    # A desktop's boot splash would hold the screen.
    "splash": None,
}

NO_SWAP = "systemd.mask=dphys-swapfile.service"
"""Bookworm's swap file would be copied into RAM by a read-only root."""


def apply(text: str) -> str:
    words, rest = _split(text)
    for key, wanted in WANTED.items():
        present = _with_key(words, key)
        if not (present and _good_enough(present[-1], wanted)):
            words = [word for word in words if word not in present] + ([wanted] if wanted else [])
    return " ".join(words) + rest


def undo(text: str, original: str) -> str:
    """Take back what `apply` did to `original`, and keep whatever has been changed since."""
    words, rest = _split(text)
    before, after = _split(original)[0], _split(apply(original))[0]
    for key in WANTED:
        ours = _with_key(after, key)
        if _with_key(words, key) == ours != _with_key(before, key):
            words = [word for word in words if word not in ours] + _with_key(before, key)
    return " ".join(words) + rest


def has_overlay(text: str) -> bool:
    return bool(_with_key(_split(text)[0], "overlayroot"))


def with_overlay(text: str, word: str | None) -> str:
    """With this `overlayroot=` in place of any other, or with none."""
    words, rest = _split(text)
    old = [*_with_key(words, "overlayroot"), NO_SWAP]
    return " ".join([x for x in words if x not in old] + ([word, NO_SWAP] if word else [])) + rest


def _split(text: str) -> tuple[list[str], str]:
    """The kernel's own parameters, and all that follows them: arguments for init, and further lines."""
    start = len(text) - len(text.lstrip())
    end = re.compile(r" --(?!\S)|[\r\n]|\Z").search(text, start)
    assert end
    return re.findall(r'(?:"[^"]*"|\S)+', text[: end.start()]), text[end.start() :]


def _with_key(words: list[str], key: str) -> list[str]:
    return [word for word in words if word.partition("=")[0] == key]


def _good_enough(word: str, wanted: str | None) -> bool:
    key, _, value = word.partition("=")
    if key == "spidev.bufsiz":
        return value.isdecimal() and int(value) >= SPI_BUFFER
    return word == wanted or key == "loglevel"
