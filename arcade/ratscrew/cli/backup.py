"""`ratscrew backup`: write the records, players, saved games and settings to one zip."""

from argparse import Namespace

from ratscrew.config.load import find_config
from ratscrew.disk import state_folder
from ratscrew.storage.backup.packing import write_backup
from ratscrew.words import printable


def run(args: Namespace) -> int:
    write_backup(args.file, state_folder(), args.config or find_config())
    print(printable(f"Backed up {state_folder()} to {args.file}"))
    return 0
