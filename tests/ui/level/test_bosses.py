"""A boss fight as the player sees and hears it: the entrance, every warning, the wounds and the fall."""

from dataclasses import replace
from itertools import combinations

import numpy
import pygame
import pytest

from game.formats.replay_file import parse_commands
from game.rules import events
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Power
from game.rules.space import centre
from game.rules.state import Activity
from game.rules.tuning import WARNING_TICKS
from game.ui.draw import theme
from game.ui.draw.sprites import sprite
from game.ui.level.actors.poses import Mood
from game.ui.level.boss.body import boss_picture
from game.ui.level.hud.goals import GOAL_LOOKS
from game.ui.level.looks.bosses import BOSS_LOOKS, boss_look
from game.ui.sound.effects import Effect
from tests.support.drawn import drawn
from tests.support.driver import Driver, custom
from tests.support.pixels import patch
from tests.support.screen import SIZE, Screen, screen_of
from tests.ui.level.stage import TUNING

FIGHT = replace(TUNING, enrage_units=0, boss_sight_cells=20)
LANE_RAIL, LANE_FULL = (255, 70, 80), (255, 233, 216)
MINOTAUR_HIDE = (255, 59, 95)
# The flame takes four sparks and is seen in the hall, steps out of it, and waits for the crash.
BAIT, DODGE, STRIKE = "48U 20.", " 12D", " 1U* 14U"
FIVE_PHASES = (Power.NONE, Power.TRAMPLE, Power.QUAKE, Power.REBOUND, Power.SNUFF)


def arena(phases=(Power.NONE,) * 3, length=7, pack=(), **fields):
    rock = "#" * (length + 5)
    rows = [rock, rock, f"## {' ' * length}##", *[f"##{mark}{rock[3:]}" for mark in "***S"], f"##X{rock[3:]}"]
    rows[2] = rows[2].replace(" ", "*", 1)
    level = drawn("\n".join([*rows, rock, f"#{' ' * 3}{rock[4:]}", rock]), tuning=FIGHT, **fields)
    hunters = (HunterStart(HunterKind.BOSS, (2, 2 + length), 1), *pack)
    return replace(level, goal=GoalKind.BOSS, boss_phases=phases, hunters=hunters)


def in_mode(mode):
    return lambda state: state.hunters[0].activity is mode


def striking(stage, level, **options):
    """Played up to the tick of the first wound."""
    clock = stage(level, BAIT + DODGE).until(in_mode(Activity.STUNNED)).run.state.clock
    shown = stage(level, f"{BAIT}{DODGE} {clock - 80}.{STRIKE}", **options)
    return shown.until(lambda state: state.tally.wounds)


def says(shown, words):
    return Screen(shown.app.window.surface).text(words) is not None


def advice(shown):
    return GOAL_LOOKS[shown.level.goal].advice(shown.level, shown.run.state)


@pytest.mark.parametrize(
    ("length", "fields", "settings"),
    [(7, {}, {}), (7, {"light_cells": 2}, {}), (7, {}, {"reduced_motion": True}), (20, {}, {})],
    ids=["plain", "in the dark", "with reduced motion", "from off screen"],
)
def test_the_whole_lane_shows_long_before_the_charge(stage, length, fields, settings):
    size = (300, 600) if length == 20 else SIZE
    shown = stage(arena(length=length, **fields), BAIT, size, **settings).until(
        lambda state: state.clock == 40
    )
    view = shown.view.camera.viewport.inflate(-30, 0)
    lane = [
        (2, col) for col in range(3, length + 1) if view.collidepoint(shown.view.camera.to_screen((2, col)))
    ]
    assert view.collidepoint(shown.view.camera.to_screen(shown.hunter())) == (length == 7)
    assert len(lane) > 3
    assert not any(shown.count(LANE_RAIL, (row + 0.35, col), 0.2) for row, col in lane)
    shown_at = shown.until(in_mode(Activity.PAWING)).run.state.clock
    assert all(shown.count(LANE_RAIL, (row + 0.35, col), 0.2) for row, col in lane)
    assert advice(shown) == "Get out of its lane!"
    assert shown.until(in_mode(Activity.CHARGING)).run.state.clock - shown_at >= WARNING_TICKS


