"""One tick of the game.

`step` is a pure function of a level, a state and a command for each seat. It knows no clock, screen or
random source, so play, replays, proofs, ghosts and bots differ only in where commands come from.
"""

from collections.abc import Sequence

from game.maze.search import breadth_first
from game.rules.bosses.fight import run_fight
from game.rules.charms.phases import answer_events, run_charms
from game.rules.events import Event
from game.rules.goal_phases.climb import climb
from game.rules.goal_phases.queen import lead_queen, strike_queen
from game.rules.goal_phases.vigil import keep_vigil
from game.rules.hunters.encounters import meet_hunters
from game.rules.hunters.phase import run_hunters
from game.rules.hunters.tactics import Searcher
from game.rules.level import GoalKind, Level
from game.rules.party.minotaur import steer_minotaur
from game.rules.party.phase import meet_players
from game.rules.player.blaze import burn_down, return_sparks
from game.rules.player.commands import move_players, press_buttons
from game.rules.player.exits import open_exit, reach_exit
from game.rules.player.gathering import gather_loot
from game.rules.player.lanterns import pass_lanterns
from game.rules.player.lives import douse_flames, ends_wait, rekindle
from game.rules.player.trains import break_trains
from game.rules.rush.clock import call_time
from game.rules.rush.pace import keep_pace
from game.rules.rush.renewal import renew_halves
from game.rules.sleepers.fuse import run_fuse
from game.rules.sleepers.phase import run_sleepers
from game.rules.state import UNFINISHED, Command, State
from game.rules.tick import Tick
from game.rules.twists.barriers import lift_gates, report_changes, swing_doors
from game.rules.twists.cracks import shift_slabs
from game.rules.twists.hedges import burn_hedges
from game.rules.twists.water import raise_water

_GOAL_PHASES = {  # before the hunters move
    GoalKind.VIGIL: keep_vigil,
    GoalKind.QUEEN: lead_queen,
    GoalKind.CLIMB: climb,
    GoalKind.RUSH: renew_halves,
}
_GOAL_MEETINGS = {GoalKind.QUEEN: strike_queen, GoalKind.BOSS: run_fight}  # after they have met the flames


def step(
    level: Level, state: State, commands: Sequence[Command], search: Searcher = breadth_first
) -> tuple[State, list[Event]]:
    """`search` is the hunters' breadth-first search; a prover passes one that remembers its answers."""
    if state.outcome is not UNFINISHED:
        return state, []
    if state.lives.is_waiting:
        if not ends_wait(state, commands):
            return state._replace(tick=state.tick + 1), []
        state = state._replace(lives=state.lives._replace(is_waiting=False))
    tick = Tick(level, state)
    move_players(tick, commands)
    if level.sleepers:
        run_fuse(tick, commands[0])
    rekindle(tick)
    burn_down(tick)
    if tick.world.gates:
        lift_gates(tick)
    press_buttons(tick, commands)
    burn_hedges(tick)
    gather_loot(tick)
    return_sparks(tick)
    pass_lanterns(tick)
    if goal_phase := _GOAL_PHASES.get(level.goal):
        goal_phase(tick)
    open_exit(tick)
    if level.doors or tick.world.cracks or level.breach:
        swing_doors(tick)
        shift_slabs(tick)
        raise_water(tick)
    if level.minotaur_seat is None:
        run_hunters(tick, search)
    else:
        steer_minotaur(tick, level.minotaur_seat, commands[level.minotaur_seat])
    report_changes(tick, state.world)
    if not reach_exit(tick):  # first, so that a dead heat at the exit goes to the player
        if level.charms:
            run_charms(tick)
        meet_hunters(tick)
        if level.sleepers:
            run_sleepers(tick)
        if goal_meeting := _GOAL_MEETINGS.get(level.goal):
            goal_meeting(tick)
        if tick.world.water.deep:
            douse_flames(tick)
        break_trains(tick)
        if len(commands) > 1:
            meet_players(tick, state)
        if level.charms:
            answer_events(tick)
    if level.rules.has_pace:
        keep_pace(tick)
    if level.rules.is_timed:
        call_time(tick)
    return tick.state(), tick.events
