"""Decides when the clients get a new snapshot, which costs more than many reports."""

import select

from companion.table.table import RunningTable
from firmware_bridge.stamps import ms

_WITH_NEWS_NS, _WITHOUT_NS = ms(12), ms(100)
"""The least time between snapshots."""
_TAKES_NS = ms(2)
LAMPS_FIRST_NS = ms(6)
"""A snapshot waits so much longer, at most, rather than hold up a lamp."""


class SnapshotPace:
    """Spaces the snapshots, and holds one back while a lamp may be about to change."""

    def __init__(self) -> None:
        self.next_ns = 0
        """After `is_time` has said no, when to ask again at the latest."""
        self._shown_ns = 0
        self._held_since_ns: int | None = None

    def is_time(self, table: RunningTable, due_ns: int | None) -> bool:
        """Whether to make one now. `due_ns` is the table's next deadline."""
        now_ns = table.now_ns
        self.next_ns = self._shown_ns + (_WITH_NEWS_NS if table.has_news else _WITHOUT_NS)
        if now_ns < self.next_ns:
            return False
        self._held_since_ns = self._held_since_ns or now_ns
        self.next_ns = self._held_since_ns + LAMPS_FIRST_NS
        if now_ns < self.next_ns and _may_light_a_lamp_soon(table, due_ns):
            return False
        self._shown_ns, self._held_since_ns = now_ns, None
        self.next_ns = now_ns + _WITH_NEWS_NS
        return True


def _may_light_a_lamp_soon(table: RunningTable, due_ns: int | None) -> bool:
    if table.scene.is_leisurely:
        return False
    is_due = due_ns is not None and due_ns < table.now_ns + _TAKES_NS
    if is_due or table.inputs.timeline.is_deciding:
        return True
    filenos = table.inputs.filenos()  # Reports may have come during this step.
    return bool(filenos and select.select(filenos, [], [], 0)[0])
