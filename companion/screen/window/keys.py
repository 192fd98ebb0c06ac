"""Gives each key on the keyboard the name by which the settings know it."""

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
