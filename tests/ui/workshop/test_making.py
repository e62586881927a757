"""A maker draws a level of each goal from an empty board, and plays it, all through the real loop."""

from dataclasses import replace

import pytest

from game.campaigns.custom import prove_if_possible
from game.formats.level_file import load_level
from game.rules.bosses.kinds import BOSSES
from game.rules.charms.catalogue import CHARMS
from game.rules.level import GoalKind
from game.rules.limits import check_level
from game.rules.state import Outcome
from game.ui.workshop.model.fights import place_boss
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.model.mending import mended
from game.ui.workshop.model.things import half_cell_of
from game.work import finish
from tests.support import party

ROOMS = """
    Smmmmm ? X
     ##%## ##
     ## ## ##
    ...... x M
"""
SIGNS = {
    **{GoalKind.LANTERNS: "4", GoalKind.VIGIL: "V", GoalKind.BEACON: "B", GoalKind.QUEEN: "Q"},
    **{GoalKind.THIEF: "T", GoalKind.FLOOD: " ", GoalKind.KEYS: "K", GoalKind.CLIMB: " "},
}


def proof_wins(deal):
    return deal.proof_replay().final_state().outcome is Outcome.WON


def drawn(maker, goal):
    maker.draw(ROOMS.replace("?", SIGNS[goal]))
    match goal:
        case GoalKind.BEACON:
            assert maker.status()[0] == "The beacon needs more moths than the level has: 12, not 5"
            maker.set_number("Beacon", (0, 7), 5)
        case GoalKind.VIGIL:
            maker.set_rules({"Dawn": "5.0 s"})
        case GoalKind.THIEF:
            maker.set_rules({"Blaze takes": "5 sparks"})
        case GoalKind.FLOOD:
            maker.place("Flood", (2, 0))
        case GoalKind.CLIMB:
            maker.place("Start", (3, 8))
            maker.place("Erase", (3, 9))
            maker.place("Climb", (0, 0))


@pytest.mark.parametrize("goal", SIGNS, ids=lambda goal: goal.value)
def test_each_goal_is_drawn_proven_and_saved(maker, goal):
    drawn(maker, goal)
    level = maker.level
    assert (level.goal, len(level.hedges), level.cracks, level.tuning.dash_moths) == (goal, 2, ((3, 7),), 2)
    assert maker.status()[1].startswith("Winnable")
    assert proof_wins(maker.editor.checks.proving.result)
    assert load_level(maker.save("mine").read_bytes()) == level


def test_a_level_gets_its_details_and_is_won_with_them(maker):
    drawn(maker, GoalKind.LANTERNS)
    maker.set_details(Title=" First  try", Author="Zoë", Zone="The Crypt", Lives="1")
    maker.set_rules({"Hunters’ speed": "64%", "Flame’s speed": "120%"})
    maker.choose_charms(name := next(iter(CHARMS)))
    maker.take_medals_from_proof()
    proving, ticks = maker.editor.checks.proving, maker.editor.checks.proof_ticks
    level = load_level(maker.save("mine").read_bytes())
    assert (level.title, level.author, level.theme, level.lives) == ("First try", "Zoë", "crypt", 1)
    assert (level.hunters[0].speed_units, level.stats.run_speed_units) == (64, 120)
    assert level.charms == proving.result.level.charms == ((CHARMS[name],),)
    assert ticks <= level.medal_ticks[0] < ticks + 6 < level.medal_ticks[1] < level.medal_ticks[2]
    maker.press("Play")
    maker.until("level")
    assert replace(maker.scene.run.level, par_ticks=0) == level
    assert maker.scene.run.state.lives.left == 1
    maker.win()


def test_typed_medals_keep_their_order_and_a_bad_time_is_refused(maker):
    maker.set_medals(10, "12,5", 11)
    assert maker.level.medal_ticks == (600, 660, 660)
    maker.press("Details")
    maker.choose("Medals", "Gold")
    for bad in "1.2.3", "0", "3601":
        maker.answer(bad)
        assert (maker.name, maker.level.medal_ticks[0]) == ("text", 600)


