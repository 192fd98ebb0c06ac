"""Easing curves for animation. Each maps a share of the time, 0 to 1, to a share of the way."""


def clamp(share: float) -> float:
    """The share, kept between 0 and 1."""
    return min(1, max(0, share))


def ease(share: float) -> float:
    """Starts slowly and ends slowly."""
    share = clamp(share)
    return share * share * (3 - 2 * share)


def land(share: float) -> float:
    """Starts fast, goes a little too far, and settles back."""
    left = clamp(share) - 1
    return 1 + left * left * (2.4 * left + 1.4)
