"""`ratscrew config`: print the settings in force, or check them."""

import sys
from argparse import Namespace

from ratscrew.config.load import load
from ratscrew.config.toml_text import commented

from .arguments import setting_flags


def run(args: Namespace) -> int:
    settings = load(args.file or args.config, setting_flags(args))
    if args.check:
        print(f"{settings.path} is valid" if settings.path else "There is no config file, so the defaults apply")
    else:
        # TOML is UTF-8, whatever the console speaks.
        sys.stdout.buffer.write(commented(settings).encode())
    return 0
