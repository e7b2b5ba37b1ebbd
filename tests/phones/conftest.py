import pytest
from playwright.sync_api import sync_playwright

from dicegames.phones import server
from tests.phones.browser import SMALL, button, launch, new_phone
from tests.phones.host import GIVE_UP_AFTER, Host


@pytest.fixture
def host(monkeypatch):
    """Its phones send no pings, so the server is told to be patient."""
    monkeypatch.setattr(server, "SILENCE", 2 * GIVE_UP_AFTER)
    yield (host := Host())
    host.close()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield (browser := launch(playwright))
        browser.close()


@pytest.fixture(scope="module")
def idle_phones():
    """They are used again, as a new one is slow to start."""
    return []


@pytest.fixture
def scan(browser, idle_phones, host):
    """Opens the link on another phone. An error on its page, or a breach of the policy, fails."""
    pages, errors = [], []

    def scan(name="", link="", before=None, **settings):
        plain = not (before or settings)
        if idle_phones and plain:
            page = idle_phones.pop()
        else:
            page = new_phone(browser, reduced_motion="reduce", **settings)
        pages.append((page, plain))
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda said: "Policy" in said.text and errors.append(said.text))
        if before:
            before(page)
        page.goto(link or host.invitation.link)
        if name:
            button(page, name).tap()
            page.locator(".table").wait_for(state="attached")
        return page

    yield scan
    for page, plain in pages:
        if plain:
            page.evaluate("localStorage.clear()")
            page.goto("about:blank")
            page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
            idle_phones.append(page)
        else:
            page.context.close()
    assert errors == []
