"""How a command moves a flame, and how early and late turns are forgiven."""

from game.maze.grid import OPPOSITE, Cell, Direction, Maze, beside
from game.rules.space import CELL_UNITS, locate, moved
from game.rules.state import Command, Runner, from_fields
from game.rules.tuning import Tuning


def steer(maze: Maze, tuning: Tuning, runner: Runner, command: Command, speed_units: int) -> Runner:
    held = command.held
    turn, turn_ticks = _remembered_turn(tuning, runner, held)
    cell, away, units = locate(runner.at)
    if away is None:
        way = _way_from_centre(maze, cell, runner, command, turn)
    elif not maze.can_go(cell, away):
        way = OPPOSITE[away]  # a gate has dropped just here
    elif (
        turn
        and away is runner.heading
        and units <= tuning.late_turn_units
        and _is_side_turn(maze, cell, away, turn)
    ):
        way = OPPOSITE[away]  # a late turn: step back to the junction, still remembering it
    else:
        way = _way_between_centres(maze, runner, held, turn)

    if way is None:
        return Runner(
            runner.at, held[0] if held else runner.heading, False, runner.came_from, held, turn, turn_ticks
        )
    # Pressing on between centres stays remembered, so that two quick taps move two cells.
    if way is turn and (away is None or way is not runner.heading):
        turn = None
    to_centre = CELL_UNITS - units if way is away or away is None else units
    at = moved(runner.at, way, speed_units if speed_units < to_centre else to_centre)
    came_from = runner.came_from if locate(at)[0] == cell else OPPOSITE[way]
    return from_fields(Runner, (at, way, True, came_from, held, turn, turn_ticks))


def _remembered_turn(
    tuning: Tuning, runner: Runner, held: tuple[Direction, ...]
) -> tuple[Direction | None, int]:
    """A press is kept until it is taken, or until a moment after its key is let go."""
    for direction in held:
        if direction not in runner.held:
            return direction, tuning.turn_buffer_ticks
    if runner.turn in held:
        return runner.turn, tuning.turn_buffer_ticks
    if runner.turn and runner.turn_ticks > 0:
        return runner.turn, runner.turn_ticks - 1
    return None, 0


def _way_from_centre(
    maze: Maze, cell: Cell, runner: Runner, command: Command, turn: Direction | None
) -> Direction | None:
    held = command.held
    if len(held) == 2 and held[1] is OPPOSITE[held[0]]:
        held = held[:1]  # or the player would shuttle to and fro at a wall
    onward = runner.heading if command.keep_running and runner.moving else None
    for way in (turn, *held, onward):
        if way and maze.can_go(cell, way):
            return way
    return None


def _way_between_centres(
    maze: Maze, runner: Runner, held: tuple[Direction, ...], turn: Direction | None
) -> Direction:
    """Carry on to the next centre, unless the player asks to go back."""
    heading = runner.heading
    back = OPPOSITE[heading]
    if turn is back:
        return back
    if back not in held or heading in held:
        return heading
    cell, away, _ = locate(runner.at)
    ahead = beside(cell, heading) if away is heading else cell
    return heading if turn and _is_side_turn(maze, ahead, heading, turn) else back


def _is_side_turn(maze: Maze, cell: Cell, heading: Direction, turn: Direction) -> bool:
    return turn is not heading and turn is not OPPOSITE[heading] and maze.can_go(cell, turn)
