"""Reading within a limit, and writing so that a power cut leaves the old file or the new."""

import os
from pathlib import Path

import platformdirs


def state_folder() -> Path:
    """Where everything that the game keeps goes. systemd names it for a cabinet."""
    return Path(os.environ.get("STATE_DIRECTORY") or platformdirs.user_state_path("ratscrew", appauthor=False))


def read_at_most(path: Path, megabytes: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(megabytes * 2**20 + 1)
    if len(data) > megabytes * 2**20:
        raise ValueError(f"larger than the limit of {megabytes} MB")
    return data


def write_whole(path: Path, text: str) -> None:
    path = path.resolve()
    draft = path.with_name(f".{path.name}.part")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    if os.name == "posix":
        # The rename is durable only once the folder is.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
