"""The real `dibs`, with Chromium as its phones. With DIBS_PICTURES=FOLDER, pages are pictured."""

import os
import re
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.waiting import PATIENCE_SECONDS, program
from tests.whole.running import Running

AXE = Path(__file__).parent / "tools" / "node_modules" / "axe-core" / "axe.min.js"
PHONE, PROJECTOR = {"width": 360, "height": 560}, {"width": 1280, "height": 720}
SPOILT_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange(), found = [];
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement;
        if (parent.closest("#picture-words, .grid, details:not([open]) > :not(summary)")) continue;
        for (const word of text.data.matchAll(/(?<!\\p{L})\\p{L}{2,24}(?!\\p{L})/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const boxes = [...range.getClientRects()].filter((each) => each.width > 0);
            let isSpoilt = boxes.some((each) => each.top > boxes[0].top + 2);
            for (let up = parent; boxes.length && up; up = up.parentElement) {
                const { left, right, width } = up.getBoundingClientRect();
                const clips = getComputedStyle(up).overflowX !== "visible";
                const sticksOut = boxes[0].left < left - 1 || boxes[0].right > right + 1;
                isSpoilt ||= (clips || up.matches("button, body")) && width > 2 && sticksOut;
            }
            if (isSpoilt) found.push(`${word[0]} in ${parent.outerHTML.slice(0, 60)}`);
        }
    }
    return found;
}"""
"""Those that are broken over two lines, or are cut off at the side. No word has 25 letters."""
_FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map((each) => [each.id, each.nodes[0].html]);
}"""
expect.set_options(timeout=1000 * PATIENCE_SECONDS)


@contextmanager
def chromium():
    """On localhost a page would count as secure, which no phone's does."""
    rules = "--host-resolver-rules=MAP dibs.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    path = program("chromium-headless-shell")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(
            executable_path=path, args=[rules, "--no-proxy-server", "--disable-gpu"]
        )
        yield launched
        launched.close()


class Party:
    def __init__(self, browser, home, *arguments, toml="", **environment):
        (home / "table.toml").write_text(f'{toml}\n[phones]\naddress = "dibs.test"\n')
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", **environment}
        if arguments and "DISPLAY" not in environment:  # Only the menu needs a window.
            arguments += ("--headless",)
        self._quiet = quiet
        self.dibs = Running(*map(str, arguments), "--serve", "127.0.0.1:0", **quiet)
        self.urls = self.dibs.expect("serving")
        self.complaints, self._contexts, self._browser = [], [], browser

    def open(self, role, size=PHONE, **how):
        context = self._browser.new_context(
            viewport=size, has_touch=True, is_mobile=size is PHONE, **how
        )
        context.set_default_timeout(1000 * PATIENCE_SECONDS)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", self._note)
        page.goto(self.urls[f"{role}_url"])
        return page

    def restart(self, *arguments):
        """After a kill, on the same port. Returns its addresses."""
        self.dibs.close()
        address = f"127.0.0.1:{urlsplit(self.urls['join_url']).port}"
        self.dibs = Running(*arguments, "--headless", "--serve", address, **self._quiet)
        return self.dibs.expect("serving")

    def join(self, name, seat):
        page = self.open("join")
        page.get_by_label("Your name").fill(name)
        page.locator(f'[data-sit="{seat}"]').tap()
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        return page

    def close(self):
        for context in self._contexts:
            context.close()
        self.dibs.close()

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.complaints.append(message.text)


def tap(page, name):
    time.sleep(0.26)  # A quicker tap in the same place would be taken for a repeat.
    page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first.tap()


def tap_and_confirm(page, name):
    tap(page, name)
    time.sleep(0.45)
    page.get_by_role("alertdialog").get_by_role("button").first.tap()


def choose(host, *rows):
    for row in rows:
        time.sleep(0.26)
        host.locator(".tile", has=host.get_by_text(row, exact=True)).tap()


def shows(page, *texts):
    for text in texts:
        expect(page.locator("body")).to_contain_text(text)


def inspect(page, name):
    """It passes axe-core's checks, and nothing in it is broken, cut or wider than the screen."""
    if folder := os.environ.get("DIBS_PICTURES"):
        page.wait_for_timeout(300)
        page.screenshot(path=f"{folder}/{name}.png", omit_background=True)
    assert page.evaluate(
        "[...document.querySelectorAll('html, main')].every(e => e.scrollWidth <= e.clientWidth)"
    )
    assert not (spoilt := page.evaluate(SPOILT_WORDS)), spoilt
    if not AXE.exists():
        if os.environ.get("CI"):
            pytest.fail("axe-core is not installed")
        return
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    assert not (faults := page.evaluate(_FAULTS)), faults
