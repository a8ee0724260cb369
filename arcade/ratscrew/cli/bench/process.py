"""How quickly the program starts, and how quickly it simulates."""

import os
import socket
import subprocess
import sys
from statistics import median

from ratscrew.bots.simulation import cores, simulate
from ratscrew.engine.presses import MS, SECOND
from ratscrew.engine.rules import PRESETS
from ratscrew_hardware.clock import monotonic

from .figure import Figure
from .harness import scratch_folder

LAUNCHES = 9
_BARE = """
import os, socket, pygame
pygame.display.init()
pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN).fill("blue")
pygame.display.flip()
socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
"""


def launch() -> list[Figure]:
    """Each program says that its first frame is up in the way that it would tell systemd."""
    if sys.platform == "win32":
        return []
    with scratch_folder() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(str(folder / "notify"))

        def first_frame(*arguments: str) -> int:
            began = monotonic()
            # Both with compiled modules, as after an install; the median drops the round that compiles them.
            compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "compiled")}
            env = os.environ | compiled | {"NOTIFY_SOCKET": listener.getsockname()}
            with subprocess.Popen([sys.executable, *arguments], env=env, stderr=subprocess.DEVNULL) as child:
                listener.settimeout(120)
                try:
                    while b"READY=1" not in listener.recv(4096):
                        pass
                    return monotonic() - began
                finally:
                    child.kill()

        game = ["-m", "ratscrew", "--fullscreen", "--config", str(folder / "config.toml"), "--input"]
        rounds = [
            (first_frame("-c", _BARE), first_frame(*game, "keyboard"), first_frame(*game, "mock"))
            for _ in range(LAUNCHES)
        ]
    bare, keyboard, pins = map(median, zip(*rounds, strict=True))
    return [
        Figure("bare pygame window", bare / MS, "ms"),
        Figure("launch on the keyboard", keyboard / bare, "times bare", at_most=3),
        Figure("launch on mock pins, with gpiozero", pins / bare, "times bare", at_most=3),
    ]


def simulation() -> list[Figure]:
    def rate(workers: int) -> float:
        began, games = monotonic(), 600 * workers
        for _ in simulate(PRESETS["arcade"], ["medium"] * 2, games, 1, workers):
            pass
        return games * SECOND / (monotonic() - began)

    # In turns, since a shared machine's speed drifts.
    rounds = [(rate(1), rate(2) if cores() > 1 else 0) for _ in range(3)]
    figures = [Figure("simulate on one core", median(one for one, _ in rounds), "games a second", at_least=200)]
    if cores() > 1:
        figures.append(Figure("simulate on two", median(two / one for one, two in rounds), "times one", at_least=1.8))
    return figures
