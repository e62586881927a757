"""Words and markers in the maze stay whole, whatever else belongs in the same place."""

from dataclasses import replace

import pygame
import pytest

from game.rules.loot import Loot
from game.rules.state import Mode
from game.ui.draw import text, theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Device
from game.ui.widgets.prompts import draw_labelled
from tests.support.screen import Screen
from tests.ui.level.stage import hall
from tests.ui.level.test_bosses import BAIT, arena, in_mode


@pytest.mark.parametrize("pixels", [10, 12, 15, 16, 22])
def test_words_stand_a_quarter_of_their_height_apart(stage, pixels):
    apart, joined = (text.render_line(words, pixels, theme.INK).width for words in ("no no", "nono"))
    assert apart - joined >= max(3, pixels // 4)


def test_a_tight_line_gives_up_its_spaces_before_its_letters(stage):
    words = "one two three four"
    narrow = text.font(12, False).render(words, True, theme.INK)
    fitted = text.render_line(words, 12, theme.INK, max_width=narrow.width)
    assert pygame.image.tobytes(fitted, "RGBA") == pygame.image.tobytes(narrow, "RGBA")


def test_the_messages_of_past_levels_are_not_kept(stage):
    canvas = Canvas(pygame.Surface((960, 720)))
    text.forget_sizes()
    for seed in range(20):
        canvas.surface.fill(theme.NIGHT)
        draw_labelled(canvas, (), Device.KEYBOARD, theme.NIGHT, f"Seed {seed}")
    assert text.render_line.cache_info().currsize == 0
    assert Screen(canvas.surface).text("Seed 19")


def test_blaze_ready_keeps_clear_of_the_trains_figures(stage):
    level = hall("Smm****" + " " * 22 + "X")
    shown = stage(level, "72R", (640, 480), reduced_motion=True).until(
        lambda state: state.players[0].blaze.sparks == 4
    )
    for _ in range(4):
        shown.frames(3)
        assert shown.label("Blaze ready", theme.GOLD)
        assert shown.label("300", theme.GOLD)


def test_a_stunned_bosss_words_keep_clear_of_the_trains_figures(stage):
    level = arena(length=19)
    level = replace(
        level, loot={**level.loot, (5, 2): Loot.MOTH}, tuning=replace(level.tuning, blaze_sparks=3)
    )
    shown = stage(level, BAIT + " 12D", reduced_motion=True).until(in_mode(Mode.STUNNED)).frames(70)
    above_left = shown.player._replace(runner=shown.player.runner._replace(at=(2000, 960)))
    shown.run.state = shown.run.previous = shown.run.state._replace(players=(above_left,))
    assert shown.frames(0).label("BLAZE NOW", theme.GOLD)
    assert shown.label("100", theme.GOLD)


def test_edge_markers_that_point_the_same_way_stand_side_by_side(stage):
    shown = stage(hall("XS" + " " * 44 + "KK M"), "", reduced_motion=True).frames()
    screen, view = Screen(shown.app.window.surface), shown.view.camera.viewport
    found = {name: view.collidelistall(screen.sprites(name, 20)) for name in ("key", "minotaur")}
    assert {name: len(boxes) for name, boxes in found.items()} == {"key": 2, "minotaur": 1}
