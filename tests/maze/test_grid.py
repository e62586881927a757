import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import InputError
from game.maze.grid import DIRECTIONS, DOWN, RIGHT, Maze, beside, direction_to
from tests.support.maze_samples import TILES, block_tiles, generated_mazes


@given(block_tiles())
def test_blocks_lead_to_exactly_their_open_neighbours(tiles):
    maze = Maze.from_blocks(tiles)
    floor = [(row, col) for row, line in enumerate(tiles) for col, tile in enumerate(line) if tile == "0"]
    assert maze.tiles() == tiles
    assert list(maze.open_cells()) == floor
    assert maze.open_count() == len(floor)
    for cell in floor:
        assert maze.neighbours(cell) == [
            beside(cell, way) for way in DIRECTIONS if beside(cell, way) in floor
        ]


@given(block_tiles(), st.data())
def test_changing_a_block_is_the_same_as_changing_its_tile(tiles, data):
    row, col = data.draw(st.integers(0, len(tiles) - 1)), data.draw(st.integers(0, len(tiles[0]) - 1))
    for tile in "01":
        changed = [*tiles[:row], tiles[row][:col] + tile + tiles[row][col + 1 :], *tiles[row + 1 :]]
        assert Maze.from_blocks(tiles).with_block((row, col), solid=tile == "1") == Maze.from_blocks(changed)


@given(generated_mazes())
def test_index_steps_and_passage_bits_match_the_exits(maze):
    east, south = maze.passage_bits
    for index, cell in enumerate(maze.open_cells()):
        reached = [index + step for step in maze.index_steps[maze.exits[index]]]
        assert reached == [maze.index(other) for other in maze.neighbours(cell)]
        assert (east >> index & 1, south >> index & 1) == (maze.can_go(cell, RIGHT), maze.can_go(cell, DOWN))


def test_a_side_opens_and_shuts_from_both_of_its_cells():
    maze = Maze.from_walls(TILES)
    opened = maze.with_sides(opened=[((0, 1), RIGHT)])
    assert (0, 1) not in maze.neighbours((0, 2))
    assert (0, 1) in opened.neighbours((0, 2))
    assert opened.with_sides(shut=[((0, 2), direction_to((0, 2), (0, 1)))]) == maze


def test_gaps_in_the_outer_wall_lead_nowhere():
    assert Maze.from_walls(["101", "000", "101"]).ways_out((0, 0)) == []


@pytest.mark.parametrize("tiles", [[], [""], ["111", "10", "111"], ["111", "121", "111"], ["1111"] * 3])
def test_bad_tiles_are_refused(tiles):
    with pytest.raises(InputError):
        Maze.from_walls(tiles)
