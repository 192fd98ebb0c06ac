"""First to ten: each claim that wins its contest scores a point, and ten points win."""

from companion import api

GOAL = 10

Points = dict[int, int]
"""The state of the game: each seat's points."""


class FirstToTen(api.Rules[Points]):
    def begin(self, players: api.Players, options: api.Options) -> Points:
        return dict.fromkeys(players, 0)

    def judged(self, state: Points, verdict: api.Verdict) -> tuple[Points, list[api.Event]]:
        points = dict(state)  # Rules never change a state. They make the next one.
        points[verdict.winner] += 1
        if verdict.replaces:  # An earlier press has arrived late, so the point moves.
            points[verdict.replaces] -= 1
        return points, []

    def scores(self, state: Points) -> Points:
        return state

    def winners(self, state: Points) -> tuple[int, ...] | None:
        return tuple(seat for seat, points in state.items() if points >= GOAL) or None


def view(state: Points, viewer: api.Viewer) -> api.Panels:
    notes: dict[int, api.Words] = {
        seat: api.say("Match point!") for seat, points in state.items() if points == GOAL - 1
    }
    return api.Panels((api.VerdictPanel(), api.ScoresPanel(goal=GOAL, notes=notes)))


GAME = api.Game(
    name="first-to-ten",
    title=api.say("First to ten"),
    about=api.say("Be first to claim, ten times"),
    players=(2, 8),
    rules=FirstToTen(),
    view=view,
)
