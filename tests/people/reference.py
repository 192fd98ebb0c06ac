"""An independent reference for standings, ratings and the CSV, written from docs/evening.md."""

import re
from collections import Counter, defaultdict, namedtuple
from dataclasses import make_dataclass
from fractions import Fraction

from openskill.models import PlackettLuce

Seat = make_dataclass(
    "Seat",
    ["number", "name", "score", ("kind", str, "person"), ("team", str, ""), ("members", tuple, ())],
)
Played = make_dataclass(
    "Played", ["evening", "game", "title", "seats", ("lowest_wins", bool, False)]
)
Side = namedtuple("Side", "seats people bot score place")


def people(seat):
    return [seat.name] if seat.kind == "person" else list(seat.members)


def sides(game):
    teams = defaultdict(list)
    for seat in game.seats:
        teams[seat.team if seat.kind == "person" and seat.team else seat.number].append(seat)
    scores = [sum(seat.score for seat in seats) for seats in teams.values()]
    best_first = sorted(scores, reverse=not game.lowest_wins)
    for seats, score in zip(teams.values(), scores, strict=True):
        names = [name for seat in seats for name in people(seat)]
        yield Side(seats, names, seats[0].kind == "bot", score, best_first.index(score) + 1)


def points(game, side):
    """Tied sides share what they would have got by finishing one after another."""
    places = [other.place for other in sides(game) if not other.bot]
    if len(places) < 2:
        return 0
    beaten, tied = sum(place > side.place for place in places), places.count(side.place)
    return Fraction(sum(1 + beaten + n for n in range(tied)) + (side.place == 1), tied)


def standings(games, evening):
    total, played, wins = Counter(), Counter(), Counter()
    for game in games:
        for side in sides(game):
            if game.evening == evening and side.people and points(game, side):
                for name in side.people:
                    total[name] += points(game, side)
                    played[name] += 1
                    wins[name] += side.place == 1
    table = []
    for name in sorted(total, key=lambda name: (-total[name], -wins[name], name.casefold())):
        place = 1 + sum(other > total[name] for other in total.values())
        row = {"name": name, "place": place, "points": round(float(total[name]), 3)}
        table.append(row | {"games": played[name], "wins": wins[name]})
    return table


def ratings(games):
    model = PlackettLuce()
    skill, played, wins = defaultdict(model.rating), Counter(), Counter()
    for game in games:
        rated = [side for side in sides(game) if side.people]
        played.update(name for side in rated for name in side.people)
        wins.update(name for side in rated if side.place == 1 for name in side.people)
        if len({side.place for side in rated}) > 1:
            before = [[skill[name] for name in side.people] for side in rated]
            after = model.rate(before, ranks=[side.place for side in rated])
            for side, team in zip(rated, after, strict=True):
                skill.update(zip(side.people, team, strict=True))
    return {n: (round(1000 + 20 * skill[n].ordinal()), played[n], wins[n]) for n in played}


def defused(name):
    return re.sub(r"(^|;)(?=[=+@-])", r"\1'", name)


def rows(games):
    table = []
    for game in games:
        named = any(seat.kind in ("person", "team") for seat in game.seats)
        for seat in sorted(game.seats, key=lambda seat: seat.number):
            side = next(side for side in sides(game) if seat in side.seats)
            given = f"{round(float(points(game, side)), 3):g}" if side.people else ""
            for name in people(seat) or [seat.name]:
                row = {"game": game.game, "title": game.title, "player": defused(name)}
                row |= {"seat": seat.number, "place": side.place, "score": side.score}
                row |= {"winner": int(side.place == 1), "bot": int(side.bot)}
                row |= {"evening": game.evening if named else "", "points": given}
                table.append({k: str(v) for k, v in row.items()} | {"team": defused(seat.team)})
    return table
