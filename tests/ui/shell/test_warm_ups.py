"""What is warmed up in spare time is not done again in the frame that needs it, and changes no picture."""

import subprocess
import sys
import weakref
from functools import cache
from itertools import count, islice, pairwise

import pygame
import pytest

from game.campaigns.catalogue import DESCENT, deal
from game.formats.replay_file import parse_commands
from game.rules.replay import Replay, Run
from game.rules.space import CELL_UNITS
from game.rules.state import IDLE, Activity
from game.rules.tuning import Tuning
from game.rules.twists.light import flame_light
from game.storage.profile import Profile
from game.ui.draw import sprites, text, theme, warming
from game.ui.draw.canvas import Canvas
from game.ui.draw.offstage import Offstage
from game.ui.level import draw_actors, falloff, hud, side_panel, strip_paper, walls
from game.ui.level.actors import Mood
from game.ui.level.lanterns import takings_sizes
from game.ui.level.later_pictures import hunters_of, render_runners
from game.ui.level.level_music import tune_for
from game.ui.level.level_view import LevelView
from game.ui.level.lights import every_reach
from game.ui.level.rehearsal import rehearse_level
from game.ui.level.tiles import tiles_for
from game.ui.navigation.destinations import Page, Watch
from game.ui.navigation.transitions import BACK, push
from game.ui.scenes.main_menu.showcase import prepare_showcase
from game.ui.shell import loop, scene_stack
from game.ui.shell.app import App
from game.ui.sound import ogg
from game.ui.timedemo import costs_of, warmed_scene
from game.ui.warm_ups import WarmUps
from game.work import finish
from tests.support.drawn import drawn
from tests.support.driver import Driver, custom, level


def test_a_rehearsal_is_broken_off_and_renders_nothing_twice(monkeypatch):
    monkeypatch.setattr(warming, "_SLICE_SECONDS", -1)
    rendered = []

    @cache
    @warming.breakable
    def picture(number):
        rendered.append(number)
        return number

    work = warming.rehearse(lambda: [picture(number) for number in range(4)])
    for _ in range(3):
        next(work)
    assert rendered == [0, 1]
    assert picture(9) == 9  # real drawing, between two slices, is never broken off
    assert finish(work) == [0, 1, 2, 3]
    assert rendered == [0, 1, 9, 2, 3]


def test_a_rehearsal_that_keeps_nothing_still_ends(monkeypatch):
    monkeypatch.setattr(warming, "_SLICE_SECONDS", -1)
    picture, numbers = warming.breakable(str), count()
    assert sum(1 for _ in warming.rehearse(lambda: [picture(1), picture(2)])) == 2
    assert len(finish(warming.rehearse(lambda: [picture(next(numbers)) for _ in range(2)]))) == 2


def test_a_picture_made_of_others_gets_further_with_each_try(monkeypatch):
    monkeypatch.setattr(warming, "_SLICE_SECONDS", -1)
    part = cache(warming.breakable(str))
    whole = cache(warming.breakable(lambda: [part(number) for number in range(4)]))
    assert sum(1 for _ in warming.rehearse(whole)) == 4


@pytest.mark.parametrize("number", [6, 12, 18, 24, 30])
def test_on_the_slowest_machine_no_rehearsal_gives_up_and_renders_the_rest_at_once(number, monkeypatch):
    monkeypatch.setattr(warming, "_SLICE_SECONDS", -1)
    boss_level = finish(deal(DESCENT.origin(number, 7))).level
    rendered, load = set(), pygame.image.load_sized_svg

    def noted(file, size):
        rendered.add((file.getvalue(), size))
        return load(file, size)

    with Driver(size=(652, 490)) as driver:
        sprites.forget_sizes()
        monkeypatch.setattr(pygame.image, "load_sized_svg", noted)
        totals = [len(rendered) for _ in rehearse_level(boss_level, driver.app.settings, (652, 490))]
    assert len(rendered) > 50
    assert max(after - before for before, after in pairwise([*totals, len(rendered)])) == 1


