"""What every game gets from its lobby and its match: commands, sounds, headlines and panels."""

from dataclasses import replace
from typing import NamedTuple

import pytest

from companion import api
from companion.match.replay import load_game
from companion.match.simulation import Simulation
from companion.panels.views import each_panel
from companion.records.lines import Header
from companion.testing import ms, seconds
from tests.match.games import MATCH_POINT
from tests.shelf.sitting import skip

THREE, FOUR = ("Ana", "Ben", "Cy"), ("Ana", "Ben", "Cy", "Di")


class Score(api.Action, frozen=True, tag="score"):
    seat: int
    points: int


class End(api.Action, frozen=True, tag="end"):
    winners: tuple[int, ...]


class Tally(NamedTuple):
    points: dict
    winners: tuple | None = None


class TallyRules(api.Rules[Tally]):
    """Players give themselves points, and the host says who has won."""

    pace, has_claims, times_moves = api.Pace.TURNS, False, True
    moves = Score, End, api.Undo

    def __init__(self, lowest_wins=False, **terms):
        self.lowest_wins, self._terms = lowest_wins, api.Terms(**terms)

    def begin(self, players, options):
        return Tally(dict.fromkeys(players, 0))

    def apply(self, state, move):
        if isinstance(move, End):
            return state._replace(winners=move.winners), []
        return state._replace(points=state.points | {move.seat: move.points}), []

    def scores(self, state):
        return state.points

    def winners(self, state):
        return state.winners

    def result_terms(self, state):
        return self._terms


def tally(*panels, rules=None, teams=(), **how):
    """Without panels, it shows the standings."""
    view = api.Panels(panels or (api.StandingsPanel(),))
    how = {"players": (2, 4), "lobby": lambda *_: api.LobbyPlan(teams=teams), **how}
    rules = rules or TallyRules()
    return api.Game(
        name="tally", title="Tally", about="Add", rules=rules, view=lambda *_: view, **how
    )


def race(pace=api.Pace.REAL_TIME, **how):
    """The first claim wins it."""
    rules = type("Race", (type(MATCH_POINT.rules),), {"pace": pace})()
    return replace(MATCH_POINT, rules=rules, **how)


@pytest.fixture
def open_(sit):
    return lambda game, players=("Ana", "Ben"), **how: sit(game, players, **{"pads": (), **how})


def start(table):
    table.touch("start")
    skip(table, 3)
    return table


def score(table, *points, winners=None):
    for seat, each in enumerate(points, start=1):
        table.table.scene.match.act(Score(0, seat, each))
    if winners is not None:
        table.table.scene.match.act(End(0, winners))
    table.advance(ms(1))


def view(table, viewer="table"):
    return table.table.scene.view(viewer)


def said(table):
    headline = view(table).headline
    return str(headline.sentence), str(headline.about)


def panel(table, kind):
    return next(each for each in each_panel(view(table, 1).panels) if isinstance(each, kind))


def standings(table):
    return [(each.name, each.place, each.score) for each in view(table).lines]


def described(command):
    gesture = command.gesture
    if gesture is None:
        return f"{command.id}: {command.label}"
    buttons = ("+" if gesture.together > 1 else "/").join(gesture.buttons)
    marks = "!" * gesture.is_urgent + " unlisted" * (not command.in_menu)
    return f"{command.id}: {command.label}, {gesture.kind} {buttons}{marks}"


def offered(table, seat=0):
    scene = table.table.scene
    return [*map(described, scene.seat_commands(seat) if seat else scene.table_commands())]


def heard(table, act, *arguments):
    """The sounds that follow, each with its seat."""
    before = max((each.number for each in table.table.snapshot().happenings), default=-1)
    act(*arguments)
    new = (each for each in table.table.snapshot().happenings if each.number > before)
    return [(each.sound, each.fields.get("seat")) for each in new if each.sound]


def refused(table):
    last = [each for each in table.events if isinstance(each, api.Refused)][-1]
    return last.seat, str(last.reason)


def cards(table):
    return [
        (e.seat, e.name, str(e.note), e.request.id)
        for e in view(table).seats.lines
        if not e.is_free
    ]


# The lobby.


