"""Every scene, in every language, at two sizes of window and of text. `sheets.py` shows what this finds."""

import re
from statistics import median

import pytest

from game.language import ENGLISH, LANGUAGES
from game.ui import wiring
from game.ui.draw import text
from game.ui.draw.cache import PICTURES
from game.ui.shell.scene import Scene
from tests.support.language import PSEUDO
from tests.ui.languages import tourist
from tests.ui.languages.routes import ROUTES

# Pad buttons, initials, the command that a friend is sent, and the names of files and what is in them.
UNTRANSLATED = re.compile(
    r"\b([LR][BT]|AAA|ÅSA)\b|labyrun.*|(cistern |rush )?--.*|^cistern$"
    r"|\S*/\S*|\.\w+|^\w*:|my-maze|maze-\d+|mazes|workshop_menus|\btrue\b"
)


@pytest.fixture(scope="module", autouse=True)
def _forget_pictures():
    yield
    tourist.svg.cache_clear()
    PICTURES.clear()


def scenes_under(base):
    """Those that can be opened: a class that only holds what others share has no name."""
    found = {each for child in base.__subclasses__() for each in (child, *scenes_under(child))}
    return {each for each in found if each.__module__.startswith("game.") and hasattr(each, "name")}


@pytest.mark.parametrize("code", [*LANGUAGES, PSEUDO])
def test_no_text_is_clipped_overlapped_or_too_small(code, monkeypatch, tmp_path):
    tour = tourist.Tour(monkeypatch, code)
    tour.take(ROUTES, tmp_path)
    assert not tour.faults, "\n".join(tour.faults.values())

    for table in (*wiring.SCENE_TABLES, wiring._party):
        table()  # which imports its scenes
    assert {each for each in scenes_under(Scene) if not tour.has_seen(each)} == set()
    if code == ENGLISH:
        assert median(tour.pixels[True]) >= 0.95 * text.LARGER * median(tour.pixels[False])
    if code == PSEUDO:
        lines = (UNTRANSLATED.sub("", line) for line in tour.reader.rendered)
        assert [line for line in lines if re.search("[A-Za-z]{2}|[{}]", line)] == []
