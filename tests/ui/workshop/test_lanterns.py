"""Moths and lanterns in the workshop, through the real loop."""

import pygame
import pytest

from game.errors import InputError
from game.formats.level_file import dump_level, load_level
from game.maze.grid import DOWN, LEFT, Maze
from game.rules.level import GoalKind, Lantern, Level
from game.rules.loot import Loot

ROOM = Maze.from_blocks(["00000"] * 4)
MOTHS = dict.fromkeys([(1, 0), (1, 1), (1, 2)], Loot.MOTH)
LANTERNS = Lantern((0, 4), 2), Lantern((2, 2), 12)
LEVEL = Level(ROOM, (0, 0), (3, 4), MOTHS, goal=GoalKind.LANTERNS, lanterns=LANTERNS, star_train=3)


@pytest.fixture
def opened(maker, tmp_path):
    (tmp_path / "lit.level").write_bytes(dump_level(LEVEL))
    maker.drop(tmp_path / "lit.level")
    maker.frames()
    return maker


def test_a_lantern_may_come_before_its_moths_and_asks_for_its_number_when_placed_again(maker):
    maker.place("Lantern", (2, 2), (0, 3))
    assert maker.status() == ("A level with lanterns needs at least one moth", "Unfinished")
    maker.press("Play")
    assert (maker.name, maker.editor.message) == (
        "workshop",
        "A level with lanterns needs at least one moth.",
    )
    maker.place("Moth", (1, 1))
    maker.set_number("Lantern", (2, 2), 2)
    assert maker.level.lanterns == (Lantern((2, 2), 2), Lantern((0, 3), 5))
    assert (maker.level.goal, maker.status()[1][:8]) == (GoalKind.LANTERNS, "Winnable")
    maker.press("Undo")
    assert maker.level.lanterns[0].needs == 5


def test_an_unfinished_level_is_saved_and_opens_again_in_the_workshop_alone(maker):
    maker.place("Lantern", (2, 2))
    level, path = maker.level, maker.save("later")
    with pytest.raises(InputError, match="at least one moth"):
        load_level(path.read_bytes())
    maker.begin(5, 5)
    maker.drop(path)
    assert maker.level == level
    maker.place("Moth", (1, 1))
    maker.press("Save")
    assert load_level(path.read_bytes()) == maker.level


def test_saving_keeps_the_lanterns(opened, tmp_path):
    opened.place("Gem", (3, 0))
    opened.press("Save")
    saved = load_level((tmp_path / "lit.level").read_bytes())
    assert (saved.gems, saved.lanterns, saved.star_train) == (((3, 0),), LANTERNS, 3)


@pytest.mark.parametrize("tool", ["Erase", "Wall", "Key"])
def test_the_goal_goes_back_to_keys_with_the_last_lantern(opened, tool):
    opened.place(tool, (0, 4))
    assert (opened.level.goal, opened.level.lanterns) == (GoalKind.LANTERNS, LANTERNS[1:])
    opened.click_on((2, 2))
    assert (opened.level.goal, opened.level.lanterns) == (GoalKind.KEYS, ())


def test_the_right_button_erases_a_lantern_between_thin_walls(maker):
    maker.place("Moth", (1, 1))
    maker.place("Lantern", (2, 2))
    maker.click_on((2, 2), button=3)
    assert not maker.level.lanterns


def test_sparks_go_round_a_lantern_and_the_star_asks_for_no_more_moths_than_there_are(opened):
    opened.press("Spark")
    opened.drag((2, 0), (2, 4))
    opened.place("Erase", (1, 0))
    assert (opened.level.lanterns, opened.level.star_train) == (LANTERNS, 2)


def test_a_lantern_shows_its_need(opened):
    def picture():
        opened.press("Lantern")  # which takes the cursor off the board
        opened.settle()
        return pygame.image.tobytes(opened.app.window.surface.subsurface(opened.shop.camera.viewport), "RGB")

    before = picture()
    opened.set_number("Lantern", (2, 2), 13)
    opened.frames(20)
    assert picture() != before
    opened.press("Undo")
    assert picture() == before


@pytest.mark.parametrize(("tool", "words"), [("Lantern", "A lantern cannot"), ("Moth", "No moth can")])
def test_the_checks_find_what_is_walled_off(maker, tool, words):
    for each in ("Moth", "Lantern"):
        maker.place(each, (0, 5) if each == tool else (2, 2))
    maker.place("Wall", (0, 4.5), (0.5, 5))
    assert not any(maker.level.maze.can_go((0, 5), way) for way in (LEFT, DOWN))
    assert maker.editor.checks.walled_off == [(0, 5)]
    assert maker.status() == (f"{words} be reached", "Impossible: walled off")