def test_a_lobby_says_who_is_in_and_each_join_has_its_sound(open_):
    table = open_(tally(players=(2, 2)), ())
    assert said(table) == ("Who is playing?", "Nobody has joined yet")
    assert [(e.seat, e.is_free, e.request) for e in view(table).seats.lines] == [
        (seat, True, api.Request("sit", seat)) for seat in (1, 2, 3, 4)
    ]
    assert (view(table).title, view(table).lesson.panels) == (
        "Tally",
        (api.Headline("Tally", "Add", art="duel"),),
    )
    assert offered(table) == ["start: Start, tap a", "leave: Menu, tap b/escape"]
    assert offered(table, 3) == ["sit: Join, press claim unlisted"]
    (sit,) = table.table.scene.seat_commands(3)
    assert (str(sit.hint), sit.is_aside) == ("Join or leave", False)
    assert heard(table, table.tap, 3) == [("seat 3", 3)]
    assert offered(table, 3)[0] == "sit: Sit this one out, tap claim unlisted"
    assert table.table.scene.seat_commands(1)[0].is_aside
    assert (said(table)[0], cards(table)) == (
        "Waiting for the host to start",
        [(3, "Owl", "is in", "ask_name")],
    )
    table.touch("start")
    assert refused(table) == (None, "It takes 2 players")
    table.touch("sit", 7)
    assert [each.seat for each in view(table).seats.lines] == [3, 7]
    assert [*table.table.scene.nameable_seats] == [3, 7]
    table.tap(1)
    assert refused(table) == (1, "It is for 2 players at most")
    assert heard(table, table.tap, 3) == [("back", 3)]
    assert [*table.table.scene.nameable_seats] == [1, 2, 3, 4, 7]


def test_a_lobby_refuses_a_seat_that_the_game_lacks(open_):
    table = open_(tally(), ())
    table.touch("sit", 5)
    assert refused(table) == (5, "This game is played at seats 1 to 4")
    assert str(table.table.scene.why_not(0)) == "Join first"


def test_named_players_only_try_their_buttons(open_):
    table = open_(tally(players=(1, 2)), THREE)
    (sit, _) = table.table.scene.seat_commands(1)
    assert (described(sit), str(sit.hint)) == ("sit: , press claim unlisted", "Try your button")
    assert heard(table, table.tap, 1) == [("seat 1", 1)]
    table.tap(4)
    assert refused(table) == (4, "Seat 4 is not in this game")
    table.touch("start")
    assert refused(table) == (None, "It is for 2 players at most")
    assert [*table.table.scene.nameable_seats] == [each.seat for each in view(table).seats.lines]


def test_bots_fill_a_table_change_their_level_and_all_leave_a_full_one(open_):
    table = open_(tally(players=(2, 3), bots=("fair", "easy", "hard")), ())

    def bots():
        return [name.split()[0] for _, name, *rest in cards(table) if rest == ["is a bot", "sit"]]

    assert offered(table)[2:] == [
        "add_bot: Add a bot, press yellow",
        "change_bots: Other bots, press red",
    ]
    assert bots() == []
    table.tap(2)
    seen = [bots()]
    for command in "add_bot", "change_bots", "change_bots", "add_bot":
        assert heard(table, table.touch, command) == [("choose", None)]
        seen.append(bots())
    assert seen == [["Fair"], ["Fair"] * 2, ["Hard"] * 2, ["Easy"] * 2, ["Easy"]]
    table.touch("add_bot")
    table.tap(1)
    assert bots() == ["Easy"]


def test_a_lobby_shows_its_plan_and_a_tool_leads_back_to_it(open_):
    def learn(table, players, reopen):
        assert players == {2: "Whale"}
        return reopen(tally(icon="other", package="companion"))

    notes, tool = (
        api.NotesPanel("How", ()),
        api.LobbyTool("Learn", api.holding(api.Button.RED), learn),
    )
    plan = api.LobbyPlan(
        api.Panels((notes,)), "Tally!", ("easy",), tools=(tool,), lines={2: "deals"}
    )
    table = open_(tally(lobby=lambda *_: plan, bots=("hard", "easy")), ())
    table.tap(2)
    assert (view(table).title, view(table).panels[1:], cards(table)[1][2]) == (
        "Tally!",
        (notes,),
        "deals",
    )
    assert offered(table)[2:] == ["add_bot: Add a bot, press yellow", "tool: Learn, hold red"]
    assert heard(table, table.touch, "tool", 0, 0)[0] == ("choose", None)
    assert (view(table).lesson.panels[0].art, len(cards(table))) == ("tally/other", 1)


