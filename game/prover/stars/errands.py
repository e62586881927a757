"""Where a proof wants to go next: the goal's own targets, and whatever the third star takes."""

from game.maze.grid import Cell, beside
from game.rules.goals import GOALS, is_exit_open, needs_blaze, targets
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.space import CELL_UNITS, gap, nearest_cell
from game.rules.state import Hunter, State

_SHORT_TRAIN_MOTHS = 4
_CHASE_UNITS = 4 * CELL_UNITS
_LAST_CHASE_TICKS = 50  # any later in a blaze, and the chase would end beside a hunter


def errands(level: Level, state: State) -> list[Cell]:
    if level.boss:  # a fight's own targets bring its star's train
        return targets(level, state)
    if state.players[0].blaze.ticks_left and (quarry := _things_to_burn(level, state)):
        return quarry
    if level.goal is GoalKind.BOSS and needs_blaze(level, state.tally):
        return targets(level, state)
    if state.queen and state.queen.is_following:
        return targets(level, state)
    if _lacks_star_train(level, state):
        wanted = state.lying(Loot.MOTH)
    elif level.goal is GoalKind.THIEF and state.tally.longest_train < level.star_train:
        wanted = _unlit_lanterns(level, state) or targets(level, state)
    else:
        wanted = targets(level, state)
    return wanted + _sparks_at_hand(state)


def lanterns_to_pass_by(level: Level, state: State) -> list[Cell]:
    """An unlit lantern or the open exit would take a train that is still too short for the star."""
    if level.boss:
        return level.boss.avoided(level, state, state.players[0])
    if not state.players[0].train.moths or not _lacks_star_train(level, state):
        return []
    if GOALS[level.goal].refuses_short_trains and state.players[0].train.moths < max(state.tally.needs):
        return []
    return _unlit_lanterns(level, state) + [level.exit] * is_exit_open(level, state.tally)


def is_quarry(hunter: Hunter) -> bool:
    """Whether burning it now would advance the level."""
    return hunter.kind.is_goal and hunter.can_burn


def would_burn_a_hedge(state: State) -> bool:
    """One, if it comes handy. The other twists get used without trying."""
    return bool(state.world.hedges) and not state.tally.twists_used


def is_beside_hedge(state: State) -> bool:
    return nearest_cell(state.players[0].runner.at) in _beside_hedges(state)


def _things_to_burn(level: Level, state: State) -> list[Cell]:
    player = state.players[0]
    if player.blaze.ticks_left < _LAST_CHASE_TICKS:
        return []
    near = [
        hunter
        for hunter in state.hunters
        if hunter.can_burn
        and gap(state.world.flame_maze, player.runner.at, hunter.at, _CHASE_UNITS) < _CHASE_UNITS
    ]
    cells = [nearest_cell(hunter.at) for hunter in list(filter(is_quarry, state.hunters)) or near]
    return cells or (_beside_hedges(state) if would_burn_a_hedge(state) else [])


def _lacks_star_train(level: Level, state: State) -> bool:
    return max(state.tally.longest_train, state.players[0].train.moths) < level.star_train


def _sparks_at_hand(state: State) -> list[Cell]:
    """Worth a step aside while the meter is not full and there is little to lose."""
    player = state.players[0]
    if player.has_full_meter or not player.stats.blaze_sparks or player.train.moths > _SHORT_TRAIN_MOTHS:
        return []
    near = state.world.maze.neighbours(nearest_cell(player.runner.at))
    return [cell for cell in near if state.loot.get(cell) is Loot.SPARK]


def _unlit_lanterns(level: Level, state: State) -> list[Cell]:
    return [lantern.cell for lantern, needs in zip(level.lanterns, state.tally.needs, strict=True) if needs]


def _beside_hedges(state: State) -> list[Cell]:
    return [cell for side in state.world.hedges for cell in (side[0], beside(*side))]
