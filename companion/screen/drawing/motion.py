"""How things start and stop moving. Each takes and gives a share of the way, from 0 to 1."""


def clamp(share: float) -> float:
    return min(1, max(0, share))


def ease(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


def land(share: float) -> float:
    """Fast, a little too far, and back."""
    left = clamp(share) - 1
    return 1 + left * left * (2.4 * left + 1.4)