def listed(table, *names):
    for name in names:
        table.table.room.meet(name)
    table.table.room.note_the_answer()


def test_everyone_who_is_here_sits_down_at_once_if_they_fit(open_):
    table = open_(tally(players=(2, 3)), ())
    listed(table, *THREE)
    assert [each.name for each in view(table).seats.lines] == [*THREE, ""]
    assert offered(table)[0] == "seat_again: Seat everyone, tap a"
    assert heard(table, table.touch, "seat_again") == [("choose", None)]
    assert (tuple(table.table.scene.players.values()), len(offered(table))) == (THREE, 2)


def test_a_seats_colours_stand_for_three_people_at_a_time_for_eight_seconds(open_):
    table = open_(tally(), ())
    listed(table, *FOUR, "Eve", "Flo", "Gus")
    assert offered(table)[0] == "start: Start, tap a"
    table.tap(1)

    def colours():
        return {each.words: each.button for each in view(table).choice.tiles if each.button}

    assert str(view(table).choice.title) == "Not Ana? Then who is at seat 1?"
    assert view(table).choice.tiles[0].request == api.Request("pick", 1, "Ben")
    assert colours() == {"Ben": "gray", "Cy": "brown", "Di": "red"}
    assert offered(table, 1)[3:] == [
        "pick: Di, press red",
        *(f"pick: {name}" for name in ("Eve", "Flo", "Gus")),
        "others: , press yellow",
    ]
    for first in "Eve", "Ben":
        skip(table, 7)
        assert heard(table, table.touch, "others", 1) == [("move", None)]
        assert next(iter(colours())) == first
    assert heard(table, table.touch, "pick", 1, "Cy") == [("seat 1", 1)]
    assert (view(table).choice, table.table.scene.players) == (None, {1: "Cy"})
    for seat in 2, 3:
        table.tap(seat)
    assert [*colours().values()] == ["gray", "brown", "red", "yellow"]
    assert ("others" in str(offered(table, 3)), "pick" in str(offered(table, 2))) == (False, False)
    skip(table, 7.5)
    assert view(table).choice
    skip(table, 0.5)
    assert view(table).choice is None


# The host's commands.

ESCAPE, LEAVE = "{}: , press escape unlisted".format, "ask_to_leave: Leave, hold a+b!"
PHOTO, QUIET_LEAVE = "photo: Who was first?, tap b", "ask_to_leave: , hold a+b! unlisted"
OPEN_PAGES = {
    "running": (),
    "paused": ("pause",),
    "photo": ("photo",),
    "leaving": ("ask_to_leave",),
}


@pytest.mark.parametrize(
    ("pace", "phase", "expected"),
    [
        (
            "REAL_TIME",
            "running",
            [
                PHOTO,
                "pause: Pause, press a!",
                "pause: , press b! unlisted",
                QUIET_LEAVE,
                ESCAPE("ask_to_leave"),
            ],
        ),
        ("TURNS", "running", ["pause: Pause, tap a", PHOTO, LEAVE, ESCAPE("ask_to_leave")]),
        ("OPEN", "running", [PHOTO, LEAVE, ESCAPE("ask_to_leave")]),
        ("REAL_TIME", "paused", ["resume: Resume, press a", PHOTO, LEAVE, ESCAPE("ask_to_leave")]),
        (
            "TURNS",
            "photo",
            [
                "resume: Play on, tap a",
                "photo: The call before, tap b",
                QUIET_LEAVE,
                ESCAPE("back"),
            ],
        ),
        ("REAL_TIME", "leaving", ["back: Stay, press b", "leave: Leave, press a", ESCAPE("back")]),
    ],
)
def test_the_hosts_buttons_on_each_page(open_, pace, phase, expected):
    table = open_(race(api.Pace[pace]))
    if pace != "OPEN":
        start(table)
    for command in OPEN_PAGES[phase]:
        table.touch(command)
    assert (view(table).phase, offered(table)) == (phase, expected)


