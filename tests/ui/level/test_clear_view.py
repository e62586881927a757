"""Nothing hides what the player must see, and the dark gives nothing away."""

from dataclasses import replace
from itertools import product

import numpy
import pygame
import pytest

from game.campaigns.catalogue import CLASSIC
from game.campaigns.classic.daily import daily_origin
from game.rules.hunter_kind import HunterKind
from game.sessions.single_level import SingleLevelSession
from game.ui.draw import text, theme
from game.ui.draw.canvas import Canvas
from game.ui.level.camera import Camera
from game.ui.level.effects.search_wave import Wave
from game.ui.level.ground.ambience import Ambience
from game.ui.level.hud.minimap import DOOR_COLOUR, MapImage
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.navigation.destinations import Play
from tests.support.drawn import Play as Rules
from tests.support.drawn import drawn
from tests.support.driver import Driver, custom, level
from tests.support.pixels import patch
from tests.support.screen import SIZE, Screen, screen_of
from tests.ui.level.stage import MOTH_WING, hall
from tests.ui.level.test_zones import TO_XYZ, seen

RED = HUNTER_LOOKS[HunterKind.MINOTAUR].colour
DARK_HALL = replace(drawn("#" * 24 + "\n#S" + " " * 20 + "X#\n" + "#" * 24), light_cells=3)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def test_the_daily_maze_has_no_level_number_and_no_zones_hint():
    origins = (daily_origin(2027, 1, day) for day in range(1, 32))
    origin = min((each for each in origins if each.number in (7, 8, 13)), key=lambda each: each.number)
    with Driver(lambda app: Play(SingleLevelSession(app.profile, CLASSIC, origin)), SIZE) as driver:
        driver.until("level")
        driver.frames(60)
        assert screen_of(driver).missing("Daily maze", "Level") == ["Level"]


@pytest.mark.parametrize("size", [18, 22, 27, 40])
def test_no_two_digits_touch(size):
    pygame.font.init()
    for pair in product("0123456789", repeat=2):
        inked = (
            pygame.surfarray.array_alpha(text.render_digits("".join(pair), size, theme.INK)).max(axis=1) > 128
        )
        assert numpy.count_nonzero(inked[1:] & ~inked[:-1]) + inked[0] == 2, pair


def test_the_first_level_speaks_of_routes_only_once_they_are_drawn():
    with Driver(level(1), SIZE) as driver:
        driver.until("level")
        driver.frames(60)
        assert screen_of(driver).missing("Level 1", "The red marks show") == ["The red marks show"]
        driver.steer(driver.scene.session.deal.proof[:70])
        assert screen_of(driver).text("The red marks show")


def test_a_message_lies_below_the_maze_beside_the_keys_that_run():
    with Driver(level(12), (1280, 720)) as driver:
        driver.until("level")
        driver.frames(60)
        screen = screen_of(driver)
        assert screen.text("Level 12").top > driver.scene.view.camera.viewport.bottom
        assert screen.text("run")


def test_a_restart_remembers_the_dark():
    with Driver(custom(DARK_HALL), (640, 480)) as driver:
        driver.until("level")
        driver.hold("right", 120)
        driver.tap("pause")
        driver.choose("Restart")
        driver.frames(20)
        assert driver.scene.run.state.clock == 0
        remembered, unseen = (patch(driver, (0.55, col), 0.2).max() for col in (9, 17))
        assert unseen < 30 < remembered


def test_drips_fall_only_where_the_dark_has_been_explored():
    maze = drawn("\n".join(["S" + "." * 19, *["." * 20] * 8, "." * 19 + "X"])).maze
    surface, explored = pygame.Surface((420, 220)), bytearray(200)
    camera = Camera(maze, surface.get_rect(), 20, (0, 0))
    ambience = Ambience(theme.theme_named("cistern"), maze, explored)

    def drips():
        for _ in range(30):
            ambience.update(0.19)
            ambience.draw(surface, camera)
        return pixels(surface).any()

    with Driver(custom(DARK_HALL), (640, 480)):
        assert not drips()
        explored[:] = [1] * 200
        assert drips()


def map_of(shown, explored):
    state, surface = Rules(shown).state, pygame.Surface(SIZE)
    image = MapImage(shown, state, theme.theme_named(shown.theme), surface.size, explored)
    image.draw(surface, image.image.get_rect(), state, 40)
    return Screen(surface), lambda spot: pygame.Rect(0, 0, 30, 30).move_to(
        center=image.to_screen(image.image.get_rect(), spot)
    )


@pytest.mark.parametrize("is_seen", [False, True])
def test_the_map_shows_items_gems_and_doors_unless_the_dark_hides_them(is_seen):
    with Driver(level(19), (640, 480)) as driver:
        driver.until("level")
        shown = driver.scene.run.level
        screen, box = map_of(shown, bytes([is_seen]) * len(shown.maze.exits))
        assert bool(screen.sprites("gate", 40)) == is_seen
        assert bool(screen.sprites("gem", 26)) == is_seen
        assert bool(screen.count(DOOR_COLOUR, box(shown.doors[0].side[0]).inflate(20, 20))) == is_seen
        assert len(screen.sprites("key", 40)) == len(shown.keys)