def test_the_lane_fills_from_the_bosss_end_and_is_gone_after_the_crash(stage):
    shown = stage(arena(), BAIT + DODGE).until(in_mode(Activity.PAWING))

    def full():
        return [col for col in range(4, 8) if shown.count(LANE_FULL, (2, col - 0.1), 0.12)]

    assert full() == []
    shown.frames(24)
    assert full() == [6, 7]
    shown.until(in_mode(Activity.CHARGING))
    assert full() == [4, 5, 6, 7]
    shown.until(in_mode(Activity.STUNNED)).frames(50)
    assert full() == []


@pytest.mark.parametrize("light_cells", [0, 1])
def test_a_stun_says_what_to_do_and_stirs_long_before_it_ends(stage, light_cells):
    shown = stage(arena(light_cells=light_cells), BAIT + " 48D").until(in_mode(Activity.STUNNED)).frames(60)
    assert shown.label("BLAZE NOW", theme.GOLD)
    assert not shown.count(theme.DANGER, shown.hunter(), 2.2, 20)
    shown.until(lambda state: state.hunters[0].until - state.clock == WARNING_TICKS)
    assert shown.label("IT STIRS", theme.DANGER)
    assert shown.count(theme.DANGER, (shown.hunter()[0], shown.hunter()[1] + 0.86), 0.2, 20), "its ring"
    assert len(shown.speaker.frames_of(Effect.BOSS_STIR)) == 1


def test_a_stun_asks_for_sparks_when_the_meter_is_not_full(stage):
    level = replace(arena(), tuning=replace(FIGHT, blaze_sparks=40))
    shown = stage(level, BAIT + " 48D").until(in_mode(Activity.STUNNED)).frames(60)
    assert shown.label("GATHER SPARKS", theme.INK)


def test_it_shrugs_off_a_blaze_until_it_is_stunned(stage):
    shown = stage(arena(length=3), "48U 1R* 30R").until(lambda state: state.clock == 78)
    assert shown.label("STUN IT FIRST", theme.ICE)
    assert (shown.run.state.tally.wounds, shown.speaker.among({Effect.BLAZE_EMPTY})) == (
        0,
        [Effect.BLAZE_EMPTY],
    )


def test_a_wound_takes_a_pip_from_the_hud(stage):
    def pips(shown):
        screen = Screen(shown.app.window.surface)
        return [len(screen.sprites(name, 30)) for name in ("boss_pip", "boss_pip_lost")]

    assert pips(stage(arena(), "").frames()) == [3, 0]
    assert pips(striking(stage, arena()).frames(5)) == [2, 1]


def test_a_new_phase_is_announced_while_the_game_stands_still(stage):
    shown = striking(stage, arena(FIVE_PHASES, theme="abyss"))
    clock = shown.run.state.clock
    assert says(shown.frames(80), "Hedges do not stop its charge")
    assert (shown.speaker.intensity, shown.speaker.among({Effect.BOSS_PHASE})) == (0.25, [Effect.BOSS_PHASE])
    assert not says(shown.frames(80), "Hedges do not stop its charge")
    assert shown.run.state.clock == clock, "the maze is seen again before play goes on"


