from game.rules import events
from game.rules.charm import Bonus
from game.rules.state import Activity
from tests.support.charmed import Charmed


def test_exact_change_is_neither_more_nor_less():
    assert Charmed("Smm2mm1mm3", "120R", exact=5).paid == [1500, 300, 300]


def test_a_bell_dazes_round_the_lantern_for_three_seconds():
    play = Charmed("Sm1    M  A", "24R 170.", bell=6)
    assert [hunter.activity for hunter in play.state.hunters] == [Activity.DAZED, Activity.HUNTING]
    assert play.then("10.").state.hunters[0].activity is Activity.HUNTING


def test_a_hearth_and_gratitude_wait_for_the_lantern_to_be_lit():
    play = Charmed("Sm2m1" + " " * 12, "24R", tuning={"blaze_sparks": 8}, hearth=75, gratitude=5)
    assert (play.player.blaze.sparks, play.moths) == (0, 0)
    assert (play.then("24R").player.blaze.sparks, play.moths) == (6, 5)


def test_a_relay_grows_for_five_deliveries():
    assert Charmed("S" + "m1" * 7, "168R", relay=10).paid == [100, 600, 1100, 1600, 2100, 2600, 2600]


def test_an_offering_is_paid_for_and_fills_no_lantern():
    play = Charmed("Smm9", "36R", offering=8)
    assert (play.paid, play.state.tally.needs) == ([10 * 3 * 50], (7,))


def test_a_watchfire_burns_once():
    play = Charmed("M    Sm1" + " " * 14, "200R", speed=50, watchfire=1)
    assert (play.count(events.Burned), play.fired) == (1, ["watchfire"])
    assert play.until(events.Caught).count(events.Burned) == 1


def test_a_refuge_pulls_the_flame_and_its_train_back_once():
    play = Charmed("Sm1mm    M" + " " * 9, "24R", refuge=1).until(events.CharmFired, "1R")
    assert (play.at, play.count(events.Caught), play.moths > 1) == ((0, 4), 0, True)
    assert play.until(events.Caught, "1R").fired == ["refuge"]


def test_a_homecoming_is_the_exit_alone():
    assert Charmed("mS m1", "36R 72L", homecoming=3).paid[0] == 100
    [_, last] = Charmed("mS m1", "36R 72L", homecoming=3).happened(events.Delivered)
    assert last.bonuses == (Bonus(times=3, cause="homecoming"),)


def test_an_express_lapses_after_eight_seconds():
    assert Charmed("Sm1m1m1", "48R 480. 24R", express=3).paid == [100, 300, 100]


def test_whatever_adds_is_counted_before_whatever_multiplies():
    play = Charmed("Smmmmm5", "72R", tuning={"whole_train_moths": 5}, exact=3, pearls=4, offering=2)
    [delivered] = play.happened(events.Delivered)
    assert [bonus.cause for bonus in delivered.bonuses] == ["pearls", "offering", "whole", "exact"]
    assert (delivered.multiplier, delivered.points) == (6, (5 + 2) * (6 + 4) * 2 * 3 * 50)
