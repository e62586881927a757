"""Every scene, in every language, at two sizes of window and of text. `sheets.py` shows what this finds."""

import re
from statistics import median

import pytest

from game.language import ENGLISH, LANGUAGES
from game.ui.draw import text
from game.ui.draw.cache import PICTURES
from tests.support.language import PSEUDO
from tests.support.scenes import every_scene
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


@pytest.mark.parametrize("code", [*LANGUAGES, PSEUDO])
def test_no_text_is_clipped_overlapped_or_too_small(code, monkeypatch, tmp_path):
    tour = tourist.Tour(monkeypatch, code)
    tour.take(ROUTES, tmp_path)
    assert not tour.faults, "\n".join(tour.faults.values())

    assert {each for each in every_scene() if not tour.has_seen(each)} == set()
    if code == ENGLISH:
        assert median(tour.pixels[True]) >= 0.95 * text.LARGER * median(tour.pixels[False])
    if code == PSEUDO:
        lines = (UNTRANSLATED.sub("", line) for line in tour.reader.rendered)
        assert [line for line in lines if re.search("[A-Za-z]{2}|[{}]", line)] == []
