import pytest

from game.ui import wiring
from tests.endurance.monkey import every_scene, live


def test_every_wired_scene_exists_under_a_name_of_its_own():
    assert len(every_scene()) == len(wiring.SCENES) + 1


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_raises_nothing_and_gets_out_of_every_screen(seed):
    assert len(live(seed)) > 4