def test_the_last_page_offers_a_rematch_and_the_tie_and_keeps_b_for_undo(open_):
    table = start(open_(tally(), THREE))
    assert PHOTO not in offered(table)
    score(table, 2, 2, 1, winners=(1, 2))
    ana, ben = (f"settle_tie: {name} won the tie" for name in THREE[:2])
    assert offered(table)[:3] == [ana, ben, "undo: Undo, hold b"]
    assert "Who won the tie?" in offered(table)[3]
    assert offered(table)[4] == "log_play: Send to BG Stats, hold brown"
    assert offered(table)[5:] == ["rematch: Rematch, tap a", "leave: Menu, tap b", ESCAPE("leave")]
    table.touch("settle_tie", 0, 2)
    assert said(table) == ("Ben wins!", "On the tie-break, ahead of Ana")
    assert offered(table)[:2] == [ana, "settle_tie: Share the win"]
    assert [each for each in offered(table) if "Undo" in each] == ["settle_tie: Undo, hold b"]


def test_a_game_that_takes_the_last_pages_buttons_leaves_a_way_out(open_):
    class Greedy(api.GameControls):
        def stopped_commands(self, seat):
            return () if seat else [api.Command("look", "Look", api.tapping(api.Button.B))]

    table = start(open_(tally(controls=Greedy)))
    score(table, winners=(1,))
    assert offered(table)[-3:] == [
        "rematch: Rematch, tap a",
        ESCAPE("leave"),
        "leave: Leave, hold a+b!",
    ]
    with pytest.raises(AttributeError, match='the command "look" needs a method `on_look`'):
        table.touch("look")


def test_the_count_a_pause_and_the_question_each_have_their_headline_and_sound(open_):
    table = open_(race())
    table.touch("start")
    assert (said(table), str(view(table).go_word)) == (("Get ready…", ""), "GO!")
    table.tap(1)
    assert refused(table) == (1, "Too early")
    assert heard(table, table.advance, seconds(3)) == [("count", None)] * 2 + [("flip", None)]
    assert said(table) == ("Ready", "The first to claim has it")
    assert heard(table, table.touch, "pause") == [("pause", None)]
    assert said(table) == ("Paused", "Nothing is lost.")
    cover = view(table).cover
    assert (cover.panels, cover.faces_host, cover.has_top_line) == ((cover.headline,), True, False)
    assert str(table.table.scene.why_not(1)) == "The game is paused"
    table.touch("ask_to_leave")
    question = api.TextPanel(api.LeaveWords().question, api.LeaveWords().about)
    assert (said(table), view(table).cover.panels) == (("Paused", ""), (question,))
    assert view(table, 1).cover.panels == (view(table).headline,)
    table.touch("back")
    table.touch("photo")
    assert (view(table).phase, said(table)[0]) == ("photo", "No close call")


def test_in_a_game_of_turns_a_page_stops_the_clock_only_while_it_is_up(open_):
    table = start(open_(race(api.Pace.TURNS)))
    assert (view(table).go_word, heard(table, table.touch, "photo")) == (None, [("pause", None)])
    assert heard(table, table.tap, 2) == [("seat 2", 2)]
    assert view(table).photo.disputants == {2}
    stopped_ms = table.table.scene.match.game_ms
    skip(table, 10)
    assert heard(table, table.touch, "back") == []
    assert (view(table).phase, 0 < table.table.scene.match.game_ms - stopped_ms < 200) == (
        "running",
        True,
    )


def test_a_rematch_with_real_cards_waits_for_each_player(open_):
    lesson = api.Panels((api.TextPanel("Shuffle"),))
    table = start(open_(tally(rematch_lesson=lesson)))
    score(table, winners=(2,))
    table.touch("rematch")
    assert (view(table).title, view(table).lesson, said(table)[0]) == (
        "Tally",
        lesson,
        "Ready for a rematch?",
    )
    assert offered(table) == ["start: Start, press a", "leave: Menu, press b/escape"]
    assert (offered(table, 1), offered(table, 3)) == (["ready: I’m ready, press claim"], [])
    assert heard(table, table.tap, 2) == [("seat 2", 2)]
    assert cards(table) == [
        (1, "Ana", "Claim when ready", "ready"),
        (2, "Ben", "is ready", "ready"),
    ]
    skip(table, 1)
    table.touch("start")
    score(table, winners=(2,))
    series = view(table).cover.panels[1]
    assert [(each.name, each.score) for each in series.lines] == [("Ben", "2"), ("Ana", "0")]


