"""The climb that follows the last fight: a band of each zone, stacked from the Abyss up to the Cistern."""

from dataclasses import replace
from itertools import count, pairwise

from game.campaigns.campaign import Deal
from game.campaigns.corridors.carve import carve, dig
from game.campaigns.corridors.lattice import lattice_for
from game.campaigns.corridors.strewing import Strewing
from game.campaigns.descent.deal import with_par
from game.campaigns.descent.zones import ZONES, Zone
from game.maze.dice import Dice
from game.maze.grid import UP, Cell, Maze
from game.maze.search import breadth_first
from game.prover.stars.planner import prove_stars
from game.rules.goal_phases.climb import LONGEST_TRAIN
from game.rules.level import Difficulty, GoalKind, Level, Origin
from game.rules.loot import Loot
from game.rules.space import TICKS_PER_SECOND
from game.rules.tuning import Tuning
from game.work import Work

_WIDTH, _BAND_ROWS = 23, 22  # each band has a solid row above it and below, with the gates in
_GATES = 3  # from one band to the next
_TRIES_AT_GATES = 40  # for a way of the right length; they cost far less than the bands
_START_ROWS = 8  # above the bottom, so that the swarm and the dark show from the first
_SHORTEST_WAY_STEPS = range(155, 200)  # a run of 31 to 40 seconds
_LONGEST_PROOF_TICKS = 45 * TICKS_PER_SECOND
_LINE_MOTHS, _GAP_CELLS = 6, 3
_MOTHS_OFF_THE_WAY = 60
_SWARM_WITHOUT_A_GAME = 300
_TICKS_PER_ROW = {Difficulty.EASY: 40, Difficulty.NORMAL: 32, Difficulty.HARD: 27}
_TUNING = Tuning(
    max_multiplier=1,
    escape_points=0,
    second_points=0,
    rekindle_ticks=45,
    safe_ticks=60,
    dash_moths=2,
)


def deal(origin: Origin) -> Work[Deal]:
    for attempt in count():
        level = yield from _candidate(origin, Dice("climb", origin.seed, attempt))
        if level and (proof := (yield from prove_stars(level, _LONGEST_PROOF_TICKS))):
            return with_par(level, proof)
    raise AssertionError("count() never ends")


def _candidate(origin: Origin, dice: Dice) -> Work[Level | None]:
    bands = []
    for zone in ZONES:
        bands.append((yield from _band(zone, dice)))
    for _ in range(_TRIES_AT_GATES):
        maze, way = _stacked(bands, dice)
        yield
        if len(way) in _SHORTEST_WAY_STEPS:
            break
    else:
        return None
    return Level(
        maze,
        way[0],
        way[-1],
        _moths(maze, way, dice),
        tuning=replace(_TUNING, water_step_ticks=_TICKS_PER_ROW[origin.difficulty]),
        theme=ZONES[-1].theme,
        origin=origin,
        goal=GoalKind.CLIMB,
        star_train=LONGEST_TRAIN,
        has_corridors=True,
        swarm=_SWARM_WITHOUT_A_GAME,
    )


def _band(zone: Zone, dice: Dice) -> Work[list[str]]:
    while True:
        lattice = lattice_for(_WIDTH, _BAND_ROWS, zone.wide_percent, zone.symmetry, dice)
        if net := (yield from carve(lattice, zone.algorithm, zone.longest_detour_links, dice)):
            return dig(lattice, net).tiles()


def _stacked(bands: list[list[str]], dice: Dice) -> tuple[Maze, tuple[Cell, ...]]:
    """The maze, and the shortest way from its start to its exit, which is empty if there is none."""
    exit_col = _gates(bands[0][0], bands[0][0], dice)[_GATES // 2]
    rows = [_solid_but([exit_col]), *bands[0]]
    for upper, lower in pairwise(bands):
        rows += [_solid_but(_gates(upper[-1], lower[0], dice))] * 2 + lower
    maze = Maze.from_blocks([*rows, _solid_but([])])
    row, col = maze.height - _START_ROWS, _WIDTH // 2
    start = min(maze.open_cells(), key=lambda cell: abs(cell[0] - row) + abs(cell[1] - col))
    return maze, breadth_first(maze, (0, exit_col), start).route(UP)


def _gates(above: str, below: str, dice: Dice) -> list[int]:
    """The columns of ways between two rows: one in each third, and never two side by side."""
    thirds = (range(_WIDTH * part // _GATES + 1, _WIDTH * (part + 1) // _GATES - 1) for part in range(_GATES))
    return [dice.pick([col for col in cols if above[col] == below[col] == "0"] or cols) for cols in thirds]


def _solid_but(cols: list[int]) -> str:
    return "".join("0" if col in cols else "1" for col in range(_WIDTH))


def _moths(maze: Maze, way: tuple[Cell, ...], dice: Dice) -> dict[Cell, Loot]:
    """Lines of them show the shortest way up, and more lie just off it."""
    strewing, period = Strewing(maze, {way[0], way[-1]}, dice), _LINE_MOTHS + _GAP_CELLS
    strewing.lay_on([cell for step, cell in enumerate(way) if step % period >= _GAP_CELLS], Loot.MOTH)
    strewing.lay_moths(strewing.count(Loot.MOTH) + _MOTHS_OFF_THE_WAY, [way[0], way[-1]], ())
    return strewing.loot
