"""Sound, the state folder and the power supply."""

import shutil
from collections.abc import Iterator
from tempfile import TemporaryFile

from ratscrew.devices.sound.speaker import Speaker
from ratscrew.disk import state_folder
from ratscrew_hardware.vitals import read_vitals

from .finding import Finding

LOW_DISK_MB = 20
HOT_CELSIUS = 80


def audio() -> Iterator[Finding]:
    speaker = Speaker()
    speaker.open()
    speaker.close()
    if speaker.fault:
        fix = "use USB sound or a screen with speakers, install libasound2 and join the group audio; or a game holds it"
        yield Finding("note", "audio", speaker.fault, fix)
    else:
        yield Finding("ok", "audio", "the mixer opens")


def state() -> Iterator[Finding]:
    folder = state_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        fix = "give the game's user a folder there that it can write, or no scores are saved"
        yield Finding("FAIL", "state folder", f"cannot write in {folder}: {error.strerror}", fix)
        return
    free = shutil.disk_usage(folder).free // 2**20
    if free < LOW_DISK_MB:
        yield Finding("FAIL", "state folder", f"{folder} has {free} MB free", "free some space, or no scores are saved")
    else:
        yield Finding("ok", "state folder", f"{folder}, with {free:,} MB free")


def vitals() -> Iterator[Finding]:
    celsius, undervoltage = read_vitals()
    if undervoltage:
        yield Finding("FAIL", "power", "undervoltage", "use the Pi's own supply, and feed lamps and strip from another")
    if celsius is not None and celsius >= HOT_CELSIUS:
        yield Finding("note", "temperature", f"{celsius:.0f} C, at which a Pi slows down", "add a heatsink and a vent")
