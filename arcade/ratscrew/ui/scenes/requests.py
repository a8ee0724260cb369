"""What a scene can ask for. The navigator knows which scene answers each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ratscrew.engine.events import Event
from ratscrew.match.match import Match
from ratscrew.match.players import Profile
from ratscrew.modes.mode import Mode, Outcome
from ratscrew.modes.tomb import Tomb
from ratscrew.modes.versus import Standings
from ratscrew.storage.careers import Standing
from ratscrew.storage.game_file import GameFile
from ratscrew.storage.store import Store


class AttractPage(Enum):
    TITLE = auto()
    HOW_TO_PLAY = auto()
    GUARDIANS = auto()
    DEMO = auto()
    RUNS = auto()
    RANKINGS = auto()
    RECORDS = auto()
    RECENT = auto()
    RINGS = auto()

    def following(self, store: Store) -> "AttractPage":
        """The next page that has something to show."""
        boards = store.boards
        empty = {
            AttractPage.RUNS: not store.runs,
            AttractPage.RANKINGS: not any(each.rated_games for each in store.standings),
            AttractPage.RECORDS: not boards.all_time,
            AttractPage.RECENT: boards.recent in ((), boards.all_time),
        }
        pages = [page for page in AttractPage if page is self or not empty.get(page)]
        return pages[(pages.index(self) + 1) % len(pages)]


class ServicePage(Enum):
    MAIN = auto()
    SWITCH_TEST = auto()
    LAMP_TEST = auto()
    STRIP_TEST = auto()
    SOUND_TEST = auto()
    SCREEN = auto()
    SETTINGS = auto()
    AUDITS = auto()
    RESETS = auto()
    HOUSE_RULES = auto()
    STRIKE_OUT = auto()
    SAVED_GAMES = auto()
    BACKUPS = auto()
    LAST_FAULT = auto()
    CONTROLS = auto()
    SET_UP = auto()
    COINS = auto()


class Move:
    """To another screen."""


Request = Move | Outcome


@dataclass(frozen=True)
class ShowAttract(Move):
    page: AttractPage = AttractPage.TITLE


class Sleep(Move):
    pass


class AskWhichPad(Move):
    pass


@dataclass(frozen=True)
class Start(Move):
    mode: Mode
    countdown: bool = False
    resuming: Match | None = None


@dataclass(frozen=True)
class AskForCoins(Move):
    mode: Mode
    countdown: bool = False


@dataclass(frozen=True)
class OfferResume(Move):
    match: Match


@dataclass(frozen=True)
class DropGame(Move):
    """Nobody wants to resume it, so it is filed as unfinished."""

    match: Match


@dataclass(frozen=True)
class Sign(Move):
    mode: Mode
    record: str
    """The id of a game or a run."""
    feats: Mapping[int, str]
    """What each seat is signing for."""
    then: Request


@dataclass(frozen=True)
class PickName(Move):
    """Someone picks or enters a name on one seat's buttons. It is saved, but they are not seated."""

    seat: int
    then: Callable[[Profile | None], Request]
    """It is given None for a guest, or if nobody answers."""
    taken: frozenset[str] = frozenset()
    """The ids of players who cannot be picked."""


@dataclass(frozen=True)
class NameSeats(Move):
    """Everyone at these seats picks a name at once, and is seated under it."""

    seats: Sequence[int]
    then: Request
    checking: bool = False
    """Whether they are only asked if they are still who they were."""


@dataclass(frozen=True)
class ShowRankings(Move):
    then: Request


@dataclass(frozen=True)
class ShowPlayer(Move):
    standing: Standing
    place: int
    then: Request


@dataclass(frozen=True)
class ShowRuns(Move):
    tomb: Tomb


@dataclass(frozen=True)
class DoneSigning(Move):
    standings: Standings


@dataclass(frozen=True)
class Watch(Move):
    file: GameFile
    events: Sequence[Event]
    in_menu: bool = False
    """It covers the service menu, and goes back to it."""


@dataclass(frozen=True)
class OpenService(Move):
    page: ServicePage = ServicePage.MAIN


@dataclass(frozen=True)
class Ask(Move):
    """A question of the service menu's, and what a yes does."""

    question: str
    action: Callable[[], Request | None]


class Back(Move):
    """Close a page of the service menu."""


class Leave(Move):
    """Where Esc goes: out of the program, unless it is a kiosk."""


@dataclass(frozen=True)
class Quit(Move):
    status: int = 0
