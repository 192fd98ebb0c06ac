"""The short codes that stand for a page's address, on a device that has no camera."""

from typing import NamedTuple

from companion.web import limits
from firmware_bridge.stamps import seconds


class _Code(NamedTuple):
    path: str
    until_ns: int

    @property
    def page(self) -> str:
        """Its path without the key."""
        return self.path.partition("#")[0]


class TypedCodes:
    """The codes that work now. Only the host makes one, and guessers get ten tries in a million."""

    def __init__(self) -> None:
        self._codes: dict[str, _Code] = {}
        self._guesses = 0

    def add(self, digits: str, path: str, now_ns: int) -> None:
        """Adds a code, in place of any other for that page."""
        new = _Code(path, now_ns + seconds(limits.CODE_SECONDS))
        self._codes = {key: code for key, code in self._codes.items() if code.page != new.page}
        self._codes[digits] = new
        self._guesses = 0

    def path_for(self, typed: str, now_ns: int) -> str | None:
        code = self._codes.get("".join(filter(str.isdigit, typed)))
        if code and now_ns < code.until_ns:
            return code.path
        self._guesses += 1
        if self._guesses >= limits.MOST_GUESSES:
            self._codes.clear()
        return None
