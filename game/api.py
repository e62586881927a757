"""Labyrun's public Python API: make and solve mazes, and play levels from a program. See docs/api.md.

Every other module is internal and may change. Importing this one does not import pygame.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.campaigns.calm import calmed
from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS, CLIMB, DESCENT
from game.campaigns.custom import level_of, prove_if_possible, with_hunters
from game.campaigns.descent.deal import unproven
from game.campaigns.descent.run.draft import Draft
from game.campaigns.descent.run.setup import DEPTHS, FIRST_FLAME, FLAME_CHARMS, Setup
from game.campaigns.loadout import Loadout
from game.campaigns.rush.arenas import ARENAS, ARENAS_BY_ZONE, RUSH, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.errors import InputError
from game.formats.files import read_bytes
from game.matches.descent import Descent
from game.matches.hunt import Hunt
from game.matches.marks import as_cell
from game.matches.match import Match
from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice, check_seed
from game.maze.grid import Cell, Maze
from game.maze.solve import SEARCHES, Search, check_ends
from game.maze_files.maze_file import MAX_FILE_BYTES, MazeFile
from game.maze_files.readers import read_maze, read_playable
from game.maze_files.write.writers import write_maze
from game.rules.charm import Build
from game.rules.charms.catalogue import ARENA_CHARMS, CHARMS, build_named, with_charms
from game.rules.level import MAX_LEVEL_NUMBER, Difficulty, Level
from game.rules.limits import MAX_STARTING_LIVES
from game.sessions.my_levels.receiving import printed_level
from game.work import finish

__all__ = [
    "Cell",
    "Descent",
    "Hunt",
    "InputError",
    "Match",
    "Maze",
    "MazeFile",
    "explore",
    "generate",
    "read",
    "solve",
    "start",
    "start_hunt",
    "start_run",
    "write",
]

_Entry = TypeVar("_Entry")
_CAMPAIGNS_AND_RUSH: dict[str, Campaign | None] = {**CAMPAIGNS, RUSH: None}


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
    start = content.start if start is None else as_cell(start)
    content = replace(content, start=start, goals=tuple(map(as_cell, goals)) or content.goals)
    searching = Search(content.maze, *content.ends(), _named("search", search, SEARCHES))
    route = searching.finished()
    return Exploration(list(route) if route else None, searching.cost.expanded)


def start(
    campaign: str | PathLike[str] | Maze | MazeFile,
    *,
    seed: int | None = None,
    level: int | str = 1,
    difficulty: str = "normal",
    lives: int | None = None,
    zone: str | None = None,
    charms: Sequence[str] = (),
    prove: bool = True,
    calm: bool = False,
) -> Match:
    """A level of "descent" or "classic", an arena of "rush", or a maze of one's own, ready to be played.

    One's own is a `Maze`, a `MazeFile`, or the path of a maze or level file. It needs no `seed`.
    `difficulty` is "easy", "normal" or "hard". `lives` is 3, or what a level file says.
    In Classic the first catch ends a match, whatever `lives` is.
    Descent's `level` may also be "climb", the finale that follows level 30.
    Rush takes only a `zone`: "cistern" (the default), "thicket", "crypt", "foundry" or "abyss".
    `charms` names up to six for the flame to hold, except in Classic.
    Without `prove`, a numbered level of Descent is the first that the seed builds, which is far quicker.
    It may not be winnable, and it has no par. With `calm`, nothing can catch the flame.
    """
    build = build_named(charms.split(",") if isinstance(charms, str) else map(str, charms))
    lives = None if lives is None else _counted("lives", lives, MAX_STARTING_LIVES)
    if not isinstance(campaign, str) or _is_path(campaign):
        if (level, difficulty, zone) != (1, "normal", None):
            raise InputError("a maze of your own takes no level, difficulty or zone")
        dealt = _own_level(campaign, calm)
        dealt = _holding(dealt, build) if build else dealt
    elif chosen := _named("campaign", campaign, _CAMPAIGNS_AND_RUSH):
        if zone is not None:
            raise InputError(f"only Rush takes a zone; in {chosen.title} it follows from the level")
        dealt = _campaign_level(chosen, _given_seed(seed), level, difficulty, Loadout((build,)), prove)
    else:
        if (level, difficulty) != (1, "normal"):
            raise InputError("Rush has no levels or difficulties; choose its arena with zone")
        dealt = _holding(_arena(_given_seed(seed), zone), build)
    return Match(calmed(dealt) if calm else dealt, lives or dealt.lives)


def start_hunt(*, seed: int, zone: str | None = None) -> Hunt:
    """A round of Party's Hunt in an arena of Rush, for two programs: the flame's and the Minotaur's."""
    return Hunt(_arena(check_seed(seed), zone))


