"""The real page in Chromium, between games."""

import pytest
from playwright.sync_api import expect

from tests.phones.browser import INSECURE, button, heading
from tests.phones.host import Host


@pytest.fixture
def host():
    yield (host := Host(INSECURE))
    host.close()


def test_a_name_is_corrected_from_the_menu(host, scan):
    host.start("Tobais", "Ben")
    page = scan("Tobais")
    for label in ("More", "Correct your name"):
        button(page, label).tap()
    expect(page.get_by_label("Your name")).to_have_value("Tobais")
    page.get_by_label("Your name").fill("Tobias")
    button(page, "Save").tap()
    expect(heading(page)).to_have_text("Your turn, Tobias")


def test_a_phone_that_missed_the_end_of_the_invitation_says_why_it_gives_up(host, scan):
    host.start("Ana", "Ben")
    page = scan("Ana", before=lambda page: page.clock.install())
    host.do(host.invitation.close, for_good=False)
    host.invitation = None
    expect(page.locator("#connection")).to_contain_text("Trying again")
    page.clock.fast_forward("04:00")
    expect(page.locator("main")).to_contain_text("The invitation has probably ended")
