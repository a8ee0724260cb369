"""The program that holds one sound device, for as long as that device works. `Player` runs it.

It is a process and not a thread because pygame keeps the interpreter's lock all the while that it opens a device.
It reads clips from its input, and says "open", "more" when the music needs its next clip, or why it is stopping.
"""

import os
import pickle
import signal
import sys
from collections import deque
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

import pygame

from .synth import RATE

BUFFER = 256
"""Samples: 12 ms, so that a slap is heard as it lands."""
CHANNELS = 24
MUSIC_POLL_S = 0.03
DEVICE_POLL_S = 0.5


def main() -> str:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    clips: SimpleQueue[tuple[bytes, float, bool]] = SimpleQueue()
    Thread(target=_listen, args=(clips,), daemon=True).start()
    try:
        pygame.display.init()  # pygame has no events without it.
        pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
    except pygame.error as error:
        return str(error)
    pygame.mixer.set_num_channels(CHANNELS)
    pygame.mixer.set_reserved(1)
    band, queued = pygame.mixer.Channel(0), False
    # Otherwise SDL's thread frees each as it ends, and lets go of the interpreter while a channel still points at it.
    held: deque[pygame.mixer.Sound] = deque(maxlen=2 * CHANNELS)
    print("open", flush=True)
    # SDL also reports the loss of devices that are not open, but numbers those 0.
    while not any(event.type == pygame.AUDIODEVICEREMOVED and event.which for event in pygame.event.get()):
        with suppress(Empty):
            samples, gain, is_music = clips.get(timeout=MUSIC_POLL_S if queued else DEVICE_POLL_S)
            sound = pygame.mixer.Sound(buffer=samples)
            sound.set_volume(gain)
            held.append(sound)
            if is_music:
                band.queue(sound)
                queued = True
            else:
                sound.play()
        # A clip that is queued just as the last one ends is never started.
        if queued and not (band.get_queue() and band.get_busy()):
            queued = False
            print("more", flush=True)
    return "the device stopped"


def _listen(clips: SimpleQueue[tuple[bytes, float, bool]]) -> None:
    try:
        while True:
            clips.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # The game has gone.


if __name__ == "__main__":
    print(main(), flush=True)
    os._exit(1)  # A tidy exit would wait on the failed device.
