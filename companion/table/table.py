"""The running table: gives each press to the scene, and what comes of it to the outputs."""

import itertools
import os
import secrets
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from contextlib import suppress

import msgspec
from msgspec import structs

from companion.errors import DEBUG, DibsError
from companion.inputs.debounce import Health
from companion.inputs.presses import (
    PHONE,
    Input,
    Press,
    Release,
    Step,
    Submission,
    Typed,
)
from companion.match.match_scene import MatchScene
from companion.panels.headline import BETWEEN_GAMES
from companion.panels.things import LogoPanel
from companion.panels.views import Panels, View
from companion.people.room import Room
from companion.records.lines import Header
from companion.records.pictures import pictures_folder
from companion.records.reading import LoadedRecord
from companion.scenes.codes import Code
from companion.scenes.events import Cue, DeviceChanged, Event, Refused, Serving
from companion.scenes.jobs import Value
from companion.scenes.repeats import Repeats
from companion.scenes.scene import Lasting, Opening, Scene
from companion.scenes.services import Record
from companion.scenes.snapshot import Happening, Snapshot
from companion.settings.buttons import KEYS, Buttons
from companion.settings.sections import Inputs as Devices
from companion.settings.sections import PhoneSettings, Screen, Settings, Sound
from companion.table import appliance
from companion.table.footer import footer_of
from companion.table.given_files import GivenFiles
from companion.table.inputs import DeviceNews, Inputs
from companion.table.people import RoomKeeper
from companion.table.phones.phones import Phones
from companion.table.precision import inequality, precision_text
from companion.table.store import Store
from companion.table.tournament import TournamentDesk
from companion.table.typing_keys import TypingKeys
from companion.text.languages import AUTO, environment_code, speak
from companion.text.messages import Words, say
from companion.text.names import printable
from companion.voice.voice import Speech
from firmware_bridge.stamps import Clock, Window, ms, seconds, soonest

_NO_KEYBOARD = say("Another window has the keyboard. Click on this one to play on.")
_HAPPENINGS_LAST_NS = seconds(5)
_MOST_HAPPENINGS = 96
_LEAST_NS_BETWEEN_FAILURES = ms(200)
_LONGEST_REST_NS = ms(40)
"""Most reports only say that nothing has happened. The scene is spared them for so long."""
_BETWEEN_GAMES = Panels((LogoPanel(),), headline=BETWEEN_GAMES, faces_host=True, has_top_line=False)
_NO_SOUND = say("No sound. Switch the television on, plug in a speaker, or set the volume to 0.")


