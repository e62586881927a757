from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import networkx
import pytest

from game import api
from game.campaigns.catalogue import DESCENT
from game.campaigns.descent import deal as dealing
from game.campaigns.descent.curve import plan_for, size_of
from game.campaigns.descent.deal import next_candidate
from game.campaigns.descent.stages import STAGES
from game.formats.level_file import fingerprint
from game.rules import events
from game.rules.level import Difficulty, GoalKind
from game.rules.limits import check_level
from game.rules.loot import ITEMS, Loot
from game.rules.world import hedge_cell
from game.work import finish
from tests.bots.descent_players import Blind, Careful, play
from tests.campaigns.descent.flow import flow, zone_levels
from tests.campaigns.descent.sweep import checked_proof
from tests.support.drawn import Play, graph_of


@cache
def level_of(number, seed=7, difficulty=Difficulty.NORMAL):
    return finish(DESCENT.deal(DESCENT.origin(number, seed, difficulty))).level


def test_each_maze_is_larger_than_the_last_until_level_60():
    sizes = [size_of(number) for number in range(1, 61)]
    assert (sizes[0], sizes[29], sizes[59], size_of(9999)) == ((11, 7), (31, 16), (51, 26), (51, 26))
    assert all(a[0] * a[1] < b[0] * b[1] for a, b in pairwise(sizes))
    assert [(level_of(n).maze.width, level_of(n).maze.height) for n in (1, 2, 9)] == [
        sizes[0],
        sizes[1],
        sizes[8],
    ]


def test_the_thirty_proofs_earn_three_stars_and_last_15_to_25_minutes():
    seconds, faults = zip(*(checked_proof(DESCENT.origin(n, -3)) for n in range(1, 31)), strict=True)
    assert set(faults) == {None}
    assert max(each for number, each in enumerate(seconds, 1) if number % 6) <= 75
    assert 15 * 60 <= sum(seconds) <= 25 * 60


@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.HARD])
@pytest.mark.parametrize("number", [1, 3, 11, 22, 30, 34, 9999])
def test_other_difficulties_and_endless_levels_are_proven_too(number, difficulty):
    assert checked_proof(DESCENT.origin(number, 10**30, difficulty))[1] is None


@pytest.mark.parametrize("number", [*range(1, 61), 9999])
def test_every_row_gives_a_legal_level_in_one_piece_with_no_dead_end_and_lanterns_that_can_be_passed_by(
    number,
):
    origin = DESCENT.origin(number, 7)
    level = check_level(finish(next_candidate(plan_for(origin), origin, iter(range(30)))))
    graph = graph_of(level.maze)
    assert min(degree for _, degree in graph.degree) >= 2
    graph.remove_nodes_from(level.lantern_numbers)
    assert networkx.is_connected(graph)
    assert not set(level.loot.values()) & set(ITEMS)


@pytest.mark.parametrize("zone", range(5))
def test_the_corridors_flow(zone):
    turns_a_second, one_cell_straights, junctions = flow(zone_levels(zone), [3])
    assert (turns_a_second <= 1.5, one_cell_straights <= 0.15, junctions >= 0.12) == (True, True, True)


def test_thirty_levels_have_thirty_ideas_and_no_goal_comes_more_than_eight_times():
    assert len({stage.name for stage in STAGES}) == len({stage.idea for stage in STAGES}) == 30
    goals = Counter(stage.goal for stage in STAGES)
    assert (len(goals), max(goals.values())) == (7, 8)


def test_level_1_is_the_same_for_every_seed():
    assert replace(level_of(1, seed=8), origin=None) == replace(level_of(1), origin=None)


@pytest.mark.parametrize("pause", ["", "15.", "40."])
def test_a_newcomer_who_only_follows_the_moths_wins_level_1_uncaught(pause):
    play = Play(level_of(1), f" {pause} ".join(("36U", "120R", "72D", "120L")))
    assert (len(play.happened(events.Escaped)), play.happened(events.Caught)) == (1, [])


def test_every_sixth_level_is_a_boss_and_after_the_lessons_no_three_in_a_row_share_a_goal():
    goals = {number: DESCENT.goal_of(number) for number in range(1, 200)}
    assert all((goal is GoalKind.BOSS) == (number % 6 == 0) for number, goal in goals.items())
    assert all(len({goals[n], goals[n + 1], goals[n + 2]}) > 1 for n in range(2, 198))


