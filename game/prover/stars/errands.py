"""Where a proof wants to go next: the goal's own targets, and whatever the third star takes."""

from game.maze.grid import Cell
from game.rules.goals import targets
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.space import CELL_UNITS, gap, nearest_cell
from game.rules.state import Mode, State

_SHORT_TRAIN_MOTHS = 4
_CHASE_UNITS = 4 * CELL_UNITS
_LAST_CHASE_TICKS = 50  # any later in a blaze, and the chase would end beside a hunter


def errands(level: Level, state: State) -> list[Cell]:
    if quarry := _hunters_to_burn(state):
        return quarry
    if _lacks_star_train(level, state):
        wanted = [cell for cell, loot in state.loot.items() if loot is Loot.MOTH]
    else:
        wanted = targets(level, state)
    return wanted + _sparks_at_hand(level, state)


def lanterns_to_pass_by(level: Level, state: State) -> list[Cell]:
    """An unlit lantern would take a train that is still too short for the star."""
    if not state.players[0].train.moths or not _lacks_star_train(level, state):
        return []
    return [lantern.cell for lantern, needs in zip(level.lanterns, state.tally.needs, strict=True) if needs]


def _lacks_star_train(level: Level, state: State) -> bool:
    return max(state.tally.longest_train, state.players[0].train.moths) < level.star_train


def _sparks_at_hand(level: Level, state: State) -> list[Cell]:
    """Worth a step aside while the meter is not full and there is little to lose."""
    player = state.players[0]
    if player.blaze.sparks == level.tuning.blaze_sparks or player.train.moths > _SHORT_TRAIN_MOTHS:
        return []
    beside = state.world.maze.neighbours(nearest_cell(player.runner.at))
    return [cell for cell in beside if state.loot.get(cell) is Loot.SPARK]


def _hunters_to_burn(state: State) -> list[Cell]:
    player = state.players[0]
    if player.blaze.ticks_left < _LAST_CHASE_TICKS:
        return []
    return [
        nearest_cell(hunter.at)
        for hunter in state.hunters
        if hunter.mode is not Mode.BURNT
        and gap(state.world.maze, player.runner.at, hunter.at, _CHASE_UNITS) < _CHASE_UNITS
    ]
