from dataclasses import replace

from game.storage.profile import Profile
from game.ui.navigation.destinations import Page
from tests.support.driver import Driver


def test_a_new_binding_keeps_those_of_another_window_and_of_a_later_release(home):
    theirs = {"map": ("N",), "dance": ("Z",)}
    with Driver(Page.REMAP) as driver:
        Profile(home).settings.update(lambda old: replace(old, keys=theirs))
        driver.tap("confirm", "PAGEUP")
    keys = Profile(home).settings.value.keys
    assert keys.items() >= theirs.items()
    assert keys["up"][0] == "PAGEUP"