# Headlines and panels.


def test_the_headline_follows_the_lead(open_):
    table, seen = start(open_(tally(), THREE)), []
    for points in (0, 0, 0), (2, 0, 0), (2, 2, 0), (2, 2, 2):
        score(table, *points)
        seen.append(said(table)[0])
    assert seen == ["Tally", "Ana leads", "Ana and Ben share the lead", "All are level"]
    assert heard(table, table.touch, "undo") == [("back", None)]
    assert "The last move is taken back" in table.screen_text()


@pytest.mark.parametrize(
    ("winners", "terms", "expected", "look"),
    [
        ((2,), {}, ("Ben wins!", "With a score of 3"), (2, "plain", "")),
        ((3,), {}, ("Cy wins!", ""), (3, "plain", "")),
        ((1, 2), {}, ("Ana and Ben share the win!", "With a score of 3"), (None, "win", "podium")),
        ((), {}, ("The game is over", ""), (None, "plain", "timer")),
        ((), {"together": True}, ("You all lose", ""), (None, "plain", "timer")),
        ((1, 2, 3), {"together": True}, ("You all win!", ""), (None, "win", "podium")),
        ((3,), {"trailing": (2, 1)}, ("Cy wins!", "Ana and Ben lost on time"), (3, "plain", "")),
    ],
)
def test_each_ending_has_its_headline(open_, winners, terms, expected, look):
    table = start(open_(tally(rules=TallyRules(**terms)), THREE))
    score(table, 3, 3, 0, winners=winners)
    headline, cover = view(table).headline, view(table).cover
    assert (said(table), (headline.seat, headline.mood, headline.art)) == (expected, look)
    assert (cover.cheers_ns is not None, cover.has_top_line) == (bool(winners), False)
    assert view(table).board.cheers_ns == cover.cheers_ns
    assert ("tie" in str(offered(table))) == (winners == (1, 2))
    assert str(table.table.scene.why_not(1)) == "The game is over"


TEAMS = api.Team("Reds", (1, 4)), api.Team("Blues", (2, 3))


@pytest.mark.parametrize(
    ("rules", "winners", "headline", "lines"),
    [
        (TallyRules(), (1,), ("Blues wins!", "Ben and Cy"), "Ben 1 8, Cy 1 8, Ana 2 6, Di 2 6"),
        (TallyRules(), (4,), ("Reds wins!", "Ana and Di"), "Ana 1 6, Di 1 6, Ben 2 8, Cy 2 8"),
        (TallyRules(True), (4,), ("Reds wins!", "Ana and Di"), "Ana 1 6, Di 1 6, Ben 2 8, Cy 2 8"),
        (
            TallyRules(has_ranking_scores=False),
            (1,),
            ("Reds wins!", "Ana and Di"),
            "Ana 1 5, Di 1 1, Ben 2 4, Cy 2 4",
        ),
        (
            TallyRules(absent=(2,)),
            (1,),
            ("Blues wins!", "With a score of 8"),
            "Cy 1 8, Ana 2 6, Di 2 6, Ben None –",
        ),
    ],
)
def test_where_the_best_score_wins_the_best_team_does(open_, rules, winners, headline, lines):
    table = start(open_(tally(rules=rules, teams=TEAMS), FOUR))
    score(table, 5, 4, 4, 1, winners=winners)
    assert said(table) == headline
    assert ", ".join(" ".join(map(str, each)) for each in standings(table)) == lines
    assert {each.name: each.note for each in view(table).lines}["Di"] == "Reds"