def test_no_charm_with_a_hardship_is_offered_and_a_seventh_is_refused(maker):
    names = [name for name, charm in CHARMS.items() if not charm.hardship]
    maker.choose_charms(*names[:7], names[0])
    assert [charm.name for charm in maker.level.build_of(0)] == names[1:6]
    maker.press("Details")
    maker.choose("Charms")
    assert sorted(charm.name for row in maker.scene.rows for charm in row) == sorted(names)


@pytest.mark.parametrize("name", BOSSES)
def test_each_boss_comes_with_a_fight_that_is_won_even_on_an_empty_board(name):
    maze = MazeSpec(1, has_corridors=True).empty_grid()
    fight = check_level(mended(place_boss(name, maze, half_cell_of((0, 10))), maze))
    assert (fight.boss.name, fight.tuning) == (name, fight.descent_tuning)
    assert proof_wins(finish(prove_if_possible(fight)))


def test_a_bosses_parts_are_moved_and_what_it_lacks_is_said(maker):
    maker.begin(21, 12, seed=3)
    maker.place("Old Bramble", (5, 10))
    maker.stroke("Move", (5, 10), (5, 8), (6, 6))
    assert check_level(maker.level).boss.trunk == (6, 6)
    maker.place("Wall", maker.level.boss.ring[0])
    assert maker.status()[0] == "Old Bramble needs a corridor all round its trunk, 2 cells out"
    maker.place("Slagjaw", (5, 10))
    maker.stroke("Move", (5, 10), (4, 12))
    maker.set_rules({"Furnace needs": "8 moths", "Last turnstiles": "Top right"})
    boss = check_level(maker.level).boss
    assert (boss.furnace, boss.corner, boss.feed_moths) == ((4, 12), (1, 15), 8)
    maker.place("Erase", maker.level.hunters[0].cell)
    assert (maker.level.boss, maker.level.tuning) == (None, maker.level.descent_tuning)
    assert maker.editor.checks.steps > 10


def test_a_drawn_arena_is_played_as_a_rush_and_so_is_any_level_with_a_lantern(maker):
    maker.draw(ROOMS.replace("?", "4"))
    maker.press("More")
    maker.choose("Play as a Rush")
    maker.until("level")
    assert maker.scene.run.level.rules.is_timed
    maker.tap("pause")
    maker.choose("Leave this maze")
    maker.place("Arena", (0, 7))
    maker.place("Sleeper", (1, 6))
    maker.press("Play")
    maker.until("level")
    assert (maker.scene.run.level, maker.level.sleepers) == (maker.level, ((1, 6),))
    assert maker.level.rules.is_timed


def test_a_party_of_four_plays_in_the_smallest_drawn_arena(maker):
    maker.begin(3, 3)
    maker.press("More")
    maker.choose("Play in a party")
    assert (maker.name, maker.editor.message) == ("workshop", "An arena needs at least one lantern.")
    maker.place("Lantern", (0, 2))
    maker.place("Moth", (2, 0))
    maker.press("More")
    maker.choose("Play in a party")
    pads = party.seated_pads(maker, 4)
    party.press(maker, pads[0], "start")
    maker.until("level")
    assert (maker.scene.run.level.maze, len(maker.scene.run.state.players)) == (maker.level.maze, 4)


def test_an_exit_behind_a_hedge_is_in_reach_once_there_are_sparks_for_a_blaze(maker):
    maker.draw("S...._%_X" + "\n#########" * 4)
    assert maker.status()[0] == "The exit cannot be reached"
    maker.set_rules({"Blaze takes": "4 sparks"})
    assert (maker.status()[0], maker.editor.checks.walled_off) == ("The exit is 8 steps away", [])
