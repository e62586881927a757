"""The manual holds together: it is short, its links lead somewhere, and the files that it names exist."""

import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
README = PROJECT / "README.md"
CHANGELOG, FIGURES = PROJECT / "CHANGELOG.md", PROJECT / "docs" / "figures.md"
PAGES = [README, CHANGELOG, *sorted((PROJECT / "docs").glob("*.md"))]
MOST_PICTURE_BYTES = 3_000_000
MOST_WORDS, MOST_WORDS_OF_FIGURES = 16_000, 1_000

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def word_count(page):
    """As `wc -w` counts them, examples and tables included."""
    return len(page.read_text(encoding="utf-8").split())


def anchors(page):
    """As GitHub spells them."""
    headings = re.findall(r"^#+ (.+)$", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each as a file and an anchor, which may be empty."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_every_link_and_anchor_leads_somewhere(page):
    broken = [
        (file.name, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@each_page
def test_every_source_file_that_a_page_names_exists(page):
    folders = (PROJECT / name for name in ("game", "assets", "tests", ".ci"))
    files = [file.as_posix() for folder in folders for file in folder.rglob("*.py")]
    named = re.findall(r"`([\w./]+\.py)`", prose(page))
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_the_readme_leads_to_every_page():
    assert {page.resolve() for page in PAGES[1:]} <= {file for file, _ in links(README)}


def test_the_whole_manual_is_short():
    assert sum(map(word_count, PAGES)) < MOST_WORDS


def test_the_page_of_figures_is_short():
    assert word_count(FIGURES) < MOST_WORDS_OF_FIGURES


def test_every_picture_is_shown_and_together_they_are_small():
    pictures = {file.resolve() for file in (PROJECT / "docs" / "pictures").iterdir()}
    assert pictures <= {file for page in PAGES for file, _ in links(page)}
    assert sum(file.stat().st_size for file in pictures) < MOST_PICTURE_BYTES
