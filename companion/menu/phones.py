"""The menu that invites phones, and shows their codes."""

from collections.abc import Sequence
from functools import partial

from companion.errors import DibsError
from companion.menu.lists import BACK, Menu
from companion.panels.inputs import Row
from companion.scenes.codes import Role
from companion.scenes.events import Cue
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.services import Table
from companion.settings.sections import PhoneSettings
from companion.text.messages import Words, say


def _show(role: Role, table: Table) -> None:
    table.phones.show_code(role)


def _switch_the_watch_pages_code(table: Table) -> None:
    allows = not table.settings[PhoneSettings].code_on_watch_page
    table.change_settings({("phones", "code_on_watch_page"): allows})


def _next_address(table: Table) -> None:
    if others := table.phones.addresses[1:]:
        table.phones.choose_address(others[0])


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


_CODES: dict[Role, tuple[Words, Words]] = {
    "join": (say("The players’ code"), say("Each lobby shows it too")),
    "host": (say("The host’s code"), say("Show it to nobody else")),
    "watch": (say("The watch page"), say("For a projector or a stream")),
}
_ENDING = (
    ("resume", say("Make new codes"), say("Phones that have seats keep them"), _renew),
    ("resume", say("A new watch page"), say("Its old address stops working"), _renew_the_watch_key),
    ("players", say("Free the seats"), say("Each phone then chooses one again"), _free),
    ("power", say("Turn phones off"), say("Dibs stops listening"), _stop),
)


class _PhoneMenu(Menu):
    """The phones' menu. It opens on the players' code, and its rows say how things stand."""

    _has_shown_the_code = False

    def step(self) -> None:
        if not self._has_shown_the_code:
            self._has_shown_the_code = True
            _show("join", self.table)

    def rows(self) -> Sequence[Row]:
        self._entries = _entries(self.table)
        return super().rows()


def _entries(table: Table) -> list[MenuEntry]:
    entries = [MenuEntry("code", *words, partial(_show, role)) for role, words in _CODES.items()]
    if (addresses := table.phones.addresses)[1:]:
        about = say("{address}. Choose this to try another", address=addresses[0])
        entries.append(MenuEntry("phone", say("The address in the codes"), about, _next_address))
    is_on = table.settings[PhoneSettings].code_on_watch_page
    about = (
        say("On: whoever sees that page can join")
        if is_on
        else say("Off. It is for a television in this room")
    )
    entries.append(
        MenuEntry(
            "here" if is_on else "code",
            say("The code on the watch page"),
            about,
            _switch_the_watch_pages_code,
        )
    )
    return [*entries, *(MenuEntry(*each, asks_first=True) for each in _ENDING), BACK]


def _invite(table: Table) -> Menu:
    try:
        table.phones.start(is_by_the_menu=True)
    except DibsError as error:
        menu = Menu(table, [BACK])
        menu.notices = (str(error),)
        return menu
    return _PhoneMenu(table, _entries(table), is_private=True)


INVITE_PHONES = MenuEntry("phone", say("Invite phones"), say("No app: they scan a code"), _invite)
