"""The ways to win. A goal is how many cards it takes of one kind, of another, …, most first."""

from functools import lru_cache

Goal = tuple[int, ...]
Goals = tuple[Goal, ...]

_SETS = {1: "cards", 2: "pairs", 3: "trios"}


def distance(counts: tuple[int, ...], goal: Goal) -> int:
    """How many more cards it takes, at the least."""
    held = [*sorted(counts, reverse=True), *[0] * len(goal)]
    return sum(max(0, need - has) for need, has in zip(goal, held, strict=False))


@lru_cache(maxsize=4096)
def least_distance(counts: tuple[int, ...], goals: Goals) -> int:
    return min(distance(counts, goal) for goal in goals)


def title_of(goal: Goal) -> str:
    if len(goal) == 1:
        return f"{goal[0]} alike"
    if len(set(goal)) == 1 and goal[0] in _SETS:
        return f"{len(goal)} different {_SETS[goal[0]]}"
    return f"sets of {', '.join(map(str, goal))}"