@pytest.fixture
def made(monkeypatch):
    """The size of each strip of ground, as it is made."""
    made = []
    monkeypatch.setattr(strip_paper, "Surface", lambda size: made.append(size) or pygame.Surface(size))
    return made


def test_a_rehearsal_makes_its_strips_of_ground_one_at_a_time(monkeypatch, made):
    monkeypatch.setattr(warming, "_SLICE_SECONDS", -1)
    size = 658, 494
    with Driver(size=size) as driver:
        totals = [
            len(made)
            for _ in rehearse_level(
                drawn("S...X\n" + ".....\n" * 9, light_cells=9), driver.app.settings, size
            )
        ]
    assert len(made) > 3
    assert max(after - before for before, after in pairwise([*totals, len(made)])) == 1


def test_a_level_takes_over_the_strips_of_its_rehearsal(made):
    with Driver(level(3), (666, 500), warms_up=True) as driver:
        driver.until("level")
        rehearsed = len(made)
        driver.frames(20)
        assert len(driver.scene.view.terrain.papers) == rehearsed == len(made) > 3


def test_a_level_takes_over_the_side_panel_of_its_rehearsal_and_shows_nothing_of_it(monkeypatch):
    size, app, made = (1002, 564), App(), []
    dealt, other = (finish(deal(DESCENT.origin(number, 7))).level for number in (27, 22))

    def panel():
        canvas = Canvas(pygame.Surface(size))
        view = LevelView(Run(dealt), app.settings, canvas)
        view.draw(canvas, 0, hud.Standing(lives=3))
        return pygame.image.tobytes(canvas.surface.subsurface(size[0] - 120, 0, 120, size[1]), "RGB")

    monkeypatch.setattr(side_panel, "unaligned", lambda *size: made.append(size) or walls.unaligned(*size))
    fresh = panel()
    assert len(made) == 1
    finish(rehearse_level(other, app.settings, size))
    made.clear()
    assert panel() == fresh
    assert not made
    panel()  # two views never share one
    assert len(made) == 1
    app.close()


def test_a_rehearsal_is_broken_off_between_the_side_panel_and_its_minimap(monkeypatch):
    monkeypatch.setattr(warming, "_SLICE_SECONDS", -1)
    app, made, load = App(), [], pygame.image.frombytes
    monkeypatch.setattr(side_panel, "unaligned", lambda *size: made.append("panel") or walls.unaligned(*size))
    monkeypatch.setattr(pygame.image, "frombytes", lambda *given: made.append("minimap") or load(*given))
    work = rehearse_level(finish(deal(DESCENT.origin(27, 7))).level, app.settings, (1286, 726))
    while "panel" not in made:
        next(work)
    assert made[-1] == "panel"
    next(work)
    assert made[-1] == "minimap"
    app.close()


def test_strips_are_made_one_a_frame_while_a_maze_is_carved(made):
    totals = [0]
    with Driver(level(3), (662, 498)) as driver:
        for _ in range(200):
            totals.append(len(made))
            driver.frames()
        assert not driver.scene.view.terrain.is_carving
    assert len(made) > 3
    assert max(after - before for before, after in pairwise(totals)) == 1