def test_teams_lead_tie_and_play_their_rematch_as_one(open_):
    sheet = api.SheetPanel((api.PlayerLine(1, "Ana"), api.PlayerLine(2, "Ben")), ())
    seats = api.SeatsPanel((api.PlayerLine(1, "Ana", note="deals"), api.PlayerLine(2, "Ben")))
    table = start(open_(tally(sheet, seats, teams=TEAMS), FOUR))
    score(table, 1, 2, 0, 0)
    assert said(table)[0] == "Blues leads"
    columns = [(str(each.note), each.is_lit) for each in panel(table, api.SheetPanel).columns]
    assert columns == [("Reds · 1", False), ("Blues · 2", True)]
    assert [each.note for each in panel(table, api.SeatsPanel).lines] == ["deals", "Blues"]
    score(table, 2, 2, 0, 0, winners=(1, 2))
    assert {*offered(table)[:2]} == {f"settle_tie: {each.name} won the tie" for each in TEAMS}
    table.touch("settle_tie", 0, 2)
    assert said(table) == ("Blues wins!", "Ben and Cy · On the tie-break, ahead of Reds")
    table.touch("rematch")
    assert view(table).roster.teams == TEAMS


def test_a_games_panels_are_filled_in_with_its_players(open_):
    figures = {2: (api.Figure("3 cards"),)}
    panels = (
        api.TextPanel("Your go"),
        api.ScoresPanel(notes={1: "deals"}, to_move=(2,)),
        api.StandingsPanel(figures=figures, score_name=None),
        api.SeatsPanel(()),
        api.ChartPanel(),
    )
    table = start(open_(tally(*panels, rules=TallyRules(absent=(3,))), THREE))
    score(table, 4, -1)
    tiles, lines = panel(table, api.ScoresPanel), panel(table, api.StandingsPanel)
    assert (said(table)[0], view(table).panels[0]) == ("Your go", view(table).headline)
    assert (str(tiles.title), tiles.notes, lines.figures) == ("Points", {}, {})
    assert [(each.score, each.note, each.is_lit) for each in tiles.lines] == [
        ("4", "deals", False),
        ("−1", "", True),
        ("–", "", False),
    ]
    assert [(e.score, e.figures, e.request) for e in lines.lines[:2]] == [
        ("", (), None),
        ("", figures[2], None),
    ]
    assert str(table.table.scene.why_not(3)) == "Cy has left the game"
    assert (view(table).absent, view(table).scores) == ((3,), {1: 4, 2: -1, 3: 0})
    score(table, winners=(1,))
    board = view(table).board.panels
    assert [(e.score, e.is_lit) for e in board[3].lines] == [("", True), ("", False), ("", False)]
    assert [(str(label), text) for label, text in board[4].facts] == [("Length", "0:03")]
    assert [each.name for each in view(table).chart.curves] == ["Ana", "Ben"]


def test_a_phone_gets_the_standings_if_the_game_shows_none(open_):
    table = start(open_(tally(api.NotesPanel("Rules", ()))))
    lines = panel(table, api.StandingsPanel)
    assert (str(lines.title), [each.name for each in lines.lines]) == ("Points", ["Ana", "Ben"])


def test_the_chart_has_the_scores_at_even_steps_and_the_record_each_longest_turn(open_, home):
    table = start(open_(tally()))
    match = table.table.scene.match
    for at_ms, seat, points in (10_000, 1, 5), (31_000, 2, 7), (35_000, 1, 0), (80_000, 0, 0):
        table.clock.now_ns += ms(at_ms - match.game_ms - 30)
        table.advance(ms(30))
        match.act(Score(0, seat, points) if seat else End(0, (2,)))
    chart = view(table).chart
    assert [each.scores for each in chart.curves] == [
        (0,) * 5 + (5,) * 13 + (0,) * 23,
        (0,) * 16 + (7,) * 25,
    ]
    assert (str(chart.score_name), chart.facts[0][1]) == ("Points", "1:20")
    table.close()
    loaded = load_game(home / "records" / "000001.jsonl", [tally()])
    assert [each.longest_turn_us for each in loaded.actions[-1].seats] == [10_000_000, 21_000_000]
    assert loaded.actions[-1].counts == "Points"


