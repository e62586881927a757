import pytest

from game.rules import events
from game.rules.loot import Loot
from game.rules.state import Outcome
from tests.support.charmed import Charmed


@pytest.mark.parametrize(
    ("name", "points"), [("foxglove", 300), ("glass", 300), ("moult", 300), ("blindfold", 250)]
)
def test_what_it_pays(name, points):
    assert Charmed("Sm1", "24R", **{name: 3}).paid == [points]


@pytest.mark.parametrize(
    ("lives", "left", "outcome"),
    [
        (3, 1, Outcome.UNFINISHED),
        (2, 0, Outcome.CAUGHT),
        (1, 0, Outcome.CAUGHT),
        (None, None, Outcome.UNFINISHED),
    ],
)
def test_a_glass_heart_costs_two_lives(lives, left, outcome):
    state = Charmed("S M", "24R", lives=lives, glass=3).state
    assert (state.lives.left, state.outcome) == (left, outcome)


def test_the_hounded_are_paid_for_a_near_miss():
    assert Charmed("MSm    m1", "90R", hounded=10).paid == [2 * 13 * 50]


def test_a_moulting_train_loses_a_moth_every_five_seconds_but_never_its_last():
    play = Charmed("Smmm" + " " * 12, "36R 300.", moult=2)
    assert (play.moths, len(play.state.lying(Loot.MOTH))) == (2, 1)
    assert play.then("900.").moths == 1


def test_a_grudge_pays_once_and_brings_the_hunter_back_sooner_and_quicker():
    play = Charmed("S** M m1m1" + " " * 20, "24R 1R*", grudge=3).until(events.Burned, "1R")
    assert (play.then("62.").count(events.Returned), play.state.hunters[0].speed_units) == (1, 4)
    assert play.then("72R").paid == [300, 100]