@pytest.mark.parametrize(
    ("number", "event"), [(7, events.HedgeBurnt), (13, events.FloorFell), (19, events.Turned)]
)
def test_the_proof_of_a_zones_first_level_uses_its_twist(number, event):
    proof = finish(DESCENT.deal(DESCENT.origin(number, 7))).proof_replay()
    assert any(isinstance(each, event) for _, happened in proof.play() for each in happened)


@pytest.mark.parametrize(("loot", "shortest"), [(Loot.SPARK, 4), (Loot.MOTH, 3)])
def test_sparks_and_moths_lie_in_lines(loot, shortest):
    level = level_of(9)
    lines = networkx.connected_components(graph_of(level.maze).subgraph(level.cells_with(loot)))
    assert min(map(len, lines)) >= shortest


def test_level_2_has_one_bridge_and_brings_the_dash():
    assert [level_of(number).stats.dash_moths for number in (1, 2)] == [0, 2]
    assert [col for _, col in sorted(level_of(2).maze.open_cells())].count(level_of(2).maze.width // 2) <= 1


@pytest.mark.parametrize(("number", "axis"), [(7, 1), (10, 0), (37, 1)])
def test_a_level_that_is_about_a_long_hedge_has_it_on_every_seed(number, axis):
    for seed in range(8):
        origin = DESCENT.origin(number, seed)
        level = finish(next_candidate(plan_for(origin), origin, iter(range(30))))
        cells = {hedge_cell(level.maze, side) for side in level.hedges}
        assert max(Counter(cell[axis] for cell in cells).values()) >= 4, seed


def test_the_blaze_waits_for_the_third_level():
    has = [
        (bool(level_of(n).tuning.blaze_sparks), bool(level_of(n).cells_with(Loot.SPARK))) for n in (1, 2, 3)
    ]
    assert has == [(False, False), (False, False), (True, True)]


def test_difficulty_sets_the_hunters_speed_and_the_light():
    lit, dark = ([plan_for(DESCENT.origin(n, 1, difficulty)) for difficulty in Difficulty] for n in (13, 27))
    assert [plan.speed_percent - lit[1].speed_percent for plan in lit] == [-10, 0, 6]
    assert [plan.light_cells for plan in dark] == [6, 5, 4]


def test_even_on_hard_and_on_the_run_to_the_exit_the_hunters_are_slower_than_the_flame():
    plans = [plan_for(DESCENT.origin(number, 1, Difficulty.HARD)) for number in range(1, 91)]
    assert max(plan.speed_percent + plan.tuning.enrage_units for plan in plans) < 100


def test_a_plan_with_no_proof_is_eased_until_it_has_one(monkeypatch):
    monkeypatch.setattr(dealing, "plan_for", lambda origin: replace(plan_for(origin), speed_percent=190))
    assert finish(DESCENT.deal(DESCENT.origin(2, 1))).level.hunters[0].speed_units < 190


# Friends share a level by its seed and edition, so a change here must come with a new edition.
CATALOGUE = {
    1: "339f2e116c1c7d64",  # lanterns, drawn by hand
    4: "18f2d09f4ba84138",  # thief
    5: "2dfea4163aee6c78",  # flood
    6: "58496eeedcf00068",  # Brinehorn
    7: "0633e160385065e5",  # lanterns, among hedges
    8: "99264e8ba36edd35",  # queen
    9: "6feb6806733de5e5",  # beacon
    13: "5003520375076b0e",  # lanterns, among cracks
    20: "4cac4004375e89ee",  # vigil, among doors and turnstiles
    30: "f44ee0e291669617",  # Asterion, in the dark
}


@pytest.mark.parametrize("number", CATALOGUE)
def test_a_seed_gives_the_same_level_everywhere_under_one_edition(number):
    assert (DESCENT.edition, fingerprint(level_of(number))) == (2, CATALOGUE[number])


def test_care_beats_blindness():
    careful, blind = (
        [play(api.start("descent", level=3, seed=seed), bot(seed)) for seed in range(6)]
        for bot in (Careful, Blind)
    )
    assert sum(result.won for result in careful) >= 5
    assert sum(each.events["caught"] for each in blind) >= 2 * sum(each.events["caught"] for each in careful)
