"""Decides, press by press, whether a key is a button or a letter. It is never both."""

from collections.abc import Collection

from companion.inputs.presses import Bindings, Input, Press, Typed
from companion.settings.buttons import KEYS


class TypingKeys:
    """Sorts keys into buttons and letters.

    While a name or a search is typed, the keys that make letters are no buttons. Those that the
    settings bind stay buttons, as they may be an arcade encoder's.
    """

    def __init__(self, bindings: Bindings, chosen: Collection[Input]) -> None:
        self.letters = {where for where in bindings if _makes_text(where) and where not in chosen}
        self._bound = self._buttons = frozenset(where for where in bindings if where.source == KEYS)
        """The keys whose last press was a button's."""

    def start_afresh(self) -> None:
        self._buttons = self._bound

    def buttons_among(self, presses: tuple[Press, ...], *, is_typing: bool) -> tuple[Press, ...]:
        letters = {press.where for press in presses} & self.letters
        self._buttons = self._buttons - letters if is_typing else self._buttons | letters
        return tuple(p for p in presses if p.where not in letters) if is_typing else presses

    def is_text(self, typed: Typed) -> bool:
        return Input(KEYS, typed.key) not in self._buttons


def _makes_text(where: Input) -> bool:
    key = str(where.line).removeprefix("keypad ")
    return where.source == KEYS and (len(key) == 1 or key == "space")
