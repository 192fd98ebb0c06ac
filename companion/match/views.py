"""The views that every game shares: its lobby, and the match around the game's own view."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import ClassVar

from companion.judging.photo import Photo
from companion.judging.ranking import Ranking
from companion.judging.tally import RaceCount
from companion.judging.words import earlier_text, headline, unheard_text
from companion.match.banner import RaceBanner
from companion.match.blocks import race_block, result_card
from companion.match.clock import ClockReading
from companion.records.lines import SummaryLine
from companion.records.result import Placed, Result
from companion.scenes.blocks import Block, Card, Score, Scores
from companion.scenes.players import Players, Roster
from companion.scenes.view import AnyView, View, Viewer
from companion.text.messages import Message, Words, say, say_count
from companion.text.names import NO_SCORE, names_of, signed


class Phase(StrEnum):
    """Where a match stands."""

    COUNTING = auto()
    RUNNING = auto()
    PAUSED = auto()
    PHOTO = auto()
    """The photo finish is up."""
    LEAVING = auto()
    """The host is asked whether to leave."""
    OVER = auto()

    @property
    def is_live(self) -> bool:
        return self in (Phase.COUNTING, Phase.RUNNING)


class GameView(View, frozen=True):
    """What a viewer may see of a game. It must hold nothing that this viewer may not know.

    Subclass it to draw a screen of your own: `class Board(GameView, frozen=True,
    tag="my-game/board"): painter = "my_game.draw"`.
    """

    draws_pause: ClassVar[bool] = False
    """Whether its painter also draws a pause. If not, Dibs covers it with a page."""
    draws_ending: ClassVar[bool] = False
    """The same, for the end of the game."""

    @property
    def shows_race(self) -> bool:
        """Whether phones show the latest race beside its own blocks."""
        return True


class MatchView(View, frozen=True, tag="match/match", kw_only=True):
    """A match. A game's painter finds it as `frame.match`."""

    painter = "companion.screen.pages.match"

    board: AnyView
    """The game's own view."""
    title: Words
    roster: Roster
    phase: Phase
    phase_since_ns: int = 0
    clock: ClockReading
    scores: dict[int, int]
    score_name: Words
    go_word: Words | None = None
    """None in a game that has no count."""
    target_name: Message
    ranking: Ranking | None = None
    """The order of the latest contest."""
    banner: RaceBanner | None = None
    leaders: tuple[int, ...] = ()
    """The seat that leads each open contest."""
    race_counts: Mapping[int, RaceCount] = {}
    photo: Photo | None = None
    question: tuple[Words, Words] | None = None
    """What the host is asked, before leaving."""
    cut_off: frozenset[int] = frozenset()
    summary: SummaryLine | None = None
    series: Mapping[int, int] = {}
    """In a rematch, each seat's wins so far, with this game's."""
    standings: tuple[Placed, ...] = ()
    """Every seat, the best first."""
    absent: tuple[int, ...] = ()
    result: Result | None = None

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        """The race comes first, unless the game has something to say or this is a seat's page."""
        board, blocks = self.board, list[Block]()
        if self.question:
            return [Card(*self.question)]
        if self.result:
            blocks.append(result_card(self.result, self.players))
        own = board.phone_blocks(viewer) if isinstance(board, View) else ()
        ranking = self.photo.call if self.photo else self.ranking
        is_current = not self.result and (not isinstance(board, GameView) or board.shows_race)
        is_shown = self.photo or is_current
        races = (
            [race_block(ranking, self.players, self.remarks_on(ranking))]
            if ranking and is_shown
            else []
        )
        has_words = any(isinstance(each, Card) for each in own)
        blocks += [*own, *races] if isinstance(viewer, int) or has_words else [*races, *own]
        if self.players:
            blocks.append(Scores(self.score_name, self.score_rows))
        return blocks

    @property
    def score_rows(self) -> tuple[Score, ...]:
        """The standings as every screen lists them. An absent seat has a dash for its score."""
        return tuple(
            Score(
                each.seat,
                self.players[each.seat],
                NO_SCORE if each.seat in self.absent else signed(self.scores.get(each.seat, 0)),
                each.place,
            )
            for each in self.standings
        )

    def remarks_on(self, ranking: Ranking) -> list[Words]:
        """What else the table should know of a race, such as that it was corrected."""
        banner, players = self.banner, self.players
        remarks: list[Words] = (
            [self.target_name.filled(number=ranking.target)] if ranking.target else []
        )
        if banner and banner.ranking.order[0] in ranking.order:
            again = say("Then they raced again. {race}")
            remarks += [
                say("Corrected") if banner.corrected else "",
                earlier_text(banner.earlier, players),
                again.filled(race=headline(banner.then, players)) if banner.then else "",
                unheard_text(banner.unheard, players),
            ]
        return [remark for remark in remarks if remark]

    @property
    def players(self) -> Players:
        return self.roster.players

    @property
    def cut_off_text(self) -> Message | None:
        """Who has lost their pad, if anyone has."""
        if not self.cut_off:
            return None
        names = names_of(self.cut_off, self.players)
        return say_count(
            "{names} is cut off", "{names} are cut off", len(self.cut_off), names=names
        )


class LobbyView(View, frozen=True, tag="match/lobby"):
    """A lobby: its lesson, and who has joined."""

    painter = "companion.screen.pages.lobby"

    title: Words
    lesson: AnyView
    roster: Roster
    seats: tuple[int, ...]
    """Those to show. They are the taken ones if the command line named the players."""
    lines: Mapping[int, Words] = {}
    """What some seats' cards say, in place of "is in"."""
    is_waiting: bool = False
    """Whether it waits for its players to be ready for a rematch."""
    expected: Mapping[int, str] = {}
    """Who last sat at each seat."""

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        if not self.players:
            return [Card(say("Who is playing?"), say("Nobody has joined yet"))]
        title = (
            say("Ready for a rematch?") if self.is_waiting else say("Waiting for the host to start")
        )
        return [Scores(title, tuple(Score(seat, name, "") for seat, name in self.players.items()))]

    @property
    def players(self) -> Players:
        return self.roster.players


class PlainLesson(View, frozen=True, tag="match/lesson"):
    """What a lobby shows of a game that brings no lesson."""

    painter = "companion.screen.pages.lesson"

    title: Words
    about: Words
    art: str
