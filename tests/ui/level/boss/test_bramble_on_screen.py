"""How Old Bramble's fight looks and sounds, in its proof."""

import pytest

from game.rules.bosses.bramble import PERCHES
from game.ui.draw import theme
from game.ui.level.twists.hedges import DEADWOOD
from game.ui.sound.effects import DELIVERIES
from tests.support.bosses import boss_deal


@pytest.fixture
def shown(stage):
    return stage(None, boss_deal("bramble").proof_replay())


def gold_perches(shown):
    return [cell for cell in shown.level.boss.ring if shown.count(theme.GOLD, cell, 0.5) > 10]


def test_the_bare_perches_turn_gold_once_there_is_a_moth_to_put_on_them(shown):
    assert gold_perches(shown.until(lambda state: state.clock)) == []
    assert len(gold_perches(shown.until(lambda state: state.players[0].train.moths))) == PERCHES


def test_the_ring_closes_on_sixteen_rising_notes(shown):
    while not shown.run.state.fight.is_ringed:
        perched = shown.run.state.fight.perched
        shown.until(lambda state, perched=perched: state.fight.perched != perched, draws=False)
    assert shown.speaker.among(DELIVERIES) == list(DELIVERIES)


def test_a_hedge_shows_before_it_grows_and_does_not_shake_the_camera(shown):
    shown.until(lambda state: state.fight.hedges)
    (hedge,), camera = shown.run.state.fight.hedges, shown.view.camera
    before, places = shown.count(DEADWOOD, hedge.cell, 2), set()
    assert shown.frames(30).count(DEADWOOD, hedge.cell, 2) > before + 100
    shown.until(lambda state: state.world.hedges)
    for _ in range(8):
        shown.frames(1)
        places.add((camera.x, camera.y))
    assert len(places) == 1
