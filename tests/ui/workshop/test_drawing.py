"""What each of the workshop's scenes shows, read from the window's pixels."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.formats.level_file import dump_level
from game.maze.grid import DOWN, Maze
from game.maze_files.write.writers import WRITERS
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.loot import Loot
from game.ui.draw import theme
from game.ui.level.looks.bosses import hunter_look
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.props.lanterns import NO_EMBLEM
from game.ui.widgets.prompts import BAND_HEIGHT
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.tools import GROUPS, TOOLS
from tests.support.maker import ONE_OF_EACH, Maker
from tests.support.screen import SIZE, screen_of


@pytest.fixture
def maker():
    with Maker(SIZE) as maker:
        yield maker


def cell_box(camera, cell):
    box = pygame.Rect(0, 0, camera.cell_pixels, camera.cell_pixels)
    box.center = camera.to_screen(cell)
    return box


def test_the_editor_shows_its_heading_buttons_tools_and_findings(maker):
    maker.settle()
    screen = screen_of(maker)
    assert not screen.missing(
        "my-maze", "Exit · 6×4", "New", "Open", "Save", "Play", "Leave", "erase", "group"
    )
    assert not screen.missing("The exit is 8 steps away", "Winnable", *(group.name for group in GROUPS))
    assert not screen.missing(*(tool.name for tool in GROUPS[0].tools))
    for group in GROUPS:
        maker.press(group.name)
        assert maker.shop.buttons.box_of(group.tools[-1].name).bottom < 720 - BAND_HEIGHT


def test_the_palette_calls_each_hunter_what_the_game_calls_it(maker):
    maker.press("Fox")
    assert not screen_of(maker).missing("Minotaur", "Fox", "Owl", "Serpent")
    assert screen_of(maker).text(HUNTER_LOOKS[HunterKind.AMBUSHER].hint)


def test_the_board_shows_each_thing_in_the_cell_where_it_was_put(maker):
    tools = [tool for tool in TOOLS if tool.name in ONE_OF_EACH]
    things = {divmod(place, 6): tool for place, tool in enumerate(tools, 6)}
    assert len(things) == 3 + len(Loot) + len(HunterKind) - 1  # no boss beside a thief
    camera, before = maker.shop.camera, screen_of(maker)
    for cell, tool in things.items():
        maker.place(tool.name, cell)
    maker.press("Pan")
    screen, kinds = screen_of(maker), {look.sprite: kind for kind, look in HUNTER_LOOKS.items()}
    for cell, tool in things.items():
        sprite = "exit_shut" if tool.name == "Exit" else tool.sprite
        if kind := kinds.get(sprite):  # in its coat for this zone
            sprite = hunter_look(maker.shop.editor.draft.level, kind).sprite
        pose = NO_EMBLEM if tool.name == "Lantern" else ()  # its need stands there
        assert not before.has_colours_of(sprite, cell_box(camera, cell), pose), tool.name
        assert screen.has_colours_of(sprite, cell_box(camera, cell), pose), tool.name


@pytest.mark.parametrize("size", [(6, 4), (80, 60)], ids=["tiles", "pixels"])
def test_a_wall_shows_when_it_is_built_and_not_after_undo(maker, size):
    maker.editor.clear(MazeSpec(1, *size))
    maker.press("Pan")
    camera, draft = maker.shop.camera, maker.editor.draft
    assert camera.shows_tiles == (size == (6, 4))

    def brightness():
        return sum(screen_of(maker).colour_at(camera.to_screen((1.5, 2))))

    floor = brightness()
    draft.change(replace(draft.level, maze=draft.level.maze.with_sides(shut=[((1, 2), DOWN)])))
    assert brightness() > floor + 60
    maker.press("Undo")
    assert brightness() == floor


def test_the_cursor_a_walled_off_exit_and_a_refusal_all_show(maker):
    camera = maker.shop.camera
    assert not screen_of(maker).count(theme.DANGER, cell_box(camera, (3, 5)))
    maker.drag((1.5, 0), (1.5, 5))
    maker.place("Gem", (0, 0))
    screen = screen_of(maker)
    assert screen.count(theme.DANGER, cell_box(camera, (3, 5))) > 100
    assert screen.count(theme.EMBER, cell_box(camera, (0, 0))) > 3 * camera.cell_pixels
    assert not screen.missing(
        "The start is there; move it first.", "Impossible: walled off", "Exit · 6×4 · not saved"
    )


@pytest.mark.parametrize(
    ("way", "name", "lines"),
    [
        ([], "workshop-menu", ["Workshop", "Save as", "Title, zone, lives, charms, medals and speeds."]),
        (["New maze"], "workshop-new", ["New maze", "Build it", "6 cells", "4 cells", "50%"]),
        (["Export"], "workshop-export", ["Export", ".png", *(each.title for each in WRITERS.values())]),
        (["Watch an algorithm"], "workshop-algorithms", ["Breadth-first search", "Two-ended search"]),
        (["Open"], "workshop-browse", ["Open", "1 file", "mine.level", "older", "Up a folder"]),
    ],
)
def test_each_menu_shows_its_title_and_entries(maker, home, way, name, lines):
    (home / "mazes" / "older").mkdir(parents=True)
    (home / "mazes" / "mine.level").touch()
    maker.tap("tab")
    maker.choose(*way)
    assert maker.name == name
    assert not screen_of(maker).missing(*lines)


def test_a_watched_search_colours_and_numbers_its_cells_and_draws_its_route(maker):
    maker.press("Watch")
    maker.choose("Breadth-first search")
    watcher, camera = maker.scene.watcher, maker.scene.camera
    far_cell = camera.to_screen((2.3, 3.3))
    unvisited = screen_of(maker).colour_at(far_cell)
    maker.press("Finish")
    while not watcher.is_done:
        maker.frames()
    screen = screen_of(maker)
    assert not screen.missing("Breadth-first search", "CELLS VISITED", "24", "Finished: no route is shorter.")
    assert screen.colour_at(far_cell)[0] > unvisited[0] + 60
    assert screen.has_colours_of("flame", cell_box(camera, (0, 0)))
    for cell, onward in pairwise(watcher.route[1:-1]):
        between = [(a + b) / 2 for a, b in zip(cell, onward, strict=True)]
        assert screen.colour_at(camera.to_screen(between)) == theme.INK
    off_route = next(cell for cell in ((0, 5), (3, 0)) if cell not in watcher.route)
    assert screen.count(theme.INK, cell_box(camera, off_route).scale_by(0.5)) > 20, "its number"


def test_the_longest_hints_and_a_full_heading_are_not_cut_short():
    with Maker((800, 600)) as maker:
        maker.place("Lantern", (2, 2))
        assert screen_of(maker).text("Lanterns · 6×4 · not saved")
        for tool in sorted(TOOLS, key=lambda tool: len(tool.name + tool.hint))[-4:]:
            maker.press(tool.name)
            assert screen_of(maker).text(tool.hint), tool.name


@pytest.mark.parametrize(
    "tiles", [["1" * 40_000 + "0" * 25_000], ["1"] * 40_000 + ["0"] * 25_000], ids=["wide", "tall"]
)
def test_a_maze_too_long_for_pygame_to_scale_at_once_is_drawn(maker, tmp_path, tiles):
    maze = Maze.from_blocks(tiles)
    start, *_, end = maze.open_cells()
    (tmp_path / "long.level").write_bytes(dump_level(Level(maze, start, end)))
    maker.drop(tmp_path / "long.level")
    maker.frames(2)
    camera, surface = maker.shop.camera, maker.app.window.surface
    solid, floor = (camera.to_screen(divmod(index, maze.width)) for index in (20_000, 52_000))
    assert maker.level.maze == maze
    assert surface.get_at(solid) != surface.get_at(floor)
