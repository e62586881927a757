"""Moths on the screen and in the speaker: waking, following, in danger, scattered and delivered."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy
import pygame
import pytest

from game.rules.loot import Loot
from game.ui.draw import theme
from game.ui.level.moths.sprites import ALARM_COLOUR
from game.ui.sound.effects import DELIVERIES, MOTHS, Effect
from tests.support.drawn import Play, drawn
from tests.support.pixels import patch, shows_sprite
from tests.ui.level.stage import MOTH_WING, RESTING_WING, TUNING, hall

EITHER_MOTION = pytest.mark.parametrize("reduced_motion", [False, True])
QUIET = {"enemy_routes": False}


def has_moth(shown, spot, cells=0.7):
    return shown.count(MOTH_WING, spot, cells) + shown.count(RESTING_WING, spot, cells, 12) > 8


def test_a_moth_flies_from_its_roost_to_its_place_without_a_jump(stage):
    shown = stage(hall("XS  m      9"), "96R").frames(20)
    assert has_moth(shown, (2, 5))
    path = [(frame, at) for frame in range(60) if (at := shown.frames().middle_of(MOTH_WING, 20, (3, 9)))]
    assert len(path) > 50, "it is behind the flame only for a moment"
    assert max(math.dist(a, b) / (later - frame) for (frame, a), (later, b) in pairwise(path)) < 0.3
    assert max(abs(row - 2) for _, (row, _) in path) > 0.3, "it flies up out of the flame's way"
    assert 0.3 < shown.flame[1] - path[-1][1][1] < 0.9
    assert not has_moth(shown, (2, 5))


@EITHER_MOTION
def test_a_train_follows_round_a_corner_and_never_cuts_it(stage, reduced_motion):
    corner = drawn("#########\n#Smmmmmm#\n####### #\n####### #\n#X9     #\n#########", tuning=TUNING)
    shown = stage(corner, "72R 24D", reduced_motion=reduced_motion).frames(150)
    assert all(has_moth(shown, spot) for spot in [(2, 7), (1, 7), (1, 6)])
    assert not any(has_moth(shown, spot) for spot in [(2, 6), (1, 4), (4, 7)])


def test_the_train_moves_between_ticks(stage):
    shown = stage(hall("XSmm       9"), "110R", reduced_motion=True).frames(80)
    tick, before = shown.run.state.tick, shown.middle_of(MOTH_WING, 20, (5, 10))
    after = shown.frames(1, seconds=0.9 / 60).middle_of(MOTH_WING, 20, (5, 10))
    assert shown.run.state.tick == tick
    assert 0.04 < after[1] - before[1] < 0.11


@EITHER_MOTION
def test_wings_beat_unless_motion_is_reduced(stage, reduced_motion):
    shown = stage(hall("XSmmmmmm  9"), "84R", reduced_motion=reduced_motion).frames(300)
    first = patch(shown, (2, 6.5), 0.8)
    assert numpy.array_equal(first, patch(shown.frames(7), (2, 6.5), 0.8)) == reduced_motion


def test_each_few_moths_sound_a_higher_note(stage):
    notes = stage(hall("XS" + "m" * 14 + " 9"), "170R").frames(170).speaker.among(MOTHS)
    assert (len(notes), set(notes), notes) == (14, set(MOTHS), sorted(notes, key=MOTHS.index))


@EITHER_MOTION
def test_only_moths_in_danger_change_colour_and_shape_and_tick(stage, reduced_motion):
    shown = stage(hall("M   Smmmmmm  9X", speed=40), "84R", reduced_motion=reduced_motion, **QUIET)
    shown.frames(100)
    assert (shown.count(ALARM_COLOUR, (2, 9), 0.9), shown.speaker.frames_of(Effect.TAIL_WARNING)) == (0, [])
    shown.until(lambda state: state.hunters[0].at[1] > 7.7 * 1200)
    assert shown.count(ALARM_COLOUR, (2, 9), 0.9) > 20
    assert shown.count(theme.DANGER, (2, 9), 0.9) > 10, "the shock lines"
    assert has_moth(shown, (2, 11), 0.5)
    assert set(numpy.diff(shown.speaker.frames_of(Effect.TAIL_WARNING))) == {20}


@EITHER_MOTION
def test_scattered_moths_are_seen_to_fly_to_their_cells(stage, reduced_motion):
    fork = "############\n#X9        #\n######## ###\n#Smmmmm    #\n######## ###\n########M###\n############"
    level = drawn(fork, speed=45, tuning=replace(TUNING, wake_ticks=50))
    shown = stage(level, "108R", reduced_motion=reduced_motion, **QUIET)
    shown.until(lambda state: state.players[0].train.moths == 5)
    shown.until(lambda state: state.players[0].train.moths < 5)
    furthest = max(shown.run.state.loot, key=lambda cell: math.dist(cell, shown.hunter()))
    assert not has_moth(shown, furthest)
    assert shown.speaker.frames_of(Effect.SCATTER) == [shown.speaker.frame]
    assert shows_sprite(shown.frames(80), furthest, "moth_resting", 0.58)


@EITHER_MOTION
def test_moths_pour_in_one_by_one_on_rising_notes_as_the_points_count_up(stage, reduced_motion):
    shown = stage(hall("XSmmmm  3   9", star_train=4), "120R", reduced_motion=reduced_motion)
    shown.until(lambda state: state.tally.moths)
    assert (shown.run.state.points, shown.hud_says("1 000"), shown.hud_says("0/2")) == (1000, False, True)
    assert shown.frames(13).label("100 × 3", theme.INK)[1] == pytest.approx(9, abs=0.1)
    assert shown.frames(22).label("200 × 5", theme.INK)
    assert (shown.hud_says("1 000"), shown.hud_says("1/2")) == (False, True)
    assert shown.frames(60).hud_says("1 000")
    speaker = shown.speaker
    assert speaker.among(DELIVERIES) == list(DELIVERIES[:4])
    assert speaker.frames_of(Effect.LANTERN_LIT) == speaker.frames_of(DELIVERIES[2])
    assert speaker.frames_of(Effect.BIG_TRAIN) == speaker.frames_of(DELIVERIES[3])


def test_a_train_of_forty_climbs_the_whole_scale_and_the_exit_waits_for_it(stage):
    shown = stage(hall("Sm1" + "m" * 40 + "X"), "520R").until(lambda state: state.tally.moths > 1)
    shown.speaker.heard.clear()
    assert not shown.frames(60).view.has_ended
    assert shown.frames(120).view.has_ended
    notes = shown.speaker.among(DELIVERIES)
    assert (len(notes), set(notes), notes) == (40, set(DELIVERIES), sorted(notes, key=DELIVERIES.index))
    assert shown.hud_says("82 100")


def test_fresh_moths_drift_in_after_a_delivery(stage):
    shown = stage(hall("XSm      9"), "96R").until(lambda state: state.tally.moths)
    assert shown.run.state.loot == {(2, 3): Loot.MOTH}
    assert not has_moth(shown, (2, 3))
    assert has_moth(shown.frames(100), (2, 3))


def test_a_lantern_shows_what_it_needs_and_whether_the_train_would_light_it(stage):
    def lantern(row):
        shown = stage(hall(row), "48R", reduced_motion=True).frames(150)
        return shown.count(theme.GOLD, (2, 10), 1.6), patch(shown, (2.3, 10), 0.3).tobytes()

    two, three = lantern("XSm      2"), lantern("XSm      3")
    assert (two[0], two[1] != three[1]) == (pytest.approx(three[0], abs=5), True)
    assert lantern("XSmm     2")[0] > 1.3 * two[0], "the arrowheads"


def test_a_lit_lantern_lights_the_dark_round_it(stage):
    def wall_by_the_lantern(needs):
        shown = stage(hall(f"XSm {needs}          9", light_cells=3), "160R").frames(260)
        return patch(shown, (1.5, 6.4), 0.2).max()

    assert wall_by_the_lantern(2) < 130 < wall_by_the_lantern(1)


@pytest.mark.parametrize(
    ("star_train", "colour", "words"), [(7, theme.INK, ["3/7", "FOR A STAR"]), (3, theme.MINT, ["MOTHS"])]
)
def test_the_length_is_beside_the_flame_and_the_worth_is_in_the_hud(stage, star_train, colour, words):
    shown = stage(hall("XSmmm    9", star_train=star_train), "60R").frames(90)
    assert math.dist(shown.figure(3, colour), shown.flame) < 1.2
    assert all(map(shown.hud_says, ["+600", *words]))


def test_a_ghost_has_its_train(stage):
    level = hall("XSmmmm      9")
    shown = stage(level, "", reduced_motion=True).frames()
    bare = patch(shown, (2, 9.8), 0.6).sum()
    shown.view.ghost = Play(level, "108R")
    assert patch(shown.frames(), (2, 9.8), 0.6).sum() > 1.2 * bare


def test_a_ghosts_moths_are_much_fainter_than_the_players(stage):
    level = hall("XSmmmm      9")
    shown = stage(level, "", reduced_motion=True).frames()
    shown.view.ghost = Play(level, "108R")
    faint = patch(shown.frames(), (2, 9.8), 0.6).max()
    assert faint < 0.6 * patch(stage(level, "108R", reduced_motion=True).frames(108), (2, 9.8), 0.6).max()


def test_edge_markers_and_the_hint_lead_to_moths_and_then_to_the_lantern(stage):
    def marks(shown, colour):
        right = shown.view.camera.viewport.right
        pixels = shown.pixels()[right - 60 : right, 200:500]
        return int((abs(pixels - colour).sum(axis=2) < 30).sum())

    far = hall("X  m S" + " " * 40 + "m1")
    shown = stage(far, "30. 24L", route_hint=True, reduced_motion=True).frames(20)
    assert (shown.count(theme.GOLD, (2, 5)) > 0, shown.count(theme.GOLD, (2, 9))) == (True, 0)
    lantern_alone = marks(shown, theme.GOLD)
    for _ in range(18):  # the markers look round only once in several pictures
        shown.frames(5)
    assert (shown.count(theme.GOLD, (2, 9)) > 0, marks(shown, theme.GOLD) > lantern_alone + 20) == (
        True,
        True,
    )
    none_near = stage(hall("XS" + " " * 44 + "m1"), "", reduced_motion=True).frames()
    assert marks(none_near, MOTH_WING) > 20


def test_a_long_train_renders_no_pictures_of_its_own_in_mid_play(stage, monkeypatch):
    shown = stage(hall("XS" + "m" * 40 + " " * 20 + "9"), "700R").frames(490)
    for _ in range(40):
        shown.frames()
    rendered, real = [], pygame.image.load_sized_svg
    monkeypatch.setattr(pygame.image, "load_sized_svg", lambda *given: rendered.append(1) or real(*given))
    for _ in range(30):
        shown.frames()
    assert (shown.player.train.moths, len(rendered) < 10) == (40, True)


def test_the_flames_trail_goes_on_behind_a_short_train(stage):
    shown = stage(hall("XSmm" + " " * 12 + "9"), "130R", reduced_motion=True).frames(0)
    bare = patch(shown, (2, 8), 0.1)[:, 0].mean()
    assert patch(shown.frames(125), (2, 8), 0.1)[:, 0].mean() > bare + 30
