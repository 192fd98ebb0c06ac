"""The menu that invites phones, and shows their codes."""

from functools import partial

from companion.errors import DibsError
from companion.menu.lists import BACK, Menu
from companion.scenes.codes import Role
from companion.scenes.events import Cue
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.services import Table
from companion.settings.sections import PhoneSettings
from companion.text.messages import say


def _show(role: Role, table: Table) -> None:
    table.show_codes(*table.phones.codes(role))


def _allow(table: Table) -> None:
    allows = not table.settings[PhoneSettings].code_on_watch_page
    table.change_settings({("phones", "code_on_watch_page"): allows})
    words = say("Whoever sees the watch page can now join")
    table.announce(
        Cue("sparkle", text=words if allows else say("The watch page shows no code now"))
    )


def _renew(table: Table) -> None:
    table.phones.renew()
    table.announce(Cue("sparkle", text=say("The old codes no longer work")))


def _renew_the_watch_key(table: Table) -> None:
    table.phones.renew_the_watch_key()
    table.announce(Cue("sparkle", text=say("The old watch page no longer works")))


def _free(table: Table) -> None:
    table.phones.free_seats()
    table.announce(Cue("sparkle", text=say("No phone has a seat now")))


def _stop(table: Table) -> None:
    table.phones.stop()
    table.leave()


_ENTRIES = (
    MenuEntry(
        "code", say("The players’ code"), say("Each lobby shows it too"), partial(_show, "join")
    ),
    MenuEntry(
        "code", say("The host’s code"), say("Show it to nobody else"), partial(_show, "host")
    ),
    MenuEntry(
        "code", say("The watch page"), say("For a projector or a stream"), partial(_show, "watch")
    ),
    MenuEntry(
        "code", say("The code on the watch page"), say("For a television in this room"), _allow
    ),
    MenuEntry("resume", say("Make new codes"), say("Phones that have seats keep them"), _renew),
    MenuEntry(
        "resume",
        say("A new watch page"),
        say("Its old address stops working"),
        _renew_the_watch_key,
    ),
    MenuEntry("players", say("Free the seats"), say("Each phone then chooses one again"), _free),
    MenuEntry("power", say("Turn phones off"), say("Dibs stops listening"), _stop),
    BACK,
)


def _invite(table: Table) -> None:
    menu = Menu(table, _ENTRIES, is_private=True)
    try:
        table.phones.start(is_by_the_menu=True)
    except DibsError as error:
        menu = Menu(table, [BACK])
        menu.notices = (str(error),)
    table.go(menu)
    _show("join", table)


INVITE_PHONES = MenuEntry("phone", say("Invite phones"), say("No app: they scan a code"), _invite)
