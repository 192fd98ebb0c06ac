"""Makes a match's view. Its headline is decided here, and its game's panels are filled in."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.inputs.presses import Request
from companion.judging.ranking import Ranking
from companion.match.clock import ClockReading
from companion.match.game import Game
from companion.match.headlines import lead_headline, race_headline, result_headline
from companion.match.progress import Progress
from companion.match.rematch import series_wins
from companion.match.rules import Pace
from companion.match.stories import chart_panel
from companion.match.views import MatchView, Phase
from companion.panels.headline import Headline
from companion.panels.inputs import SheetPanel
from companion.panels.players import (
    ChartPanel,
    PlayerLine,
    RacePanel,
    ScoresPanel,
    SeatsPanel,
    SeriesPanel,
    StandingsPanel,
    VerdictPanel,
    with_leaders_lit,
)
from companion.panels.things import TextPanel
from companion.panels.views import (
    Columns,
    GameView,
    Panel,
    Panels,
    changed_panels,
    each_panel,
    without_lists,
)
from companion.records.lines import SummaryLine, Team
from companion.scenes.players import Roster
from companion.text.messages import say
from companion.text.names import NO_SCORE, dotted, signed


def bare_view(
    game: Game, progress: Progress[Any], board: GameView, clock: ClockReading
) -> MatchView:
    """A match's view as far as its record tells it. A live match or a replay adds the rest."""
    score_name, scores = progress.scores
    absent, players = progress.absent, progress.players
    notes = {seat: _note_on(team) for team in progress.teams for seat in team.seats}
    trailing = () if progress.result else progress.rules.result_terms(progress.state).trailing
    unscored = *absent, *(seat for seat in trailing if not scores.get(seat))
    lines = (
        PlayerLine(
            each.seat,
            players[each.seat],
            NO_SCORE if each.seat in unscored else signed(scores.get(each.seat, 0)),
            each.place,
            notes.get(each.seat, ""),
        )
        for each in progress.standings
    )
    return MatchView(
        board=board,
        title=game.title,
        roster=Roster(players, progress.bots, progress.teams),
        phase=Phase.RUNNING,
        clock=replace(clock, game_ms=clock.game_ms - progress.rewound_ms),
        scores=dict(scores),
        score_name=score_name,
        lines=with_leaders_lit(lines),
        absent=tuple(absent),
        result=progress.result,
        has_claims=game.rules.has_claims,
        go_word=game.go_word if game.rules.pace is Pace.REAL_TIME else None,
        target_name=game.target_name,
        series=series_wins(progress.header, progress.winners or (), players),
    )


def _note_on(team: Team) -> str:
    """A seat that has a team's name shows its members, and any other shows its team."""
    if team.members:
        return ", ".join(each.name for each in team.members)
    return team.name if team.seats[1:] else ""


def completed(
    match: MatchView,
    summary: SummaryLine | None,
    fresh: Ranking | None,
    *,
    question: TextPanel | None = None,
    is_for_the_host: bool = True,
    is_replay: bool = False,
) -> MatchView:
    """Adds the headline, any page that covers the game, and the panels for the phones.

    `fresh` is a race that is still news. The host's `question` and lists are kept from others.
    """
    board, phase = match.board, match.phase
    if not isinstance(board, GameView):
        raise TypeError(f"a game's view must be `Panels` or a `GameView`, and is {board!r:.60}")
    chart = chart_panel(summary, match.score_name) if summary else None
    fresh = fresh if fresh and _is_news(fresh, board) else None
    if fresh and any(isinstance(each, VerdictPanel) for each in each_panel(_panels_of(board))):
        fresh = match.ranking or fresh  # That panel goes on to a lone claim, while a banner stays.
    headline = _headline(match, board, fresh, is_replay=is_replay)
    cheers_ns = match.phase_since_ns if match.result and match.result.winners else None
    panels = changed_panels(_panels_of(board), partial(_filled, match, headline, chart))
    if not is_for_the_host and (others := without_lists(panels)) != panels:
        panels = headline, *others, StandingsPanel(title=match.score_name, lines=match.lines)
    if isinstance(board, Panels):
        board = replace(board, panels=panels, headline=headline, cheers_ns=cheers_ns)
    page = partial(Panels, headline=headline, faces_host=True)
    cover = None
    if question and is_for_the_host:
        panels = (question,)
        cover = page(panels)
    elif phase is Phase.LEAVING or (
        phase is Phase.PAUSED and not (_draws_pause(board) or is_replay)
    ):
        cover = page((headline,), has_top_line=False)
    elif chart and not _draws_ending(board):
        standings = StandingsPanel(lines=match.lines)
        panels = headline, *_series(match), Columns((standings,), (chart,), 0.42)
        cover = page(panels, has_top_line=False, cheers_ns=cheers_ns)
    is_wordless = not (
        isinstance(board, Panels) or _panels_of(board) or _own_headline(match, board)
    )
    return replace(
        match,
        board=board,
        cover=cover,
        is_only_painted=is_wordless and not match.result,
        headline=headline,
        chart=chart,
        panels=_for_phones(match, panels, fresh),
    )


def _is_news(race: Ranking, board: GameView) -> bool:
    """On a board of its own, taking a target that nobody else wanted is only a move."""
    if isinstance(board, Panels):
        return not board.tells_races
    return race.target is None or len(race.order) > 1


def _draws_pause(board: GameView) -> bool:
    return board.is_whole if isinstance(board, Panels) else board.draws_pause


def _draws_ending(board: GameView) -> bool:
    return board.is_whole if isinstance(board, Panels) else board.draws_ending


