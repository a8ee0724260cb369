"""Which of an evening's screens answers a request."""

from ratscrew.app.evenings import Evenings
from ratscrew.modes.evening.game import BetweenGames, PlanEvening
from ratscrew.modes.evening.standing import standing_of

from .cabinet import Cabinet
from .captions import Captions
from .scenes.evening.entries import Entries
from .scenes.evening.options import EveningOptions
from .scenes.evening.podium import Podium
from .scenes.evening.rating_changes import RatingChanges
from .scenes.evening.requests import OpenOptions, TakeEntries
from .scenes.evening.up_next import UpNext
from .scenes.evening.which_evening import WhichEvening
from .scenes.scene import Scene

EveningRequest = PlanEvening | TakeEntries | BetweenGames | OpenOptions


def evening_screen(
    request: EveningRequest, now: int, evenings: Evenings, cabinet: Cabinet, captions: Captions
) -> Scene | None:
    """None for an evening that has ended with nobody to honour."""
    stream = cabinet.stream
    match request:
        case PlanEvening(choices) if not evenings.under_way:
            return WhichEvening(now, evenings.plan(choices), captions, stream)
        case TakeEntries():
            return Entries(now, request, evenings, captions, stream)
        case OpenOptions():
            return EveningOptions(now, evenings.latest, evenings, captions, stream)
    if evenings.latest.entering:
        return Entries(now, TakeEntries(evenings.noted_plan()), evenings, captions, stream)
    ratings = RatingChanges(evenings.latest, cabinet.store)
    if evenings.under_way:
        evenings.take_up()
        return UpNext(now, evenings.latest, evenings, ratings, cabinet.seating, stream)
    if standing_of(evenings.latest).places:
        return Podium(now, evenings.latest, evenings, ratings, stream)
    evenings.put_aside()
    return None
