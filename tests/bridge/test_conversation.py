import pytest

from firmware_bridge.conversation import Conversation
from firmware_bridge.protocol import LineReader, encode, frame
from firmware_bridge.reports import Appeared, Lost, Sample, Synced
from firmware_bridge.stamps import Window, ms, seconds, us

ABOUT = 1, 0xE66038B713, 1_000_000, 29, 22, 20


class Talk:
    def __init__(self):
        self.host = Conversation("port", lambda board: board, 0)
        ((_, (self.nonce,), _),) = self.said(0)

    def said(self, now_ns):
        return LineReader().feed(self.host.speak(now_ns))

    def hear(self, *line, at=0):
        return self.host.hear(encode(*line), at)

    def greet(self, flags=()):
        self.hear("H", self.nonce, *ABOUT, *flags)
        self.said(0)
        self.hear("P", 1, 0x1000)
        return self.hear("S", 0, 0x1000, 0)


@pytest.fixture
def talk():
    return Talk()


def test_the_hello_is_repeated_with_one_nonce(talk):
    assert talk.said(ms(249)) == []
    assert talk.said(ms(250)) == [("H", (talk.nonce,), None)]


def test_all_before_its_own_answer_is_ignored(talk):
    assert talk.hear("H", talk.nonce + 1, *ABOUT) + talk.hear("S", 7, 5, 1) == []
    (first,) = talk.greet()
    assert (type(first), first.source, first.down) == (Appeared, "e66038b713", frozenset())


def test_an_edge_lies_in_the_one_tick_before_its_stamp(talk):
    talk.greet()
    samples = talk.hear("S", 1, 0x2710, 0x20, 0x273B, 0x21)
    assert [(sample.stamp.own, sample.edges) for sample in samples] == [
        (Window(us(9999), us(10_000)), ((5, True),)),
        (Window(us(10_042), us(10_043)), ((0, True),)),
    ]


def test_after_a_skipped_number_it_lies_anywhere_since_the_last_good_sample(talk):
    talk.greet()
    (sample,) = talk.hear("S", 2, 0x2710, 1)
    assert (sample.after_gap, sample.stamp.own) == (True, Window(us(0x1000), us(0x2710)))


def test_a_repeated_answer_is_a_gap(talk):
    talk.greet()
    talk.hear("H", talk.nonce, *ABOUT)
    assert [sample.after_gap for sample in talk.hear("S", 0, 0x2000, 0, 0x2001, 1)] == [True, False]


def test_the_number_wraps_without_a_gap(talk):
    talk.greet()
    talk.hear("S", 0xFFFF, 0x2000, 0)
    assert not talk.hear("S", 0, 0x3000, 0)[0].after_gap


def test_unknown_letters_and_further_fields_are_ignored(talk):
    about = " ".join(f"{number:x}" for number in (talk.nonce, *ABOUT))
    talk.host.hear(frame("Z what is this") + frame(f"H {about} 7 rev-b"), 0)
    assert (talk.host.run.info.inputs, talk.host.dropped_lines) == (22, 0)


def test_a_newer_pad_asks_for_a_newer_dibs(talk):
    (trouble,) = talk.hear("H", talk.nonce, 2)
    assert "Dibs needs updating" in trouble.text


def test_a_pad_is_synced_by_its_25th_ping(talk):
    talk.greet()
    synced = []
    for token in range(2, 30):
        talk.said(ms(10) * token)
        reports = talk.hear("P", token, 0x1000 + 10_000 * token, at=ms(10) * token + us(200))
        synced += [token for report in reports if isinstance(report, Synced)]
    assert synced == [25]


def test_silence_brings_a_new_hello_and_the_old_run_still_counts(talk):
    talk.greet()
    assert talk.host.notice_silence(ms(999)) == []
    assert talk.host.notice_silence(seconds(1))[0] == Lost("e66038b713", "port")
    ((letter, (nonce,), _),) = talk.said(seconds(1))
    assert letter == "H"
    assert nonce != talk.nonce
    assert [type(report) for report in talk.hear("S", 1, 0x2000, 1)] == [Sample]


def lamp_lines(talk, now_ns):
    return [(each.letter, each.numbers) for each in talk.said(now_ns) if each.letter != "P"]


def test_a_pad_without_the_flag_gets_whole_lamp_lines_and_again_each_second(talk):
    talk.greet()
    for colour in 1, 2:
        talk.host.lamps.want([colour, 0, 0])
        assert lamp_lines(talk, ms(colour)) == [("L", (colour, 0, 0))]
    assert [lamp_lines(talk, ms(at)) for at in (1001, 1002)] == [[], [("L", (2, 0, 0))]]


def test_a_pad_with_the_flag_gets_the_shorter_line_and_every_lamp_again_within_a_second(talk):
    talk.greet(flags=[0b101])
    for colours, line in (
        ([0] * 20, ("L", (0,) * 20)),
        ([0] * 19 + [7], ("C", (19, 7))),
        ([9] * 20, ("L", (9,) * 20)),
    ):
        talk.host.lamps.want(colours)
        assert lamp_lines(talk, 0) == [line]
    again = [line for at in range(1000, 2000, 4) for line in lamp_lines(talk, ms(at))]
    assert again == [("C", (lamp, 9, lamp + 1, 9)) for lamp in range(0, 20, 2)]


def test_a_prompt_that_echoes_the_hello_is_told_once_to_start_the_firmware(talk):
    talk.host.hear(b">>> " + encode("H", talk.nonce).strip(), 0)
    assert b"import dibs_pad, machine; machine.soft_reset()" in talk.host.speak(ms(250))
    assert talk.said(ms(500)) == [("H", (talk.nonce,), None)]


def test_what_a_pad_says_of_its_fault_cannot_steer_a_terminal(talk):
    (trouble,) = talk.host.hear(frame("E 1 Oops:\x1b[2J no"), 0)
    assert ("failed its self-test (Oops:[2J no)" in trouble.text, trouble.hopeless) == (True, True)
