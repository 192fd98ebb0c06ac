"""Chooses the lines that bring a pad's lamps to the colours that they should have."""

from firmware_bridge import protocol
from firmware_bridge.stamps import ms, seconds

# A lamp line has no reply, and may have been damaged. So every lamp is sent again this often.
AGAIN_AFTER_NS = seconds(1)
_AGAIN_AT_A_TIME = 2
_PRESS_TAKES_NS = ms(5)
_LONGEST_WAIT_NS = ms(50)


class LampLines:
    """Remembers the colours that a pad was sent, and makes the lines that update them.

    A Pico takes 5 ms to read an `L` line, which sets every lamp. So a pad that takes `C` lines is
    sent only the lamps that changed.
    """

    def __init__(self) -> None:
        self._wanted: list[int] = []
        self._sent: list[int] = []
        self._takes_changes = False
        self._again_ns = self._next_again = self._keep_clear_ns = 0

    def start_afresh(self, *, takes_changes: bool) -> None:
        """Forget what was sent, as the pad has just answered a hello."""
        self._sent, self._takes_changes = [], takes_changes

    def want(self, colours: list[int]) -> None:
        """Set the colours that the lamps should have, as 0xRRGGBB in input order."""
        self._wanted = colours

    def expect_change(self, now_ns: int) -> None:
        """Put off resending for a moment, as a button has moved and a lamp may follow."""
        self._keep_clear_ns = min(now_ns + _PRESS_TAKES_NS, self._again_ns + _LONGEST_WAIT_NS)

    def due(self, now_ns: int) -> bytes:
        """The line to send now, or no bytes if none is needed."""
        wanted, sent = self._wanted, self._sent
        self._sent = wanted
        if not wanted or (wanted == sent and now_ns < max(self._again_ns, self._keep_clear_ns)):
            return b""
        if not self._takes_changes or len(sent) != len(wanted):
            self._again_ns = now_ns + AGAIN_AFTER_NS
            return protocol.encode_lamps(wanted)
        lamps = [n for n, colour in enumerate(wanted) if colour != sent[n]] or self._again(now_ns)
        changes = protocol.encode_changes({n: wanted[n] for n in lamps})
        if len(lamps) < len(wanted) // 2:
            return changes
        return min(changes, protocol.encode_lamps(wanted), key=len)

    def _again(self, now_ns: int) -> list[int]:
        """The next few lamps in turn."""
        count = len(self._wanted)
        first = self._next_again
        self._next_again = (first + _AGAIN_AT_A_TIME) % count
        self._again_ns = now_ns + AGAIN_AFTER_NS * _AGAIN_AT_A_TIME // max(count, _AGAIN_AT_A_TIME)
        return [(first + n) % count for n in range(_AGAIN_AT_A_TIME)]
