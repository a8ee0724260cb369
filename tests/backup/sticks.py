"""A folder that passes for a USB stick."""

import threading
from contextlib import contextmanager
from unittest.mock import patch

from ratscrew.storage.backup import stick


@contextmanager
def plugged_in(folder):
    (mounted := folder / "sticks/sdb1").mkdir(parents=True)
    # What a stick leaves behind when it is pulled out.
    (folder / "sticks/sda1").mkdir()
    with patch.object(stick, "STICKS", mounted.parent), patch("os.path.ismount", mounted.__eq__):
        yield mounted


def wait_for_the_stick():
    for thread in threading.enumerate():
        if thread.name == "stick":
            thread.join()


def settle(rig):
    """Until the page has seen its work done, and has looked at the stick again, which it does once a second."""
    for ms in (20, 20, 1000, 20, 20):
        wait_for_the_stick()
        rig.stall(ms)
