import pytest

from tests.endurance.monkey import live


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_raises_nothing_and_gets_out_of_every_screen(seed):
    assert len(live(seed)) > 4
