"""Gives each key on the keyboard the name by which the settings know it."""

from typing import Any

import pygame

# SDL's scancodes for the letters and the digits, as they lie on a US keyboard.
_BY_PLACE = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", start=pygame.KSCAN_A))


def key_name(key: int, scancode: int) -> str:
    """What is printed on the key, unless the layout has no Latin letter or digit there."""
    name = pygame.key.name(key, use_compat=False).lower()
    by_place = _BY_PLACE.get(scancode)
    # On a French keyboard the digits need Shift, and on a Greek one there is no Q at all.
    if by_place and (by_place.isdigit() or not name.isascii() or not name):
        return by_place
    return name or f"scancode {scancode}"


def keyboard_layout() -> dict[str, str]:
    """The name of each letter key that is not as on a US keyboard, by its name on that one.

    So on a French keyboard, "q" is called "a". The display must be open.
    """
    # Looking a key up in this wrapper asks SDL for its scancode, which pygame has no call for.
    wrapper: Any = pygame.key.ScancodeWrapper
    scancodes = wrapper(range(len(pygame.key.get_pressed())))
    places = {key: scancodes[key] for key in range(ord("!"), ord("~") + 1)}
    names = {_BY_PLACE[at]: key_name(key, at) for key, at in places.items() if at in _BY_PLACE}
    return {place: name for place, name in names.items() if name != place}
