"""More than one player in one level."""

from game.formats.replay_file import dump_replay, load_replay
from game.maze.grid import RIGHT
from game.rules.events import Caught, Escaped, ExitOpened, Gathered, Searched
from game.rules.level import Door
from game.rules.loot import Loot
from game.rules.state import Outcome
from tests.support.drawn import Play, drawn, in_cells


def places(play):
    return [in_cells(player.runner.at) for player in play.state.players]


def test_two_seats_share_the_keys_and_either_wins_for_both():
    play = Play(drawn("#K*S$K X#"), "24L 24.", "48R")
    assert places(play) == [(0, 1), (0, 7)]
    assert [(event.seat, event.loot) for event in play.happened(Gathered)] == [
        (0, Loot.SPARK),
        (1, Loot.GEM),
        (0, Loot.KEY),
        (1, Loot.KEY),
    ]
    assert (play.happened(ExitOpened), play.happened(Escaped)) == ([ExitOpened(1)], [Escaped(1)])
    assert [player.score.points for player in play.state.players] == [260, 1750]
    assert (play.state.outcome, play.state.points) == (Outcome.WON, 2010)


def test_loot_goes_to_one_seat_only():
    play = Play(drawn("#S$  X#"), "24R", "24R")
    assert (len(play.happened(Gathered)), play.state.gems) == (1, 1)


def test_each_seat_holds_and_uses_its_own_item():
    play = Play(drawn("#fSg X#"), "12L 1.!", "12R")
    assert [player.item for player in play.state.players] == [None, Loot.GATE]
    assert play.state.is_frozen()


def test_either_seats_first_move_starts_the_clock():
    assert Play(drawn("#S  X#"), "20.", "15. 5R").state.clock == 5


def test_a_hunter_goes_for_the_nearer_seat_and_then_for_the_one_that_is_left():
    play = Play(drawn("#X    S      M#"), "36L 25.", "24R")
    assert play.happened(Searched)[-1].found.route(RIGHT)[-1] == (0, 8)
    play.then("130.", "")
    assert (play.happened(Caught), play.state.outcome) == ([Caught(1, 0)], Outcome.UNFINISHED)
    assert play.happened(Searched)[-1].found.route(RIGHT)[-1] == (0, 3)
    play.then("200.", "200L")
    assert (play.happened(Caught)[-1], play.state.outcome) == (Caught(0, 0), Outcome.CAUGHT)
    assert places(play)[1] == (0, 8), "a caught flame stays where it fell"


def test_a_door_waits_for_any_seat():
    level = drawn("#S    X#", doors=(Door(((0, 3), RIGHT)),))
    assert Play(level, "", "24R 90. 11R").state.world.maze.can_go((0, 3), RIGHT)


def test_a_replay_holds_every_seat():
    play = Play(drawn("#K*S$K X#"), "24L 24.", "48R")
    assert load_replay(dump_replay(play.replay())).final_state() == play.state
