"""Dealt levels on disk."""

import os
from dataclasses import replace

import pytest

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.storage import deals
from game.storage.profile import Profile
from game.work import finish

ORIGIN = DESCENT.origin(2, 10**99)


@pytest.fixture(scope="module")
def deal():
    return finish(DESCENT.deal(ORIGIN))


@pytest.mark.parametrize("campaign", [CLASSIC, DESCENT], ids=lambda campaign: campaign.key)
def test_a_kept_level_comes_back_the_same_and_only_for_its_own_origin(home, campaign):
    origin = campaign.origin(3, 7)
    dealt = finish(campaign.deal(origin))
    Profile(home).deals.keep(origin, dealt)
    assert Profile(home).deals.load(origin) == dealt
    for change in ({"edition": campaign.edition + 1}, {"seed": 8}, {"number": 4}, {"campaign": "other"}):
        assert Profile(home).deals.load(replace(origin, **change)) is None


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b'"par_ticks": ', b'"par_ticks": 1')],
    ids=["empty", "cut off", "valid but changed"],
)
def test_a_damaged_level_is_dropped_without_a_word(home, deal, damage):
    profile = Profile(home)
    profile.deals.keep(ORIGIN, deal)
    (path,) = (home / "deals").iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert (profile.deals.load(ORIGIN), path.exists(), profile.take_notices()) == (None, False, [])


def test_a_level_of_another_origin_is_dropped(home, deal):
    kept, other = Profile(home).deals, replace(ORIGIN, edition=9)
    kept.keep(other, deal)
    kept.keep(ORIGIN, deal)
    assert kept.load(other) is None
    assert kept.load(ORIGIN) == deal


def test_only_the_levels_last_used_are_kept(home, deal):
    kept = Profile(home).deals
    kept.keep(ORIGIN, deal)
    for seed in range(2 * deals.MOST_DEALS):
        for path in (home / "deals").iterdir():
            os.utime(path, (0, path.stat().st_mtime - 10))
        assert kept.load(ORIGIN)
        kept.keep(replace(ORIGIN, seed=seed), deal)
    assert len(list((home / "deals").iterdir())) == deals.MOST_DEALS


def test_a_folder_that_cannot_be_written_keeps_nothing(home, deal):
    profile = Profile(home)
    home.mkdir(exist_ok=True)
    (home / "deals").write_text("a file in the folder's way")
    profile.deals.keep(ORIGIN, deal)
    assert profile.deals.load(ORIGIN) is None
