"""The light in a dark level: a train's, a lantern's, and several flames'."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.formats.replay_file import parse_commands
from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.replay import Run
from game.rules.space import centre
from game.rules.state import Outcome
from game.storage.settings import Settings
from game.ui.draw.canvas import Canvas
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.view import LevelView
from tests.support.pixels import patch
from tests.ui.level.stage import TUNING, hall

SPARK = LOOT_LOOKS[Loot.SPARK].colour
GLOWING = replace(TUNING, moth_light_units=600, lantern_light_cells=4)


def dark(row, **fields):
    return hall(row, light_cells=3, tuning=GLOWING, **fields)


def wall_at(shown, col):
    """How bright the corridor's wall is there."""
    return patch(shown, (2.5, col), 0.25).mean()


def reach(shown):
    """In cells to the right of the flame, to a pixel."""
    camera = shown.view.camera
    x, y = camera.to_screen((2.5, shown.flame[1]))
    walls = shown.pixels()[x : x + 8 * camera.cell, y - 4 : y + 4].max(axis=(1, 2))
    return (walls > 130).nonzero()[0].max() / camera.cell


def test_the_light_grows_smoothly_with_the_train_and_shrinks_when_it_is_delivered(stage):
    shown = stage(dark("X 9 mmmmmmS" + " " * 10), "72L 100. 24L 12R 900.").frames(0)
    reaches = [reach(shown)] + [reach(shown.frames(4)) for _ in range(40)]
    assert reaches[-1] > reaches[0] + 2
    assert max(after - before for before, after in pairwise(reaches)) < 0.7
    assert reach(shown.frames(120)) == pytest.approx(reaches[0], abs=0.4)


def test_the_dark_does_not_close_in_on_a_win(stage):
    shown = stage(dark("X" + "m" * 7 + " " * 8 + "1mS"), "300L")  # the lantern's light is far away
    shown.until(lambda state: state.outcome is Outcome.WON)
    assert not shown.player.train.moths
    assert wall_at(shown.frames(20), 4) > 1.8 * wall_at(shown, 10)


def test_a_snuffed_light_shrinks_and_comes_back(stage):
    shown = stage(hall("X S" + " " * 12, light_cells=5), "1R").frames(20)
    whole, state = reach(shown), shown.run.state
    shown.run.state = state._replace(world=state.world._replace(snuffed_until=state.clock + 60))
    assert reach(shown.frames(50)) < whole - 2
    assert reach(shown.frames(120)) == pytest.approx(whole, abs=0.2)


def test_a_lit_lantern_lights_its_surroundings_for_good_and_shows_what_changes_there(stage):
    def after(needs):
        return stage(dark(f"X9   {needs}mS*" + " " * 10), "24L 100. 170R").frames(110)

    lit = after(1)
    assert lit.count(SPARK, (2, 9), 0.3, within=200) > 5
    lit.frames(200)
    walls, spark = wall_at(lit, 4), lit.count(SPARK, (2, 9), 0.3, within=200)
    assert walls > 1.8 * wall_at(after(2).frames(200), 4)
    assert not spark


def test_a_hunter_is_seen_coming_from_far_beyond_the_light(stage):
    shown = stage(dark("X9 mS" + " " * 12 + "M", speed=100), "1R", enemy_routes=False).frames(60)
    colour, ticks_seen = HUNTER_LOOKS[HunterKind.MINOTAUR].colour, 0
    while not shown.player.is_out:
        assert shown.count(colour, shown.hunter(), within=120) > 10
        ticks_seen += 6
        shown.frames(6)
    assert ticks_seen > 100


def test_each_flame_has_its_own_light(stage):
    run, canvas = Run(dark("X9m      S         "), seats=2), Canvas(pygame.Surface((960, 720)))
    view = LevelView(run, Settings(), canvas)
    for left, right in zip(parse_commands("72L 12."), parse_commands("84R"), strict=True):
        view.react(run.advance(left, right))
        view.update(1 / 60, 1)
    view.draw(canvas, 1, None)

    def wall(col):
        box = pygame.Rect(0, 0, 20, 8).move_to(center=view.camera.to_screen((2.5, col)))
        return sum(pygame.transform.average_color(canvas.surface, box)[:3])

    assert min(wall(5.8), wall(18.8)) > 1.8 * wall(10)
    assert view.terrain.is_uncovered((2, 19))
    assert view.terrain.is_uncovered((2, 2))


def test_the_minimap_fills_in_as_the_dark_is_explored(stage):
    maze = Builder(45, 25, ALGORITHMS["kruskal"], Dice(1), 0).finished()
    shown = stage(
        Level(maze, (12, 20), (1, 1), theme="abyss", light_cells=4), "1.", reduced_motion=True
    ).frames(2)

    def floor_on_map():
        for _ in range(13):
            shown.frames()
        panel = shown.pixels()[shown.view.camera.viewport.right :]
        return (panel == shown.view.theme.ground).all(axis=2).sum()

    before, (player,) = floor_on_map(), shown.run.state.players
    for at in (centre((3, 4)), centre((20, 9)), player.runner.at):
        moved = player._replace(runner=player.runner._replace(at=at))
        shown.run.state = shown.run.state._replace(players=(moved,))
        after = floor_on_map()
    assert after > 2 * before > 0
