"""A pad on a serial port: opens it, keeps it talking, and opens it again when it has gone."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from firmware_bridge.clock import HOST_CLOCK_STEP_NS
from firmware_bridge.conversation import Conversation
from firmware_bridge.ports import Port, PortError
from firmware_bridge.reports import Line, Report, Trouble
from firmware_bridge.stamps import Clock, ms, seconds

NO_ANSWER = "no pad answers there. Is the Dibs firmware on it?"
REOPEN_EVERY_NS = ms(250)
_PATIENCE_NS = seconds(3)


class SerialPad:
    """The `Device` for one port. `name_board` gives the source's name for a board's id."""

    def __init__(
        self,
        path: str,
        open_port: Callable[[str], Port],
        name_board: Callable[[str], str],
        clock: Clock,
        clock_step_ns: int = HOST_CLOCK_STEP_NS,
    ) -> None:
        self.path = path
        self.conversation: Conversation | None = None
        self._open_port = open_port
        self._name_board = name_board
        self._clock = clock
        self._clock_step_ns = clock_step_ns
        self._port: Port | None = None
        self._open_due_ns = self._opened_ns = clock()
        self._unsent = b""
        self._closely = False
        self._has_complained = False

    def poll(self) -> list[Report]:
        reports = self._open() if self._port is None else []
        if self._port is None or self.conversation is None:
            return reports
        self.conversation.ping_closely = self._closely
        try:
            asked_ns = self._clock()
            data = self._port.read()
            # A clock that moves in steps may show a time from before the bytes came.
            reports += self.conversation.hear(data, self._clock() + self._clock_step_ns)
            reports += self.conversation.notice_silence(asked_ns)
            self._speak()
        except PortError:
            reports += self.conversation.hang_up()
            reports += [Trouble(f"{self.path} {topic}", None) for topic in ("clock", "firmware")]
            # An open handle would make the pad come back under another name.
            self._close_port()
            return reports
        return reports + self._complain_if_mute(self.conversation)

    def next_deadline(self) -> int:
        return self.conversation.next_deadline() if self.conversation else self._open_due_ns

    def filenos(self) -> list[int]:
        fileno = self._port.fileno() if self._port else None
        return [] if fileno is None else [fileno]

    def light(self, lamps: Mapping[tuple[str, Line], int]) -> None:
        if self.conversation is None or (run := self.conversation.run) is None:
            return
        self.conversation.lamps.want([lamps.get((run.source, n), 0) for n in range(run.info.lamps)])
        with suppress(PortError):  # The next poll meets the same failure, and reports it.
            self._speak()

    def keep_close_time(self, closely: bool) -> None:
        self._closely = closely

    def close(self) -> None:
        self.light({})
        self._close_port()

    def _open(self) -> list[Report]:
        now_ns = self._clock()
        if now_ns < self._open_due_ns:
            return []
        self._open_due_ns = now_ns + REOPEN_EVERY_NS
        try:
            self._port = self._open_port(self.path)
        except PortError as error:
            return [Trouble(self.path, f"Waiting for {self.path}: {error}.")]
        self._opened_ns, self._has_complained = now_ns, False
        self.conversation = Conversation(self.path, self._name_board, now_ns)
        return []

    def _speak(self) -> None:
        if self._port is None or self.conversation is None:
            return
        lines = self.conversation.speak(self._clock())
        # While a pad takes nothing, new lines are dropped. Each kind is sent again in time.
        self._unsent = self._unsent or lines
        if self._unsent:
            self._unsent = self._unsent[self._port.write(self._unsent) :]

    def _complain_if_mute(self, conversation: Conversation) -> list[Report]:
        if conversation.run or conversation.is_unusable or self._has_complained:
            return []
        if self._clock() - self._opened_ns < _PATIENCE_NS:
            return []
        self._has_complained = True
        return [Trouble(self.path, f"Waiting for {self.path}: {NO_ANSWER}")]

    def _close_port(self) -> None:
        if self._port is not None:
            self._port.close()
        self._port, self.conversation, self._unsent = None, None, b""
        self._open_due_ns = self._clock() + REOPEN_EVERY_NS
