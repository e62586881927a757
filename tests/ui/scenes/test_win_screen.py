"""The win screen has room for every row, and promises only what can be had."""

from itertools import pairwise

import pytest

from game.campaigns.catalogue import CLASSIC
from game.rules.tuning import Tuning
from game.sessions.lives import MAX_LIVES
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame, Scorecard
from tests.support.corridor import PROOF
from tests.support.drawn import drawn
from tests.support.driver import Driver, custom
from tests.support.screen import SIZE, screen_of

SMALL = (240, 180)


def counted_up(driver):
    driver.until("level")
    driver.steer(driver.scene.session.deal.proof if driver.scene.session.campaign is CLASSIC else PROOF)
    driver.until("win")
    driver.scene.update(5)
    driver.app.window.resize(SIZE)
    return screen_of(driver)


def test_five_rows_do_not_overprint_and_a_level_with_no_train_to_beat_has_no_star_for_one():
    with Driver(custom(drawn("S*mmm3.X", par_ticks=300, tuning=Tuning(blaze_sparks=5))), SMALL) as driver:
        screen = counted_up(driver)
        labels = "Sparks, loot and near misses", "Deliveries: 3 moths", "Burns: 0", "Time bonus"
        rows = [screen.text(label) for label in labels]
        assert all(upper.bottom < lower.top for upper, lower in pairwise(rows))
        assert (len(screen.sprites("star", 70)), screen.text("Train 3/0")) == (2, None)


@pytest.mark.parametrize("lives", [MAX_LIVES - 1, MAX_LIVES])
def test_another_life_is_promised_only_while_there_is_room_for_it(home, lives):
    Profile(home).saved_games.save(SavedGame(CLASSIC.origin(1, 7), Scorecard(lives)))
    with Driver(size=SMALL) as driver:
        driver.choose("Continue")
        assert bool(counted_up(driver).text("extra life at 25 000")) == (lives < MAX_LIVES)
