"""Answers each scene's request with the next scene, so that no scene need know of another."""

from collections.abc import Callable
from dataclasses import replace

from ratscrew.app.evenings import Evenings
from ratscrew.app.gate import RefusedError, UnpaidError
from ratscrew.app.saving import keep
from ratscrew.devices.input import Command, Input
from ratscrew.match.match import Match
from ratscrew.match.result import result_of
from ratscrew.modes import tomb
from ratscrew.modes.demo import DemoOver
from ratscrew.modes.evening.game import BetweenGames
from ratscrew.modes.mode import Mode
from ratscrew.modes.practice import DrillTimes
from ratscrew.modes.versus import ChangeGame, Standings
from ratscrew.storage.game_file import GameFile
from ratscrew.storage.match_files import spec_of

from .cabinet import Cabinet
from .captions import Captions
from .evening_screens import EveningRequest, evening_screen
from .new_controls import NewControls
from .scenes import requests
from .scenes.asleep import Asleep
from .scenes.attract import Attract
from .scenes.doorway import Doorway
from .scenes.drill_report import DrillReport
from .scenes.goodbye import Goodbye
from .scenes.initials import Initials
from .scenes.lobby import Lobby
from .scenes.pay import Pay
from .scenes.players.names import Names
from .scenes.players.player_page import PlayerPage
from .scenes.players.rankings import Rankings
from .scenes.requests import AttractPage, Request
from .scenes.results import Results
from .scenes.resume import Resume
from .scenes.scene import Scene
from .scenes.table import Table
from .scenes.tomb.cleared import Cleared
from .scenes.tomb.continue_offer import ContinueOffer
from .scenes.tomb.door import Door
from .scenes.tomb.ending import Ending
from .scenes.tomb.run_board import RunBoard
from .scenes.tomb.way_down import WayDown
from .scenes.viewer import Viewer
from .scenes.which_pad import WhichPad
from .widgets.runs_board import how_deep


