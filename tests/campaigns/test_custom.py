import pytest

from game.campaigns.custom import bare_level, prove_if_possible, with_minotaur
from game.errors import InputError
from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import Maze
from game.rules.state import Outcome
from game.work import finish
from tests.support.big_levels import carved, furnished
from tests.support.drawn import drawn
from tests.support.mazes import one_long_corridor


def hunted(level):
    return finish(with_minotaur(level))


@pytest.mark.parametrize("seed", range(4))
def test_a_maze_with_loops_gets_a_minotaur_and_a_proof(seed):
    maze = Builder(14, 9, ALGORITHMS["kruskal"], Dice(seed), 1).finished()
    dealt = hunted(bare_level(maze, (0, 0), ((8, 13),)))
    assert (dealt.level.maze, len(dealt.level.hunters), dealt.remark) == (maze, 1, "")
    assert dealt.proof_replay().final_state().outcome is Outcome.WON


@pytest.mark.parametrize("seed", range(4))
def test_in_a_maze_without_loops_it_starts_behind_the_player(seed):
    maze = Maze.from_blocks(Builder(14, 9, ALGORITHMS["kruskal"], Dice(seed)).finished().tiles())
    dealt = hunted(bare_level(maze, (1, 1), ((17, 27),)))
    assert "behind you" in dealt.remark
    assert dealt.proof_replay().final_state().outcome is Outcome.WON


def test_a_bare_corridor_says_why_it_has_no_minotaur():
    dealt = hunted(drawn("#S        X#"))
    assert (dealt.level.hunters, len(dealt.proof)) == ((), 9 * 12)
    assert dealt.remark.startswith("No Minotaur")
    maze, first, last = one_long_corridor()
    assert "too long" in hunted(bare_level(maze, first, (last,))).remark


def test_a_designed_level_is_played_even_without_a_proof():
    dealt = finish(prove_if_possible(drawn("#S    M X#")))
    assert (dealt.proof, len(dealt.level.hunters)) == (None, 1)
    assert "impossible" not in dealt.remark


def test_the_nearest_goal_is_the_exit():
    assert bare_level(Maze.from_blocks(["0000000"]), (0, 2), ((0, 6), (0, 0))).exit == (0, 0)


@pytest.mark.parametrize(
    ("tiles", "goal", "cause"),
    [
        (["010"], (0, 2), "no path"),
        (["0"], (0, 0), "start is its goal"),
        (["0" * 25_001], (0, 5), "25,000 open cells"),
    ],
)
def test_a_maze_that_cannot_be_played_is_refused(tiles, goal, cause):
    with pytest.raises(InputError, match=cause):
        bare_level(Maze.from_blocks(tiles), (0, 0), (goal,))


def test_a_level_that_would_take_too_long_is_played_and_says_so():
    maze, first, last = one_long_corridor()
    dealt = finish(prove_if_possible(bare_level(maze, first, (last,))))
    assert (dealt.level.maze, dealt.proof) == (maze, None)
    assert "too long" in dealt.remark


def test_a_long_maze_with_a_spark_in_every_cell_keys_and_a_minotaur_is_proven():
    dealt = finish(prove_if_possible(furnished(carved(60), keys=5, hunters="minotaur")))
    assert dealt.proof_replay().final_state().outcome is Outcome.WON
