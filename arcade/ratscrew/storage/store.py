"""Everything that goes to the state folder goes through here, on one thread, so no frame waits for a disk.

A finished game is safe from the moment that it replaces the journal. It is then put on the saved_games and in
the database, both of which take a game only once, and last the journal is removed. After a crash at any
point the journal is found, and the same steps are taken again.
"""

import logging
import sqlite3
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from ratscrew.disk import write_whole
from ratscrew.errors import UserError

from .boards import Boards
from .database import FILE_NAME, Database, is_damage
from .entry import Entry
from .game_file import GameFile, format_game, read_game
from .saved_games import SavedGames

log = logging.getLogger(__name__)

JOURNAL = "journal.json"


class Store:
    def __init__(self, folder: Path | None, budget: int = 0) -> None:
        """With no folder, it keeps nothing. Its public attributes are snapshots, safe to read in a frame."""
        self.boards = Boards()
        self.counters: Mapping[str, int] = {}
        self._faults: dict[str, str] = {}
        self._folder = folder or Path()
        self._saved_games, self._budget = SavedGames(self._folder), budget
        self._database: Database | None = None
        self._latest: object = None
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store") if folder else None
        self._later("files", lambda: TemporaryFile(dir=self._folder).close())
        self._change(lambda database: None)

    @property
    def fault(self) -> str | None:
        """Why nothing is being saved."""
        return next(iter(self._faults.values()), None)

    def read_journal(self) -> GameFile | None:
        """The game that was in progress when the program last stopped. For start-up, as it waits for the disk."""
        path = self._folder / JOURNAL
        try:
            return read_game(path) if self._thread and path.exists() else None
        except (UserError, OSError) as error:
            log.warning("cannot resume: %s", error)
            self._later("files", lambda: _set_aside(path))
            return None

    def journal(self, file: GameFile) -> None:
        def write() -> None:
            # Behind a slow disk, only the newest is worth writing.
            if self._latest is file:
                write_whole(self._folder / JOURNAL, format_game(file))

        self._latest = file
        self._later("files", write)

    def keep(self, file: GameFile, entry: Entry, initials: Mapping[int, str] | None = None) -> None:
        journal, signed, journalled = self._folder / JOURNAL, dict(initials or {}), False

        def shelve() -> None:
            nonlocal journalled
            text = format_game(file)
            if entry.winner:
                write_whole(journal, text)
                journalled = True
            self._saved_games.add(entry.id, text, self._budget)

        def tidy() -> None:
            # If a later step failed, the next start can try it again.
            if not (journalled and self._faults):
                journal.unlink(missing_ok=True)

        self._later("files", shelve)
        self._change(lambda database: database.add(entry, signed))
        self._later("journal", tidy)

    def sign(self, game_id: str, seat: int, initials: str) -> None:
        self._change(lambda database: database.sign(game_id, seat, initials))

    def count(self, counts: Mapping[str, int]) -> None:
        if counts:
            self._change(lambda database: database.count(counts))

    def write(self, path: Path, text: str) -> None:
        self._later("files", lambda: write_whole(path, text))

    def reset_scores(self) -> None:
        self._change(Database.reset_scores)

    def reset_audits(self) -> None:
        self._change(Database.reset_audits)

    def reset_games(self) -> None:
        self._later("files", self._saved_games.clear)

    def flush(self) -> None:
        if self._thread:
            self._thread.submit(lambda: None).result()

    def close(self) -> None:
        if self._thread:
            self._thread.submit(self._close_database)
            self._thread.shutdown()
            self._thread = None

    def _later(self, kind: str, job: Callable[[], object]) -> None:
        def attempt() -> None:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                job()
            except Exception as error:  # Nothing that goes wrong here may stop the game, or pass in silence.
                cause = getattr(error, "strerror", None) or str(error)
                if cause not in self._faults.values():
                    log.error("nothing is being saved in %s: %s", self._folder, cause)
                self._faults = self._faults | {kind: cause}
            else:
                self._faults = {other: cause for other, cause in self._faults.items() if other != kind}

        if self._thread:
            self._thread.submit(attempt)

    def _change(self, change: Callable[[Database], None]) -> None:
        def apply() -> None:
            if not self._database:
                self._database = Database(self._folder / FILE_NAME)
                self._database.check()
            change(self._database)
            self.boards, self.counters = self._database.boards(), self._database.counters()

        def job() -> None:
            try:
                apply()
            except sqlite3.DatabaseError as error:
                self._close_database()
                if not is_damage(error):
                    raise
                log.error("the records are damaged (%s), and are now %s", error, _set_aside(self._folder / FILE_NAME))
                apply()

        self._later("database", job)

    def _close_database(self) -> None:
        if self._database:
            self._database.close()
            self._database = None


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    # SQLite would play a rollback journal that was left behind into the new database.
    if (rollback := path.with_name(f"{path.name}-journal")).exists():
        rollback.rename(aside.with_name(f"{aside.name}-journal"))
    return path.rename(aside)