class Navigator:
    def __init__(self, cabinet: Cabinet, notify: Callable[[str, int], None]) -> None:
        self.exit_status: int | None = None
        self._cabinet, self._notify = cabinet, notify
        self._captions = Captions(cabinet.switches, cabinet.policy)
        self.new_controls = NewControls(cabinet.switches, cabinet.store, cabinet.settings, cabinet.policy)
        self._doorway = Doorway(cabinet.games, cabinet.settings)
        self._evenings = Evenings(cabinet.store, cabinet.games, cabinet.seating)
        self._scenes = [self._scene_for(requests.ShowAttract(), cabinet.clock())]
        """The last is showing. Only the service menu's pages ever cover another."""

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    def begin(self, now: int, deal: GameFile | None) -> None:
        """Go to the first screen, which may be an offer to finish the game that was in the journal."""
        cabinet = self._cabinet
        people_expected = bool(cabinet.config.game.players)
        if journal := cabinet.store.read_journal():
            match = cabinet.seating.match(spec_of(journal), id=journal.table.id if journal.table else "")
            match.catch_up(journal.end or 0)
            resumable = people_expected and not match.winner and not deal
            if cabinet.credits.recover(match.id if resumable else None) and resumable:
                return self.go(requests.OfferResume(match), now)
            keep(cabinet.store, self._restored(match), match, result_of(match))
        cabinet.credits.recover(None)
        if deal or not people_expected:
            self.go(requests.Start(cabinet.games.fixed_deal(deal) if deal else cabinet.games.quick()), now)
        elif self._evenings.was_cut_short:
            self.go(BetweenGames(), now)
        return None

    def update(self, input: Input) -> None:
        in_service, idle = len(self._scenes) > 1, self.scene.attracts
        if in_service:
            self._scenes[0].meanwhile(input)
        if request := self.scene.update(input):
            self.go(request, input.now)
        if Command.SERVICE in input.commands and not in_service:
            self.go(requests.OpenService(), input.now)
        if request := self.new_controls.watch(input, idle=idle):
            self.go(request, input.now)

    def go(self, request: Request, now: int) -> None:
        if self.exit_status is not None:
            return
        match request:
            case requests.Leave():
                self.go(requests.Quit() if self._cabinet.policy.can_quit else requests.ShowAttract(), now)
            case requests.Quit(status):
                self.close(now)
                self.exit_status, self._scenes = status, [Goodbye(now)]
            case requests.OpenService() | requests.Ask():
                from .service_pages import page_for  # Seldom wanted, and launch is the quicker for it.

                self.scene.interrupt(now)
                self._scenes.append(page_for(request, now, self._cabinet, self._captions))
            case requests.Watch(in_menu=True):
                self._scenes.append(self._scene_for(request, now))
            case requests.Back():
                self._scenes.pop()
                self.scene.carry_on(now)
            case requests.DropGame(match):
                self._cabinet.credits.refund(match.id)
                keep(self._cabinet.store, self._restored(match), match, result_of(match))
                self.go(self._restored(match).deserted() or requests.ShowAttract(), now)
            case _:
                if isinstance(request, requests.ShowAttract | ChangeGame | tomb.RunOver):
                    self._cabinet.credits.settle()
                try:
                    self._scenes = [self._scene_for(request, now)]
                except RefusedError as refusal:
                    self._notify(str(refusal), now)
                    self._cabinet.stream.cue("too_late")
                    if instead := self.scene.refused():
                        self.go(instead, now)

    def close(self, now: int) -> None:
        for scene in reversed(self._scenes):
            scene.close(now)

    def _scene_for(self, request: Request, now: int) -> Scene:
        cabinet, captions = self._cabinet, self._captions
        match request:
            case requests.ShowAttract(AttractPage.DEMO):
                return self._scene_for(requests.Start(cabinet.games.demo(now)), now)
            case DemoOver():
                return self._scene_for(requests.ShowAttract(AttractPage.DEMO.following(cabinet.store)), now)
            case requests.ShowAttract(page):
                cabinet.seating.keep_only(())
                return Attract(now, page, self._doorway, cabinet.seating, captions, cabinet.store)
            case requests.AskWhichPad():
                return WhichPad(now, cabinet.switches)
            case requests.Sleep():
                return Asleep(now, self._doorway)
            case ChangeGame(choices):
                return Lobby(now, choices, cabinet.games, cabinet.seating, captions, cabinet.stream)
            case requests.Start(mode, resuming=None) if seats := cabinet.seating.in_doubt(mode.people):
                return self._scene_for(requests.NameSeats(seats, replace(request, countdown=True), checking=True), now)
            case requests.Start(tomb.Tomb(may_skip=True) as mode) if cleared := self._cleared_by(mode):
                return WayDown(now, mode, cleared, captions, cabinet.stream)
            case requests.Start(mode) if not mode.objection() and (introduction := mode.introduction()):
                return self._scene_for(introduction, now)
            case requests.Start(mode, countdown, resuming):
                try:
                    game = cabinet.gate.start(mode, now, countdown=countdown, resuming=resuming)
                except UnpaidError:
                    return self._scene_for(requests.AskForCoins(mode, countdown), now)
                return Table(now, game, self._doorway, cabinet.seating, captions, cabinet.preloader)
            case requests.AskForCoins():
                return Pay(now, request, cabinet.credits, cabinet.switches.coin_slot)
            case requests.OfferResume(match):
                return Resume(now, match, self._restored(match))
            case Standings():
                cabinet.seating.doubt()
                return Results(now, request, cabinet.store, cabinet.seating, captions, cabinet.stream)
            case requests.Sign():
                return Initials(now, request, cabinet.seating, captions, cabinet.stream)
            case requests.PickName() | requests.NameSeats():
                return Names(now, request, cabinet.store, cabinet.seating, captions, cabinet.stream)
            case requests.ShowRankings():
                return Rankings(now, request, cabinet.store, cabinet.seating, captions, cabinet.stream)
            case requests.ShowPlayer():
                return PlayerPage(now, request, cabinet.store, cabinet.seating, captions, cabinet.stream)
            case requests.DoneSigning(standings):
                return Results(now, standings, cabinet.store, cabinet.seating, captions, cabinet.stream, signed=True)
            case DrillTimes():
                return DrillReport(now, request)
            case requests.Watch():
                return Viewer(now, request, cabinet.seating, captions, cabinet.stream, cabinet.preloader)
            case _ if isinstance(request, EveningRequest):
                screen = evening_screen(request, now, self._evenings, cabinet, captions)
                return screen or self._scene_for(requests.ShowAttract(), now)
        return self._in_the_tomb(request, now)

    def _cleared_by(self, run: tomb.Tomb) -> int:
        """Two people may go as deep as either has been."""
        known = {profile.id for seat, profile in self._cabinet.seating.sitting.items() if seat in run.people}
        deepest = max((each.cleared for each in self._cabinet.store.standings if each.profile.id in known), default=0)
        return 0 if run.objection() else deepest

    def _restored(self, match: Match) -> Mode:
        return self._evenings.restored(match.spec) or self._cabinet.games.restored(match.spec)

    def _in_the_tomb(self, request: Request, now: int) -> Scene:
        cabinet = self._cabinet
        match request:
            case tomb.AtTheDoor(mode):
                return Door(now, mode, cabinet.seating, cabinet.stream)
            case tomb.ChamberWon():
                return Cleared(now, request, cabinet.stream)
            case tomb.ChamberLost():
                return ContinueOffer(now, request, cabinet.stream, cabinet.credits)
            case tomb.TombBeaten(mode):
                return Ending(now, mode, cabinet.stream)
            case tomb.RunOver(mode) if not mode.run.is_begun:
                return self._scene_for(requests.ShowAttract(), now)
            case tomb.RunOver(mode) if (record := mode.record()).is_among(cabinet.store.runs) and (
                guests := mode.people - cabinet.seating.sitting.keys()
            ):
                feats = dict.fromkeys(guests, how_deep(record.cleared))
                return self._scene_for(requests.Sign(mode, record.id, feats, requests.ShowRuns(mode)), now)
            case tomb.RunOver(mode) | requests.ShowRuns(mode):
                cabinet.seating.doubt()
                return RunBoard(now, mode, cabinet.store)
        raise TypeError(f"no scene answers {request}")
