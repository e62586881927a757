from game.maze.grid import RIGHT
from game.rules.events import DoorMoved, GateMoved, ItemRefused, Searched, Thawed, WallsChanged
from game.rules.level import Door
from game.rules.loot import Loot
from game.rules.state import Outcome
from tests.support.drawn import Play, drawn

LOOP = """
    #########
    #M  Sg  #
    # ##### #
    #X      #
    #########
"""
WALLED = """
    #########
    #S h#  X#
    # ##### #
    #M      #
    #########
"""


def last_search(play):
    return play.happened(Searched)[-1].found


def test_only_one_item_is_held_and_the_other_stays_on_the_floor():
    play = Play(drawn("#Sfg  X#"), "36R")
    assert play.player.item is Loot.FROST
    assert play.then("1.! 12L").state.players[0].item is Loot.GATE


def test_the_button_does_nothing_with_empty_hands():
    assert Play(drawn("#S  X#"), "12R!").events == []


def test_a_gate_shuts_behind_the_player_and_reroutes_the_hunter_at_once():
    play = Play(drawn(LOOP), "24R 37.")
    assert last_search(play).distance == 5
    assert last_search(play.then("1.!")).distance == 11
    assert play.then("30L").at == (1, 6)
    assert play.player.item is None


def test_a_gate_lifts_after_four_seconds():
    play = Play(drawn("#Sg  X#"), "24R 1.! 239.")
    assert [event.shut for event in play.happened(GateMoved)] == [True]
    assert play.then("1. 24L").at == (0, 1)


def test_a_gate_stops_a_hunter_that_is_already_in_the_doorway():
    play = Play(drawn("#M Sg X#"), "24R 36. 79.")
    assert 4 < play.hunter()[1] < 4.5
    assert play.then("1.! 200.").state.outcome is Outcome.UNFINISHED


def test_after_a_corner_the_gate_shuts_the_way_the_player_came():
    level = drawn("""
        #####
        #X  #
        ##g##
        ##S##
    """)
    assert Play(level, "24U 2R 1R!").happened(GateMoved)[0].side[0] == (1, 2)


def test_after_turning_back_the_gate_does_not_cut_off_the_way_ahead():
    play = Play(drawn("#XSg    #"), "27R 1L 9. 1.!")
    assert play.happened(GateMoved)[0].side == ((0, 4), RIGHT)


def test_the_hammer_breaks_the_wall_faced_for_everyone():
    play = Play(drawn(WALLED, thin=True, speed=5), "70R")
    assert play.at == (0, 1)
    play.then("1R! 24R")
    assert play.happened(WallsChanged) == [WallsChanged(((0, 1), (0, 2)))]
    assert play.state.outcome is Outcome.WON
    assert last_search(play).maze.can_go((0, 1), RIGHT)


def test_the_hammer_digs_out_a_block():
    level = drawn("""
        ######
        #Sh#X#
        ######
    """)
    assert Play(level, "20R 1R! 30R").state.outcome is Outcome.WON


def test_the_hammer_is_kept_when_there_is_only_the_outer_wall_or_none():
    play = Play(drawn(WALLED, thin=True, speed=5), "12R 2U 1U! 6L 1L!")
    assert len(play.happened(ItemRefused)) == 2
    assert play.player.item is Loot.HAMMER


def test_frost_stops_hunters_for_three_seconds():
    play = Play(drawn("#XSf" + " " * 12 + "M#"), "1R 83.")
    before = play.hunter()
    assert play.then("1.! 179.").hunter() == before
    assert play.then("1.").hunter() != before
    assert play.happened(Thawed) == [Thawed()]


def with_door(picture, phase_ticks=0):
    return drawn(picture, doors=(Door(((0, 3), RIGHT), phase_ticks),))


def test_a_door_shuts_and_opens_on_its_beat():
    play = Play(with_door("#S    X#"), "1R 119. 100R")
    assert play.at == (0, 3)
    assert play.then("60R").state.outcome is Outcome.WON
    assert [event.shut for event in play.happened(DoorMoved)] == [True, False]


def test_a_door_that_starts_shut_is_shut_from_the_first_tick():
    assert Play(with_door("#  S  X#", 120), "30R").at == (0, 3)


def test_a_door_waits_for_whoever_is_in_the_doorway():
    play = Play(with_door("#S    X#"), "24R 90. 11R")
    assert play.happened(DoorMoved) == []
    assert play.then("1R").happened(DoorMoved) == [DoorMoved(((0, 3), RIGHT), shut=True)]
    assert play.at == (0, 4)


def test_a_door_holds_a_hunter_back_and_the_hammer_cannot_break_it():
    play = Play(with_door("#XSh   M#", 120), "12R 1R! 106R")
    assert play.state.outcome is Outcome.UNFINISHED
    assert last_search(play).distance is None
    assert play.player.item is Loot.HAMMER
