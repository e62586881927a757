"""Doors open and shut on a beat. One that is due to shut waits until its doorway is empty."""

from game.rules.events import DoorMoved, Event
from game.rules.level import Level
from game.rules.space import is_crossing
from game.rules.state import Hunter, Runner, World


def swing_doors(
    level: Level, ground: World, runner: Runner, hunters: tuple[Hunter, ...], clock: int, events: list[Event]
) -> World:
    opened, shut = [], []
    beats: dict[int, bool] = {}  # by phase, which many doors share
    for door in level.doors:
        side = door.side
        if (due_open := beats.get(door.phase_ticks)) is None:
            due_open = beats[door.phase_ticks] = level.door_beat(door, clock)[0]
        if due_open == ground.maze.can_go(*side) or any(gate.side == side for gate in ground.gates):
            continue
        if due_open:
            opened.append(side)
        elif is_crossing(runner.at, side) or any(is_crossing(hunter.at, side) for hunter in hunters):
            continue
        else:
            shut.append(side)
        events.append(DoorMoved(side, shut=not due_open))
    if not opened and not shut:
        return ground
    return ground._replace(maze=ground.maze.with_sides(opened=opened, shut=shut))
