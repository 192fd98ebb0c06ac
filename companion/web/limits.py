"""The server's limits. What is past one is refused at once."""

MOST_STRANGERS = 200
"""Sockets that have shown no key. Past that, the oldest of them makes way."""
MOST_CONNECTIONS = {"watch": 150, "join": 50, "host": 10, "enter": 150}
"""For each role. A seat has one, so that watchers can never crowd a player out."""
MOST_WATCHERS, MOST_PAINTERS = 16, 2
"""For the window's picture, and its languages. Further pages get the headline and the scores."""
MOST_MESSAGE_BYTES = 1024
MOST_UPLOAD_BYTES = 200 << 20
MESSAGES_A_SECOND, MOST_IN_A_BURST = 40, 120
MOST_UNSENT_BYTES = 256 << 10
MOST_UNSENT_PICTURE_BYTES = 8 << 20
OPENING_SECONDS = 5
SILENT_SECONDS, AWAY_SECONDS = 6, 1800
"""The second is for a page that has said that it is hidden."""
CODE_DIGITS, CODE_SECONDS, MOST_GUESSES = 6, 600, 10
"""For the codes that are typed. So many wrong guesses, from anyone, end them all."""


class RateLimit:
    """A connection may send a burst, and after that so many messages a second."""

    def __init__(self, now_ns: int) -> None:
        self._left: float = MOST_IN_A_BURST
        self._at_ns = now_ns

    def allows(self, now_ns: int) -> bool:
        earned = (now_ns - self._at_ns) * MESSAGES_A_SECOND / 1e9
        self._at_ns = now_ns
        self._left = min(MOST_IN_A_BURST, self._left + earned) - 1
        return self._left >= 0
