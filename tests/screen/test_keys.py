import pygame
import pytest

from companion.screen.window.keys import key_name


@pytest.mark.parametrize(
    ("key", "scancode", "name"),
    [
        pytest.param(pygame.K_RETURN, pygame.KSCAN_RETURN, "return", id="a named key"),
        pytest.param(0, 300, "scancode 300", id="a key with no name"),
        pytest.param(pygame.K_z, pygame.KSCAN_Y, "z", id="German letters are as printed"),
        pytest.param(pygame.K_AMPERSAND, pygame.KSCAN_1, "1", id="French digits need no Shift"),
        pytest.param(ord("й"), pygame.KSCAN_Q, "q", id="Russian letters go by their place"),
    ],
)
def test_keys_work_on_any_layout(key, scancode, name):
    assert key_name(key, scancode) == name
