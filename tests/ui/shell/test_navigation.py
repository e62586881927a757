"""Transitions, destinations and the wiring that joins them to scenes."""

from dataclasses import fields
from typing import get_args

import pytest

from game.ui import wiring
from game.ui.input.actions import Input
from game.ui.navigation.destinations import GoOn, Help, Page
from game.ui.navigation.transitions import BACK, LEAVE_LEVEL, QUIT, Destination, closing, push, swap_all
from tests.support.driver import Driver, level


def names(driver):
    return [scene.name for scene in driver.game.stack.scenes]


def kinds_of(base):
    """Its subclasses that have none of their own."""
    return [kind for each in base.__subclasses__() for kind in kinds_of(each) or [each]]


def wired():
    return [(key, scene) for table in wiring.SCENE_TABLES for key, scene in table().items()]


@pytest.fixture
def playing():
    with Driver() as driver:
        driver.choose("Levels")
        driver.tap("confirm")
        driver.until("level")
        yield driver


def test_every_destination_has_one_scene_with_a_name_of_its_own():
    keys, scenes = zip(*wired(), strict=True)
    assert set(keys) == {*Page, *kinds_of(Destination)} - {Page, GoOn}  # which routes to one of the others
    assert len({scene.name for scene in scenes}) == len(set(keys)) == len(keys)


def test_destinations_and_inputs_are_truthy_and_equal_only_to_their_own_kind():
    kinds = [*get_args(Input), *(key for key, _ in wired() if isinstance(key, type))]
    values = [kind(*[None] * len(fields(kind))) for kind in kinds]
    assert all(values)
    assert [values.count(value) for value in values] == [1] * len(values)


@pytest.mark.parametrize("scenes_on_top", [0, 1, 3])
def test_leaving_a_level_closes_whatever_is_on_top_of_it_and_nothing_below(playing, scenes_on_top):
    for _ in range(scenes_on_top):
        playing.game.stack.apply(push(Help()))
    playing.game.stack.apply(LEAVE_LEVEL)
    assert names(playing) == ["menu", "levels"]


def test_leaving_a_level_when_there_is_none_is_an_error():
    with Driver() as driver, pytest.raises(LookupError, match="no level"):
        driver.game.stack.apply(LEAVE_LEVEL)


@pytest.mark.parametrize(
    ("transition", "left"),
    [
        (closing(None), ["menu", "levels"]),
        (closing(BACK), ["menu"]),
        (closing(push(Help())), ["menu", "levels", "help"]),
        (closing(QUIT), []),
        (swap_all(Help()), ["help"]),
    ],
)
def test_what_a_transition_leaves_open(playing, transition, left):
    playing.game.stack.apply(transition)
    assert names(playing) == left


def test_the_music_follows_the_scene_on_top():
    with Driver(level()) as driver:

        def music():
            player = driver.app.speaker._music
            return player._wanted_tune and player._wanted_tune.stream, player.ducked

        driver.until("level")
        zone = driver.scene.run.level.theme
        assert music() == (zone, False)
        driver.tap("pause")
        driver.choose("Settings")
        assert music() == (zone, True)
        driver.tap("back", "back")
        assert music() == (zone, False)
        for _ in range(3):
            driver.get_caught()
        assert (driver.name, music()[0]) == ("game-over", None)
        driver.choose("Quit to menu")
        assert music() == ("menu", False)