def test_a_backdrop_that_is_put_off_for_a_frame_is_the_same(monkeypatch):
    pictures = []
    for seconds, frames in ((60, 1), (-1, 2)):
        with Driver(level(1), (660, 496), warms_up=True) as driver:
            driver.app.change_settings(reduced_motion=True)
            driver.until("level")
            driver.frames(20)
            monkeypatch.setattr(loop, "_SPENT_SECONDS", seconds)
            driver.hands.set("pause", True)
            driver.until("pause")
            for _ in range(frames):
                assert driver.game.stack.lacks_backdrop
                driver.frames()
            assert not driver.game.stack.lacks_backdrop
            driver.frames(10)
            pictures.append(pygame.image.tobytes(driver.app.window.surface, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_pause_that_is_closed_before_it_is_seen_leaves_no_blur_to_fade_from():
    with Driver(level(1), (660, 496), warms_up=True) as driver:
        driver.until("level")
        driver.frames(120)
        shown = driver.app.window.surface
        hud_box = pygame.Rect(0, 0, shown.width, driver.scene.view.camera.viewport.top)
        before = pygame.transform.average_color(shown, hud_box)
        driver.hands.set("pause", True)
        driver.until("pause")
        while driver.game.stack.lacks_backdrop:
            driver.frames()
        driver.game.stack.apply(BACK)
        driver.frames()
        assert driver.game.stack.is_fading
        assert pygame.transform.average_color(shown, hud_box) == pytest.approx(before, abs=3)


def test_the_offstage_lays_out_as_the_window_does_and_holds_no_picture():
    stage, window = Offstage((1920, 1080)), pygame.Surface((1920, 1080))
    assert Canvas(stage).centred(100, 50) == Canvas(window).centred(100, 50)
    assert (stage.get_rect(), stage.get_rect(right=5)) == (window.get_rect(), window.get_rect(right=5))
    assert stage.blit(window, (0, 0)).size == (1, 1)


def test_the_last_bosss_music_is_decoded_before_its_level_opens(monkeypatch):
    app, decoded, decode = App(), [], ogg.decode_in_slices
    warm_ups, dealt = WarmUps(app), finish(deal(DESCENT.origin(30, 7)))
    while job := warm_ups.job_for(dealt):
        job.advance(60)
    while not warm_ups.chores.is_done:
        warm_ups.chores.advance(60)
    monkeypatch.setattr(ogg, "decode_in_slices", lambda data: decoded.append(1) or decode(data))
    app.speaker.play_tune(tune_for(Run(dealt.level)))
    app.speaker.update(1 / 60)
    assert pygame.mixer.music.get_busy()
    assert not decoded
    app.close()


def test_imports_are_spread_over_many_slices_and_leave_one_copy_of_each_module():
    program = (
        "from game.imports import import_gradually\n"
        "def imports(): import game.api\n"
        "slices = sum(1 for _ in import_gradually(imports))\n"
        "import game.api, game.rules.level, game.rules.replay\n"
        "print(slices > 3, game.rules.replay.Level is game.rules.level.Level)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["True", "True"]


@pytest.mark.parametrize("number", [3, 27])
def test_a_rehearsed_level_looks_the_same_and_opens_without_baking(number, monkeypatch):
    pictures, bakes, paint = [], [], walls.WallLayer._paint
    monkeypatch.setattr(walls.WallLayer, "_paint", lambda *given: bakes.append(1) or paint(*given))
    for warms_up in (False, True):
        with Driver(level(number), (644, 482), warms_up=warms_up) as driver:
            driver.app.change_settings(reduced_motion=True)
            driver.until("level")
            bakes.clear()
            driver.frames()
            while driver.game.stack.is_opening:
                driver.frames()
            view = driver.scene.view
            maze = driver.app.window.surface.subsurface(view.camera.viewport)
            pictures.append((pygame.image.tobytes(maze, "RGB"), len(bakes)))
    (cold, cold_bakes), (warm, warm_bakes) = pictures
    assert warm == cold
    assert warm_bakes <= 2 < cold_bakes  # those beyond the view


@pytest.mark.parametrize(
    ("more", "fields"), [(0, {}), (0, {"light_cells": 2}), (60, {})], ids=["lit", "dark", "with a side panel"]
)
def test_a_first_picture_that_is_broken_off_ends_up_whole_and_no_tick_goes_unseen(more, fields, monkeypatch):
    monkeypatch.setattr(scene_stack, "_FIRST_PICTURE_FRAMES", 999)
    maze = "\n".join(row + "." * more for row in ("S*m*..1.X", ".#######.", "....M...."))
    watch = Watch(Replay.solo(drawn(maze, **fields), (IDLE,) * 60), "A run")
    pictures, frames = [], []
    with Driver(size=(650, 488), warms_up=True) as driver:
        driver.app.change_settings(reduced_motion=True)
        finish(driver.game.stack.warm_up())
        for seconds in (-1, 60):
            monkeypatch.setattr(scene_stack, "_FIRST_PICTURE_SECONDS", seconds)
            sprites.forget_sizes()
            text.forget_sizes()
            driver.game.stack.apply(push(watch))
            driver.frames()
            frames.append(1)
            while driver.game.stack.is_opening:
                driver.frames()
                frames[-1] += 1
            assert driver.scene.playback.run.state.tick <= 1
            pictures.append(pygame.image.tobytes(driver.app.window.surface, "RGB"))
    assert 999 > frames[0] > 5 > frames[1]
    assert pictures[0] == pictures[1]


def test_a_win_is_saved_in_its_own_frame_and_its_ghost_before_the_panel(home):
    with Driver(level(1), (644, 482), warms_up=True) as driver:
        driver.until("level")
        driver.frames(10)
        dealt, run = driver.scene.session.deal, driver.scene.run
        driver.steer(dealt.proof)
        assert run.is_over
        assert Profile(home).bests.get(dealt.level.origin, assisted=False).ticks == run.state.clock
        assert Profile(home).ghost_for(dealt.level) is None
        driver.frames(10)
        assert Profile(home).ghost_for(dealt.level).ticks == run.state.clock


def test_a_key_pressed_while_a_level_warms_up_reaches_the_level():
    with Driver(size=(646, 484), warms_up=True) as driver:
        sprites.forget_sizes()
        play = custom(drawn("S..K..X"))(driver.app)
        play.session.job.advance(10)
        driver.scene.handle = lambda _: push(play)
        driver.tap("confirm")
        assert driver.name == "menu"
        driver.hands.set("pause", True)
        driver.until("pause")
        assert [scene.name for scene in driver.game.stack.scenes] == ["menu", "level", "pause"]


def test_a_window_minimised_during_a_warm_up_comes_back():
    with Driver(size=(648, 486), warms_up=True) as driver:
        driver.scene.handle = lambda _: push(Page.SETTINGS)
        driver.hands.set("confirm", True)
        driver.post(pygame.WINDOWMINIMIZED)
        driver.frames()
        assert driver.name == "settings"


def test_spare_time_in_a_level_renders_what_a_blaze_will_need(monkeypatch):
    hall = drawn("XS****" + " " * 12 + "M  m9", tuning=Tuning(blaze_sparks=4), speed=20)
    replay, load = Replay.solo(hall, tuple(parse_commands("60R 1R* 50R"))), pygame.image.load_sized_svg
    app, rendered = App(), []
    sprites.forget_sizes()
    scene = warmed_scene(app, replay, (654, 492))
    monkeypatch.setattr(pygame.image, "load_sized_svg", lambda *given: rendered.append(1) or load(*given))
    late = 0
    for _ in costs_of(scene, lambda: 0):
        blaze = scene.playback.run.state.players[0].blaze
        if not 0 < blaze.ticks_left < hall.tuning.blaze_ticks - 2:  # the HUD changes as it begins
            rendered.clear()
        late += blaze.ticks_left > 0
    app.close()
    assert late > 15
    assert not rendered


def test_getting_the_next_level_ready_pushes_out_no_runner_of_this_one(monkeypatch):
    this, following = (finish(deal(DESCENT.origin(number, 7))).level for number in (21, 22))
    size, rendered, load = (1920, 1080), [], pygame.image.load_sized_svg
    with Driver() as driver:
        settings = driver.app.settings
        cell, other_cell = (
            LevelView(Run(each), settings, Canvas(pygame.Surface(size))).camera.cell
            for each in (this, following)
        )
        for each in (this, following):
            finish(finish(rehearse_level(each, settings, size)))
        monkeypatch.setattr(pygame.image, "load_sized_svg", lambda *given: rendered.append(1) or load(*given))
        for mood in (Mood.CALM, Mood.ALARMED, Mood.SCARED):
            finish(render_runners(hunters_of(this), cell, mood))
    assert cell != other_cell
    assert len(hunters_of(this)) == 5
    assert not rendered


@pytest.mark.parametrize("is_blazing", [False, True])
def test_the_frame_of_a_win_finds_the_glad_flame_rendered(monkeypatch, is_blazing):
    hall = drawn("S**....X", tuning=Tuning(blaze_sparks=2))
    commands = parse_commands("35R 1R* 90R" if is_blazing else "126R")
    replay, load = Replay.solo(hall, tuple(commands)), pygame.image.load_sized_svg
    app, rendered = App(), []
    sprites.forget_sizes()
    scene = warmed_scene(app, replay, (656, 492))
    monkeypatch.setattr(pygame.image, "load_sized_svg", lambda *given: rendered.append(1) or load(*given))
    for _ in costs_of(scene, lambda: 0):
        if not scene.playback.run.is_over:
            rendered.clear()
    app.close()
    assert scene.playback.run.is_over
    assert bool(scene.playback.run.state.players[0].blaze.ticks_left) == is_blazing
    assert not rendered


def test_no_size_of_light_no_font_for_moths_and_no_return_mark_is_made_in_play(monkeypatch):
    proof, app, late = finish(deal(DESCENT.origin(30, 7))).proof_replay(), App(), set()
    text.forget_sizes()
    scene, render = warmed_scene(app, proof, (664, 494)), draw_actors.render_sprite
    run, masks, reaches, modes = scene.playback.run, falloff._kept_mask.cache_info().misses, set(), set()
    monkeypatch.setattr(draw_actors, "render_sprite", lambda *given: late.add(given) or render(*given))
    for _ in islice(costs_of(scene, lambda: 0), 2400):
        reaches.add(scene.view.lights.flames[0].reach_cells)
        modes.update(hunter.activity for hunter in run.state.hunters)
    assert len(reaches) > 12
    assert Activity.BURNT in modes
    assert (falloff._kept_mask.cache_info().misses, late) == (masks, set())
    fonts, camera = text.font.cache_info().misses, scene.view.camera
    for pixels in takings_sizes(camera):
        text.font(pixels, True)
    app.close()
    assert text.font.cache_info().misses == fonts


def test_the_menus_show_has_the_fonts_of_its_train_before_it_starts():
    app, hall = App(), drawn("S.m.9..X")
    text.forget_sizes()
    show = finish(prepare_showcase(hall, app.settings, (900, 700), lambda canvas: canvas.surface.get_rect()))
    loaded = text.font.cache_info().misses
    for pixels in takings_sizes(show.camera):
        text.font(pixels, True)
    app.close()
    assert text.font.cache_info().misses == loaded


def test_a_rehearsal_frees_the_tiles_that_it_pushes_out_one_at_a_time():
    app, look = App(), theme.theme_named("")
    tiles_for.cache_clear()
    old = [weakref.ref(tiles_for(look, 10).tile((exits,) * 4, 0, False)) for exits in range(16)]
    for pixels in (12, 14, 16):
        tiles_for(look, pixels)
    left = [
        len({tile() for tile in old} - {None})
        for _ in rehearse_level(drawn("S...X"), app.settings, (668, 498))
    ]
    app.close()
    assert left[0] > 3
    assert left[-1] == 0
    assert max(before - after for before, after in pairwise(left)) == 1


def test_a_vast_light_is_not_rendered_ahead_and_few_of_its_sizes_are_kept():
    reaches = [20 + step / 8 for step in range(20)]
    assert not list(falloff.render_masks(reaches, 60))
    masks = [weakref.ref(falloff.small_mask(falloff.falloff(reach, 60))) for reach in reaches]
    assert sum(mask() is not None for mask in masks) == 12


def test_the_sizes_rendered_ahead_run_from_a_snuffed_light_to_that_of_the_longest_train():
    boss_level = finish(deal(DESCENT.origin(30, 7))).level
    state = Run(boss_level).state
    (player,) = state.players
    snuffed = state._replace(world=state.world._replace(snuffed_until=99))
    laden = state._replace(players=(player._replace(train=player.train._replace(moths=99)),))
    reaches = every_reach(boss_level)
    ends = [flame_light(boss_level, each).reach_units / CELL_UNITS for each in (snuffed, laden)]
    assert [reaches[0], reaches[-1]] == ends
