"""Every word in the workshop comes through the catalogue."""

import re

import pytest

from game.language import _
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.tools import TOOLS
from tests.support.maker import Maker
from tests.ui import test_language
from tests.ui.test_language import only_translated_words_are_drawn, read_every_row  # noqa: F401


class Translated(Maker):
    def choose(self, *labels):
        super().choose(*map(_, labels))


@pytest.fixture
def maker(monkeypatch):
    names = r"\S*/\S*|\.\w+|my-maze|maze-\d+|mazes|home|"  # of files and folders
    monkeypatch.setattr(test_language, "UNTRANSLATED", re.compile(names + test_language.UNTRANSLATED.pattern))
    with Translated() as maker:
        yield maker


def test_the_tools_and_their_refusals(maker):
    for tool in TOOLS:
        maker.place(tool.name, (0, 0), (2, 2))
        if maker.name == "workshop-thing":
            maker.tap("back")
    maker.press("Redo")
    maker.settle()
    maker.press("Leave")


def test_the_details_of_each_goal_and_boss(maker):
    maker.editor.clear(MazeSpec(1, 11, 9, has_corridors=True))
    maker.place("Fox", (8, 3), (8, 3))
    maker.tap("back")
    for tool in "Queen", "Flood", "Climb", "Vigil", "Arena", "Slagjaw", "Asterion":
        maker.place(tool, (0, 5))
        maker.press("Details")
        maker.choose("Speeds and rules")
        read_every_row(maker)
        maker.tap("back", "back")
    for way in ("Details", "Medals"), ("Details", "Charms"):
        maker.press(way[0])
        maker.choose(way[1])
        maker.tap(*["down"] * 5, "back", "back")
    maker.press("More")
    maker.choose("Remix", "Don’t save")
    maker.tap("down", "right", "right", "right", "down")


def test_the_menus(maker):
    for button in "New", "Open", "Export", "Watch", "More", "Details":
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