def test_the_fall_is_silent_then_the_pack_is_gone_the_exit_opens_and_the_zones_tune_returns(stage):
    level = arena((Power.NONE,), pack=(HunterStart(HunterKind.MINOTAUR, (9, 2), 1),), theme="crypt")
    before = stage(level, BAIT).frames(30)
    assert before.speaker.tune == "boss_crypt"
    assert before.count(MINOTAUR_HIDE, (9, 2))
    shut = patch(before, level.exit).mean()
    shown = striking(stage, level, reduced_motion=True).frames(170)
    assert (shown.speaker.tune, shown.speaker.among({Effect.EXIT_OPEN})) == (None, [])
    assert shown.label("Marrow has fallen", theme.GOLD, 2)
    assert not shown.count(MINOTAUR_HIDE, (9, 2))
    still_shut = patch(shown, level.exit).mean()
    shown.frames(400)
    assert (shown.speaker.tune, shown.speaker.among({Effect.EXIT_OPEN})) == ("crypt", [Effect.EXIT_OPEN])
    assert abs(still_shut - shut) < abs(patch(shown, level.exit).mean() - shut) / 2


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_whole_of_a_boss_that_falls_at_the_mazes_edge_is_in_view(stage, reduced_motion):
    shown = stage(arena((Power.NONE,), length=20), "", (400, 600), reduced_motion=reduced_motion).frames()
    camera, corner = shown.view.camera, (0, 24)
    beside = shown.pixels()[camera.viewport.right :, camera.viewport.top : camera.viewport.bottom]
    shown.view.react([events.BossFell(0, centre(corner))])
    shown.frames(80)
    body = pygame.Rect(0, 0, 5 * camera.cell, 5 * camera.cell).move_to(center=camera.to_screen(corner))
    assert camera.viewport.contains(body)
    if not reduced_motion:
        now = shown.pixels()[camera.viewport.right :, camera.viewport.top : camera.viewport.bottom]
        assert (now.min(axis=2) > 240).sum() > (beside.min(axis=2) > 240).sum() + 20, "rays cross the panel"


def test_the_entrance_names_the_boss_costs_no_time_and_is_shorter_on_a_retry():
    with Driver(custom(arena(theme="foundry")), SIZE) as driver:
        driver.until("level")
        driver.frames(100)
        assert screen_of(driver).text("THE IRON APPETITE")
        assert driver.scene.run.state.clock == 0
        driver.tap("restart")
        driver.frames(30)
        assert screen_of(driver).text("THE IRON APPETITE")
        driver.frames(50)
        assert not screen_of(driver).text("THE IRON APPETITE")


def test_the_entrance_begins_with_eyes_in_the_dark():
    with Driver(custom(arena(theme="foundry")), SIZE) as driver:
        driver.until("level")
        driver.frames(30)
        across = pygame.surfarray.array3d(driver.app.window.surface)[:, SIZE[1] // 2]
        assert across[: SIZE[0] // 2].any()
        assert not across[SIZE[0] // 2 :].any()


def test_steering_ends_the_entrance_and_is_not_lost():
    with Driver(custom(arena(theme="foundry")), SIZE) as driver:
        driver.until("level")
        driver.frames(100)
        driver.steer(parse_commands("1U"))
        assert driver.scene.run.state.clock == 1
        assert not Screen(driver.app.window.surface).text("THE IRON APPETITE")


def solid(image):
    return pygame.surfarray.array_alpha(image) > 128


def test_bosses_differ_in_shape_and_leave_the_middle_of_each_next_cell_clear(stage):
    shapes = [solid(sprite(f"boss_{zone}", 100)) for zone in BOSS_LOOKS]
    assert min((first != second).mean() for first, second in combinations(shapes, 2)) > 0.04
    assert 1.3 < boss_look(arena()).cells < 1.5


def test_each_wound_and_each_phase_changes_its_body(stage):
    for level in [*(arena(theme=zone) for zone in BOSS_LOOKS), arena(FIVE_PHASES, theme="abyss")]:
        bodies = [
            pygame.surfarray.array3d(boss_picture(level, wounds, 60, Mood.CALM)).astype(int)
            for wounds in range(len(level.boss_phases))
        ]
        changed = [(abs(first - second).sum(axis=2) > 90).sum() for first, second in combinations(bodies, 2)]
        assert numpy.min(changed) > (150 if len(bodies) == 5 else 20)
