import pytest

from companion.testing.pictures import open_offscreen
from tests.screenshots import every_screen


@pytest.fixture(scope="session")
def screens(tmp_path_factory):
    """(snapshot, host time) by name."""
    home = tmp_path_factory.mktemp("screens")
    return {name: (snapshot, now_ns) for name, snapshot, now_ns in every_screen(home, [2, 4])}


@pytest.fixture(autouse=True)
def offscreen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    open_offscreen()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The screens take long to make, so one worker runs all the tests that use them."""
    for item in items:
        if "screens" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("screens"))
