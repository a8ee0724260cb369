"""Each version of the game has a venv of its own, so that the old one works until the new one does."""

import hashlib
import sys
from pathlib import Path

from .layout import CONFIG, CURRENT, RELEASES, USER
from .machine import Machine

PYTHON = "/usr/bin/python3"
SOURCES = ("arcade/ratscrew", "hardware/ratscrew_hardware")
NEVER_IMPORTED = "/(tests|examples|docs|setuptools|pkg_resources)/"
LIBRARIES = "import gpiod, gpiozero, pygame"


def fingerprint(clone: Path) -> str:
    """Changes with the game's source, and with the system's Python, whose upgrade breaks a venv."""
    digest = hashlib.sha256(repr(sys.version_info[:2]).encode())
    for path in [clone / "pyproject.toml", *sorted(path for top in SOURCES for path in (clone / top).rglob("*"))]:
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(bytes(path.relative_to(clone)) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


def prepare(machine: Machine, clone: Path, wheels: Path | None) -> str:
    """The folder of a working venv that holds this clone's game."""
    name = fingerprint(clone)
    current = _current(machine)
    if current and Path(current).name.startswith(name) and _works(machine, current):
        return current

    folder = f"{RELEASES}/{name}"
    if folder == current:
        folder += "-repaired"
    machine.remove(folder)
    machine.make_folder(folder)
    python = f"{folder}/bin/python"
    pip = (PYTHON, "-m", "pip", "--python", python, "install", "--no-cache-dir", "--no-compile", "--prefer-binary")
    offline = ("--no-index", "--find-links", str(wheels.resolve())) if wheels else ()
    machine.run(PYTHON, "-m", "venv", "--without-pip", folder)
    machine.run(*pip, *offline, str(clone))
    # The service cannot write here, so without this it would compile everything at every start.
    machine.run(python, "-m", "compileall", "-q", "-j0", "-x", NEVER_IMPORTED, f"{folder}/lib")
    machine.run(*as_service(python, "-c", LIBRARIES))
    return folder


def settle_config(machine: Machine, folder: str) -> None:
    """Write the default config, or make sure that this release accepts the owner's."""
    game = f"{folder}/bin/ratscrew"
    if machine.read(CONFIG) is None:
        machine.write(CONFIG, machine.run(*as_service(game, "config", "--config", "/dev/null")))
    else:
        machine.run(*as_service(game, "config", "--config", CONFIG, "--check"))


def switch_to(machine: Machine, folder: str) -> None:
    if folder != _current(machine):
        # A power cut must not leave the link pointing at files that never reached the card.
        machine.run("sync")
        machine.link(CURRENT, folder)


def remove_others(machine: Machine, folder: str) -> None:
    for path in sorted(machine.path(RELEASES).glob("*")):
        if path != machine.path(folder):
            machine.remove(f"{RELEASES}/{path.name}")


def _current(machine: Machine) -> str | None:
    link = machine.path(CURRENT)
    return str(link.readlink()) if link.is_symlink() else None


def _works(machine: Machine, folder: str) -> bool:
    return machine.execute((f"{folder}/bin/python", "-B", "-c", f"{LIBRARIES}, ratscrew.cli.play")).returncode == 0


def as_service(*command: str) -> tuple[str, ...]:
    return ("setpriv", f"--reuid={USER}", f"--regid={USER}", "--init-groups", "--reset-env", *command)
