"""Sample maze files, and Hypothesis strategies for mazes of both kinds."""

from pathlib import Path

from hypothesis import strategies as st

from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice

SAMPLES = Path(__file__).parents[1] / "maze_files" / "samples"

# Every sample but the six-by-six is this maze.
TILES = ["111111111", "100010001", "101010101", "101000101", "101111101", "100010001", "111111111"]


def build(width, height, name="kruskal", seed=1, braid=0):
    return Builder(width, height, ALGORITHMS[name], Dice(seed), braid).finished()


def generated_mazes():
    sides = st.integers(1, 9)
    names, braids = st.sampled_from(list(ALGORITHMS)), st.sampled_from([0, 0.5, 1])
    return st.builds(build, sides, sides, names, st.integers(0, 999), braids)


@st.composite
def block_tiles(draw):
    width = draw(st.integers(1, 9))
    row = st.lists(st.sampled_from("001"), min_size=width, max_size=width).map("".join)
    return draw(st.lists(row, min_size=1, max_size=9))
