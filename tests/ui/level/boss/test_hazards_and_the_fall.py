"""What all bosses share, shown with Brinehorn: hazards, a wound, the fall and its prize."""

from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.run.draft import Draft
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules import events
from game.rules.bosses.brinehorn import Brinehorn
from game.rules.level import GoalKind, Power
from game.rules.space import centre
from game.rules.tuning import WARNING_TICKS
from game.rules.world import Hazard
from game.sessions.games import resume
from game.sessions.lives import MAX_LIVES
from game.sessions.party.coop import CoopSession, new_coop_game
from game.storage.profile import Profile
from game.ui.draw import theme
from game.ui.draw.text import score_text
from game.ui.level.boss.death import FALL_SECONDS, extra_lives_text
from game.ui.level.hud.goals import goal_look
from game.ui.sound.effects import Effect
from tests.support.bosses import SEED, boss_deal, phase_start
from tests.support.driver import Driver, level
from tests.support.saves import begin, run_at, win
from tests.support.screen import SIZE, screen_of
from tests.ui.level.stage import Stage, hall

FRAME, SOLID, STAR = (255, 70, 80), (240, 24, 48), (255, 233, 228)

BOSS_LIVES = Draft(SEED).reward(6).lives


@pytest.mark.parametrize(
    ("fields", "settings"),
    [({}, {}), ({"light_cells": 1}, {}), ({}, {"reduced_motion": True, "high_contrast": True})],
    ids=["plain", "in the dark", "with the assists"],
)
def test_a_hazard_is_framed_at_once_fills_and_is_solid_only_while_it_hurts(stage, fields, settings):
    fight = {"goal": GoalKind.BOSS, "boss": Brinehorn(), "boss_phases": (Power.NONE,) * 3}
    shown, cell = stage(hall("XS      #B ", **fight, **fields), "1L", **settings).frames(2), (2, 7)

    def look():
        reds = (shown.count((185, 25, 40), cell, 0.7, 60), shown.count(SOLID, cell, 0.9, 6))
        return bool(shown.count(FRAME, (2, 7.43), 0.1, 20)), *reds, bool(shown.count(STAR, cell, 0.2, 6))

    assert look() == (False, 0, 0, False)
    state = shown.run.state
    hazard = Hazard("test", (cell,), state.clock, state.clock + WARNING_TICKS, state.clock + 60)
    shown.run.state = state._replace(world=state.world._replace(hazards=(hazard,)))
    shown.frames()
    early = look()
    shown.until(lambda state: state.clock == hazard.hurts_from - 1)
    late = look()
    assert (early[0], early[2:], late[2:]) == (True, (0, False), (0, False))
    assert late[1] > 4 * early[1] > 0
    shown.until(lambda state: state.clock == hazard.hurts_from)
    assert all(look()[2:])
    shown.until(lambda state: state.clock == hazard.until)
    assert look() == (False, 0, 0, False)


def played_until(stage, holds, *arguments, **settings):
    shown = stage(None, boss_deal("brinehorn").proof_replay(), *arguments, **settings)
    while not holds(shown.run.state):
        shown.scene.update(1 / 60)
    return shown


def test_a_wound_stops_the_game_shows_its_points_and_raises_the_music(stage):
    shown = played_until(stage, lambda state: state.tally.wounds)
    clock = shown.run.state.clock
    assert shown.frames(20).label("+" + score_text(3000), theme.WHITE, 2)
    assert (shown.run.state.clock, shown.speaker.intensity) == (clock, 0.5)


def test_each_phase_has_one_prompt():
    dealt = boss_deal("brinehorn").level
    assert [goal_look(dealt).advice(dealt, phase_start("brinehorn", wounds)) for wounds in (1, 2)] == [
        "Let the wave go by",
        "Now it charges twice",
    ]


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("corner", [(0, 0), (9, 16)])
def test_the_whole_of_a_fall_in_a_corner_is_in_view(stage, corner, reduced_motion):
    shown = stage(None, boss_deal("brinehorn").proof_replay(), (800, 600), reduced_motion=reduced_motion)
    shown.frames().view.react([events.BossFell(0, centre(corner))])
    camera = shown.frames(60).view.camera
    body = pygame.Rect(0, 0, 5 * camera.cell, 5 * camera.cell).move_to(center=camera.to_screen(corner))
    assert camera.viewport.contains(body)


def test_the_fanfare_waits_for_the_end_of_the_fall(stage):
    shown = played_until(stage, lambda state: state.tally.wounds == 3)
    assert shown.frames(round(60 * FALL_SECONDS)).speaker.among({Effect.BOSS_FALL, Effect.WIN}) == [
        Effect.BOSS_FALL
    ]
    assert shown.frames(120).speaker.among({Effect.BOSS_FALL, Effect.WIN}) == [Effect.BOSS_FALL, Effect.WIN]


def test_one_press_ends_the_entrance_and_the_prize_is_shown_before_the_win_screen():
    with Driver(level(6, SEED, DESCENT), SIZE) as driver:
        driver.until("level")
        driver.frames(100)
        assert screen_of(driver).text("THE DROWNED BULL")
        driver.tap("confirm")
        assert not screen_of(driver).text("THE DROWNED BULL")
        scene, proof = driver.scene, boss_deal("brinehorn").proof
        for command in proof[:-1]:
            scene.run.advance(command)
        driver.hold(proof[-1].held[0].name.lower(), 1)
        assert scene.run.is_over
        driver.frames(round(60 * FALL_SECONDS))
        assert driver.name == "level"
        shown = SimpleNamespace(
            view=scene.view, pixels=lambda: pygame.surfarray.array3d(driver.app.window.surface).astype(int)
        )
        assert Stage.label(shown, extra_lives_text(BOSS_LIVES), theme.WHITE, 1.5)
        driver.until("win", frames=400)


@pytest.mark.parametrize(("lives", "expected"), [(2, 2 + BOSS_LIVES), (MAX_LIVES, MAX_LIVES)])
def test_a_kill_wins_a_life_up_to_the_limit(home, lives, expected):
    session = resume(Profile(home), run_at(6, lives, seed=SEED))
    assert win(session).after.lives == expected


def test_a_kill_wins_a_life_in_coop(home):
    game = new_coop_game(SEED)
    session = CoopSession(Profile(home), replace(game, origin=replace(game.origin, number=6)), 2, calm=True)
    run = begin(session)
    computers = [ComputerPlayer(run.level, seat, Strength.FIERCE) for seat in range(2)]
    while not run.is_over:
        run.advance(*(each.command(run.state) for each in computers))
    result = session.settle([])
    assert result.after.lives == result.before.lives + BOSS_LIVES
