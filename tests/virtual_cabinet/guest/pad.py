"""A USB arcade encoder, made through the kernel's `uhid`: pad.py PORT. SIGUSR1 presses its last button."""

import os
import signal
import struct
import sys
import time

CREATE, INPUT, BUS_USB = 11, 12, 3
VENDOR, PRODUCT = 0x1209, 0x0001
DESCRIPTOR = bytes.fromhex(
    "05 01 09 04 a1 01"  # A joystick,
    "09 30 09 31 15 81 25 7f 75 08 95 02 81 02"  # with two axes of a byte each,
    "05 09 19 01 29 08 15 00 25 01 75 01 95 08 81 02"  # and eight buttons.
    "c0"
)

if __name__ == "__main__":
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGUSR1})
    device = os.open("/dev/uhid", os.O_RDWR)
    identity = b"Arcade encoder", sys.argv[1].encode(), b"", len(DESCRIPTOR), BUS_USB, VENDOR, PRODUCT, 1, 0
    os.write(device, struct.pack("=I128s64s64sHHIIII", CREATE, *identity) + DESCRIPTOR)
    while signal.sigwait({signal.SIGUSR1}):
        for buttons in (0x80, 0):
            os.write(device, struct.pack("=IHbbB", INPUT, 3, 0, 0, buttons))
            time.sleep(0.1)
