"""Descent through the real loop. Nothing here depends on what a seed deals."""

import pytest

from game.campaigns.catalogue import DESCENT
from game.rules.scoring import Stars
from tests.support.driver import Driver, level

SMALL = (320, 240)
by_keyboard_and_pad = pytest.mark.parametrize("by_pad", [False, True], ids=["keyboard", "pad"])


@by_keyboard_and_pad
def test_a_proof_pressed_as_keys_or_buttons_earns_three_stars(by_pad):
    with Driver(level(4, campaign=DESCENT), SMALL) as driver:
        if by_pad:
            driver.plug()
        driver.win()
        assert driver.app.profile.bests.get(DESCENT.origin(4, 7), False).stars == ~Stars.NONE
