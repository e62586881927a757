"""Plays a proof's ticks through the real rules, and counts what each costs."""

from game.prover.effort import Effort, layer_cost, maze_cost
from game.prover.searches import Searches
from game.rules.events import Dashed, MothsArrived, Scattered, SparksReturned
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.space import CELL_UNITS
from game.rules.state import Activity, Command, State
from game.rules.step import step

_BARE_TICK_COST = 20
_HUNTER_COST = 16
_FLEEING_LAYERS = 40  # in the search for a refuge, or for a place to come back
_LAYS_LOOT = frozenset((Dashed, MothsArrived, Scattered, SparksReturned))


class Simulation:
    def __init__(self, level: Level, effort: Effort | None = None) -> None:
        self.level = level
        self.searches = Searches(effort)
        self.effort = self.searches.effort
        self.tick_cost = _least_tick_cost(level)
        self._layer_cost = layer_cost(level.maze)
        self._laying_cost = len(level.loot) + level.maze.open_count() * self._layer_cost // 2

    def step(self, before: State, command: Command) -> State:
        state, events = step(self.level, before, (command,), self.searches.chase)
        world, train = state.world, state.players[0].train
        cost = self.tick_cost + len(world.pits) + len(train.trail) // 50
        for hunter in state.hunters:
            cost += train.moths // 8
            if hunter.activity in (Activity.FLEEING, Activity.BURNT) or hunter.kind is HunterKind.THIEF:
                cost += _FLEEING_LAYERS * self._layer_cost // 2
        if state.queen:  # a strike searches the whole maze, and her every move a part of it
            cost += _FLEEING_LAYERS * self._layer_cost // 2
        if world.maze is not before.world.maze:
            sides = len(world.shut_doors) + 2 * len(world.turnstiles) + 4 * len(world.pits)
            cost += maze_cost(world.maze, sides)
        if world.water is not before.world.water:
            cost += 4 * self._layer_cost + len(world.water.shallows) // 50
        if state.loot is not before.loot and not _LAYS_LOOT.isdisjoint(map(type, events)):
            cost += self._laying_cost
        self.effort.spend(cost)
        return state


def _least_tick_cost(level: Level) -> int:
    """What every tick of this level costs, apart from its searches."""
    tuning, maze, hunters = level.tuning, level.maze, len(level.hunters)
    cost = _BARE_TICK_COST + len(level.doors) // 2 + len(level.turnstiles) // 4
    # Measuring a gap looks at every cell within its limit.
    cost += hunters * (_HUNTER_COST + 2 * (tuning.clear_units // CELL_UNITS) ** 2)
    cost += hunters * (hunters - 1) * (1 + 2 * (tuning.spacing_units // CELL_UNITS) ** 2) // 2
    for hunter in level.hunters:
        if hunter.kind is HunterKind.FLANKER:  # it follows the Minotaur's whole route
            cost += min(tuning.longest_flank_steps, maze.open_count()) // 8
        elif hunter.kind is HunterKind.BOSS:  # it looks down four lanes
            cost += (maze.width + maze.height) // 2
    return cost
