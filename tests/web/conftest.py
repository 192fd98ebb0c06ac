import pytest

from companion.testing.fake_phones import FakeServer
from tests.web.browsing import Party, chromium


@pytest.fixture
def serve(lay_table):
    """A table on a fake clock, and the stand-in for its server."""

    def serve(*arguments, **how):
        table = lay_table(*arguments, **how)
        return table, FakeServer(table.table, table.clock)

    return serve


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def party(browser, home, closed_after):
    parties = []

    def begin(*arguments, **how):
        parties.append(closed_after(Party(browser, home, *arguments, **how)))
        return parties[-1]

    yield begin
    assert [complaint for each in parties for complaint in each.complaints] == []


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker runs all of a file's tests that share a browser, so it is started once."""
    for item in items:
        if "crowd" in item.fixturenames:
            kind = item.callspec.params["crowd"]
            item.add_marker(pytest.mark.xdist_group(f"{item.path.stem}-{kind}"))
        elif "browser" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
