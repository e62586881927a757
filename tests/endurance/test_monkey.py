import pytest

from tests.endurance.monkey import live


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_raises_nothing_and_gets_out_of_every_screen(seed):
    assert len(live(seed)) > 4


def test_a_monkey_beats_the_last_boss_and_gets_out_of_the_ending():
    assert live(4)["ending"]
