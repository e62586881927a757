"""Words and markers in the maze stay whole, whatever else belongs in the same place."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.campaigns.catalogue import CLASSIC
from game.rules.loot import Loot
from game.rules.replay import Replay, Run
from game.rules.state import Activity
from game.ui.draw import fonts, text, theme
from game.ui.draw.canvas import Canvas
from game.ui.level.actors.gauges import train_figure
from game.ui.level.camera import hunter_spots
from game.ui.level.frame import Frame
from game.ui.level.hud.edge_markers import draw_markers
from game.ui.level.labels import put_tag
from game.ui.level.props.loot_and_doors import loot_on_show
from game.work import finish
from tests.support.arenas import put
from tests.support.drawn import drawn
from tests.support.pixels import patch
from tests.support.screen import Screen
from tests.ui.level.stage import TUNING, hall
from tests.ui.level.test_bosses import BAIT, arena, in_mode


@pytest.mark.parametrize("pixels", [10, 12, 15, 16, 22])
def test_words_stand_a_quarter_of_their_height_apart(stage, pixels):
    apart, joined = (text.render_line(words, pixels, theme.INK).width for words in ("no no", "nono"))
    assert apart - joined >= max(3, pixels // 4)


def test_a_tight_line_gives_up_its_spaces_before_its_letters(stage):
    words = "one two three four"
    narrow = fonts.font(12, False).render(words, True, theme.INK)
    fitted = text.render_line(words, 12, theme.INK, max_width=narrow.width)
    assert pygame.image.tobytes(fitted, "RGBA") == pygame.image.tobytes(narrow, "RGBA")


def test_words_keep_clear_of_the_trains_figure(stage):
    shown = stage(hall("Smm*" + " " * 22 + "X"), "72R 1.*", (640, 480), reduced_motion=True).frames(73)
    for _ in range(4):
        shown.frames(3)
        assert shown.label("More sparks first", theme.QUIET)
        assert shown.figure(2)


def test_a_stunned_bosss_words_keep_clear_of_the_trains_figures(stage):
    level = arena(length=19)
    level = replace(
        level, loot={**level.loot, (5, 2): Loot.MOTH}, tuning=replace(level.tuning, blaze_sparks=3)
    )
    shown = stage(level, BAIT + " 12D", reduced_motion=True).until(in_mode(Activity.STUNNED)).frames(70)
    above_left = shown.player._replace(runner=shown.player.runner._replace(at=(2000, 960)))
    shown.run.state = shown.run.previous = shown.run.state._replace(players=(above_left,))
    assert shown.frames(0).label("BLAZE NOW", theme.GOLD)
    assert shown.figure(1)


def test_edge_markers_that_point_the_same_way_stand_side_by_side(stage):
    shown = stage(hall("XS" + " " * 44 + "KK M"), "", reduced_motion=True).frames()
    screen, view = Screen(shown.app.window.surface), shown.view.camera.viewport
    found = {name: view.collidelistall(screen.sprites(name, 20)) for name in ("key", "minotaur")}
    assert {name: len(boxes) for name, boxes in found.items()} == {"key": 2, "minotaur": 1}


def covered_by_markers(shown):
    """Of the hunter, exit or piece of loot that they cover most, the share of its square that they cover."""
    view, state = shown.view, shown.run.state
    alone = pygame.Surface(shown.app.window.surface.size, pygame.SRCALPHA)
    on_show = loot_on_show(state, view.terrain.is_uncovered)
    draw_markers(Frame(alone, view.camera, shown.run, 1, 0, False), Canvas(alone).unit, on_show)
    inked = pygame.mask.from_surface(alone)
    loot = [cell for cell, loot in state.loot.items() if loot is not Loot.SPARK]
    spots = [*hunter_spots(shown.run, 1), shown.level.exit, *filter(view.terrain.is_uncovered, loot)]
    square = pygame.Rect((0, 0), (view.camera.cell * 7 // 10,) * 2)
    boxes = [square.move_to(center=view.camera.to_screen(spot)).clip(view.camera.viewport) for spot in spots]
    return (
        max(inked.overlap_area(pygame.Mask(box.size, fill=True), box.topleft) for box in boxes) / square.w**2
    )


def test_edge_markers_step_aside_for_hunters_and_loot(stage):
    dealt = finish(CLASSIC.deal(CLASSIC.origin(23, 7)))
    shown = stage(None, Replay(dealt.level, (dealt.proof,), lives=3), (800, 600), reduced_motion=True)
    assert not shown.view.camera.shows_all
    assert max(covered_by_markers(shown.frames(5)) for _ in range(250)) < 0.1


def test_the_marker_of_a_hunter_that_comes_into_view_backs_away_in_front_of_it(stage):
    shown = stage(hall("XS" + " " * 24 + "K M"), "1R", reduced_motion=True).frames()
    camera = shown.view.camera
    shown.until(lambda _: camera.to_screen(shown.hunter())[0] < camera.viewport.right + 4)
    (marker,) = Screen(shown.app.window.surface).sprites("minotaur", 20)
    x, y = camera.to_screen(shown.hunter())
    assert marker.centery == y
    assert marker.right < x - camera.cell // 2


@pytest.mark.parametrize("mark", ["M", "K"])
def test_the_trains_figure_moves_to_a_corner_that_is_free(stage, mark):
    def corner_with(above):
        level = drawn(f"#########\n#####{above}###\n#Sm  ####\n#X#######", speed=1, tuning=TUNING)
        shown = stage(level, "60R", (320, 240), reduced_motion=True).frames(70)
        row, col = shown.figure(1)
        return row > shown.flame[0], col > shown.flame[1]

    assert corner_with("#") == (False, True)
    assert corner_with(mark) == (False, False)


def test_no_marker_steps_aside_for_what_the_dark_hides():
    level = drawn("S$K*.X")
    seen, unseen = (loot_on_show(Run(level).state, lambda _, lit=lit: lit) for lit in (True, False))
    assert (sorted(seen), sorted(unseen)) == ([(0, 1), (0, 2)], [(0, 2)])


@pytest.mark.parametrize(("longest", "asks"), [(2, True), (3, False)])
def test_the_hud_asks_for_the_stars_train_only_until_the_star_is_won(stage, longest, asks):
    shown = stage(hall("Smm" + " " * 12 + "m9X", star_train=3), "40R", reduced_motion=True).frames(45)
    state = shown.run.state
    shown.run.state = state._replace(tally=state.tally._replace(longest_train=longest))
    assert shown.frames(0).hud_says("+300")
    assert shown.hud_says("2/3") == asks


@pytest.mark.parametrize("has_corridors", [False, True])
@pytest.mark.parametrize("thing", ["3", "K", "X", "M"])
def test_the_tag_hides_no_goal_hunter_or_flame_wherever_the_flame_stands(stage, thing, has_corridors):
    floor, first = ["." * 24] * 3, "S" + "m" * 22 + ".X"[thing != "X"]
    level = drawn("\n".join([first, *floor, "." * 10 + thing + "." * 13, *floor]), tuning=TUNING)
    shown = stage(replace(level, has_corridors=has_corridors), "", reduced_motion=True).frames()
    camera, surface = shown.view.camera, shown.app.window.surface
    for cell in product(range(2, 7), range(7, 13)):
        run = put(shown.run, cell, moths=12)
        run.previous = run.state
        frame = Frame(surface, camera, run, 1, 0, False)
        put_tag(frame, train_figure(frame, 0, False), cell)
        (tag,), box = frame.labels, pygame.Rect(0, 0, frame.body * 0.8, frame.body * 0.8)
        assert tag.width
        assert tag.collidelist([box.move_to(center=camera.to_screen(at)) for at in ((4, 10), cell)]) < 0, cell


def test_a_nearly_full_lantern_has_none_of_a_lit_ones_warm_light(stage):
    def warm_share(moths):
        shown = stage(hall(f"S{'m' * moths}9      X"), "130R", reduced_motion=True).frames(260)
        red, _, blue = patch(shown, shown.level.lanterns[0].cell, 0.25).T
        return ((red > 120) & (red > blue + 30)).mean()

    assert warm_share(8) < 0.05 < 0.3 < warm_share(9)
