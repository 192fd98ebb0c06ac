"""Seeded streams of claims whose true times are known, and the rule that they are held to."""

from random import Random
from typing import NamedTuple

from firmware_bridge.stamps import ms, seconds

WINDOW_NS = seconds(1)


class Truth(NamedTuple):
    at_ns: int
    seat: int
    deck: int | None


def random_claims(seed, seats, decks=(None,), lasting_ns=seconds(20)):
    """Lone claims, races, slaps in vain, second grabs and mashing, at a pace that the seed sets."""
    chance, claims, at_ns = Random(seed), [], 0
    mean_gap_ms = chance.choice([400, 900, 1800])
    while (at_ns := at_ns + ms(chance.expovariate(1 / mean_gap_ms))) < lasting_ns:
        deck = chance.choice(decks)
        for seat in chance.sample(seats, chance.choice([1, 1, 2, 2, 3])):
            pressed_ns = at_ns + ms(10 ** chance.uniform(-2.5, 2.5))
            for _ in range(chance.choice([1, 1, 1, 2, 2, 8])):
                claims.append(Truth(pressed_ns, seat, deck))
                pressed_ns += ms(chance.choice([130, 250, 500, 950]) * chance.uniform(0.9, 1.1))
    kept, free_ns = [], {}
    for claim in sorted(claims, key=lambda claim: claim.at_ns):
        if claim.at_ns > free_ns.get(claim.seat, 0):  # One hand takes a while to press again.
            kept.append(claim)
            free_ns[claim.seat] = claim.at_ns + ms(110)
    return kept


def rivals_before(first, claims):
    return [
        claim
        for claim in claims
        if claim.seat != first.seat
        and claim.deck == first.deck
        and first.at_ns - WINDOW_NS < claim.at_ns < first.at_ns
    ]


def check_film(claim_log, truth_of, claims):
    """THE RULE: whoever is shown as first has no rival's claim hidden in the window before."""

    def truly_first(ranking):
        front = (truth_of(each.claim) for each in ranking.order if each.seat in ranking.front)
        return min(front, key=lambda claim: claim.at_ns)

    for ranking in claim_log.rankings():
        assert rivals_before(truly_first(ranking), claims) == []
        assert len({each.seat for each in ranking.order}) == len(ranking.order)
    for race in claim_log.races():
        ranking, earlier = race.ranking, claim_log.earlier_than(race)
        first = truly_first(ranking)
        assert all(first.at_ns <= truth_of(each.claim).at_ns for each in ranking.order)
        hidden = {claim.seat for claim in rivals_before(first, claims)}
        assert hidden <= {each.seat for each in earlier or ()}
