"""What the computer does about its queue of sleepers: keeps out of its way, and burns it when it is long."""

from game.computer.strengths import Skill
from game.maze.grid import Cell
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.rush.clock import ticks_left
from game.rules.rush.pace import flame_speed
from game.rules.space import CELL_UNITS, TICKS_PER_SECOND, nearest_cell
from game.rules.state import Command, State
from game.rules.world import Hazard

_SLEEPERS_PER_MOTH = 2  # it waits for a queue of so many times the train that it gathers
_LAST_BLAZE_TICKS = 4 * TICKS_PER_SECOND  # enough to burn a full queue


def queue_hazards(level: Level, state: State) -> tuple[Hazard, ...]:
    """Each cell of the trail, from when the head will reach it until the hindmost has left it."""
    queue, clock = state.rush.queue, state.clock
    if not queue.along:
        return ()
    speed_units = flame_speed(level.tuning, state.players[0].stats, state.rush.running_pace)
    return tuple(
        Hazard(
            "queue",
            (cell,),
            clock,
            max(min(queue.harmless_until), clock + (place * CELL_UNITS - queue.along[-1]) // speed_units),
            clock + ((place + 2) * CELL_UNITS - queue.along[0]) // speed_units,
        )
        for place, cell in enumerate(queue.trail)
    )


def wanted_for_queue(state: State, skill: Skill) -> list[Cell]:
    """Sleepers until there are enough, and then the sparks to burn them with."""
    if not _is_long(state, skill):
        return sorted(state.rush.asleep)
    return [] if state.players[0].has_full_meter else state.lying(Loot.SPARK)


def minding_queue(level: Level, state: State, skill: Skill, command: Command) -> Command:
    """With no way to go, it blazes, or else dashes through."""
    player = state.players[0]
    is_due = _is_long(state, skill) or ticks_left(level, state.clock) < _LAST_BLAZE_TICKS
    if player.can_blaze and (is_due or not command.held):
        return command._replace(blaze=True)
    if command.held:
        return command
    ways = state.world.flame_maze.ways_out(nearest_cell(player.runner.at))
    ways.sort(key=lambda way: way is not player.runner.heading)
    return Command(tuple(ways[:1]), action=player.can_dash)


def _is_long(state: State, skill: Skill) -> bool:
    return len(state.rush.queue.along) >= _SLEEPERS_PER_MOTH * skill.train
