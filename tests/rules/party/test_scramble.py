"""Scramble: stealing, the hunt for the longest train, and dead heats."""

import pytest

from game.rules.events import Caught, Gathered, Rekindled, Searched, Stole, TookLead
from game.rules.loot import Loot
from game.rules.modes import PartyMode
from game.rules.party.standings import leading_team
from game.rules.state import Activity, Outcome
from tests.support.drawn import Play
from tests.support.seated import cells, scores, seated, trains, with_party

CROSSING = """
    ########b#######
    #ammmmmm       #
    ########X#######
"""
DASHING = """
    #########b######
    #########m######
    #########m######
    #ammmmmm       #
    ######### ###X##
"""


def scramble(picture, **options):
    return seated(picture, PartyMode.SCRAMBLE, **options)


def test_crossing_a_train_takes_the_moths_behind_that_point():
    play = Play(scramble(CROSSING), "108R", "").then("", "12D")
    assert trains(play) == [3, 3]
    assert [(event.seat, event.victim, len(event.moths)) for event in play.happened(Stole)] == [(1, 0, 3)]


def by_dash(picture=DASHING, **fields):
    return with_party(scramble(picture, dash_moths=2), steals_by_dash=True, **fields)


def test_a_dash_through_a_train_takes_all_of_it_and_a_touch_takes_none():
    def after(last_steps):
        return Play(by_dash(), "108R", "24D").then("", last_steps)

    assert trains(after("12D")) == [6, 2]
    assert trains(robbed := after("1D! 11D")) == [0, 6]
    assert [(event.seat, event.victim, len(event.moths)) for event in robbed.happened(Stole)] == [(1, 0, 6)]


def test_a_dash_keeps_a_train_from_a_thief():
    assert not Play(by_dash(), "108R", "24D").then("4. 1R! 7R", "1D! 11D").happened(Stole)
    assert Play(by_dash(), "108R", "24D").then("4. 8R", "1D! 11D").happened(Stole)


def test_a_partners_train_is_not_taken():
    level = by_dash(DASHING.replace("X#", "Xc"), teams=(0, 0, 1))
    assert not Play(level, "108R", "24D", "").then("", "1D! 11D", "").happened(Stole)


def test_a_handicap_takes_its_share_of_what_that_seat_earns():
    level = with_party(scramble("#Xamm9 9mmb#"), handicaps=(30, 0))
    assert scores(Play(level, "36R", "36L")) == [210, 300]


def test_stolen_moths_cannot_be_taken_straight_back():
    play = Play(scramble("#X   ammm  b    #"), "36R", "").then("", "48L")
    assert trains(play) == [0, 3]
    assert trains(play.then("120.", "")) == [0, 3], "though the first flame stands on them"
    assert trains(play.then("40.", ""))[0] > 0


def test_flames_that_meet_head_on_swap_trains():
    assert trains(Play(scramble("#Xammm    m b#"), "84R", "84L")) == [1, 3]


def test_a_blazing_flame_keeps_its_train():
    level = scramble("#Xa*mmm  b  #", blaze_sparks=1)
    assert trains(Play(level, "48R 1.*", "").then("", "60L")) == [3, 0]


@pytest.mark.parametrize("lots", [(0, 1), (1, 0)])
def test_a_dead_heat_for_a_moth_goes_by_lot_on_level_scores(lots):
    assert trains(Play(scramble("#Xa m b#", lots=lots), "21R", "21L")) == [1 - lot for lot in lots]


@pytest.mark.parametrize(("picture", "behind"), [("#Xa$m b#", 1), ("#Xa m$b#", 0)])
def test_a_dead_heat_for_a_moth_goes_to_whoever_is_behind(picture, behind):
    taken = Play(scramble(picture), "21R", "21L").happened(Gathered)
    assert [event.seat for event in taken if event.loot is Loot.MOTH] == [behind]


@pytest.mark.parametrize("lots", [(0, 1), (1, 0)])
def test_a_dead_heat_for_a_theft_goes_by_lot(lots):
    level = scramble(CROSSING.replace("X#", "cX"), lots=(2, *lots))
    play = Play(level, "108R", "", "").then("", "10D", "10U")
    assert trains(play) == [3, *(3 - 3 * lot for lot in lots)]


def test_the_minotaur_hunts_the_longest_train_and_the_others_the_nearest_flame():
    play = Play(scramble("#Xmma          b  A  M#"), "24L 40.", "")
    ends = {event.hunter: event.found.route(event.heading)[-1] for event in play.happened(Searched)}
    assert ends == {0: cells(play)[0], 1: cells(play)[1]}


def test_a_caught_rival_is_soon_back_at_its_own_start_at_no_cost_to_the_others():
    play = Play(scramble("#Xb     a   M#", speed=1), "48R 30.", "12R")
    assert (play.happened(Caught), play.happened(Rekindled)) == ([Caught(0, 0)], [Rekindled(0)])
    assert cells(play) == [(0, 8), (0, 3)]
    assert (play.state.lives.lost, play.state.outcome) == (0, Outcome.UNFINISHED)


def test_one_flames_blaze_makes_the_hunters_harmless_to_all():
    play = Play(scramble("#X*a      bM  #", blaze_sparks=1, wake_ticks=20), "12L 1.*", "").then("10.", "")
    assert play.state.hunters[0].activity is Activity.FLEEING
    assert not play.then("", "60R").happened(Caught)


def test_the_lead_is_announced_when_it_changes_hands_and_nobody_leads_without_a_point():
    play = Play(scramble("#X*a b$*#"), "1.", "")
    assert leading_team(play.level, play.state.players) == ()
    play.then("12L", "").then("", "24R")
    assert (scores(play), play.happened(TookLead)) == ([10, 510], [TookLead(0), TookLead(1)])


def test_a_flame_that_has_just_come_back_cannot_be_robbed():
    play = Play(scramble("#X  b ma       M#", speed=1, safe_ticks=150), "96R 40.", "")
    assert play.happened(Rekindled) == [Rekindled(0)]
    assert trains(play.then("12L 12.", "").then("", "48R 12.")) == [1, 0], "though its rival crossed the moth"
    assert trains(play.then("150.", "").then("", "48L")) == [0, 1]
