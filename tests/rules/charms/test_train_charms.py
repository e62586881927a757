from game.rules import events
from game.rules.loot import Loot
from game.rules.state import Activity
from tests.support.charmed import Charmed

BITTEN = "M Smmmmmm      "  # the flame stops, and the Minotaur walks into its train


def test_homing_brings_back_scattered_moths_one_by_one_up_to_its_power():
    play = Charmed("Smmmmmm  M      ", "72R", speed=20, homing=4).until(events.Rekindled, "1R")
    assert play.moths == 0
    assert (play.then("200.").moths, play.fired) == (4, ["homing"] * 4)


def test_a_lodestone_takes_moths_through_a_wall_and_no_further():
    play = Charmed("XS     \n###### \n  m    \n###### \n  m    ", "48R", lodestone=2)
    assert (play.moths, play.state.lying(Loot.MOTH)) == (1, [(4, 2)])


def test_each_pearl_adds_to_the_multiplier():
    assert Charmed("S" + "m" * 11 + "9", "144R", pearls=4).paid == [11 * (12 + 8) * 50]
    assert Charmed("Smmmm9", "60R", pearls=4).fired == []


def test_a_caravan_is_fifteen_long():
    assert Charmed("S" + "m" * 14 + "9", "180R", caravan=2).paid == [14 * 15 * 50]
    assert Charmed("S" + "m" * 15 + "9", "192R", caravan=2).paid == [15 * 16 * 2 * 50]


def test_a_stinger_burns_the_biter_and_each_such_burn_pays_the_least():
    play = Charmed(BITTEN, "72R", speed=50, stinger=1).until(events.Burned)
    assert (play.state.hunters[0].activity, play.moths) == (Activity.BURNT, 5)
    assert [event.points for event in play.until(events.Burned).happened(events.Burned)] == [1000, 1000]


def test_a_burn_after_a_blaze_does_not_go_on_doubling():
    play = Charmed(BITTEN, "72R", speed=50, stinger=1)
    player = play.player._replace(blaze=play.player.blaze._replace(burns=3))
    play.state = play.state._replace(players=(player,))
    assert [event.points for event in play.until(events.Burned).happened(events.Burned)] == [1000]


def test_a_bodyguard_stops_one_catch_for_its_moths():
    play = Charmed("Smmmmmm M       ", "110R", bodyguard=5)
    assert (play.count(events.Caught), play.moths, len(play.state.lying(Loot.MOTH))) == (0, 1, 5)
    play.then("84R").until(events.Caught, "1L")
    assert play.fired == ["bodyguard"]


def test_too_short_a_train_is_no_bodyguard():
    assert Charmed("Smmmm M   ", "80R", bodyguard=5).count(events.Caught) == 1


def test_a_retinue_is_there_at_the_start_and_after_a_catch():
    play = Charmed("S  M      m", "1.", retinue=5)
    assert play.moths == 5
    assert play.until(events.Caught, "1R").moths == 0
    assert play.until(events.Rekindled).moths == 5


def test_a_brood_twins_every_nth_moth_and_counts_no_spark():
    assert Charmed("Smm*mmmmm", "96R", brood=3).moths == 7 + 2


def test_dust_dazes_those_within_four_cells():
    play = Charmed("A  Smm  M", "24R", wingdust=2)
    assert [hunter.activity for hunter in play.state.hunters] == [Activity.DAZED, Activity.HUNTING]
