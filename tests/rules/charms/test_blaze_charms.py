from game.rules import events
from tests.support.charmed import Charmed

HUNT = "24R 1R* 80R"  # two sparks, a blaze, and on through whatever stands ahead


def test_wildfire_burns_a_hunter_beside_the_train_only_in_a_blaze():
    picture = "XS**mmmmmmmm\n ###########\n       M    "
    assert Charmed(picture, "130R", wildfire=2).count(events.Burned) == 0
    assert Charmed(picture, "130R 1.*", wildfire=2).count(events.Burned) == 1


def test_a_stoker_renews_the_blaze_only_so_often():
    play = Charmed("S** M A      ", "24R 1R*", stoker=1).until(events.Burned, "1R")
    assert play.player.blaze.ticks_left == 240
    assert play.until(events.Burned, "1R").player.blaze.ticks_left < 240


def test_a_chrysalis_turns_a_burn_into_moths():
    assert Charmed("S** M     m", HUNT, chrysalis=4).moths == 4


def test_tinder_halves_the_meter_and_gives_none_where_there_is_no_blaze():
    play = Charmed("S*  ", "12R", tinder=50)
    assert (play.player.can_blaze, play.fired) == (True, ["tinder"])
    assert not Charmed("S*  ", "12R", tuning={"blaze_sparks": 0}, tinder=50).player.can_blaze
    assert Charmed("S*  ", "12R", tuning={"blaze_sparks": 1}, tinder=99).player.can_blaze


def test_a_flashpoint_burns_within_its_reach_as_the_meter_fills_and_keeps_it_full():
    play = Charmed("S** M A   F", "24R", flashpoint=5)
    assert ([event.points for event in play.happened(events.Burned)], play.player.can_blaze) == (
        [1000, 1000],
        True,
    )


def test_a_flashpoint_burns_again_with_the_blaze_and_then_each_burn_doubles():
    play = Charmed("S**      M A    F", "72R 1.*", flashpoint=5)
    assert [event.points for event in play.happened(events.Burned)] == [1000, 2000]


def test_a_trophy_adds_to_the_next_delivery_only():
    assert Charmed("S** M mm1 m1 ", "24R 1R* 120R", trophy=20).paid == [2 * 23 * 50, 100]


def test_a_pyre_pays_for_the_train_with_its_bonuses_and_keeps_it():
    play = Charmed("S**mmm M   ", HUNT, pyre=2, offering=4)
    assert (play.state.points, play.moths) == (1000 + 2 * (7 * 4 * 50), 3)


def test_a_reflex_spends_the_meter_in_place_of_a_life():
    play = Charmed("S** M   ", "60R", reflex=1)
    assert (play.count(events.Caught), play.count(events.Burned), play.player.blaze.sparks) == (0, 1, 0)
    assert Charmed("S*  M   ", "60R", reflex=1).count(events.Caught) == 1


def test_banked_fire_pays_until_the_meter_is_spent():
    assert Charmed("S**m1m1", "48R 1R* 30R", hoard=2).paid == [200, 100]


def test_overflow_takes_only_the_sparks_that_do_not_fit():
    assert Charmed("S*****  m", "60R", overflow=1).moths == 3


def test_charms_combine_with_nobody_having_written_the_pair():
    """A bell dazes, flint fills the meter for it, and the full meter's blast bursts the hunter into moths."""
    play = Charmed("Sm1  M    1", "24R", bell=6, flint=99, flashpoint=5, chrysalis=4)
    assert (play.fired, play.moths) == (["bell", "flint", "flashpoint", "chrysalis"], 4)
