import io
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import InputError
from game.maze.grid import Maze
from game.maze.solve import Search
from game.maze_files.maze_file import MazeFile
from game.maze_files.readers import read_maze
from game.maze_files.write import solution
from game.maze_files.write.writers import WRITERS, pick_writer
from tests.support.maze_samples import TILES, block_tiles, build, generated_mazes

TILE_FORMATS = ["matrix", "csv", "chars", "movingai", "png", "svg"]


def written_and_read(name, content):
    return read_maze(WRITERS[name].write(content))


@pytest.mark.parametrize("name", TILE_FORMATS)
@settings(max_examples=60)
@given(maze=generated_mazes() | block_tiles().map(Maze.from_blocks))
def test_any_maze_reads_back_with_the_same_tiles(name, maze):
    assert written_and_read(name, MazeFile(maze)).maze.tiles() == maze.tiles()


@given(generated_mazes())
def test_a_drawing_reads_back_as_the_same_maze_even_by_way_of_blocks(maze):
    for either_kind in maze, Maze.from_blocks(maze.tiles()):
        assert written_and_read("drawing", MazeFile(either_kind)).maze == maze


@pytest.mark.parametrize("name", ["chars", "png", "svg"])
@given(tiles=block_tiles().filter(lambda tiles: "".join(tiles).count("0") > 1), data=st.data())
def test_marks_on_blocks_survive(name, tiles, data):
    maze = Maze.from_blocks(tiles)
    cells = st.lists(st.sampled_from(list(maze.open_cells())), min_size=2, max_size=4, unique=True)
    start, *goals = data.draw(cells)
    found = written_and_read(name, MazeFile(maze, start, tuple(goals)))
    assert (found.maze, found.start, sorted(found.goals)) == (maze, start, sorted(goals))


@pytest.mark.parametrize(
    ("name", "start", "goal"),
    [
        ("drawing", (2, 1), (0, 3)),
        ("chars", (5, 3), (1, 7)),
        ("png", (5, 3), (1, 7)),
        ("svg", (5, 3), (1, 7)),
    ],
)
def test_marks_between_thin_walls_survive(name, start, goal):
    found = written_and_read(name, MazeFile(Maze.from_walls(TILES), (2, 1), ((0, 3),)))
    assert (found.start, found.goals) == (start, (goal,))


def test_blocks_that_are_no_thin_walled_maze_are_refused_a_drawing():
    with pytest.raises(InputError, match="cannot be drawn with thin walls"):
        WRITERS["drawing"].write(MazeFile(Maze.from_blocks(["010", "000", "010"])))


def test_a_name_beats_an_extension():
    assert pick_writer(None, Path("a.PNG")) is WRITERS["png"]
    assert pick_writer("chars", Path("a.png")) is WRITERS["chars"]
    assert pick_writer() is WRITERS["matrix"]
    with pytest.raises(InputError, match=r"extension \.jpg"):
        pick_writer(None, Path("a.jpg"))


def test_an_svg_fits_the_page_and_its_title_stays_text():
    page = ElementTree.fromstring(WRITERS["svg"].write(MazeFile(build(90, 200), title="<b>&\x07</b>")))
    assert [element.text for element in page if element.text] == ["<b>&\\x07</b>"] * 2
    assert float(page.get("width").removesuffix("mm")) <= 190
    assert float(page.get("height").removesuffix("mm")) <= 255


@pytest.mark.parametrize("maze", [Maze.from_walls(TILES), Maze.from_blocks(TILES)], ids=["thin", "blocks"])
def test_a_solution_picture_shows_every_wall_and_the_route(maze):
    start, goals = MazeFile(maze).ends()
    route = Search(maze, start, goals).finished()
    picture = pygame.image.load(io.BytesIO(solution.as_png(MazeFile(maze), route)))
    unit = picture.get_width() / (2 * maze.width + 2)

    def colour_at(row, col):
        """In half cells, from the maze's corner."""
        red, green, blue, _ = picture.get_at((int((col + 1) * unit), int((row + 1) * unit)))
        return {0: "wall", 1: "goal", 2: "start", 4: "route", 7: "floor"}[
            (red > 128) + 2 * (green > 128) + 4 * (blue > 128)
        ]

    for row, line in enumerate(TILES):
        for col, tile in enumerate(line):
            spot = (2 * row + 1, 2 * col + 1) if maze.blocks else (row, col)
            assert (colour_at(*spot) == "wall") == (tile == "1")
    along = [colour_at(2 * row + 1, 2 * col + 1) for row, col in route]
    assert along == ["start", *["route"] * (route.steps - 1), "goal"]


def test_the_solution_of_a_large_maze_is_drawn_in_tiles():
    content = MazeFile(build(300, 1), (0, 0), ((0, 299),))
    route = Search(content.maze, *content.ends()).finished()
    picture = pygame.image.load(io.BytesIO(solution.as_png(content, route)))
    scale = picture.get_height() // 3
    assert {picture.get_at((tile * scale, scale))[:3] for tile in range(2, 599)} == {(0x2F, 0x6F, 0xE4)}
