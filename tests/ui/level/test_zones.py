"""Each zone's walls, floor and ambience, judged by their pixels."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import DOWN, RIGHT, Maze
from game.rules.level import Level
from game.rules.replay import Run
from game.storage.settings import Settings
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import sprite
from game.ui.draw.theme import FIRE, GOLD, theme_named
from game.ui.level.actors.poses import rimmed
from game.ui.level.camera import Camera
from game.ui.level.ground.ambience import Ambience
from game.ui.level.ground.light_and_dark.explored import RememberedLayer
from game.ui.level.ground.thin_walls.layer import WallLayer
from game.ui.level.looks.bosses import BOSS_LOOKS
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.view import LevelView

ZONES = ("cistern", "thicket", "crypt", "foundry", "abyss")
MAZE = Builder(16, 12, ALGORITHMS["dfs"], Dice(7), 0.5).finished()
SMALLEST_CELL = 30


def things_in(zone):
    """Their main colours, with each hunter in the coat that it wears there."""
    coats = {look.title: look.coats.get(zone, ("", look.colour))[1] for look in HUNTER_LOOKS.values()}
    loot = {look.title: look.colour for look in LOOT_LOOKS.values()}
    return coats | loot | {"Flame": FIRE, "Lantern": GOLD}


THINGS = {f"{name} in {zone}": colour for zone in ZONES for name, colour in things_in(zone).items()}
# Matrices on linear RGB for the full loss of each cone, by Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "typical": np.eye(3),
    "protanopia": np.array([[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    "deuteranopia": np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    "tritanopia": np.array([[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


pytestmark = pytest.mark.usefixtures("display")


def seen(colours, vision="typical"):
    """As linear RGB."""
    share = np.asarray(colours) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return (linear @ VISIONS[vision].T).clip(0, 1)


def ratio(first, second):
    """The contrast ratio of WCAG 2."""
    first, second = first @ TO_XYZ[1] + 0.05, second @ TO_XYZ[1] + 0.05
    return np.maximum(first / second, second / first)


def difference(first, second):
    """The distance in CIELAB, where about 2 is just noticeable."""
    x, y, z = np.cbrt(TO_XYZ @ first / TO_XYZ.sum(1)) - np.cbrt(TO_XYZ @ second / TO_XYZ.sum(1))
    return np.linalg.norm([116 * y, 500 * (x - y), 200 * (y - z)])


def stage(maze=MAZE, cell=SMALLEST_CELL):
    surface = pygame.Surface(((maze.width + 1) * cell, (maze.height + 1) * cell))
    return surface, Camera(maze, surface.get_rect(), cell, (0, 0))


def picture(layer):
    surface, camera = stage(layer.maze)
    layer.draw(surface, camera)
    return pygame.surfarray.array3d(surface)


def patch(pixels, spot, across, down):
    x, y = stage()[1].to_screen(spot)
    return pixels[x - across : x + across, y - down : y + down].reshape(-1, 3)


def samples(theme):
    """The pixels of each inner wall, of each opening, and of the middle of each cell."""
    pixels = picture(WallLayer(MAZE, theme, SMALLEST_CELL))
    walls, openings = [], []
    for row, col in MAZE.open_cells():
        for way, spot, size in ((RIGHT, (row, col + 0.5), (3, 7)), (DOWN, (row + 0.5, col), (7, 3))):
            (openings if MAZE.can_go((row, col), way) else walls).append(patch(pixels, spot, *size))
    return (
        np.array(walls),
        np.array(openings),
        np.array([patch(pixels, at, 7, 7) for at in MAZE.open_cells()]),
    )


def test_the_measures_read_known_colours():
    assert ratio(seen((255, 255, 255)), seen((0, 0, 0))) == pytest.approx(21)
    assert ratio(seen((118, 118, 118)), seen((255, 255, 255))) == pytest.approx(4.54, abs=0.01)
    red, green = (200, 90, 60), (130, 130, 50)
    assert difference(seen(red), seen(green)) > 45
    assert difference(seen(red, "deuteranopia"), seen(green, "deuteranopia")) < 12


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("zone", ZONES)
def test_every_actor_and_pickup_stands_out_from_the_floor_and_its_props(zone, vision):
    cells = seen(samples(theme_named(zone))[2], vision).mean(axis=1)
    worst = {name: ratio(seen(colour, vision), cells).min() for name, colour in things_in(zone).items()}
    assert not {name: value for name, value in worst.items() if value < 3}


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("zone", ZONES)
def test_every_actor_and_pickup_differs_from_the_walls_in_lightness_or_colour(zone, vision):
    """A mid-tone cannot be 3:1 from a wall that is itself 3:1 from the floor, so colour counts too."""
    wall = seen(samples(theme_named(zone))[0].mean(axis=(0, 1)), vision)
    apart = {
        name: (ratio(seen(colour, vision), wall), difference(seen(colour, vision), wall))
        for name, colour in things_in(zone).items()
    }
    assert not {name: both for name, both in apart.items() if both[0] < 3 and both[1] < 20}


@pytest.mark.parametrize("zone", ZONES)
def test_much_of_the_thief_and_of_a_zones_boss_stands_out_from_its_floor(zone):
    """These are many-coloured, so their own pixels are judged, as they are drawn."""
    floors = samples(theme_named(zone))[2]
    for name, pixels in ((BOSS_LOOKS[zone].sprite, 44), ("thief", 26)):
        image = rimmed(sprite(name, pixels))
        body = pygame.surfarray.array3d(image)[pygame.surfarray.array_alpha(image) > 200]
        for vision in VISIONS:
            lightest = max(seen(floors, vision).mean(axis=1), key=lambda floor: floor @ TO_XYZ[1])
            assert (ratio(seen(body, vision), lightest) >= 3).mean() > 0.4, (name, vision)


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("zone", ZONES)
def test_no_wall_has_a_highlight_like_the_flame(zone, vision):
    assert difference(seen(FIRE, vision), seen(theme_named(zone).edge, vision)) > 30


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("zone", ZONES)
def test_the_dimmest_wall_is_plain_beside_the_brightest_opening(zone, high_contrast):
    walls, openings, _ = (seen(each).mean(axis=1) for each in samples(theme_named(zone, high_contrast)))
    assert ratio(walls[:, np.newaxis], openings).min() > (15 if high_contrast else 3)


@pytest.mark.parametrize("zone", ZONES)
def test_solid_rock_is_lighter_than_any_floor(zone):
    theme = theme_named(zone)
    rock = seen(patch(picture(WallLayer(MAZE, theme, SMALLEST_CELL, is_uncarved=True)), (3, 3), 15, 15)).mean(
        axis=0
    )
    floors = seen(samples(theme)[2]).mean(axis=1)
    assert rock @ TO_XYZ[1] > 1.3 * (floors @ TO_XYZ[1]).max()


def test_the_zones_differ_in_shape_even_with_one_palette():
    first = theme_named(ZONES[0])
    themes = [replace(first, material=theme_named(zone).material) for zone in ZONES]
    walls = [samples(theme)[0].mean(axis=2).ravel() for theme in themes]
    assert max(np.corrcoef(*pair)[0, 1] for pair in combinations(walls, 2)) < 0.6


@pytest.mark.parametrize("zone", ZONES)
def test_a_maze_uncovered_bit_by_bit_looks_like_one_drawn_whole(zone):
    theme, cells = theme_named(zone), list(MAZE.open_cells())
    layer = WallLayer(MAZE, theme, SMALLEST_CELL, is_uncarved=True)
    for first in range(3):
        picture(layer)
        layer.show(cells[first::3])
    assert np.array_equal(picture(layer), picture(WallLayer(MAZE, theme, SMALLEST_CELL)))


@pytest.mark.parametrize("zone", ZONES)
def test_remembered_walls_never_show_through_lit_ones(zone):
    theme = theme_named(zone)
    lit = WallLayer(MAZE, theme, SMALLEST_CELL)
    dim = RememberedLayer(lit, bytearray([True]) * len(MAZE.exits))
    assert (picture(dim).astype(int) - np.maximum(picture(lit), theme.void)).max() <= 2


def motes(theme, maze=MAZE, frames=40):
    """Pictures of the ambience alone, on the bare ground."""
    ambience, (surface, camera) = Ambience(theme, maze), stage(maze)
    for _ in range(frames):
        ambience.update(0.19)
        surface.fill(theme.ground)
        ambience.draw(surface, camera)
        yield pygame.surfarray.array3d(surface)


@pytest.mark.parametrize("zone", ZONES)
def test_ambience_moves_and_is_far_dimmer_than_moths_sparks_and_routes(zone):
    theme = theme_named(zone)
    pictures = list(motes(theme))
    assert len({each.tobytes() for each in pictures}) > len(pictures) * 0.9
    lit = np.concatenate([each[each[..., 1] != theme.ground[1]] for each in pictures])
    dimmest_thing = (seen(list(THINGS.values())) @ TO_XYZ[1]).min()
    assert (seen(lit) @ TO_XYZ[1]).max() < dimmest_thing / 1.5


def test_high_contrast_has_no_ambience():
    assert not any(each.any() for zone in ZONES for each in motes(theme_named(zone, True), frames=3))


def test_nothing_drips_on_solid_rock():
    theme, rock = theme_named("cistern"), Maze.from_blocks(["0" + "1" * 15] + ["1" * 16] * 11)
    assert all((each[2 * SMALLEST_CELL :] == theme.ground).all() for each in motes(theme, rock))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_ambience_plays_in_a_level_unless_motion_is_reduced(reduced_motion):
    canvas = Canvas(pygame.Surface((800, 600)))
    run = Run(Level(MAZE, (0, 0), (0, 1), theme="thicket"))
    view, far_from_the_flame = LevelView(run, Settings(reduced_motion=reduced_motion), canvas), set()
    for _ in range(3):
        view.update(0.5, 1)
        view.draw(canvas, 1, None)
        far_from_the_flame.add(pygame.image.tobytes(canvas.surface.subsurface(400, 200, 400, 400), "RGB"))
    assert len(far_from_the_flame) == (1 if reduced_motion else 3)
