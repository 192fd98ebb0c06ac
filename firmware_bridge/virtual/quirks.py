"""The ways in which a virtual pad falls short of a perfect one."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Quirks:
    """The faults of a virtual pad, such as `Quirks(bounce_ms=5)`. By default it has none."""

    bounce_ms: float = 0
    """How long its switches bounce, on closing and on opening."""
    drift_ppm: float = 0
    """How fast its crystal runs. Negative is slow."""
    delay_ms: float = 0
    """Each line is delayed at random by up to this, in either direction."""
    extra_delay_ms: float = 0
    """Lines to the host take this much longer still."""
    damage: float = 0
    """The share of lines, from 0 to 1, that have one bit flipped."""
    drop: float = 0
    """The share of lines, from 0 to 1, that never arrive."""
    pico_speed: bool = False
    """Whether it takes as long as our firmware does on an emulated Pico, and not no time."""

    def __post_init__(self) -> None:
        limits = {
            "bounce_ms": (0, 1000),
            "drift_ppm": (-100_000, 100_000),
            "delay_ms": (0, 10_000),
            "extra_delay_ms": (0, 10_000),
            "damage": (0, 1),
            "drop": (0, 1),
        }
        for name, (least, most) in limits.items():
            if not least <= getattr(self, name) <= most:
                raise ValueError(f"{name} must be from {least} to {most}")
