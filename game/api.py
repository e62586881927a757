"""Labyrun's public Python API: make and solve mazes, and play levels from a program. See docs/api.md.

Every other module is internal and may change. Importing this one does not import pygame.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.campaigns.catalogue import CAMPAIGNS, CLIMB
from game.campaigns.descent.run.draft import Draft
from game.campaigns.descent.run.setup import DEPTHS, FIRST_FLAME, FLAME_CHARMS, Setup
from game.campaigns.loadout import Loadout
from game.campaigns.rush.arenas import ARENAS, ARENAS_BY_ZONE, RUSH, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.errors import InputError
from game.matches.descent import Descent
from game.matches.match import Match
from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice, check_seed
from game.maze.grid import Cell, Maze
from game.maze.solve import SEARCHES, Search, check_ends
from game.maze_files.maze_file import MazeFile
from game.maze_files.readers import read_maze
from game.maze_files.write.writers import write_maze
from game.rules.charms.catalogue import ARENA_CHARMS, CHARMS, build_named, with_charms
from game.rules.level import MAX_LEVEL_NUMBER, Difficulty
from game.rules.limits import MAX_STARTING_LIVES
from game.work import finish

__all__ = [
    "Cell",
    "InputError",
    "Match",
    "Maze",
    "MazeFile",
    "explore",
    "generate",
    "read",
    "solve",
    "start",
    "write",
]
__all__ += ["Descent", "explore", "start_run"]

_Entry = TypeVar("_Entry")


def generate(width: int, height: int, *, seed: int, algorithm: str = "kruskal", braid: float = 0) -> Maze:
    """A thin-walled maze. The same arguments give the same maze for ever.

    `algorithm` is "kruskal", "dfs", "prim", "division" or "wilson".
    `braid` is the share of dead ends to open into loops, from 0 to 1.
    """
    chosen = _named("algorithm", algorithm, ALGORITHMS)
    return Builder(width, height, chosen, Dice(check_seed(seed)), braid).finished()


def read(
    file: str | PathLike[str] | bytes,
    *,
    wall: int | str | None = None,
    tile_pixels: int | None = None,
    ends: str = "auto",
    order: str | None = None,
    count_from: int | None = None,
) -> MazeFile:
    """The maze at a path, or in some bytes, in whichever format it is.

    `wall` is a wall's value in a 0/1 matrix or a picture, where 1 is dark; or the wall's symbol, as text.
    Left out, it is 1 unless the file shows otherwise.
    `tile_pixels` gives a picture's scale, for when it cannot be told from the picture.
    `ends` is "auto", or "corners" to pass over the ends that the file states and gaps in its outer wall.
    `order` ("row,col" or "x,y") and `count_from` (0 or 1) say how the file states positions.
    """
    return read_maze(
        file if isinstance(file, bytes) else Path(file),
        wall=wall,
        tile_pixels=tile_pixels,
        ends=ends,
        order=order,
        count_from=count_from,
    )


def write(maze: Maze | MazeFile, path: str | PathLike[str], *, format: str | None = None) -> None:
    """Write the whole file or none of it. Without a `format`, the path's extension picks one.

    `format` is "matrix", "csv", "chars", "drawing", "movingai", "png" or "svg".
    """
    content = _as_file(maze)
    if content.start or content.goals:
        check_ends(content.maze, *content.ends())
    write_maze(Path(path), content, format)


def solve(
    maze: Maze | MazeFile, *, start: Cell | None = None, goals: Sequence[Cell] = (), search: str = "bfs"
) -> list[Cell] | None:
    """Every cell of a shortest route from the start to the nearest goal, or None if there is no route.

    The ends default to those that the file marks or states, then to two gaps in its outer wall,
    and then to the first and last open cells in reading order.
    `search` is "bfs", "bidirectional" or "astar".
    """
    return explore(maze, start=start, goals=goals, search=search).route


class Exploration(NamedTuple):
    route: list[Cell] | None
    expanded: int  # the cells whose neighbours the search looked at


def explore(
    maze: Maze | MazeFile, *, start: Cell | None = None, goals: Sequence[Cell] = (), search: str = "bfs"
) -> Exploration:
    """As `solve`, but with what the search cost."""
    content = _as_file(maze)
    content = replace(content, start=start or content.start, goals=tuple(goals) or content.goals)
    searching = Search(content.maze, *content.ends(), _named("search", search, SEARCHES))
    route = searching.finished()
    return Exploration(list(route) if route else None, searching.cost.expanded)


def start(
    campaign: str,
    *,
    seed: int,
    level: int | str = 1,
    difficulty: str = "normal",
    lives: int = 3,
    zone: str | None = None,
    charms: Sequence[str] = (),
) -> Match:
    """A level of "descent" or "classic", or an arena of "rush", ready to be played a tick at a time.

    `difficulty` is "easy", "normal" or "hard". In Classic the first catch ends a match, whatever `lives` is.
    Descent's `level` may also be "climb", the finale that follows level 30.
    Rush takes only a `zone`: "cistern" (the default), "thicket", "crypt", "foundry" or "abyss".
    `charms` names up to six for the flame to hold, in Descent or Rush.
    """
    chosen = _named("campaign", campaign, {**CAMPAIGNS, RUSH: None})
    build = build_named(charms.split(",") if isinstance(charms, str) else map(str, charms))
    if chosen is None:
        if (level, difficulty) != (1, "normal"):
            raise InputError("Rush has no levels or difficulties; choose its arena with zone")
        arena = ARENAS[0] if zone is None else _named("zone", zone, ARENAS_BY_ZONE)
        if unfit := [charm.name for charm in build if charm not in ARENA_CHARMS]:
            raise InputError(f"the charm {unfit[0]} does not work in Rush")
        return Match(with_charms(finish(deal_arena(rush_origin(arena, check_seed(seed)))), [build]), lives)
    if zone is not None:
        raise InputError(f"only Rush takes a zone; in {chosen.title} it follows from the level")
    hardness = _named("difficulty", difficulty, {each.value: each for each in Difficulty})
    if level == CLIMB.key:
        chosen, level = chosen.finale_named(CLIMB.key), 1
    origin = chosen.origin(_counted("level", level, MAX_LEVEL_NUMBER), check_seed(seed), hardness)
    lives = _counted("lives", lives, MAX_STARTING_LIVES)
    return Match(finish(chosen.deal_with(origin, Loadout((build,)))).level, lives)


def start_run(
    *, seed: int, difficulty: str = "normal", depth: int = 0, flame: str = FIRST_FLAME, prove: bool = True
) -> Descent:
    """A whole Descent, with its picks and forks, and every charm unlocked.

    Without `prove`, each level is the first that the seed builds, and may not be winnable. It has no par.
    """
    hardness = _named("difficulty", difficulty, {each.value: each for each in Difficulty})
    _named("flame", flame, FLAME_CHARMS)
    setup = Setup(flame, _counted("depth", depth, len(DEPTHS), lowest=0), frozenset(CHARMS))
    return Descent(Draft(check_seed(seed), setup), hardness, prove)


def _counted(name: str, value: int | str, highest: int, lowest: int = 1) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        raise InputError(f"{name} must be a whole number from {lowest} to {highest}, not {value!r:.40}")
    return value


def _as_file(maze: Maze | MazeFile) -> MazeFile:
    return maze if isinstance(maze, MazeFile) else MazeFile(maze)


def _named(kind: str, name: str, table: Mapping[str, _Entry]) -> _Entry:
    if name not in table:
        raise InputError(f"there is no {kind} {name!r}; choose from {', '.join(table)}")
    return table[name]