class RunningTable:
    """The real `Table` of every scene. Call `step` when a file is readable, or at a deadline."""

    def __init__(
        self,
        inputs: Inputs,
        store: Store,
        settings: Settings,
        clock: Clock,
        *,
        opening: Opening,
        menu: Opening | None,
        seed: int | None = None,
        survives_failures: bool = True,
        auto_language: str | None = None,
        asks_who_is_here: bool = False,
    ) -> None:
        """Without a `menu`, leaving a game ends the run. A test wants failures raised.

        `auto_language` is the code that the setting "auto" stands for, if not the environment's.
        """
        self.inputs = inputs
        self.seating = inputs.seating
        self._saved_claims_alone = settings[Devices].claims_alone
        self.seating.known_for_claims_alone = self._saved_claims_alone
        self.repeats = Repeats()
        self._auto_language = auto_language or environment_code()
        self.take_settings(settings)
        self._pads_cut_off = frozenset[int]()
        self.is_done = self.powers_off = self.is_mute = False
        self.has_news = True
        """Whether anything has been pressed or has happened since the last snapshot."""
        self.changed_this_step = False
        """What that was, as the clients' update began."""
        self.speech: Speech | None = None
        self.warnings: list[Words] = []
        self.records_folder, self.settings_path = store.records_folder, store.settings_path
        self._pictures_folder = str(pictures_folder(store.records_folder))
        self._store = store
        self.given_files, self.tournament = GivenFiles(self), TournamentDesk(self)
        self.phones = Phones(self)
        self._clock = clock
        self._menu = menu
        self._ways_back: list[Opening] = []
        self.has_just_started = True
        self._survives_failures = survives_failures
        self._failure: Words | None = None
        self._failed_ns = 0
        self._seeds = itertools.count(secrets.randbits(32) if seed is None else seed)
        self._numbers = itertools.count(1)
        self._happenings: deque[Happening] = deque(maxlen=_MOST_HAPPENINGS)
        self._events: list[Event] = []
        self._due_ns: int | None = None
        self._rests_until_ns = 0
        self._awaited_ns: int | None = None
        """The scene's next deadline. It may have come, and wait for the horizon."""
        self.codes: tuple[Code, ...] = ()
        self.asks_who_is_here = asks_who_is_here
        self._people = RoomKeeper(store, clock, self.phones.begin_an_evening)
        self.now_ns = self.scene_since_ns = clock()
        self._listening: tuple[object, ...] = ()
        self._typing = TypingKeys({}, ())
        self.scene = opening(self)
        self._listen()

    def step(self) -> list[Event]:
        """Takes what the devices have reported. Returns the events that came of it."""
        self.now_ns = self._clock()
        try:
            self.phones.poll()
            self.given_files.step(self.inputs.dropped_files())
            self.tournament.step()
        except Exception as error:  # A phone that takes a seat makes a move in the game.
            self._recover(error)
        steps = self.inputs.poll(self.now_ns)
        horizon_ns = self.inputs.timeline.horizon.host_ns
        is_due = self._awaited_ns is not None and horizon_ns >= self._awaited_ns
        if steps or is_due or self.now_ns >= self._rests_until_ns:
            self._run_the_scene(steps)
        return self._take_events()

    def stir(self) -> None:
        """Something has changed that the scene may act on, so the next step does not spare it."""
        self._rests_until_ns = 0

    def next_deadline(self) -> int | None:
        try:
            if self.now_ns >= self._rests_until_ns:
                self._plan_a_rest()
            return soonest(self._due_ns, self.inputs.next_deadline())
        except Exception as error:
            self._recover(error)
            return self.now_ns

    def notices(self) -> tuple[Words, ...]:
        notices = (
            self._failure,
            _NO_KEYBOARD if self.inputs.without_a_keyboard(self.scene.players) else None,
            *self.inputs.notices(),
            *self._store.notices(),
            *self.phones.notices(),
            *self.given_files.notices,
            *self.tournament.notices,
            *self.warnings,
            *self.scene.notices,
            inequality(self.inputs.timeline, self.seating, self.scene.players)
            if self.scene.judges_claims
            else None,
        )
        return tuple(printable(each) if isinstance(each, str) else each for each in notices if each)

    def snapshot(self) -> Snapshot:
        """All that the window is to be told now."""
        try:
            return self._snapshot()
        except Exception as error:
            self._recover(error)
            return self._snapshot()

    def public_view(self) -> View:
        """What anyone may see. Every page takes its headline from this."""
        return _BETWEEN_GAMES if self.scene.is_private else self.scene.public_view()

    def watchers_snapshot(self, view: View) -> Snapshot:
        """The window's, with a public view, and without whatever is the host's business."""
        scene, snapshot = self.scene, self._bare_snapshot(view)
        has_code = scene.takes_phones and self.settings[PhoneSettings].code_on_watch_page
        is_open = not scene.is_private
        return structs.replace(
            snapshot,
            screen=structs.replace(self._screen, arrangement="standing"),
            happenings=tuple(each for each in snapshot.happenings if each.is_public and is_open),
            holds=tuple(each for each in snapshot.holds if each.seat),
            menus=snapshot.menus if is_open else {},
            names=snapshot.names if is_open else {},
            invitation=self.phones.codes("join")[-1:] if has_code else (),
            is_for_watchers=True,
        )

    def close(self) -> list[Event]:
        try:
            self.scene.close()
            self._people.save()
        finally:
            self.inputs.close()
            self._store.close()
        return self._take_events()

    @property
    def room(self) -> Room:
        return self._people.room

    @property
    def cut_off(self) -> frozenset[int]:
        return self._pads_cut_off | self.phones.cut_off()

    def recall_players(self) -> None:
        self._people.recall()

    def begin_playing(self) -> None:
        self._people.look_at_the_clock()
        self.room.settle()

    def is_the_evening_over(self) -> bool:
        """Whether the evening has ended, or may have."""
        self._people.look_at_the_clock()
        return self.room.is_over or self.room.is_in_doubt

    def note_play(self) -> None:
        self._people.note_play()

    def show_codes(self, *codes: Code) -> None:
        self.codes = codes
        self.show(Cue("choose" if codes else "back"))

    def announce(self, what: Event | Cue) -> None:
        if not isinstance(what, Serving):  # Its keys are for the program that started Dibs.
            self.show(what)
        if isinstance(what, Event):
            self._events.append(what)

    def show(self, what: Event | Cue) -> None:
        self.phones.note(what)
        self.stir()
        self.has_news = True
        fields = msgspec.to_builtins(what)
        self._happenings.append(
            Happening(next(self._numbers), self.now_ns, what.sound, fields, _is_public(what))
        )

    def go(self, scene: Scene, way_back: Opening | None = None) -> None:
        if way_back:
            self._ways_back.append(way_back)
        if isinstance(scene, MatchScene):
            self._ways_back[1:] = [
                each for each in self._ways_back[1:] if isinstance(each, Lasting)
            ]
        self.has_just_started &= not (way_back or isinstance(self.scene, MatchScene))
        self.scene.close()
        if not scene.players:
            self.inputs.new_game()
        self.scene, self.scene_since_ns = scene, self.now_ns
        self._failure = None
        self.codes = ()
        self.stir()
        self.phones.follow_people(is_a_new_scene=True)
        self._typing.start_afresh()
        self._listen()

    def leave(self) -> None:
        if self._menu is None:
            self.quit()
        else:
            self.scene.close()  # Before the menu looks for a game to resume.
            if isinstance(self.scene, MatchScene) and self.scene.heat:
                self.tournament.read_the_heats()
            self._people.save()
            self._people.recall()
            self._people.look_at_the_clock()
            self.go((self._ways_back.pop() if self._ways_back else self._menu)(self))

    def quit(self, *, powers_off: bool = False) -> None:
        self.is_done = True
        self.powers_off |= powers_off

    def new_seed(self) -> int:
        return next(self._seeds)

    def open_record(self, start: Header | LoadedRecord) -> Record:
        return self._store.open_record(start)

    def in_background(self, work: Callable[[], Value]) -> Future[Value]:
        return self._store.in_background(work)

    def unheard(self, span: Window, seats: Iterable[int]) -> frozenset[int]:
        in_use = (seat for seat in seats if not self.phones.is_idle(seat))
        return frozenset(seat for seat in in_use if self.inputs.was_unheard(seat, span))

    def is_behind(self, seat: int, host_ns: int) -> bool:
        return self.inputs.is_behind(seat, host_ns) and not self.phones.is_idle(seat)

    def may_still_act(self, seats: Iterable[int], host_ns: int) -> bool:
        seats, timeline = list(seats), self.inputs.timeline
        keyboard = [KEYS] if timeline.is_reporting(KEYS) else []
        others = self.phones.sources_heard([0, *seats]) + keyboard
        return any(self.is_behind(seat, host_ns) for seat in seats) or any(
            timeline.is_behind(source, host_ns) for source in others
        )

    def health(self, where: Input) -> Health:
        return self.inputs.timeline.health(where)

    def change_settings(self, changes: Mapping[tuple[str, ...], object]) -> None:
        self.take_settings(self.settings.changed(changes))
        self._store.save_settings(changes, self.settings.kinds())

    @property
    def language(self) -> str:
        return self._screen.language

    def take_settings(self, settings: Settings) -> None:
        """The window is told the language by its code, so both processes speak the same."""
        self.settings, screen = settings, settings[Screen]
        code = self._auto_language if screen.language == AUTO else screen.language
        self._screen = structs.replace(screen, language=code)
        speak(code)

    def _run_the_scene(self, steps: Iterable[Step | DeviceNews]) -> None:
        lamps = None
        self.stir()
        try:
            for step in steps:
                if isinstance(step, DeviceNews):
                    self._tell(step)
                else:
                    self._hand_on(step)
            self.scene.advance(self.inputs.timeline.horizon)
            if self.has_news:
                self.phones.follow_people()
            lamps = self.scene.lamps(self.now_ns)
            self._listen()
        except Exception as error:
            self._recover(error)
        # A lamp may be a signal, which the screen must not be behind with.
        self.has_news |= self.inputs.light(lamps or {})
        self._people.save()
        if self._saved_claims_alone != self.seating.known_for_claims_alone:
            self._saved_claims_alone = self.seating.known_for_claims_alone
            self.change_settings({("inputs", "claims_alone"): [*self._saved_claims_alone]})

    def _plan_a_rest(self) -> None:
        scene = self.scene
        self._due_ns = self._awaited_ns = scene.next_deadline(min(scene.now_ns, self.now_ns))
        if self._due_ns is not None and self._due_ns <= self.now_ns:
            self._due_ns = scene.next_deadline(self.now_ns)
        if scene.is_at_rest:
            self._rests_until_ns = soonest(self._due_ns, self.now_ns + _LONGEST_REST_NS) or 0

    def _bare_snapshot(self, view: View) -> Snapshot:
        while self._happenings and self.now_ns - self._happenings[0].host_ns > _HAPPENINGS_LAST_NS:
            self._happenings.popleft()
        scene = self.scene
        precision: Words = ""
        if scene.shows_precision:
            precision = precision_text(self.inputs.timeline, self.seating, scene.players)
        return Snapshot(
            view=view,
            since_ns=self.scene_since_ns,
            screen=self._screen,
            happenings=tuple(self._happenings),
            holds=scene.holds(),
            menus=scene.menus(),
            names=scene.names(),
            precision=precision,
            is_leisurely=scene.is_leisurely,
            pictures_folder=self._pictures_folder,
        )

    def _snapshot(self) -> Snapshot:
        scene, hands = self.scene, self.inputs.hands()
        keys = self.inputs.keys_to_show(but=self._typing.letters if scene.takes_letters else ())
        return structs.replace(
            self._bare_snapshot(scene.view("table")),
            **footer_of(scene, hands, keys)._asdict(),
            command_list=scene.command_list(),
            has_command_list=scene.has_seat_menus,
            hands=hands,
            notices=self.notices() + ((_NO_SOUND,) if self._misses_sound() else ()),
            keys=keys,
            volume=0 if scene.is_silent else self.settings[Sound].volume,
            speech=self.speech,
            takes_text=scene.takes_text or scene.is_naming,
            codes=self.codes,
            invitation=self.phones.codes("join") if scene.takes_phones else (),
            stays_open=scene.is_unattended,
        )

    def _recover(self, error: Exception) -> None:
        """Ends the scene that has failed, with its record whole, and returns to the menu."""
        is_repeated = self.now_ns < self._failed_ns + _LEAST_NS_BETWEEN_FAILURES
        if not self._survives_failures or is_repeated or isinstance(error, DibsError):
            raise error
        with suppress(Exception):
            self.scene.close()
        failure = say(
            "The game has failed, and its record is kept: {cause}. Run with --debug to see where.",
            cause=printable(repr(error)[:120]),
        )
        if self._menu is None:
            raise DibsError(str(failure)) from error
        if os.environ.get(DEBUG):
            traceback.print_exception(error)
        self._ways_back.clear()
        self.leave()
        self._failure, self._failed_ns = failure, self.now_ns
        self.has_news = True

    def _misses_sound(self) -> bool:
        """A desktop says so in its menus. The appliance may never show one."""
        is_missed = self.is_mute and self.settings[Sound].volume > 0
        return is_missed and (self.scene.is_leisurely or appliance.is_service())

    def _listen(self) -> None:
        """Binds the inputs anew, if anything that decides them has changed."""
        layout, keys, buttons = self.inputs.layout, self.scene.keys, self.settings[Buttons]
        if (wanted := (layout, keys, buttons, self.scene.hears_all)) != self._listening:
            self._listening = wanted
            bindings = buttons.bindings(keys, layout)
            self._typing = TypingKeys(bindings, buttons.chosen())
            self.inputs.listen(bindings, hears_all=self.scene.hears_all)

    def _tell(self, news: DeviceNews) -> None:
        self.scene.advance(self.inputs.timeline.horizon.until(news.host_ns))
        if news.event is None:
            self.has_news = True
            self.scene.lose(self.inputs.without_a_keyboard(self.scene.players))
            return
        self.announce(news.event)
        self._pads_cut_off = self.inputs.cut_off
        if isinstance(news.event, DeviceChanged) and news.event.state == "lost":
            self.scene.lose(frozenset(news.event.seats))

    def _hand_on(self, step: Step) -> None:
        horizon = self.inputs.timeline.horizon
        self.has_news |= not isinstance(step, Release) or self.scene.heeds_release(step.control)
        if self.codes and (self._is_in_play(step) or _is_the_hosts_tap(step)):
            self.show_codes()
        if isinstance(step, Release):
            self.scene.release(step, horizon)
        elif self.codes and not _is_remote(step):
            # A button's key is also reported as text, and may be the one that opened the code.
            typed = step.what if isinstance(step, Submission) else None
            if not isinstance(typed, Typed) or self._typing.is_text(typed):
                self.show_codes()
        elif isinstance(step, Submission):
            tap = step
            if step.is_remote:
                self.scene.advance(horizon.until(step.host_ns))
                self.phones.carry_out(step, lambda: self.scene.submit(tap, horizon))
            elif self._is_for_the_scene(step):
                self.scene.submit(step, horizon)
            self.inputs.timeline.note_taken(step)
        elif step := self._typing.buttons_among(step, is_typing=self.scene.takes_letters):
            for press in step:
                self.seating.note(press)
            self.scene.press(step, horizon)
            for press in step:
                self.inputs.note_use(press, is_player=press.control.seat in self.scene.players)
                if press.control.seat or not self.scene.players:
                    self.inputs.note_hands(press)

    def _is_for_the_scene(self, submission: Submission) -> bool:
        """False for the text of a button's key, and for a touch on the screen before."""
        if isinstance(submission.what, Typed):
            return self._typing.is_text(submission.what)
        return submission.seen_ns in (0, self.scene_since_ns)

    def _is_in_play(self, step: Step) -> bool:
        """Whether it is a player's press in a running game, which a QR code must not swallow."""
        is_running = isinstance(self.scene, MatchScene) and self.scene.phase.is_live
        presses = step if isinstance(step, tuple) else ()
        return is_running and any(each.control.seat and not each.is_remote for each in presses)

    def _take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events


def _is_public(what: Event | Cue) -> bool:
    """What the host is refused, or is told in a menu, is not for the watch page."""
    if isinstance(what, Refused):
        return what.seat is not None
    return not (isinstance(what, Event) and what.is_private)


def _is_the_hosts_tap(step: Step) -> bool:
    return isinstance(step, Submission) and step.where.source == f"{PHONE}0"


def _is_remote(step: tuple[Press, ...] | Submission) -> bool:
    if isinstance(step, Submission):
        return step.is_remote
    return all(press.is_remote for press in step)
