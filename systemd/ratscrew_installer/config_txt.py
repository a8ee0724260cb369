"""Edits the firmware's config.txt, as text. Ours is one marked block; the owner's lines are read but never changed."""

import re
from collections.abc import Iterator

from . import core_clock
from .firmware import MODELS, Reader, lines_for
from .machine import InstallError
from .overlays import Claim, claims
from .wiring import POWER, STRIP, Wiring

BEGIN = "# BEGIN ratscrew: the installer rewrites this block, so put your own settings outside it"
END = "# END ratscrew"
BLOCK = re.compile(r"^# BEGIN ratscrew\b.*?^# END ratscrew\b[^\n]*\n?", re.MULTILINE | re.DOTALL)
WAKE = 3
"""The power button's pin, which is also I2C's clock."""


def apply(text: str, wiring: Wiring, read: Reader = lambda _: None) -> str:
    undo(text)
    above, below = [*BLOCK.split(text, maxsplit=1), ""][:2]
    wanted = {
        model: list(_wanted(model, wiring, lines_for(model, above, read), lines_for(model, below, read)))
        for model in MODELS
    }
    shared = [line for line in wanted["pi4"] if all(line in lines for lines in wanted.values())]
    sections = {"all": shared} | {model: [x for x in lines if x not in shared] for model, lines in wanted.items()}

    # [all] comes first because the owner's file may end inside a filter, and last for whatever is added later.
    lines = [BEGIN, *(line for name, body in sections.items() if body for line in (f"[{name}]", *body)), "[all]", END]
    newline = "\r\n" if "\r\n" in text else "\n"
    return above + (newline if above and not above.endswith("\n") else "") + newline.join([*lines, below])


def undo(text: str) -> str:
    owners = BLOCK.sub("", text)
    if re.search(r"^# (BEGIN|END) ratscrew\b", owners, re.MULTILINE):
        raise InstallError("config.txt has lost one of its `# BEGIN ratscrew` and `# END ratscrew` lines: put it back")
    return owners


def clashes(text: str, wiring: Wiring, models: list[str], read: Reader = lambda _: None) -> list[str]:
    """What is wrong for these models in a file that has been through `apply`."""
    found = []
    lost: dict[str, set[int]] = {}
    for model in models:
        lines = lines_for(model, text, read)
        for claim in claims(lines):
            for pin in claim.pins & wiring.keys():
                if not _serves(claim, wiring[pin], model):
                    lost.setdefault(claim.line, set()).add(pin)
            if claim.name.startswith("vc4-fkms-v3d"):
                found.append(f"`{claim.line}` is not the driver that the game is meant for, which is vc4-kms-v3d.")
        if STRIP in wiring.values() and not core_clock.is_steady(model, lines):
            found.append("the core clock lines below `# END ratscrew` would garble the LED strip. Remove them.")
    for line, pins in lost.items():
        uses = ", ".join(f"GPIO{pin} ({wiring[pin]})" for pin in sorted(pins))
        found.append(f"`{line}` takes {uses}. Remove it, or give the game other pins.")
    return list(dict.fromkeys(found))


def _wanted(model: str, wiring: Wiring, above: list[str], below: list[str]) -> Iterator[str]:
    lines = [*above, *below]
    theirs = list(claims(lines))
    if not any(line.startswith("disable_splash=") for line in lines):
        yield "disable_splash=1"
    if STRIP in wiring.values():
        # `ratscrew doctor` knows by this line that the installer has seen the strip.
        yield "dtparam=spi=on"
        yield from core_clock.steadying_lines(model, above, below)
    if not any(re.match("vc4-f?kms-v3d", claim.name) for claim in theirs):
        yield "dtoverlay=vc4-kms-v3d"
    # A Pi 5 has a power button of its own.
    free = not any(claim.name == "gpio-shutdown" or WAKE in claim.pins for claim in theirs)
    if wiring.get(WAKE) == POWER and model != "pi5" and free:
        yield "dtoverlay=gpio-shutdown"


def _serves(claim: Claim, use: str, model: str) -> bool:
    """Whether the pin is taken for the very job that the game has for it."""
    if use == POWER:
        return claim.name == "gpio-shutdown" or model == "pi5"
    return use == STRIP and claim.name == "spi"
