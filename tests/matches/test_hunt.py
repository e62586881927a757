"""Bot meets bot."""

import pytest

from game import api
from game.formats.replay_file import read_replay
from game.maze.search import breadth_first
from game.rules.space import nearest_cell

HUNT = api.start_hunt(seed=7)


def way_to_flame(hunt):
    state = hunt.run.state
    flame, minotaur = (nearest_cell(player.runner.at) for player in state.players)
    way = breadth_first(state.world.maze, flame, minotaur).first_step(state.hunters[0].heading)
    return way and way.name.lower()


def test_the_minotaur_moves_only_as_its_program_steers():
    hunt = HUNT.clone()
    lair = hunt.observe()["enemies"][0]
    hunt.step(ticks=120)
    assert hunt.observe()["enemies"][0] == lair
    assert hunt.step(minotaur=hunt.legal_moves("minotaur")[0], lunge=True, ticks=3) == ["lunged"]
    seen = hunt.observe()
    assert lair != seen["enemies"][0] == seen["players"][1]
    assert seen["charge"][1] < 1


def test_a_minotaur_that_catches_the_flame_wins_and_the_round_is_a_replay(tmp_path):
    hunt = HUNT.clone()
    hunt.step(hunt.legal_moves("flame")[0])
    while hunt.outcome == "unfinished":
        hunt.step(minotaur=way_to_flame(hunt), ticks=4)
    flame, minotaur = hunt.observe()["scores"]
    assert minotaur > flame
    hunt.save(tmp_path / "hunt")
    assert read_replay(tmp_path / "hunt").final_state().points == flame + minotaur


def test_a_player_must_be_named():
    with pytest.raises(api.InputError, match='"flame" and "minotaur"'):
        HUNT.legal_moves("fox")
