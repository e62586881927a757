"""Skipping the wait for a proof."""

import pytest

from game.campaigns.custom import prove_if_possible
from game.formats.level_file import dump_level
from game.sessions.single_level import CustomSession
from game.ui.navigation.destinations import Play
from tests.support.big_levels import corridor
from tests.support.driver import Driver, level
from tests.support.maker import Maker
from tests.support.screen import SIZE, screen_of

LONG = corridor(100, 100)
SKIP = "Skip the proof and play"


def long_wait(app):
    return Play(CustomSession(app.profile, prove_if_possible(LONG), unproven=LONG))


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_the_wait_for_a_proof_can_be_skipped(device):
    with Driver(long_wait, SIZE) as driver:
        if device == "pad":
            driver.plug()
        assert (driver.name, driver.labels()) == ("loading", [SKIP])
        if device == "mouse":
            driver.click(driver.scene.menu._rows[0].center)
        else:
            driver.tap("confirm")
        driver.until("level", frames=3)
        deal = driver.scene.session.deal
    assert (deal.level, deal.proof) == (LONG, None)


def test_the_loading_screen_says_how_to_skip():
    with Driver(long_wait, SIZE) as driver:
        assert not screen_of(driver).missing(SKIP, "skip", "cancel")


def test_a_campaigns_level_does_not_exist_until_it_is_proven_so_cannot_be_skipped_to():
    with Driver(level(99), SIZE) as driver:
        driver.tap("confirm")
        assert (driver.name, driver.labels()) == ("loading", [])


def test_skipping_from_the_workshop_leaves_its_own_check_to_finish(tmp_path):
    (tmp_path / "long.level").write_bytes(dump_level(LONG))
    with Maker() as maker:
        maker.drop(tmp_path / "long.level")
        maker.press("Play")
        maker.choose(SKIP)
        maker.until("level", frames=3)
        assert maker.scene.session.deal.proof is None
        assert not maker.editor.checks.proving.is_done
