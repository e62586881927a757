"""The gate, the hammer and the frost. Each returns the changed ground, or None if it cannot be used."""

from collections.abc import Callable

from game.maze.grid import OPPOSITE, Side, beside
from game.rules.events import Event, Froze, GateMoved, ItemRefused, Thawed, WallBroken
from game.rules.level import Level, Loot
from game.rules.space import nearest_cell, side_of
from game.rules.state import Gate, Inventory, Runner, World


def use_item(
    level: Level, ground: World, haul: Inventory, runner: Runner, clock: int, events: list[Event]
) -> tuple[World, Inventory]:
    if haul.item is None:
        return ground, haul
    changed = USES[haul.item](level, ground, runner, clock, events)
    if changed is None:
        events.append(ItemRefused())
        return ground, haul
    return changed, haul._replace(item=None)


def wear_off(ground: World, clock: int, events: list[Event]) -> World:
    if clock and clock == ground.frozen_until:
        events.append(Thawed())
    for gate in ground.gates:
        if clock >= gate.until:
            events.append(GateMoved(gate.side, shut=False))
            standing = tuple(other for other in ground.gates if other is not gate)
            ground = ground._replace(maze=ground.maze.with_sides(opened=[gate.side]), gates=standing)
    return ground


def hammer_target(level: Level, ground: World, runner: Runner) -> Side | None:
    """The inner wall that the player pushes against or faces. Doors and gates are not walls."""
    cell = nearest_cell(runner.at)
    last_row, last_col = level.maze.height - 1, level.maze.width - 1
    for way in (*runner.held, runner.heading):
        row, col = beyond = beside(cell, way)
        is_rim = level.maze.blocks and not (0 < row < last_row and 0 < col < last_col)
        if not level.maze.contains(beyond) or is_rim or level.maze.can_go(cell, way):
            continue
        if not ground.maze.can_go(cell, way) and all(
            gate.side != side_of(cell, way) for gate in ground.gates
        ):
            return cell, way
    return None


def _drop_gate(level: Level, ground: World, runner: Runner, clock: int, events: list[Event]) -> World | None:
    cell = nearest_cell(runner.at)
    for way in (runner.came_from, OPPOSITE[runner.heading]):
        if way and way is not runner.heading and ground.maze.can_go(cell, way):
            gate = Gate(side_of(cell, way), clock + level.tuning.gate_ticks)
            events.append(GateMoved(gate.side, shut=True))
            return ground._replace(maze=ground.maze.with_sides(shut=[gate.side]), gates=(*ground.gates, gate))
    return None


def _swing_hammer(
    level: Level, ground: World, runner: Runner, clock: int, events: list[Event]
) -> World | None:
    side = hammer_target(level, ground, runner)
    if side is None:
        return None
    events.append(WallBroken(side))
    if ground.maze.blocks:
        return ground._replace(maze=ground.maze.with_block(beside(*side), solid=False))
    return ground._replace(maze=ground.maze.with_sides(opened=[side]))


def _cast_frost(level: Level, ground: World, runner: Runner, clock: int, events: list[Event]) -> World | None:
    events.append(Froze())
    return ground._replace(frozen_until=clock + level.tuning.frost_ticks)


USES: dict[Loot, Callable[[Level, World, Runner, int, list[Event]], World | None]] = {
    Loot.GATE: _drop_gate,
    Loot.HAMMER: _swing_hammer,
    Loot.FROST: _cast_frost,
}
