"""The ways to win, called goals, and how far a player is from each.

A goal lists how many retirement cards it takes of different kinds, largest number first. For
example, `(3, 3, 3)` is three different trios.
"""

from functools import lru_cache

from companion.api import Words, say, say_count, say_in

Goal = tuple[int, ...]
Goals = tuple[Goal, ...]


def distance(counts: tuple[int, ...], goal: Goal) -> int:
    """The fewest further cards that reach this goal, given the count of each kind held."""
    held = [*sorted(counts, reverse=True), *[0] * len(goal)]
    return sum(max(0, need - has) for need, has in zip(goal, held, strict=False))


@lru_cache(maxsize=4096)
def least_distance(counts: tuple[int, ...], goals: Goals) -> int:
    """The distance to the nearest of these goals. At 0, the player has won."""
    return min(distance(counts, goal) for goal in goals)


def title_of(goal: Goal) -> Words:
    """A goal in words, such as "6 alike" or "3 different trios"."""
    sets = len(goal)
    if sets == 1:
        return say_count("{count} alike", "{count} alike", goal[0])
    if set(goal) == {1}:
        return say_count("{count} card", "{count} different cards", sets)
    if set(goal) == {2}:
        return say_count("{count} different pair", "{count} different pairs", sets)
    if set(goal) == {3}:
        return say_count("{count} different trio", "{count} different trios", sets)
    return say("sets of {sizes}", sizes=", ".join(map(str, goal)))


def short_title_of(goal: Goal) -> Words:
    """As `title_of`, but without the word "different", for where a picture shows that."""
    if len(goal) == 1:
        return say_in("in little room", "{count} alike", count=goal[0])
    if len(set(goal)) > 1 or goal[0] > 3:
        return title_of(goal)
    if goal[0] == 1:
        return say_count("{count} kind", "{count} kinds", len(goal))
    if goal[0] == 2:
        return say_count("{count} pair", "{count} pairs", len(goal))
    return say_count("{count} trio", "{count} trios", len(goal))
