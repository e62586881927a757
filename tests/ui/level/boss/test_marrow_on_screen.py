"""How Marrow's fight looks, in its proof."""

import pytest

from game.rules.bosses.marrow import Stance
from game.ui.draw import theme
from tests.support.bosses import boss_deal


@pytest.fixture
def shown(stage):
    return stage(None, boss_deal("marrow").proof_replay())


def gold_among(shown, cells):
    return [cell for cell in cells if shown.count(theme.GOLD, cell, 2) > 10]


def test_its_train_is_gold_only_while_a_flame_can_dash(shown):
    shown.until(lambda state: state.clock)
    assert gold_among(shown, shown.run.state.fight.train) == []
    shown.until(lambda state: state.players[0].can_dash)
    behind_its_ribs = list(shown.run.state.fight.train[4:-1])
    assert gold_among(shown, behind_its_ribs) == behind_its_ribs != []


def test_a_slab_is_gold_only_once_it_is_on_the_floor(shown):
    assert gold_among(shown.until(lambda state: state.clock), shown.level.cracks) == []
    shown.until(lambda state: state.fight.stance is Stance.GROUNDED)
    assert gold_among(shown, shown.level.cracks)
