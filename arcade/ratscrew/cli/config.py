"""`ratscrew config`: print the settings in force, save them, or check them."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from ratscrew.config.load import load
from ratscrew.config.toml_text import commented
from ratscrew.disk import write_whole
from ratscrew.errors import UserError
from ratscrew.words import printable

from .arguments import setting_flags


def run(args: Namespace) -> int:
    settings = load(args.file or args.config, setting_flags(args))
    if args.check:
        print(
            printable(f"{settings.path} is valid")
            if settings.path
            else "There is no config file, so the defaults apply"
        )
    elif args.output:
        _save(args.output, commented(settings))
    else:
        # TOML is UTF-8, whatever the console speaks.
        sys.stdout.buffer.write(commented(settings).encode())
    return 0


def _save(path: Path, text: str) -> None:
    if os.path.lexists(path):
        raise UserError(f"{path} is already there: remove it first, or choose another name")
    try:
        write_whole(path, text)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None
