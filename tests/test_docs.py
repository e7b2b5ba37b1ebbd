"""The manual's links and pictures."""

import re
from pathlib import Path

import pytest

PAGES = [*Path().glob("*.md"), *Path("docs").glob("*.md")]


def prose_of(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def links_of(page):
    """The file that each link or picture within the project names, and the heading in it."""
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page)):
        name, _, heading = link.partition("#")
        yield (page.parent / name if name else page).resolve(), heading


def headings_of(page):
    """As GitHub names them in a link."""
    titles = re.findall(r"(?m)^#+ (.+)$", prose_of(page))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def unused(files, pages):
    used = {file for page in pages for file, _ in links_of(page)}
    return [file.name for file in files if file.resolve() not in used]


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, heading in links_of(page):
        assert file.exists()
        assert not heading or heading in headings_of(file)


def test_every_picture_is_on_a_page():
    assert unused(Path("docs/images").glob("[!.]*"), PAGES) == []


def test_the_readme_leads_to_every_page():
    assert unused(Path("docs").glob("*.md"), [Path("README.md")]) == []
