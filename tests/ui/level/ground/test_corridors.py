"""The ground of a maze of corridors, judged by its pixels."""

from dataclasses import replace
from itertools import combinations, count, product

import numpy as np
import pygame
import pytest

from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.deal import next_candidate
from game.maze.dice import Dice
from game.maze.grid import Maze
from game.rules.level import Origin
from game.ui.draw.theme import theme_named
from game.ui.level.camera import Camera
from game.ui.level.ground.ambience import Ambience
from game.ui.level.ground.corridors.islands import Island, islands_in
from game.ui.level.ground.corridors.layer import CorridorLayer
from game.ui.level.ground.terrain import ground_layer
from game.ui.level.twists.flood_pictures import cover
from game.work import finish
from tests.ui.level.test_zones import TO_XYZ, VISIONS, ZONES, difference, ratio, seen, things_in

CELL = 36  # as level 30 has at 1280×720

pytestmark = pytest.mark.usefixtures("display")


def blocks(*rows):
    return Maze.from_blocks([row.replace("#", "1").replace(" ", "0") for row in rows])


MAZE = blocks(
    "               ",
    " ### # ## #### ",
    " ### # ## #### ",
    " ### #         ",
    "     # ####### ",
    " ##    ##      ",
    " ## ## ## ## # ",
    "    ##    ##   ",
)
RING = Island(range(1, 4), range(1, 4))


def dealt(number, seed=5100):
    origin = Origin(number, seed, campaign="descent", edition=2)
    return finish(next_candidate(plan_for(origin), origin, count()))


def stage(maze):
    surface = pygame.Surface(((maze.width + 3) * CELL, (maze.height + 3) * CELL))
    return surface, Camera(maze, surface.get_rect(), CELL, (0, 0))


def picture(layer):
    surface, camera = stage(layer.maze)
    layer.draw(surface, camera)
    return pygame.surfarray.array3d(surface).astype(int)


def painted(zone, maze=MAZE, high_contrast=False, **options):
    return picture(CorridorLayer(maze, theme_named(zone, high_contrast), CELL, **options))


def patch(pixels, spot, cells):
    x, y, reach = (round(each * CELL) for each in (spot[1] + 2, spot[0] + 2, cells / 2))
    return pixels[x - reach : x + reach, y - reach : y + reach]


def floors(pixels, maze=MAZE):
    return np.array([patch(pixels, cell, 0.5).reshape(-1, 3) for cell in maze.open_cells()])


def tops(pixels, maze=MAZE):
    solid = [cell for cell in product(range(maze.height), range(maze.width)) if not maze.is_open(cell)]
    return np.array([patch(pixels, cell, 0.4).reshape(-1, 3) for cell in solid])


@pytest.mark.parametrize(("zone", "high_contrast"), [*product(ZONES, [False]), ("crypt", True)])
def test_corridors_are_a_cell_and_a_half_wide_between_inset_blocks_and_a_slim_border(zone, high_contrast):
    pixels = painted(zone, high_contrast=high_contrast, has_landmarks=False)
    across = pixels[:, round(3.2 * CELL) : round(3.8 * CELL)].max(axis=(1, 2))
    solid = (np.nonzero(across > floors(pixels).max() + 22)[0] + 0.5) / CELL - 2
    for first, last in ((-1, -1), (1, 3), (5, 5), (7, 8), (10, 13), (15, 15)):
        block = solid[(first - 1 < solid) & (solid < last + 1)]
        assert block[[0, -1]] == pytest.approx(
            [first - 0.25, last + 0.25], abs=0.02 if high_contrast else 0.09
        )


def test_a_block_has_round_corners_and_a_front_below_its_top():
    grey = painted("cistern", has_landmarks=False).mean(axis=2)
    corner, top, front, floor = (
        patch(grey, spot, 0.06).mean() for spot in ((0.76, 0.76), (3.1, 2), (3.32, 2), (3.8, 2))
    )
    assert corner < 1.3 * floor < front < 0.8 * top


@pytest.mark.parametrize("zone", ZONES)
def test_the_floor_is_nearly_plain_and_every_block_is_lighter(zone):
    pixels = painted(zone, has_landmarks=False)
    assert np.ptp(floors(pixels).mean(axis=2)) < 8
    assert (seen(tops(pixels)).mean(axis=1) @ TO_XYZ[1]).min() > 2.5 * (
        seen(floors(pixels)) @ TO_XYZ[1]
    ).mean()


@pytest.mark.parametrize("zone", ZONES)
def test_every_actor_and_pickup_stands_out_from_the_floor_and_the_tops(zone):
    pixels = painted(zone)
    for vision, (name, colour) in product(VISIONS, things_in(zone).items()):
        thing, top = seen(colour, vision), seen(tops(pixels).mean(axis=(0, 1)), vision)
        assert ratio(thing, seen(floors(pixels), vision).mean(axis=1)).min() >= 3, (name, vision)
        assert ratio(thing, top) >= 3 or difference(thing, top) >= 20, (name, vision)


