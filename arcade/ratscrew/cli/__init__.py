"""The command line. Each command is a module here, imported only when asked for: `replay` loads no pygame."""

import gc
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from ratscrew.errors import UserError
from ratscrew.words import printable
from ratscrew_hardware.errors import HardwareError

from .arguments import parse


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    logging.basicConfig(level=logging.INFO, format="ratscrew: %(message)s")
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
        status: int = _command(args.command).run(args)
    except (UserError, HardwareError) as error:
        print(f"ratscrew: {printable(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # Piped into `head`. Python flushes again on exit, so give it somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    return status


def _command(name: str) -> ModuleType:
    """What imports make lasts for good, so the collector need not search it, at launch or in mid-game."""
    gc.disable()
    try:
        return import_module(f".{name}.command" if name in ("bench", "doctor") else f".{name}", __name__)
    finally:
        gc.freeze()
        gc.enable()
