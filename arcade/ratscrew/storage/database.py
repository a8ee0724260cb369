"""Scores and audits in SQLite. One thread uses a `Database`; each change is one durable transaction."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

from .boards import BOARDS, PLACES, RECENT_GAMES, Boards, Mark
from .entry import Entry

FILE_NAME = "records.sqlite3"

MIGRATIONS = [
    """
    CREATE TABLE games (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        precise INTEGER NOT NULL,
        length_ms INTEGER NOT NULL,
        winner INTEGER
    );
    CREATE TABLE marks (
        game INTEGER NOT NULL REFERENCES games,
        seat INTEGER NOT NULL,
        board TEXT NOT NULL,
        rank_by INTEGER NOT NULL,
        initials TEXT NOT NULL,
        PRIMARY KEY (game, seat, board)
    ) WITHOUT ROWID;
    CREATE INDEX best_first ON marks (board, rank_by, game);
    CREATE TABLE counters (name TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
    """,
]
"""Step N takes a database from version N to N + 1. A released step is never edited: add another."""

# `rank_by` is the value times the board's sign. The unary plus keeps SQLite off the index that would
# make it walk a whole board to find the few recent marks.
_BOARD = """
    SELECT abs(rank_by), seat, initials, rules, precise, id FROM marks JOIN games ON number = game
    WHERE {} ORDER BY rank_by, game LIMIT ?
"""
_ALL_TIME = _BOARD.format("board = ?")
_RECENT = _BOARD.format(f"+board = ? AND game > (SELECT max(number) FROM games) - {RECENT_GAMES}")


class NewerDatabaseError(Exception):
    pass


class DamageError(sqlite3.DatabaseError):
    pass


def is_damage(error: sqlite3.DatabaseError) -> bool:
    """As against a disk that is full, read-only or busy."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamageError) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    def __init__(self, path: Path) -> None:
        self._sql = sqlite3.connect(path, isolation_level="IMMEDIATE")
        try:
            self._migrate()
        except Exception:
            self.close()
            raise

    def close(self) -> None:
        self._sql.close()

    def check(self) -> None:
        [verdict] = self._sql.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise DamageError(verdict)

    def add(self, entry: Entry, initials: Mapping[int, str]) -> None:
        """Adding a game twice, as a recovery after a crash may, adds it once."""
        with self._sql:
            game = (entry.id, entry.rules, entry.precise, entry.length_ms, entry.winner)
            if self._sql.execute("SELECT 1 FROM games WHERE id = ?", [entry.id]).fetchone():
                return
            number = self._sql.execute("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?)", game).lastrowid
            marks = [
                (number, mark.seat, mark.board, mark.value * BOARDS[mark.board].sign, initials.get(mark.seat, ""))
                for mark in entry.marks
            ]
            self._sql.executemany("INSERT INTO marks VALUES (?, ?, ?, ?, ?)", marks)
            self._count(entry.counts)

    def sign(self, game_id: str, seat: int, initials: str) -> None:
        with self._sql:
            statement = (
                "UPDATE marks SET initials = ? WHERE seat = ? AND game = (SELECT number FROM games WHERE id = ?)"
            )
            self._sql.execute(statement, (initials, seat, game_id))

    def count(self, counts: Mapping[str, int]) -> None:
        with self._sql:
            self._count(counts)

    def reset_scores(self) -> None:
        with self._sql:
            self._sql.execute("DELETE FROM marks")

    def reset_audits(self) -> None:
        with self._sql:
            self._sql.execute("DELETE FROM counters")

    def boards(self, places: int = PLACES) -> Boards:
        def marks(query: str) -> tuple[Mark, ...]:
            return tuple(Mark(board, *row) for board in BOARDS for row in self._sql.execute(query, (board, places)))

        return Boards(marks(_ALL_TIME), marks(_RECENT))

    def counters(self) -> dict[str, int]:
        return dict(self._sql.execute("SELECT name, count FROM counters"))

    def _count(self, counts: Mapping[str, int]) -> None:
        statement = "INSERT INTO counters VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET count = count + excluded.count"
        self._sql.executemany(statement, counts.items())

    def _migrate(self) -> None:
        [version] = self._sql.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise NewerDatabaseError("the records were made by a newer Ratscrew, and are left alone")
        # EXTRA also syncs the folder, without which a power cut could undo the last commit.
        self._sql.execute("PRAGMA synchronous = EXTRA")
        for done, step in enumerate(MIGRATIONS[version:], version + 1):
            self._sql.executescript(f"BEGIN IMMEDIATE; {step} PRAGMA user_version = {done}; COMMIT;")