def signature(pixels, maze):
    """Of the blocks in greyscale: their value, grain and flatness, and how square the grain runs."""
    grey = pixels @ (0.299, 0.587, 0.114)
    posts = product(range(maze.height - 1), range(maze.width - 1))
    thick = [
        (r + 0.5, c + 0.5) for r, c in posts if not any(map(maze.is_open, product((r, r + 1), (c, c + 1))))
    ]
    samples = np.array([patch(grey, post, 1.2) for post in thick])
    right, down = np.gradient(samples, axis=(1, 2))
    slope = np.hypot(right, down)
    is_square = np.minimum(abs(right), abs(down)) < 0.2 * slope
    return np.log([samples.mean(), slope.mean(), (slope < 1).mean(), slope[is_square].sum() / slope.sum()])


def test_a_zone_is_named_from_a_greyscale_picture_of_another_maze():
    first, *others = (dealt(number).maze for number in (21, 14, 20, 27))
    known = {zone: signature(painted(zone, first, has_landmarks=False), first) for zone in ZONES}
    assert min(np.linalg.norm(one - other) for one, other in combinations(known.values(), 2)) > 0.25
    for maze, zone in product(others, ZONES):
        shown = signature(painted(zone, maze, has_landmarks=False), maze)
        assert min(known, key=lambda each: np.linalg.norm(known[each] - shown)) == zone


def test_the_zones_differ_in_pattern_even_with_one_palette():
    first = theme_named(ZONES[0])
    themes = [replace(first, material=theme_named(zone).material) for zone in ZONES]
    greys = [tops(picture(CorridorLayer(MAZE, theme, CELL))).mean(axis=2).ravel() for theme in themes]
    assert max(np.corrcoef(*pair)[0, 1] for pair in combinations(greys, 2)) < 0.5


def test_only_a_large_block_with_corridor_all_round_it_is_an_island():
    assert islands_in(MAZE) == [RING]
    assert islands_in(MAZE.with_block((1, 1), solid=False)) == [RING._replace(cols=range(2, 4))], "a plaza"
    assert not islands_in(MAZE.with_block((1, 2), solid=False))
    assert not islands_in(MAZE.with_block((2, 4), solid=True))
    assert not islands_in(blocks("###  ", "###  ", "###  ", "     "))


@pytest.mark.parametrize("number", [1, 3, 8, 13, 19, 25])
def test_a_ring_has_a_landmark_unless_a_boss_needs_the_room(number):
    level = dealt(number)
    with_landmark, bare = (
        picture(ground_layer(each, level.maze, theme_named(level.theme), CELL))
        for each in (level, replace(level, boss=dealt(6).boss))
    )
    is_unlike = abs(with_landmark - bare).max(axis=2) > 20
    islands = islands_in(level.maze)
    assert islands
    assert all(patch(is_unlike, island.middle, 2).mean() > 0.3 for island in islands)
    assert not floors(abs(with_landmark - bare), level.maze).max() > 20


@pytest.mark.parametrize("zone", ZONES)
def test_ground_that_is_carved_and_changed_bit_by_bit_looks_as_if_painted_whole(zone):
    theme, dice, maze = theme_named(zone), Dice(zone), MAZE
    layer, cells = CorridorLayer(maze, theme, CELL, is_uncarved=True), list(maze.open_cells())
    for first in range(3):
        picture(layer)
        layer.show(cells[first::3])
    assert np.array_equal(picture(layer), painted(zone))
    for cell in [(2, 4), (2, 4), *((dice.below(maze.height), dice.below(maze.width)) for _ in range(10))]:
        maze = maze.with_block(cell, solid=maze.is_open(cell))
        layer.set_maze(maze)
        assert np.array_equal(picture(layer), painted(zone, maze)), cell


def test_water_that_comes_and_goes_leaves_no_trace_and_never_crosses_a_slim_wall():
    layer, wet = CorridorLayer(MAZE, theme_named("crypt"), CELL), [(row, 4) for row in range(1, 4)]
    dry = picture(layer)
    layer.cover(wet, cover(True, CELL))
    is_wet = (picture(layer) != dry).any(axis=2)[:, 4 * CELL]
    assert np.nonzero(is_wet)[0][[0, -1]] / CELL - 2 == pytest.approx([3.25, 4.75], abs=0.06)
    layer.cover(wet, None)
    assert np.array_equal(picture(layer), dry)


def test_shallows_never_lie_over_any_of_a_deep_cell():
    layer = CorridorLayer(MAZE, theme_named("crypt"), CELL)
    layer.cover([(2, 4)], cover(True, CELL))
    deep = patch(picture(layer), (2, 4), 1)
    layer.cover([(1, 4), (3, 4)], cover(False, CELL))
    assert np.array_equal(patch(picture(layer), (2, 4), 1), deep)


@pytest.mark.parametrize("zone", ZONES)
def test_ambience_moves_on_the_blocks_and_keeps_off_the_floor(zone):
    maze = dealt(20).maze
    ambience, (surface, camera) = Ambience(theme_named(zone), maze, has_corridors=True), stage(maze)
    touched, frames = 0, set()
    for _ in range(12):
        ambience.update(0.61)
        surface.fill("black")
        ambience.draw(surface, camera)
        pixels = pygame.surfarray.array3d(surface)
        touched, frames = np.maximum(touched, pixels), frames | {pixels.tobytes()}
    assert len(frames) > 9
    assert not floors(touched, maze).any()
