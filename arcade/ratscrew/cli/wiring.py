"""`ratscrew wiring`: print the owner's own pin map."""

from argparse import Namespace
from dataclasses import replace

from ratscrew.config.load import load
from ratscrew_hardware.pin_table import as_text


def run(args: Namespace) -> int:
    config = load(args.config).config
    wiring = config.wiring()
    if not config.strip.leds_per_seat:
        wiring = replace(wiring, strip=None)
    print(as_text(wiring), flush=True)
    return 0
