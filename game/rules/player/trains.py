"""The train of moths: how it follows the flame, and how a hunter breaks it. Moths never search."""

import math
from collections.abc import Iterator
from itertools import repeat

from game.maze.grid import Cell
from game.maze.search import indices_in, rings
from game.rules.events import Scattered
from game.rules.loot import Loot
from game.rules.rush.pace import flame_speed
from game.rules.space import CELL_UNITS, Point, gap, nearest_cell
from game.rules.state import Player, State, Train, from_fields
from game.rules.tick import Tick
from game.rules.tuning import Stats, Tuning

_WARNING_UNITS = CELL_UNITS * 5 // 2
_SPARE_MOTHS = 2  # the trail is kept this much longer than the train, for the next ones to fall in on
_CELLS_PER_SCATTERED_MOTH = 2
_FRESH_MOTH_STEPS = 7


def followed(stats: Stats, train: Train, at: Point) -> Train:
    """The train after its flame has moved one stride, to `at`."""
    moths, trail = train
    kept = trail[: (moths + _SPARE_MOTHS) * stride(stats)]
    return from_fields(Train, (moths, (at,) + kept))  # noqa: RUF005 (+ is quicker)


def moth_points(player: Player) -> tuple[Point, ...]:
    """Where each moth is, from the flame backwards. Those that the trail is too short for wait at its end."""
    train, apart = player.train, stride(player.stats)
    points = train.trail[apart : train.moths * apart + 1 : apart]
    return points + train.trail[-1:] * (train.moths - len(points))


def worth(stats: Stats, moths: int) -> int:
    """The nth moth pays n times the first."""
    return stats.moth_points * moths * (moths + 1) // 2


def is_whole(tuning: Tuning, player: Player) -> bool:
    """A long train that has paid for no dash is worth double. Moths alone are too easy to replace."""
    return 0 < tuning.whole_train_moths <= player.train.moths and not player.has_dashed


def first_in_danger(state: State, seat: int = 0) -> int | None:
    """The first moth that a hunter is close to by corridor. It and all behind it could be cut off."""
    moths = moth_points(state.players[seat])
    attackers = (hunter for hunter in state.hunters if hunter.is_attacking and not state.is_frozen())
    hunters = [hunter for hunter in attackers if _may_be_within(_WARNING_UNITS, hunter.at, moths)]
    for place, point in enumerate(moths if hunters else ()):
        for hunter in hunters:
            if gap(state.world.maze, point, hunter.at, _WARNING_UNITS) < _WARNING_UNITS:
                return place
    return None


def break_trains(tick: Tick) -> None:
    boss = tick.level.boss
    is_boss_harmless = boss and not boss.breaks_trains(tick)
    for seat in tick.seats:
        player = tick.players[seat]
        if not player.train.moths or player.dash_ticks_left or tick.clock < player.safe_until:
            continue
        for number, place in touches(tick.tuning, player, [hunter.at for hunter in tick.hunters]):
            hunter = tick.hunters[number]
            if hunter.is_attacking and not (is_boss_harmless and hunter.kind.is_boss):
                scatter(tick, seat, place, hunter.id)


def touches(tuning: Tuning, player: Player, points: list[Point]) -> Iterator[tuple[int, int]]:
    """For each point that touches the train: its number, and the place of the first moth that it touches."""
    (flame_row, flame_col), reach = player.runner.at, tuning.scatter_units
    # At its longest: a train stretches as its flame's strides do.
    top_speed_units = flame_speed(tuning, player.stats, max(tuning.top_pace, tuning.fever_pace))
    length = player.train.moths * stride(player.stats) * top_speed_units
    moths: tuple[Point, ...] = ()
    for number, point in enumerate(points):
        row, col = point
        if abs(row - flame_row) + abs(col - flame_col) > length + reach:
            continue
        if not _may_be_within(reach, point, moths := moths or moth_points(player)):
            continue
        # `reach` is under half a cell, so this cannot touch a moth through a wall.
        for place, moth in enumerate(moths):
            if abs(row - moth[0]) + abs(col - moth[1]) < reach:
                yield number, place
                break


def _may_be_within(units: int, point: Point, moths: tuple[Point, ...]) -> bool:
    """A quick test in a straight line. It has a unit to spare, so that rounding never decides anything."""
    return bool(moths) and min(map(math.dist, moths, repeat(point))) < units + 1


def scatter(tick: Tick, seat: int, kept: int, hunter_id: int | None) -> None:
    """All but the first `kept` moths flutter to free cells nearby, where they can be gathered again."""
    player = tick.players[seat]
    lost = moth_points(player)[kept:]
    if not lost:
        return
    cells = _perches(tick, nearest_cell(lost[0]), len(lost))
    tick.loot = tick.loot.with_laid(cells, Loot.MOTH)
    tick.players[seat] = player._replace(train=player.train._replace(moths=kept))
    tick.events.append(Scattered(seat, hunter_id, tuple(zip(lost, cells, strict=False))))


def _perches(tick: Tick, middle: Cell, count: int) -> list[Cell]:
    """Spread out where there is room, so that gathering them again takes time."""
    free: list[Cell] = []
    for cells in _free_cells_by_steps(tick, middle):
        free += cells
        if len(free) >= count * _CELLS_PER_SCATTERED_MOTH:
            return free[_CELLS_PER_SCATTERED_MOTH - 1 :: _CELLS_PER_SCATTERED_MOTH][:count]
    return free[-count:]


def settle_far_from(tick: Tick, middle: Cell, count: int) -> tuple[Cell, ...]:
    """A moth for each that was delivered or spent, so that none of that leaves too few to win.

    They settle well away, or one moth fetched again and again would light a lantern at no risk.
    """
    by_steps = list(_free_cells_by_steps(tick, middle))
    near = [cell for cells in by_steps[:_FRESH_MOTH_STEPS] for cell in cells]
    far = [cell for cells in by_steps[_FRESH_MOTH_STEPS:] for cell in cells]
    roosts = set(tick.level.moths)
    far.sort(key=lambda cell: cell not in roosts)
    cells = tuple((far + near[::-1])[:count])
    tick.loot = tick.loot.with_laid(cells, Loot.MOTH)
    return cells


def _free_cells_by_steps(tick: Tick, middle: Cell) -> Iterator[list[Cell]]:
    """Where a moth could rest, 0, 1, 2... steps away. Each moth in a train left one such cell behind it."""
    level, walls = tick.level, tick.world.walls
    taken = {level.exit, *level.lantern_numbers}
    for ring in rings(walls, [middle]):
        cells = (divmod(index, walls.width) for index in indices_in(ring))
        yield [cell for cell in cells if cell not in tick.loot and cell not in taken]


def stride(stats: Stats) -> int:
    """How many points of the trail lie between two moths."""
    return stats.moth_spacing_units // stats.run_speed_units or 1
