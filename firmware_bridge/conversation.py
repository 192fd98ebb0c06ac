"""The host's side of the pad protocol, with no port and no clock: bytes in, bytes out."""

import secrets
from collections import deque
from collections.abc import Callable

from firmware_bridge import protocol
from firmware_bridge.lamp_lines import LampLines
from firmware_bridge.reports import Lost, Report, Sample, Synced, Trouble
from firmware_bridge.run import PadInfo, Run
from firmware_bridge.stamps import DRIFT_PPM, ms, seconds

HELLO_EVERY_NS = ms(250)
CLOSE_PING_EVERY_NS = ms(10)
PING_EVERY_NS = ms(100)
LOST_AFTER_NS = seconds(1)
# A little under the pad's own limit, as a line takes time to reach it.
_FORGOTTEN_AFTER_NS = protocol.FORGETS_HOST_NS - ms(100)
# At MicroPython's prompt this starts our firmware again. On any other Pico, the import fails.
_LEAVE_THE_PROMPT = b"\rimport dibs_pad, machine; machine.soft_reset()\r"
_MOST_OPEN_PINGS = 256
_JUDGE_LINK_EVERY_NS = seconds(2)
_BAD_LINK_FAULTS = 3


class Conversation:
    """Greets the pad on one open port, pings it, and notices when it falls silent."""

    def __init__(self, port: str, name_board: Callable[[str], str], now_ns: int) -> None:
        self.run: Run | None = None
        self.is_unusable = False
        """It is a pad, and has said why it can't be used."""
        self.ping_closely = False
        self._port = port
        self._name_board = name_board
        self._reader = protocol.LineReader()
        self._unanswered_nonce: int | None = _new_nonce()
        self._is_synced = False
        self._heard_ns = self._spoke_ns = self._hello_due_ns = self._ping_due_ns = now_ns
        self._is_forgotten = self._has_left_prompt = False
        self.round_trips_ns: deque[int] = deque(maxlen=_MOST_OPEN_PINGS)
        self._link_judged_ns = now_ns
        self._faults_before = 0
        self._is_link_bad = False
        self._token = 0
        self._pings_sent_ns: dict[int, int] = {}
        self.lamps = LampLines()

    @property
    def dropped_lines(self) -> int:
        return self._reader.dropped

    @property
    def gaps(self) -> int:
        return self.run.gaps if self.run else 0

    def hear(self, data: bytes, received_ns: int) -> list[Report]:
        """Take bytes from the pad. `received_ns` must have been read after they were."""
        if not data:
            return self._judge_link(received_ns)
        reports: list[Report] = []
        for letter, numbers, text in self._reader.feed(data):
            match letter, numbers:
                case "H", (nonce, version, *fields):
                    reports += self._hear_hello(nonce, version, tuple(fields), received_ns)
                case "P", (token, tick, *_):
                    reports += self._hear_ping(token, tick, received_ns)
                case "E", (code, *_):
                    reports.append(self._hear_fault(code, text or ""))
                case "S", (seq, *fields) if text is None and _are_samples(fields):
                    if self.run and self.run.take_line(seq, tuple(fields), received_ns):
                        self._heard_ns = received_ns
                case "H" | "P" | "S", _:
                    self._reader.dropped += 1
        reports += self.run.reports() if self.run else []
        if any(isinstance(report, Sample) and report.edges for report in reports):
            self.lamps.expect_change(received_ns)
        return reports + self._judge_link(received_ns)

    def notice_silence(self, drained_ns: int) -> list[Report]:
        """Give the pad up if it had sent no sample for too long when the port was drained.

        A host that was held up may have just read old samples. It knows from its own silence that
        the pad has stopped, and need not wait.
        """
        is_forgotten = self._is_forgotten or drained_ns - self._spoke_ns >= _FORGOTTEN_AFTER_NS
        is_silent = drained_ns - self._heard_ns >= LOST_AFTER_NS
        if self._unanswered_nonce is not None or not (is_silent or is_forgotten):
            return []
        self._unanswered_nonce, self._has_left_prompt = _new_nonce(), False
        self._hello_due_ns = drained_ns
        return self.hang_up(was_host_stalled=is_forgotten)

    def hang_up(self, *, was_host_stalled: bool = False) -> list[Report]:
        """Give the pad up, and return the reports that say that it is lost."""
        self._is_synced = False
        self._is_link_bad = False
        mended = Trouble(f"{self._port} link", None)
        return [Lost(self.run.source, self._port, was_host_stalled), mended] if self.run else []

    def speak(self, now_ns: int) -> bytes:
        """The lines to send to the pad now. `now_ns` must be read before they are sent."""
        if self._unanswered_nonce is not None:
            return self._hello(self._unanswered_nonce, now_ns)
        self._is_forgotten |= now_ns - self._spoke_ns >= _FORGOTTEN_AFTER_NS
        self._spoke_ns = now_ns
        return self.lamps.due(now_ns) + (self._ping(now_ns) if now_ns >= self._ping_due_ns else b"")

    def next_deadline(self) -> int:
        if self._unanswered_nonce is not None:
            return self._hello_due_ns
        return min(self._ping_due_ns, self._heard_ns + LOST_AFTER_NS)

    def _judge_link(self, now_ns: int) -> list[Report]:
        """Tell the user while lines keep being damaged or lost."""
        if now_ns < self._link_judged_ns + _JUDGE_LINK_EVERY_NS:
            return []
        faults = self.dropped_lines + self.gaps
        is_bad = self._is_synced and faults - self._faults_before >= _BAD_LINK_FAULTS
        self._link_judged_ns, self._faults_before = now_ns, faults
        if is_bad == self._is_link_bad:
            return []
        self._is_link_bad = is_bad
        text = f"Reports from the pad on {self._port} are being damaged or lost. Check its cable."
        return [Trouble(f"{self._port} link", text if is_bad else None)]

    def _hello(self, nonce: int, now_ns: int) -> bytes:
        if now_ns < self._hello_due_ns:
            return b""
        self._hello_due_ns = now_ns + HELLO_EVERY_NS
        hello = protocol.encode("H", nonce)
        # The prompt echoes what it is sent, where Ctrl-C or mpremote has left a pad.
        if not self._has_left_prompt and hello.strip() in self._reader.unfinished:
            self._has_left_prompt = True
            return _LEAVE_THE_PROMPT
        return hello

    def _hear_fault(self, code: int, cause: str) -> Trouble:
        cause = "".join(filter(str.isprintable, cause))
        if code != protocol.CANNOT_RUN:
            text = f"The pad on {self._port} restarted after a fault ({cause}). Please report it."
            return Trouble(f"{self._port} firmware", text)
        self.is_unusable = True
        text = (
            f"The pad on {self._port} failed its self-test ({cause}). "
            "Put another version of MicroPython on it, and run dibs flash."
        )
        return Trouble(self._port, text, hopeless=True)

    def _ping(self, now_ns: int) -> bytes:
        closely = self.ping_closely or not self._is_synced
        self._ping_due_ns = now_ns + (CLOSE_PING_EVERY_NS if closely else PING_EVERY_NS)
        self._token += 1
        self._pings_sent_ns[self._token] = now_ns
        self._pings_sent_ns.pop(self._token - _MOST_OPEN_PINGS, None)
        return protocol.encode("P", self._token)

    def _hear_hello(
        self, nonce: int, version: int, fields: tuple[int, ...], now_ns: int
    ) -> list[Report]:
        if self.run and nonce == self.run.nonce:
            self.run.restart_numbering()
        if nonce != self._unanswered_nonce:
            return []
        if version > protocol.VERSION:
            self.is_unusable = True
            text = (
                f"The pad on {self._port} speaks protocol {version}, and this Dibs knows "
                f"{protocol.VERSION}. Dibs needs updating."
            )
            return [Trouble(self._port, text, hopeless=True)]
        info = PadInfo.from_fields(fields)
        if info is None:
            text = f"The pad on {self._port} gave a hello that makes no sense. Check its firmware."
            return [Trouble(self._port, text)]
        reports = self.run.reports() if self.run else []
        drift_ppm = self.run.sync.drift_ppm if self.run else DRIFT_PPM
        self.run = Run(self._name_board(info.board), nonce, info, drift_ppm)
        self._unanswered_nonce = None
        self._pings_sent_ns.clear()
        self._heard_ns = self._spoke_ns = self._ping_due_ns = now_ns
        self._is_forgotten = False
        self.lamps.start_afresh(takes_changes=info.takes_changes)
        return reports

    def _hear_ping(self, token: int, tick: int, received_ns: int) -> list[Report]:
        sent_ns = self._pings_sent_ns.pop(token, None)
        if sent_ns is None or self.run is None:
            return []
        run, reports = self.run, list[Report]()
        self.round_trips_ns.append(received_ns - sent_ns)
        pad_ns = run.counter.pad_ns(run.counter.unwrap(tick))
        if not run.sync.add_ping(sent_ns, pad_ns, received_ns):
            text = (
                f"The clock of the pad on {self._port} is unsteady: "
                "close calls against other devices will more often be dead heats."
            )
            reports.append(Trouble(f"{self._port} clock", text))
        if run.sync.is_synced and not self._is_synced and self._unanswered_nonce is None:
            self._is_synced = True
            synced = Synced(run.source, self._port, run.info.board, run.info.inputs)
            reports += [*run.reports(), Trouble(self._port, None), synced]
        return reports


def _new_nonce() -> int:
    return secrets.randbits(30)  # A small int on a Pico.


def _are_samples(fields: list[int]) -> bool:
    return len(fields) % 2 == 0 and 1 <= len(fields) // 2 <= protocol.MAX_SAMPLES
