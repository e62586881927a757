"""Every word in the workshop comes through the catalogue."""

import re

import pytest

from game.language import _
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.model.tools import TOOLS
from tests.support.maker import Maker
from tests.ui import test_language
from tests.ui.test_language import only_translated_words_are_drawn, read_every_row  # noqa: F401


class Translated(Maker):
    def choose(self, *labels):
        super().choose(*map(_, ("Extras", *labels) if labels == ("Workshop",) else labels))

    def press(self, *labels):
        super().press(*map(_, labels))


@pytest.fixture
def maker(monkeypatch):
    names = r"\S*/\S*|\.\w+|my-maze|maze-\d+|mazes|home|"  # of files and folders
    monkeypatch.setattr(test_language, "UNTRANSLATED", re.compile(names + test_language.UNTRANSLATED.pattern))
    with Translated() as maker:
        yield maker


def test_the_tools_and_their_refusals(maker):
    for tool in TOOLS:
        maker.place(tool.name, (0, 0), (2, 2))
    maker.press("Redo")
    maker.settle()
    maker.press("Leave")


def test_the_menus(maker):
    for button in "New", "Open", "Export", "Watch", "More":
        maker.press(button)
        read_every_row(maker)
        maker.tap("back")
    maker.press("Save")
    maker.tap("confirm")


@pytest.mark.parametrize("algorithm", ["kruskal", "division"])
def test_watching(maker, algorithm):
    maker.editor.generate(MazeSpec(1, 3, 2, algorithm))
    for row in range(2):
        maker.press("Watch")
        maker.tap(*["down"] * row, "confirm", *["x"] * 12, "p", "back")


def test_a_file_with_two_readings(maker, tmp_path):
    (path := tmp_path / "1").write_bytes(b"qqz\nzqz\nzqq\n")
    maker.drop(path)
    maker.tap("confirm")