def field(width, height):
    rows = [list("." * width) for _ in range(height)]
    rows[0][0], rows[-1][-1], rows[15][23], rows[15][2] = "S", "X", "K", "K"
    return drawn("\n".join(map("".join, rows)))


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_the_minimap_lies_beside_the_maze_and_covers_none_of_it(size):
    with Driver(custom(field(60, 30)), size) as driver:
        driver.until("level")
        driver.frames(70)
        view, surface = driver.scene.view, driver.app.window.surface
        beside = view.camera.viewport.move(view.camera.viewport.width, 0).clip(surface.get_rect())
        assert (abs(pixels(surface.subsurface(beside)) - theme.GOLD).sum(axis=2) < 90).sum() > 8  # the keys
        lower_half = view.camera.viewport.copy()
        lower_half.update(lower_half.left, lower_half.centery, lower_half.width, lower_half.height // 2)
        bare = surface.copy()
        view.draw(Canvas(bare), 0, None)
        differs = (pixels(surface.subsurface(lower_half)) != pixels(bare.subsurface(lower_half))).any(axis=2)
        assert differs.mean() < 0.02  # the arrows to what is off screen


def test_a_minimap_too_small_for_walls_shows_the_way_the_flame_came_instead():
    with Driver(custom(DARK_HALL), (640, 480)):
        rows = ["S" + "." * 118 + "X", *[".#" * 60, "." * 120] * 34]
        shown = drawn("\n".join(rows))
        small, large = (
            MapImage(shown, Rules(shown).state, theme.theme_named("abyss"), (width, width), None)
            for width in (273, 900)
        )

        def busyness(image):
            return (abs(numpy.diff(pixels(image), axis=0)).sum(axis=2) > 60).mean()

        assert busyness(small.image) < 0.01 < 0.05 < busyness(large.image)
        small.visit((34, 65))
        assert sum(small.image.get_at(small.to_screen(small.image.get_rect(), (34, 65)))[:3]) > 150


def test_a_notice_in_play_lies_below_the_maze_and_a_long_one_is_shown_to_its_end():
    with Driver(custom(DARK_HALL), SIZE) as driver:
        driver.until("level")
        driver.frames(30)
        driver.app.notices.add("Pad unplugged. " + "wait " * 28 + "Plug it in")
        driver.frames(2)
        assert screen_of(driver).text("Pad unplugged").top > driver.scene.view.camera.viewport.bottom
        driver.app.notices.update(7)
        driver.frames()
        assert screen_of(driver).text("Plug it in").top > driver.scene.view.camera.viewport.bottom


def test_a_doors_lamps_are_large_enough_to_count():
    with Driver(level(19)) as driver:
        driver.until("level")
        driver.frames(70)
        view = driver.scene.view
        doors = [door.side[0] for door in driver.scene.run.level.doors]
        door = next(
            c for c in doors if view.camera.viewport.inflate(-90, -90).collidepoint(view.camera.to_screen(c))
        )
        lit = max(
            (abs(patch(driver, door, 2) - colour).sum(axis=1) < 60).sum()
            for colour in (theme.MINT, theme.DANGER)
        )
        assert lit > 0.03 * view.camera.cell**2


def test_a_search_spreads_both_ways_as_a_narrow_front_and_ends_past_its_prey():
    maze = drawn("S" + "." * 19 + "X").maze
    surface = pygame.Surface((880, 80))
    camera, wave = Camera(maze, surface.get_rect(), 40, (0, 0)), Wave(maze, (0, 10), (0, 16), RED)
    with Driver(custom(DARK_HALL), (640, 480)):
        for steps in (2, 4):
            wave.update(2 / 9)
            surface.fill(theme.BLACK)
            wave.draw(surface, camera)
            cols = (numpy.nonzero(pixels(surface).any(axis=(1, 2)))[0] - camera.x) / camera.cell - 10
            assert cols.min() < 0 < cols.max()
            assert abs(abs(cols) - steps).max() < 0.5
    wave.update(3.1 / 9)
    assert wave.is_spent


def test_the_red_edge_of_the_run_to_the_exit_is_gone_before_the_win_screen(stage):
    shown = stage(hall("Sm1        X"), "200R")

    def redness():
        return shown.pixels()[shown.view.camera.viewport.midleft][0]

    shown.until(lambda state: not any(state.tally.needs)).frames(50)
    assert redness() > 80
    shown.until(lambda _: shown.view.has_ended)
    assert redness() < 30


def test_moths_are_twice_as_bright_as_the_crypts_bones():
    moth, bone = seen([MOTH_WING, theme.theme_named("crypt").edge]) @ TO_XYZ[1]
    assert (moth + 0.05) / (bone + 0.05) >= 2