def test_a_race_is_drawn_to_scale_with_a_straggler_at_the_edge(sit):
    game = race(view=lambda *_: api.Panels((api.StandingsPanel(), api.TextPanel("Snap"))))
    table = sit(game, THREE).start()
    assert [each.request for each in panel(table, api.StandingsPanel).lines] == [
        api.Request("claim", seat) for seat in (1, 2, 3)
    ]
    for seat, at_ms in (2, 10), (1, 12), (3, 200):
        table.press(seat, at=ms(at_ms))
    assert heard(table, table.advance, ms(300)) == [
        ("seat 2", 2),
        ("behind", None),
        ("behind", None),
    ]
    lanes = [
        (e.seat, e.name, str(e.words), round(e.begins, 2), round(e.ends, 2))
        for e in panel(table, api.RacePanel).lanes
    ]
    assert lanes == [
        (2, "Ben", "first", 0, 0),
        (1, "Ana", "+2 ms", 0.12, 0.12),
        (3, "Cy", "+190 ms", 1, 1),
    ]
    headline = view(table).headline
    assert (str(headline.sentence), headline.seat, headline.is_a_race) == (
        "Ben was first, by 2 ms",
        2,
        True,
    )
    assert headline.since_ns == view(table).ranking.order[0].claim.stamp.host.latest
    table.advance(seconds(1))
    assert [(str(label), str(text)) for label, text in view(table).chart.facts[1:]] == [
        ("Closest call", "Ben, by 2 ms")
    ]
    assert (table.lit(), table.table.scene.match.races_of(1)) == (set(), (0, 1))


def test_a_dead_heat_on_keys_has_lanes_that_overlap(open_):
    table = start(open_(race()))
    keys = table.table.inputs.keys_to_show()
    table.type(*(keys[str(api.Control(seat, api.Button.CLAIM))] for seat in (1, 2)))
    assert said(table)[0].endswith("wins the toss, after a dead heat")
    assert [(e.begins, e.ends) for e in panel(table, api.RacePanel).lanes] == [(0, 1)] * 2
    assert [each.is_lit for each in panel(table, api.ScoresPanel).lines].count(True) == 1


# What a game's author is told.


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"name": "Tally"}, 'the name "Tally" must be like "first-to-ten"'),
        *(({"players": each}, "and must be like (2, 8)") for each in ((0, 2), (3, 2), (2, 9))),
        ({"rules": TallyRules}, "rules must be an instance of a subclass of Rules"),
        ({"rules": TallyRules(lowest_wins=len)}, "write `lowest_wins = True`"),
        ({"bots": "easy"}, 'bots must be a tuple, such as ("easy",)'),
        ({"section": "tally"}, "section and settings must be given together"),
        ({"settings": api.Options}, "section and settings must be given together"),
        ({"section": "a-b", "settings": api.Options}, 'the section "a-b" must be like'),
        (
            {"rules": type("Twice", (TallyRules,), {"moves": (End, End)})()},
            'the move End needs another tag: "end" is taken',
        ),
    ],
)
def test_a_game_that_cannot_be_says_why(fields, words):
    assert replace(tally(players=(1, 1)), name="t-2", section="t_2", settings=api.Options)
    with pytest.raises((TypeError, ValueError)) as raised:
        replace(tally(), **fields)
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("method", "gives", "words"),
    [
        *(("apply", each, "must return a state and a list") for each in ([0, []], (0,), (0, ()))),
        ("winners", [1], r"must return None or a tuple of seats, not \[1\]"),
    ],
)
def test_rules_that_return_the_wrong_thing_are_named(open_, monkeypatch, method, gives, words):
    table = start(open_(game := tally()))
    monkeypatch.setattr(game.rules, method, lambda *_: gives, raising=False)
    with pytest.raises(TypeError, match=words):
        score(table, 1)
    with pytest.raises(TypeError, match="Header must be listed in the rules' `moves`"):
        table.table.scene.match.act(Header(game="tally", players=()))
    monkeypatch.undo()


def test_bots_play_a_game_alone_and_the_same_seed_gives_the_same_game(open_):
    settings, roster = open_(tally()).table.settings, api.Roster({}).joined_by(["easy"] * 2, (1, 2))
    runs = [Simulation(settings, seed) for seed in (5, 5, 6)]
    ends = [each.play(race(bots=("easy",)), roster) for each in runs]
    assert [(each.lines[0].seed, each.lines[0].is_demo) for each in runs] == [
        (5, False),
        (5, False),
        (6, False),
    ]
    assert [(each.game_ms, each.winners) for each in ends] == [(3071, (2,))] * 2 + [(2395, (2,))]
    assert runs[0].lines[-1].winners == (2,)
