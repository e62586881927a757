import random

import pytest

from game.ui.scenes.settings.scene import SettingsScene
from tests.endurance.errands import Errands
from tests.endurance.flailing import Log
from tests.endurance.monkey import ERRANDS, Monkey, live, watch_a_bot
from tests.support.scenes import every_scene


def test_the_errands_reach_every_scene_with_four_pads_and_get_out_again():
    live(0, [Errands.set_out, *dict.fromkeys(ERRANDS)], log := Log(), is_wild=False)
    watch_a_bot(0, log)
    assert {scene for scene in every_scene() if not log.presses[scene]} == set()


@pytest.mark.parametrize("seed", range(2))
def test_a_wild_monkey_raises_nothing_and_gets_out_of_every_screen(seed):
    short = [errand for errand in ERRANDS if getattr(errand, "func", errand) is not Errands.finish_the_story]
    live(seed, random.Random(seed).sample(short, 8), log := Log())
    assert len(log.frames) > 8


@pytest.mark.parametrize(("seed", "hands"), [(0, "keyboard"), (1, "pads")])
def test_a_screen_that_cannot_be_left_is_reported(home, monkeypatch, seed, hands):
    monkeypatch.setattr(SettingsScene, "on_back", None)
    with Monkey(seed, home) as monkey:
        monkey.go("Settings")
        monkeypatch.setattr(monkey.random, "random", lambda: 0.9 - 0.8 * seed)
        with pytest.raises(AssertionError, match=f"no way out from settings by {hands}"):
            monkey.must_get_out()
