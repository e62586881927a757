"""Unlocking, choosing and wearing a look, and that each can be told from the rest."""

import json
import math
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.campaigns.catalogue import DESCENT
from game.rules.scoring import Stars
from game.sessions.unlocks import STARS_FOR_LOOK
from game.storage.bests import Best
from game.storage.profile import Profile
from game.ui.draw import theme
from game.ui.draw.sprites import sprite
from game.ui.level.looks.flames import FLAME_LOOKS
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.moths.sprites import Plumage
from game.ui.level.moths.train_motion import in_line
from game.ui.navigation.destinations import Page
from tests.support.driver import Driver, level
from tests.support.screen import SIZE, screen_of
from tests.ui.level.test_zones import VISIONS, ZONES, difference, ratio, seen

SMALL = (320, 240)


def earn(home, stars):
    profile = Profile(home)
    with profile.one_save():
        for number in range(stars):
            profile.bests.add(Best(DESCENT.origin(10 + number, 7), False, 900, Stars.ESCAPE, 100, "x.replay"))


def shape(name, colour=theme.WHITE):
    return pygame.surfarray.array_alpha(sprite(name, 40, (), colour)) > 127


def mean_colour(name, colour=theme.WHITE, vision="typical"):
    pixels = pygame.surfarray.array3d(sprite(name, 40, (), colour))[shape(name)]
    return seen(pixels, vision).mean(axis=0)


def test_every_unlock_has_a_look():
    assert list(FLAME_LOOKS) == list(STARS_FOR_LOOK)


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("part", ["sprite", "flier"])
def test_looks_differ_in_outline(part):
    shapes = [shape(getattr(look, part)) for look in FLAME_LOOKS.values()]
    assert max((one & other).sum() / (one | other).sum() for one, other in combinations(shapes, 2)) < 0.85


def test_trains_differ_in_motion():
    def path(look):
        moths = [
            in_line([(0, 0), (1, 1)], [(1, 3, Plumage.CALM)], 0.1 * step, look)[0] for step in range(1, 20)
        ]
        return np.array([(*moth.spot, moth.size) for moth in moths])

    assert (
        min(abs(one - other).max() for one, other in combinations(map(path, FLAME_LOOKS.values()), 2)) > 0.1
    )


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("look", FLAME_LOOKS.values(), ids=list(FLAME_LOOKS))
def test_a_look_stands_out_in_every_zone_and_has_no_hunters_colour(look):
    for vision in VISIONS:
        floors = seen([theme.theme_named(zone).litter for zone in ZONES], vision)
        for name in (look.sprite, look.flier):
            assert ratio(mean_colour(name, look.flier_colour, vision), floors).min() >= 3
    flame = mean_colour(look.sprite)
    assert min(difference(flame, mean_colour(hunter.sprite)) for hunter in HUNTER_LOOKS.values()) > 20


def test_only_an_unlocked_look_can_be_worn_and_the_settings_stay_at_version_1(home):
    earn(home, STARS_FOR_LOOK["candle"])
    with Driver(Page.LOOKS, size=SIZE) as driver:
        driver.tap("right", "confirm", "right", "confirm")
        screen = screen_of(driver)
        assert screen.text("Wisp  ·  With a train of minnows  ·  8 more stars to go")
        assert screen.has_colours_of("flame_candle", (270, 450, 100, 100))
        assert screen.count((140, 240, 240), (53, 110, 854, 262)) > 300
    stored = json.loads((home / "settings.json").read_text())
    assert (stored["version"], stored["look"]) == (1, "candle")


def test_a_win_that_unlocks_a_look_celebrates_it_once_and_offers_it(home):
    earn(home, STARS_FOR_LOOK["candle"] - 1)
    with Driver(level(campaign=DESCENT), size=SMALL) as driver:
        driver.win()
        driver.frames(170)
        driver.choose("Wear Candle")
        driver.app.window.resize(SIZE)
        assert screen_of(driver).text("New look: Candle")
        driver.choose("Quit to menu")
        assert screen_of(driver).text("Next look: Wisp")
        assert driver.app.settings.look == "candle"


def test_a_look_is_drawn_in_play_and_changes_nothing_in_the_replay():
    replays, minnows = [], []
    for look in ("ember", "wisp", "from a later release"):
        with Driver(level(campaign=DESCENT), size=SMALL) as driver:
            driver.app.change_settings(look=look, reduced_motion=True)
            driver.until("level")
            driver.tap("pause", "back")
            run, proof = driver.scene.run, iter(driver.scene.session.deal.proof)
            driver.steer(iter(lambda: run.state.players[0].train.moths < 3 and next(proof), False))  # noqa: B023
            replays.append(run.replay())
            driver.app.window.resize(SIZE)
            minnows.append(screen_of(driver).count((140, 240, 240), ((0, 0), SIZE)))
    assert replays[0] == replays[1] == replays[2]
    assert minnows[1] > 100 + max(minnows[0], minnows[2])


@pytest.mark.parametrize("behind", [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_a_moth_in_a_train_faces_the_one_ahead(behind):
    chain = [(behind[0] * place, behind[1] * place) for place in range(3)]
    (moth,) = in_line(chain, [(1, 0, Plumage.CALM)], 0)
    assert moth.spot == pytest.approx(behind)
    assert (math.cos(moth.bearing), -math.sin(moth.bearing)) == pytest.approx(behind)