def _panels_of(board: GameView) -> Sequence[Panel]:
    """A game's panels. Empty if its view has a field of its own under that name."""
    panels: object = board.panels
    are_ours = isinstance(panels, tuple | list) and all(isinstance(each, Panel) for each in panels)
    return board.panels if are_ours or isinstance(board, Panels) else ()


def _headline(
    match: MatchView, board: GameView, fresh: Ranking | None, *, is_replay: bool
) -> Headline:
    own, players, phase = _own_headline(match, board), match.players, match.phase
    if photo := match.photo:
        return race_headline(photo.call, players) if photo.call else Headline(say("No close call"))
    if match.result and players:
        cause = own.about if own and _draws_ending(board) else ""
        ending = result_headline(match.result, players, cause, match.sides)
        return replace(ending, about=dotted(ending.about, match.new_bests))
    if phase is Phase.COUNTING:
        return Headline(say("Get ready…"))
    if phase is Phase.PAUSED and _draws_pause(board) and own:
        return replace(own, about=match.cut_off_text or own.about)
    if phase in (Phase.PAUSED, Phase.LEAVING) and not is_replay:
        about = "" if phase is Phase.LEAVING else match.cut_off_text or say("Nothing is lost.")
        return Headline(say("Paused"), about)
    if fresh:
        return replace(race_headline(fresh, players), timer=own.timer if own else None)
    return own or lead_headline(match.lines, players, match.sides) or Headline(match.title)


def _own_headline(match: MatchView, board: GameView) -> Headline | None:
    """The headline that the game itself gives, if any.

    Where claims race, a `TextPanel` is never the headline, or a race would take it away.
    """
    panels = [*each_panel(_panels_of(board))]
    for each in board.headline, *panels:
        if isinstance(each, Headline):
            return each
    for panel in panels:
        if isinstance(panel, VerdictPanel) and not match.result:
            return _verdict(match, panel)
        if isinstance(panel, TextPanel) and isinstance(board, Panels) and not match.has_claims:
            return panel.as_headline
    return None


def _verdict(match: MatchView, panel: VerdictPanel) -> Headline:
    if match.ranking:
        return race_headline(match.ranking, match.players)
    return Headline(say("Ready"), panel.waiting or say("The first to claim has it"), art="duel")


def _filled(
    match: MatchView, headline: Headline, chart: ChartPanel | None, panel: Panel
) -> Iterator[Panel]:
    ranking = match.ranking
    match panel:
        case Headline():
            yield headline
        case TextPanel() if panel.as_headline == headline:
            yield headline
        case VerdictPanel() if match.result:
            yield headline
            yield from _series(match)
        case VerdictPanel():
            yield _verdict(match, panel)
            yield from [match.race_panel(ranking)] if ranking else ()
        case RacePanel(lanes=[first, *_]) if ranking and ranking.winner == first.seat:
            yield replace(panel, remarks=tuple(match.remarks_on(ranking)))
        case ScoresPanel():
            lit = *panel.to_move, *match.leaders
            lines = (
                replace(e, note=panel.notes.get(e.seat, e.note), is_lit=e.seat in lit)
                for e in match.lines
            )
            yield replace(panel, notes={}, title=match.score_name, lines=tuple(lines))
        case StandingsPanel(lines=None):
            lines = (_standing(match, panel, each) for each in match.lines)
            yield replace(panel, figures={}, lines=tuple(lines))
        case SeatsPanel(lines=()) if match.result:
            winners = match.result.winners
            lines = (replace(each, score="", is_lit=each.seat in winners) for each in match.lines)
            yield replace(panel, lines=tuple(lines))
        case SeatsPanel():
            teams = {each.seat: each.note for each in match.lines}
            lines = (
                replace(e, note=e.note or teams.get(e.seat, ""), is_cut_off=e.seat in match.cut_off)
                for e in panel.lines
            )
            yield replace(panel, lines=tuple(lines))
        case SheetPanel() if match.sides:
            own = {each.seat: each for each in match.lines}
            lines = (
                replace(
                    e, note=dotted(own[e.seat].note, own[e.seat].score), is_lit=own[e.seat].is_lit
                )
                for e in panel.columns
            )
            yield replace(panel, columns=tuple(lines))
        case ChartPanel(curves=(), facts=(), about="") if chart:
            yield ChartPanel(facts=chart.facts[-2:])
        case _:
            yield panel


def _standing(match: MatchView, panel: StandingsPanel, line: PlayerLine) -> PlayerLine:
    may_claim = match.has_claims and match.phase.is_live and line.seat not in match.absent
    return replace(
        line,
        score="" if panel.score_name is None else line.score,
        figures=panel.figures.get(line.seat, ()),
        request=Request("claim", line.seat) if may_claim else None,
        is_cut_off=line.seat in match.cut_off,
    )


def _series(match: MatchView) -> list[SeriesPanel]:
    return [match.series_panel] if match.series_panel else []


def _for_phones(
    match: MatchView, own: tuple[Panel, ...], fresh: Ranking | None
) -> tuple[Panel, ...]:
    """The game's own panels, and then the race and the standings, unless it has those."""
    panels = [*each_panel(own)]
    if match.photo:
        panels = [each for each in panels if not isinstance(each, RacePanel)]
        race = match.photo.call
    else:
        race = None if match.result else fresh
    if race and not any(isinstance(each, RacePanel) for each in panels):
        panels.append(match.race_panel(race))
    if match.lines and not any(isinstance(each, ScoresPanel | StandingsPanel) for each in panels):
        panels.append(StandingsPanel(title=match.score_name, lines=match.lines))
    return tuple(panels)
