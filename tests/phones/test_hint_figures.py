from playwright.sync_api import expect

from dicegames.core.events import Roll
from tests.phones.browser import button


def test_a_hints_figures_are_a_table(host, scan, tables):
    [ana] = host.do(host.room.people, "Ana")
    host.start(ana._replace(help=True), "Ben", events=(Roll((4, 2, 4, 4, 6)),))
    button(phone := scan("Ana"), "Hint").tap()
    expect(phone.locator(".guide .hint")).to_be_in_viewport()
    for name in ("More", "Show the figures"):
        button(phone, name).tap()
    expect(phone.get_by_role("row")).to_have_count(4)
