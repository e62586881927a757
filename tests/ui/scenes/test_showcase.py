"""The game that plays itself beside the main menu."""

import weakref

import pygame
import pytest

from game import clock_seed
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.events import Dazed, Delivered, Escaped
from game.rules.replay import Run
from game.rules.space import TICKS_PER_SECOND
from game.ui.scenes.main_menu.showcase import SHOWS, shows_for
from tests.support.driver import FRAME_SECONDS, Driver

SMALL = (320, 240)


@pytest.mark.parametrize("show", SHOWS, ids=lambda show: f"{show.number}-{show.seed}")
def test_the_computer_soon_dashes_through_a_hunter_and_delivers_and_goes_on_to_win(show):
    run, first_seconds, longest_train = Run(show.level()), {}, 0
    computer = ComputerPlayer(run.level, strength=Strength.FIERCE)
    while not run.is_over and run.state.tick < 45 * TICKS_PER_SECOND:
        for event in run.advance(computer.command(run.state)):
            first_seconds.setdefault(type(event), run.state.tick / TICKS_PER_SECOND)
        longest_train = max(longest_train, run.state.players[0].train.moths)
    assert max(first_seconds[Dazed], first_seconds[Delivered]) < 15
    assert longest_train >= 10
    assert Escaped in first_seconds


@pytest.mark.parametrize(("furthest_won", "zones"), [(0, 1), (5, 1), (6, 2), (24, 5), (70, 5)])
def test_no_zone_is_shown_before_it_is_reached(furthest_won, zones):
    assert len({show.level().theme for show in shows_for(furthest_won)}) == zones


def test_the_show_stays_behind_an_overlay_is_freed_by_a_level_and_another_greets_the_return():
    with Driver(size=SMALL) as driver:
        menu = driver.scene
        driver.frames()
        shown = weakref.ref(menu.show)
        driver.choose("Settings")
        driver.tap("back")
        assert shown() is menu.show
        driver.choose("Play")
        driver.until("level")
        assert shown() is None
        driver.tap("pause")
        driver.choose("Quit to menu")
        driver.frames()
        assert driver.scene.show.run.level.has_corridors


@pytest.mark.parametrize("seed", range(len(shows_for(0))))
def test_the_maze_beside_the_menu_is_there_whole_within_three_frames_of_launch(monkeypatch, seed):
    monkeypatch.setattr(clock_seed, "seed_from_clock", lambda: seed)
    with Driver(size=SMALL) as driver:
        driver.frames(2)
        assert driver.scene.show
        driver.frames(14)  # the fade
        beside = driver.app.window.surface.subsurface(driver.scene.show.camera.viewport)
        lit = pygame.surfarray.array3d(beside).max(axis=2) > 100
        assert lit.mean() > 0.02


def test_a_show_that_is_won_gives_way_to_another_and_leaves_no_record():
    with Driver(size=SMALL) as driver:
        driver.frames()
        menu, first = driver.scene, driver.scene.show
        for _ in range(50 * TICKS_PER_SECOND):
            menu.update(FRAME_SECONDS)
            if menu.show is not first:
                break
        assert first.run.is_over
        assert menu.show.run.level.origin != first.run.level.origin
        assert driver.app.profile.bests.furthest_won("descent") == 0
