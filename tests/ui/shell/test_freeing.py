"""Full garbage collections are rare, so a closed scene must free its pictures without one."""

import gc
import weakref

import pytest

from game.ui.navigation.destinations import Opening, Page, Workshop
from game.ui.navigation.transitions import BACK, LEAVE_LEVEL, push
from tests.support.driver import Driver, level, without_proof


@pytest.fixture
def no_collections():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_collections")
@pytest.mark.parametrize(
    "play", [level(27), without_proof(6), without_proof(25)], ids=["classic", "boss", "dark"]
)
def test_a_closed_levels_pictures_are_freed_at_once(play):
    with Driver(play) as driver:
        driver.until("level")
        for way in ("up", "left", "down", "right"):
            driver.hold(way, 15)
        assert driver.scene.run.state.clock
        view = driver.scene.view
        parts = [weakref.ref(each) for each in (driver.scene, view, view.terrain)]
        del view
        driver.game.stack.apply(LEAVE_LEVEL)
        assert [part() for part in parts if part()] == []


@pytest.mark.usefixtures("no_collections")
@pytest.mark.parametrize(
    "destination", [Page.MENU, Page.LEVELS, Page.RUSH, Page.LOOKS, Page.BESTIARY, Opening(), Workshop()]
)
def test_a_closed_menu_is_freed_at_once(destination):
    with Driver() as driver:
        driver.game.stack.apply(push(destination))
        driver.frames(60)
        scene = weakref.ref(driver.scene)
        driver.game.stack.apply(BACK)
        assert not scene()
