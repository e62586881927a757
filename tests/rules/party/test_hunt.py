"""Hunt: the Minotaur that a seat steers."""

from game.campaigns.calm import calmed
from game.rules.events import Burned, Caught, Lunged, LungeReady, Preyed, Returned, Scattered
from game.rules.modes import PartyMode
from tests.support.drawn import Play
from tests.support.seated import cells, scores, seated, trains, with_party

CROSSING = """
    ########M#######
    #ammmmmm       #
    ########X#######
"""


def hunt(picture, **options):
    return seated(picture, PartyMode.HUNT, wake_ticks=1, **options)


def test_the_minotaur_goes_only_where_its_seat_steers_and_takes_no_loot():
    play = Play(hunt("#Xa     m*M#"), "12R 60.", "")
    assert play.hunter() == (0, 10)
    play.then("", "48L")
    assert (play.hunter(), cells(play)[1], len(play.state.loot)) == ((0, 8), (0, 8), 2)


def test_it_remembers_an_early_turn_as_a_flame_does():
    play = Play(hunt("#Xa  M  #\n####### #"), "2R", "").then("", "40R 2D 30.")
    assert play.hunter() == (1, 7)


def test_a_lunge_is_short_and_needs_a_rest():
    play = Play(hunt("#Xa                M#"), "2R", "").then("", "35L* 24L*")
    assert (play.hunter(), len(play.happened(Lunged))) == ((0, 13), 1)
    play.then("", "122. 1.!")
    assert (len(play.happened(LungeReady)), len(play.happened(Lunged))) == (1, 2)


def test_a_cut_pays_what_those_moths_would_at_a_lantern():
    play = Play(hunt(CROSSING), "108R", "").then("", "24D")
    assert (trains(play), scores(play)) == ([3, 0], [0, 600])


def test_a_catch_pays_for_itself_and_for_the_train():
    play = Play(hunt("#Xamm   M#"), "60R", "24. 36L")
    assert play.happened(Preyed) == [Preyed(1, moths=2, catches=1, points=800)]


def test_a_blaze_burns_it_and_it_comes_back_under_its_seats_control():
    level = hunt("#Xa*M          #", blaze_sparks=1, burnt_ticks=30, return_steps=3)
    play = Play(level, "12R 12R* 70.", "")
    assert (len(play.happened(Burned)), len(play.happened(Returned))) == (1, 1)
    row, col = play.hunter()
    assert play.then("", "40L").hunter()[1] < col
    assert cells(play)[1] == (row, col - 1)


def test_it_neither_catches_nor_scatters_its_partner():
    level = with_party(hunt("#Xb    amm   M#"), teams=(0, 1, 0))
    play = Play(level, "60R", "", "24. 72L")
    assert (trains(play), play.happened(Caught), scores(play)) == ([2, 0, 0], [], [0, 0, 0])


def test_its_handicap_covers_catches_too_and_earlier_turns_points_stay():
    level = with_party(hunt("#Xamm   M#"), handicaps=(0, 50), carried_points=(70, 1000))
    assert scores(Play(level, "60R", "24. 36L")) == [70, 1400]


def test_in_calm_mode_it_scatters_but_catches_nobody():
    play = Play(calmed(hunt("#Xamm   M#")), "72R", "24. 60L")
    assert play.happened(Scattered)
    assert not play.happened(Caught)
    assert scores(play)[1] > 0
