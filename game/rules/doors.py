"""Doors open and shut on a beat. One that is due to shut waits until its doorway is empty."""

from game.rules.events import DoorMoved, Event
from game.rules.level import Door, Level, Tuning
from game.rules.space import is_crossing
from game.rules.state import Ground, Hunter, Runner


def door_beat(tuning: Tuning, door: Door, clock: int) -> tuple[bool, int]:
    """Whether the door is due to be open, and the ticks left until that changes."""
    period = tuning.door_open_ticks + tuning.door_shut_ticks
    beat = (clock + door.phase_ticks) % period
    if beat < tuning.door_open_ticks:
        return True, tuning.door_open_ticks - beat
    return False, period - beat


def swing_doors(
    level: Level, ground: Ground, runner: Runner, hunters: tuple[Hunter, ...], clock: int, events: list[Event]
) -> Ground:
    opened, shut = [], []
    for door in level.doors:
        side = door.side
        due_open = door_beat(level.tuning, door, clock)[0]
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
