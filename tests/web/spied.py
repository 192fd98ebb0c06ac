"""`dibs`, with a witness inside. It prints each tap that was carried out, and on request the pages.

Each line of its input is the name of a game to open, of the pages' language, or "pages".
"""

import json
import os
import queue
import sys
import threading
from functools import partial

import msgspec

from companion.cli.main import main
from companion.inputs.presses import Button
from companion.match import timekeeper
from companion.menu.settings import SettingsMenu
from companion.panels.inputs import EntryPanel
from companion.table.phones.labels import label_of, labels_on
from companion.table.phones.phones import Phones
from companion.table.phones.taps import Taps
from companion.text.languages import language_of
from companion.web.page import Page
from companion.web.wording import worded
from tests.rehearsal import GAMES
from tests.web.every_game import OPENINGS

SCREENS = OPENINGS | {"settings": {"opening": partial(SettingsMenu, games=GAMES)}}
asked, spoken = queue.SimpleQueue(), ["en"]
poll, carry_out, touch = Phones.poll, Phones.carry_out, Taps.touch


def tell(event, **fields):
    os.write(1, json.dumps({"event": event, **fields}).encode() + b"\n")


def plain(request):
    return [request.id, msgspec.to_builtins(request.argument)]


def described(page, language):
    page = msgspec.convert(worded(page, language), Page)
    entries = (e for panel in page.panels if isinstance(panel, EntryPanel) for e in panel.entries)
    return {
        "headline": page.headline.words,
        "requests": [plain(request) for request, _ in labels_on(page)],
        "buttons": [each.label for each in page.buttons],
        "values": [[plain(each.request), each.value] for each in entries if each.request],
    }


def poll_and_obey(phones):
    poll(phones)
    table = phones._table
    while not asked.empty():
        if (line := asked.get()) in SCREENS:
            table.go(SCREENS[line]["opening"](table))
            table.has_news = True
            tell("opened")
        elif line != "pages":
            spoken[0] = line
        else:
            pages = {each: phones.pages.page(each) for each in ("host", *phones.guests.seated)}
            language = language_of(spoken[0])
            tell("pages", **{str(who): described(page, language) for who, page in pages.items()})


def carry_out_and_tell(phones, tap, submit):
    who = phones.receipts._owed[tap.what.receipt].audience
    label = label_of(phones.pages.page(who), tap.what) or ()
    carry_out(phones, tap, submit)
    if not phones.runner.refusal:
        words = worded(label, language_of(spoken[0]))
        tell("did", who=str(who), request=plain(tap.what), typed=tap.what.typed, label=words)


def touch_and_tell(taps, guest, touched):
    touch(taps, guest, touched)
    if touched.touch.id == Button.CLAIM:
        tell("did", who=str(guest.audience), request=plain(touched.touch), typed=None, label=[])


def listen():
    for line in sys.stdin:
        asked.put(line.strip())


if __name__ == "__main__":
    Phones.poll, Phones.carry_out, Taps.touch = poll_and_obey, carry_out_and_tell, touch_and_tell
    timekeeper.COUNT_NS //= 10
    threading.Thread(target=listen, daemon=True).start()
    main()
