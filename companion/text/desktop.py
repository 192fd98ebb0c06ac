"""The languages that the user has chosen in Windows or macOS. Those set no variable for them."""

import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


@cache
def desktop_locales() -> tuple[str, ...]:
    """The user's locales, such as "de_DE" or "fr-CA", with the one that is liked best first."""
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        return (windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""),)
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, KeyError):
            preferences = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())
            return tuple(preferences["AppleLanguages"])
    return ()
