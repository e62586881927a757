from game import api
from game.bots.worker import computer_result
from game.computer.strengths import Strength


def test_the_fierce_player_does_not_mirror_a_hunter_for_ever():
    match = api.start("descent", level=2, seed=101)
    assert computer_result(match, Strength.FIERCE, 101, max_ticks=3600).outcome == "won"
