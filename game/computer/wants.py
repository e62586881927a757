"""Where the computer wants its flame to go."""

from game.computer.cutting import cuts, worth_robbing
from game.computer.queues import wanted_for_queue
from game.computer.strengths import Skill
from game.maze.grid import Cell
from game.maze.search import bits, breadth_first, spread
from game.rules.goals import is_exit_open, targets
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.rush.clock import COUNTDOWN_TICKS, ticks_left
from game.rules.rush.pace import cell_ticks
from game.rules.space import nearest_cell
from game.rules.state import Player, State

_NEAR_STEPS = 8  # a hunter this near will soon cut a long train
_TRAIN_WORTH_KEEPING = 7
_SPARE_MOVES = 20  # for getting round hunters, on the last run to a lantern
_LONGEST_SAFE_TRAIN = 8  # among thieves
_CLAIM_STEPS = 14


def wanted(level: Level, state: State, seat: int, skill: Skill) -> tuple[list[Cell], list[Cell]]:
    """The cells to make for, and the lanterns to pass by because the train is still short."""
    if not level.rules.is_timed:
        avoided = level.boss.avoided(level, state, state.players[seat]) if level.boss else []
        return _in_descent(level, state, seat), avoided
    moths, lanterns = state.players[seat].train.moths, list(level.lantern_numbers)
    resting = state.lying(Loot.MOTH)
    enough = min(skill.train, _LONGEST_SAFE_TRAIN) if _is_scramble(level) else skill.train
    if moths >= enough or (moths and (not resting or _is_last_call(level, state, seat))):
        return lanterns, []
    if moths >= _TRAIN_WORTH_KEEPING and _is_hunter_near(state, seat):
        return lanterns, []
    cells = _theft(level, state, seat, skill.foresight_steps) or _own_share(state, seat, resting)
    if level.sleepers:
        cells = [*cells, *wanted_for_queue(state, skill)]
    return cells or lanterns, lanterns if moths else []


def _in_descent(level: Level, state: State, seat: int) -> list[Cell]:
    """A partner's ember comes first, unless the open exit is nearer."""
    cells = targets(level, state, seat)
    embers = [nearest_cell(player.runner.at) for player in state.players if player.is_out]
    if is_exit_open(level, state.tally):
        return cells + embers
    if embers or not level.lanterns or state.lying(Loot.MOTH) or state.players[seat].train.moths:
        return embers or _own_share(state, seat, cells)
    partners = [nearest_cell(player.runner.at) for player in _others(state, seat)]
    return partners if partners and cells[0] in level.lantern_numbers else cells  # they have every moth


def _own_share(state: State, seat: int, cells: list[Cell]) -> list[Cell]:
    """Those that no other flame is nearer to, if there are any."""
    others, maze = _others(state, seat), state.world.walls
    if not others:
        return cells
    mine = bits(maze, [nearest_cell(state.players[seat].runner.at)])
    theirs = bits(maze, (nearest_cell(player.runner.at) for player in others))
    for _ in range(_CLAIM_STEPS):
        mine |= spread(maze, mine) & ~theirs
        theirs |= spread(maze, theirs) & ~mine
    return [cell for cell in cells if not theirs >> maze.index(cell) & 1] or cells


def _theft(level: Level, state: State, seat: int, most_steps: int) -> list[Cell]:
    """Where to get at the train that gains most for the run, if that beats gathering."""
    here = nearest_cell(state.players[seat].runner.at)
    gains = {
        cut.cell: rival.train.moths / cut.steps
        for rival in worth_robbing(level, state, seat)
        for cut in cuts(level, state.world.flame_maze, here, rival, most_steps)
        if 0 < cut.steps <= rival.train.moths
    }
    return [max(gains, key=gains.__getitem__)] if gains else []


def _is_scramble(level: Level) -> bool:
    return level.rules.has_rivals and level.minotaur_seat is None


def _others(state: State, seat: int) -> list[Player]:
    return [player for other, player in enumerate(state.players) if other != seat and not player.is_out]


def _is_hunter_near(state: State, seat: int) -> bool:
    here, maze = nearest_cell(state.players[seat].runner.at), state.world.maze
    hunters = (nearest_cell(hunter.at) for hunter in state.hunters if hunter.is_attacking)
    return any(breadth_first(maze, here, cell, limit=_NEAR_STEPS).distance is not None for cell in hunters)


def _is_last_call(level: Level, state: State, seat: int) -> bool:
    left = ticks_left(level, state.clock)
    if left > COUNTDOWN_TICKS:
        return False
    here = nearest_cell(state.players[seat].runner.at)
    steps = min(
        breadth_first(state.world.walls, lantern.cell, here).distance or 0 for lantern in level.lanterns
    )
    return left <= (steps + _SPARE_MOVES) * cell_ticks(
        level.tuning, state.players[0].stats, state.rush.running_pace
    )