def start_run(
    *, seed: int, difficulty: str = "normal", depth: int = 0, flame: str = FIRST_FLAME, prove: bool = True
) -> Descent:
    """A whole Descent, with its picks and forks, and every charm unlocked.

    Without `prove`, each level is the first that the seed builds, and may not be winnable. It has no par.
    """
    _named("flame", flame, FLAME_CHARMS)
    setup = Setup(flame, _counted("depth", depth, len(DEPTHS), lowest=0), frozenset(CHARMS))
    return Descent(Draft(check_seed(seed), setup), _difficulty(difficulty), prove)


def _is_path(name: str) -> bool:
    """A bare word is taken for a mistyped campaign, unless a file has that name."""
    return name not in _CAMPAIGNS_AND_RUSH and (not name.isalnum() or Path(name[:255]).is_file())


def _own_level(source: str | PathLike[str] | Maze | MazeFile, calm: bool) -> Level:
    """As `labyrun play --maze` has it."""
    if isinstance(source, Maze | MazeFile):
        found: Level | MazeFile = _as_file(source)
    elif isinstance(source, str | PathLike):
        data = read_bytes(Path(source), MAX_FILE_BYTES)
        found = printed_level(data) or read_playable(Path(source), data)
    else:
        raise InputError(f"start takes a campaign's name, a path, a Maze or a MazeFile, not {source!r:.40}")
    if isinstance(found, Level):
        return found if found.par_ticks else finish(prove_if_possible(found)).level
    check_ends(found.maze, *found.ends())
    return finish((prove_if_possible if calm else with_hunters)(level_of(found))).level


def _campaign_level(
    campaign: Campaign, seed: int, number: int | str, difficulty: str, loadout: Loadout, prove: bool
) -> Level:
    if number == CLIMB.key:
        campaign, number = campaign.finale_named(CLIMB.key), 1
    origin = campaign.origin(_counted("level", number, MAX_LEVEL_NUMBER), seed, _difficulty(difficulty))
    if campaign is DESCENT and not prove:
        return finish(unproven(origin, loadout))
    return finish(campaign.deal_with(origin, loadout)).level


def _arena(seed: int, zone: str | None) -> Level:
    arena = ARENAS[0] if zone is None else _named("zone", zone, ARENAS_BY_ZONE)
    return finish(deal_arena(rush_origin(arena, seed)))


def _holding(level: Level, build: Build) -> Level:
    if level.rules.is_timed and (unfit := [charm.name for charm in build if charm not in ARENA_CHARMS]):
        raise InputError(f"the charm {unfit[0]} does not work in Rush")
    if curses := [charm.name for charm in build if charm.hardship]:
        raise InputError(f"the curse {curses[0]} changes how a level is dealt, so it works only in Descent")
    return with_charms(level, [build])


def _given_seed(seed: int | None) -> int:
    if seed is None:
        raise InputError("a campaign needs a seed, such as seed=7")
    return check_seed(seed)


def _difficulty(name: str) -> Difficulty:
    return _named("difficulty", name, {each.value: each for each in Difficulty})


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
