"""A random maze in a random style, size and quality is read rightly or refused, and seldom refused."""

import pytest

from tests.maze_files.further_styles import STYLES
from tests.maze_files.picture_styles import any_drawing, any_picture, any_svg
from tests.maze_files.random_mazes import tally
from tests.maze_files.text_styles import any_text


@pytest.mark.parametrize(
    ("draw", "count"), [(any_text, 400), (any_picture, 120), (any_drawing, 60), (any_svg, 20)]
)
def test_never_a_wrong_answer_and_95_in_100_read(draw, count):
    seeds = tally(draw, range(count))
    assert seeds["wrong"] == []
    assert len(seeds["read"]) >= 0.95 * count, seeds["refused"]


@pytest.mark.parametrize("draw", STYLES)
def test_things_routes_and_other_programs_formats_are_read_and_never_wrongly(draw):
    seeds = tally(draw, range(40))
    assert seeds["wrong"] == []
    assert len(seeds["read"]) >= 38, seeds["refused"]


@pytest.mark.parametrize("seed", [501343, 501632, 900093, 900147, 900360, 700234])
def test_faded_walls_and_ragged_or_inverted_outer_walls_are_not_misread(seed):
    assert tally(any_picture, [seed])["wrong"] == []


@pytest.mark.parametrize(
    "seed", [1000345, 1002226, 1003778, 1006373, 1008732, 1010024, 1011292, 1101090, 1101896, 1211232]
)
def test_a_small_picture_that_fits_a_second_scale_or_wall_colour_is_not_misread(seed):
    assert tally(any_picture, [seed])["wrong"] == []


def test_a_plain_maze_is_read_though_its_negative_is_doubtful():
    assert tally(any_picture, [910753])["read"] == [910753]
