"""The database as a running game uses it: opened when needed, checked, and begun afresh if it is damaged."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ratscrew.disk import set_aside
from ratscrew.match.players import Profile

from .boards import Boards, RunRecord
from .careers import Career, Standing, ranked
from .database import FILE_NAME, WRITER_WAITS_S, Database, NewerDatabaseError, error_code, is_damage, reading

log = logging.getLogger(__name__)

Change = Callable[[Database], object]


class Records:
    def __init__(self, state: Path) -> None:
        self.is_read = False
        self.boards = Boards()
        self.runs: tuple[RunRecord, ...] = ()
        self.standings: tuple[Standing, ...] = ()
        self.ranking: tuple[Standing, ...] = ()
        self.profiles: tuple[Profile, ...] = ()
        self.counters: dict[str, int] = {}
        self._path = state / FILE_NAME
        self._database: Database | None = None

    def apply(self, change: Change) -> None:
        """If the change finds damage, it is made again on new records."""
        if self._database:
            try:
                change(self._database)
                return
            except sqlite3.Error as error:
                if error_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL):
                    raise
                # Opening it again checks it, which tells damage from a change that is at fault itself.
                self.close()
        try:
            change(self._open())
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            self.close()
            log.error("the records are damaged (%s), and are now %s", error, set_aside(self._path, self._path.parent))
            change(self._open())

    def refresh(self) -> None:
        self.apply(self._take_snapshots)

    def peek(self) -> None:
        """Shows what can be read of records that cannot be changed."""
        with suppress(OSError, sqlite3.Error, NewerDatabaseError), reading(self._path, WRITER_WAITS_S) as database:
            database.check_players()
            self._take_snapshots(database)

    def has(self, game_id: str) -> bool:
        """False if there is no telling."""
        with suppress(OSError, sqlite3.Error, NewerDatabaseError), reading(self._path, WRITER_WAITS_S) as database:
            return database.has(game_id)
        return False

    def career(self, player: str) -> Career | None:
        """None if there is no telling."""
        with suppress(OSError, sqlite3.Error, NewerDatabaseError), reading(self._path, WRITER_WAITS_S) as database:
            return database.career(player)
        return None

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def _open(self) -> Database:
        database = Database(self._path)
        try:
            database.check()
        except Exception:
            database.close()
            raise
        self._database = database
        return database

    def _take_snapshots(self, database: Database) -> None:
        self.boards, self.runs, self.counters = database.boards(), database.runs(), database.counters()
        if (standings := database.standings()) is not self.standings:
            self.ranking, self.profiles = tuple(ranked(standings)), tuple([each.profile for each in standings])
            self.standings = standings
        self.is_read = True
