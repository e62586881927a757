"""Full garbage collections wait for a quiet menu, so a level must free its pictures without one."""

import gc
import weakref

import pytest

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.ui.navigation.destinations import Page, Workshop
from game.ui.navigation.transitions import BACK, LEAVE_LEVEL, push
from tests.support.driver import Driver, level


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def no_collections():
    gc.disable()
    yield
    gc.enable()
    gc.unfreeze()


@pytest.mark.usefixtures("no_collections")
@pytest.mark.parametrize(("campaign", "number"), [(CLASSIC, 27), (DESCENT, 6), (DESCENT, 25)])
def test_a_closed_levels_pictures_are_freed_at_once(campaign, number):
    with Driver(level(number, campaign=campaign)) as driver:
        driver.until("level")
        driver.steer(driver.scene.session.deal.proof[:60])
        view = driver.scene.view
        parts = [weakref.ref(each) for each in (driver.scene, view, view.terrain, *view.terrain.layers)]
        del view
        driver.game.stack.apply(LEAVE_LEVEL)
        assert [part() for part in parts if part()] == []


@pytest.mark.usefixtures("no_collections")
def test_garbage_is_collected_in_a_quiet_menu_and_never_in_play():
    usual = gc.get_threshold()
    with Driver(level(1)) as driver, driver.game.collector.in_charge():
        assert gc.get_threshold()[2] > 1000 * usual[2]
        knot = weakref.ref(Knot())
        driver.until("level")
        for _ in ("open", "close"):
            driver.tap("map")
            driver.frames(60)
        assert knot()
        driver.tap("pause")
        driver.frames(60)
        assert not knot()
    assert gc.get_threshold() == usual


@pytest.mark.usefixtures("no_collections")
@pytest.mark.parametrize("destination", [Page.MENU, Page.LEVELS, Page.RUSH, Page.LOOKS, Workshop()])
def test_a_closed_menu_is_freed_at_once(destination):
    with Driver() as driver:
        driver.game.stack.apply(push(destination))
        driver.frames(60)
        scene = weakref.ref(driver.scene)
        driver.game.stack.apply(BACK)
        assert not scene()


@pytest.mark.usefixtures("no_collections")
def test_survivors_are_scanned_again_only_when_a_closed_scene_is_held_in_a_cycle():
    def resume_and_pause():
        for _ in ("resume", "pause"):
            driver.tap("pause")
            driver.frames(60)

    with Driver(level(1)) as driver, driver.game.collector.in_charge():
        driver.until("level")
        survivor = Knot()
        driver.tap("pause")
        driver.frames(60)
        survivor = weakref.ref(survivor)
        resume_and_pause()
        assert survivor()
        driver.scene.itself, scene = driver.scene, weakref.ref(driver.scene)
        gc.freeze()
        resume_and_pause()
        assert (survivor(), scene()) == (None, None)
