"""How enemies wake, search and move. `tactics` says what each one searches for."""

from game.maze.flood import Flood
from game.maze.grid import OPPOSITE, Cell, Direction, Maze
from game.rules.events import Event, Searched, Woke
from game.rules.level import HunterKind, Level
from game.rules.space import centre, gap, locate, moved, nearest_cell
from game.rules.state import Hunter, Runner, World
from game.rules.tactics import TACTICS, Hunt, Searcher


def move_hunters(
    level: Level,
    ground: World,
    hunters: tuple[Hunter, ...],
    runner: Runner,
    clock: int,
    search: Searcher,
    events: list[Event],
) -> tuple[Hunter, ...]:
    maze, tuning = ground.maze, level.tuning
    hunt = Hunt(maze, tuning, nearest_cell(runner.at), runner.heading, search)
    result: list[Hunter] = []
    on_the_move: list[Hunter] = []
    for index, (enemy, hunter) in enumerate(zip(level.hunters, hunters, strict=True)):
        cell, away, units = locate(hunter.at)
        if hunter.wakes_after is None:
            if clock and hunt.is_within(cell, tuning.sentry_hearing_cells):
                hunter = hunter._replace(
                    wakes_after=max(tuning.wake_ticks, clock + tuning.sentry_rouse_ticks)
                )
                events.append(Woke(index))
        elif clock > hunter.wakes_after:
            if clock == hunter.wakes_after + 1 and enemy.kind is not HunterKind.SENTRY:
                events.append(Woke(index))
            searched = Searched(index, TACTICS[enemy.kind](hunt, cell), away or hunter.heading)
            events.append(searched)
            if enemy.kind is HunterKind.MINOTAUR:
                hunt.minotaur = searched
            if clock >= ground.frozen_until:
                if not _must_give_way(maze, hunter, on_the_move, tuning.spacing_units):
                    way = _way_on(maze, searched.flood, hunter, cell, away, clock)
                    hunter = _advance(hunter, enemy.speed_units, cell, away, units, way)
                on_the_move.append(hunter)
        result.append(hunter)
    return tuple(result)


def _must_give_way(maze: Maze, hunter: Hunter, seniors: list[Hunter], spacing_units: int) -> bool:
    """Enemies later in the list wait for earlier ones: they never merge, and never deadlock."""
    for senior in seniors:  # noqa: SIM110 (a generator here costs a twentieth of the tick)
        if gap(maze, hunter.at, senior.at, spacing_units) < spacing_units:
            return True
    return False


def _way_on(
    maze: Maze, found: Flood, hunter: Hunter, cell: Cell, away: Direction | None, clock: int
) -> Direction | None:
    """The side by which to leave the nearest cell: the search's answer or, with no route, a prowl."""
    if found.distance is not None:
        return found.first_step(away or hunter.heading)
    ways = maze.ways_out(cell)
    if away is hunter.heading and away in ways:
        return away
    onward = [way for way in ways if way is not OPPOSITE[hunter.heading]] or ways
    return onward[clock % len(onward)] if onward else None


def _advance(
    hunter: Hunter, speed: int, cell: Cell, away: Direction | None, units: int, way: Direction | None
) -> Hunter:
    if way and away in (None, way):
        return Hunter(moved(hunter.at, way, speed), way, hunter.wakes_after)
    if away is None:
        return hunter
    if way and speed > units:  # round the corner with what is left of this tick's stride
        return Hunter(moved(centre(cell), way, speed - units), way, hunter.wakes_after)
    back = OPPOSITE[away]
    return Hunter(moved(hunter.at, back, min(speed, units)), back, hunter.wakes_after)
