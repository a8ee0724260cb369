"""`ratscrew`, with two commoner ways to time a button running inside it: baselines.py OUTPUT PIN PIN ARGUMENT...

Sharing its process, they meet just the drawing, the load and the stops that it does. Each notes
`(pin, when it stamped a press)`, and the notes are written when the game ends.
"""

import json
import sys
import time
from pathlib import Path
from threading import Thread

import gpiod
from gpiod import line
from gpiozero import Button
from gpiozero.pins.mock import MockFactory

from ratscrew.cli import main
from ratscrew.devices import stalls

CHIP = "/dev/gpiochip1"
FRAME_S = 1 / 60


def call_back(lines, pins, notes):
    """Hands gpiozero each kernel edge from a thread, as its own pin factories do. None of them runs off a Pi."""
    factory = MockFactory()
    buttons = {pin: Button(pin, pin_factory=factory) for pin in pins}
    for pin, button in buttons.items():
        # The kernel's stamp is noted only to tell which race a late callback belongs to.
        button.when_pressed = lambda pin=pin: notes.append((pin, time.monotonic_ns(), event.timestamp_ns))
    while True:
        for event in lines.read_edge_events():
            pin = buttons[event.line_offset].pin
            (pin.drive_low if event.event_type is event.Type.FALLING_EDGE else pin.drive_high)()


def poll(lines, pins, notes):
    closed = set()
    while True:
        time.sleep(FRAME_S - time.monotonic() % FRAME_S)
        levels, now = lines.get_values(pins), time.monotonic_ns()
        before, closed = closed, {pin for pin, level in zip(pins, levels, strict=True) if level is line.Value.INACTIVE}
        notes.extend((pin, now, now) for pin in closed - before)


if __name__ == "__main__":
    output, pins = Path(sys.argv[1]), [int(pin) for pin in sys.argv[2:4]]
    settings = gpiod.LineSettings(line.Direction.INPUT, edge_detection=line.Edge.BOTH, bias=line.Bias.PULL_UP)
    lines = gpiod.request_lines(CHIP, {tuple(pins): settings}, "baselines", event_buffer_size=1024)
    notes = {"gpiozero": [], "polling": []}
    for name, reader in ("gpiozero", call_back), ("polling", poll):
        Thread(target=reader, args=(lines, pins, notes[name]), daemon=True).start()
    # Emulated, a frame with new art can take seconds. The game would pause, and the racer cannot see a countdown.
    stalls.STALL *= 15
    status = main(sys.argv[4:])
    output.write_text(json.dumps(notes))
    raise SystemExit(status)
