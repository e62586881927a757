"""Doors and gates, and the events for whatever changed the world."""

from game.maze.grid import Side
from game.rules.events import DoorMoved, Froze, GateMoved, Thawed, WallsChanged
from game.rules.space import is_crossing
from game.rules.tick import Tick
from game.rules.world import World, with_ways


def lift_gates(tick: Tick) -> None:
    world = tick.world
    if any(tick.clock >= gate.until for gate in world.gates):
        standing = tuple(gate for gate in world.gates if tick.clock < gate.until)
        tick.world = with_ways(world._replace(gates=standing))


def swing_doors(tick: Tick) -> None:
    """Doors open and shut on a beat. One that is due to shut waits until its doorway is empty."""
    level, world = tick.level, tick.world
    if not level.doors:
        return
    swung = set[Side]()
    beats: dict[int, bool] = {}  # by phase, which many doors share
    for door in level.doors:
        side = door.side
        if (due_open := beats.get(door.phase_ticks)) is None:
            due_open = beats[door.phase_ticks] = level.door_beat(door, tick.clock)[0]
        if due_open != (side in world.shut_doors) or any(gate.side == side for gate in world.gates):
            continue
        if due_open or not _is_in_use(tick, side):
            swung.add(side)
            tick.events.append(DoorMoved(side, shut=not due_open))
    if swung:
        tick.world = with_ways(world._replace(shut_doors=world.shut_doors ^ swung))


def report_changes(tick: Tick, before: World) -> None:
    if tick.clock and tick.clock == tick.world.frozen_until:
        tick.events.append(Thawed())
    if tick.world is not before:
        report_world(tick, before)


def report_world(tick: Tick, before: World) -> None:
    """Found by comparing, so that no cause of a change can forget its event."""
    world, events = tick.world, tick.events
    if world is before:
        return
    if world.frozen_until > before.frozen_until:
        events.append(Froze())
    events += [GateMoved(gate.side, shut=False) for gate in before.gates if gate not in world.gates]
    events += [GateMoved(gate.side, shut=True) for gate in world.gates if gate not in before.gates]
    if world.walls is not before.walls:
        events.append(WallsChanged(world.walls.cells_unlike(before.walls)))


def _is_in_use(tick: Tick, side: Side) -> bool:
    return any(is_crossing(player.runner.at, side) and not player.is_out for player in tick.players) or any(
        is_crossing(hunter.at, side) for hunter in tick.hunters
    )
