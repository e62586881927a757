"""Carves one layout for the left half of an arena, and makes the right's from it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import count, product

from game.campaigns.carving import can_be_passed_by
from game.campaigns.corridors import twists
from game.campaigns.corridors.carve import carve, dig
from game.campaigns.corridors.lattice import Lattice
from game.campaigns.corridors.set_pieces import Avenue
from game.campaigns.corridors.strewing import Strewing
from game.campaigns.rush.arenas import Arena
from game.campaigns.twisting import Twist, with_all_shut
from game.maze.dice import Dice
from game.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, Maze, Side, beside, direction_to
from game.maze.search import breadth_first, distances
from game.rules.halves import Layout
from game.rules.loot import Loot
from game.rules.space import side_of
from game.rules.world import Turnstile
from game.work import Work

_LONGEST_DETOUR_LINKS = 7
_MOTHS, _FEWEST_MOTHS = 16, 14
_TWISTS = {Twist.HEDGES: 4, Twist.CRACKS: 3, Twist.TURNSTILES: 2}
_SHORTEST_ROW_CELLS = 2  # of sleepers
_WAYS_PER_STOP = 3
_NEARLY_AS_SHORT_STEPS = 3


def carve_layout(arena: Arena, name: str) -> Work[Layout]:
    """`name` seeds the dice."""
    for attempt in count():
        if layout := (yield from _candidate(arena, Dice(name, attempt))):
            return layout
    raise AssertionError("count() never ends")


def _candidate(arena: Arena, dice: Dice) -> Work[Layout | None]:
    """None if something lacks room. It is carved with the middle corridor, which is then cut off."""
    lattice, seam = _lattice(arena), [(row, arena.cols[-1]) for row in range(arena.rows[-1] + 1)]
    if not (net := (yield from carve(lattice, arena.algorithm, _LONGEST_DETOUR_LINKS, dice))):
        return None
    own = replace(lattice, cols=lattice.cols[:-1])
    wanted = {twist: number * (twist in arena.twists) for twist, number in _TWISTS.items()}
    maze, turnstiles = twists.plazas(own, dig(lattice, net), wanted[Twist.TURNSTILES], dice)
    plazas = [cell for each in turnstiles for side in each.sides for cell in (side[0], beside(*side))]
    firm = with_all_shut(maze, turnstiles).with_sides(shut=seam_doors(arena))
    has_every_node = all(maze.is_open(lattice.cell(node)) for node in lattice.nodes() if lattice.has(node))
    if not has_every_node or len(turnstiles) < wanted[Twist.TURNSTILES] or arena.lantern in plazas:
        return None
    if not _holds_together(firm, arena.lantern, plazas):
        return None
    yield
    cracks = twists.cracks(own, firm, wanted[Twist.CRACKS], [arena.lantern], dice)
    taken = {arena.lantern, *seam, *plazas, *cracks}
    ways_in = [cell for cell in seam if maze.can_go(cell, LEFT)]
    highways = _shortest_ways(
        maze.with_sides(shut=[(cell, DOWN) for cell in seam[:-1]]), arena.lantern, ways_in
    )
    strewing = Strewing(maze, taken | highways, dice)
    strewing.lay_all_over(Loot.MOTH, _MOTHS)
    yield
    moths = list(strewing.loot)
    stops = [arena.lantern, *moths, *ways_in]
    sleepers = rows_of_sleepers(maze, {*taken, *highways, *moths}, arena.sleepers, stops, dice)
    if len(moths) < _FEWEST_MOTHS or len(sleepers) < arena.sleepers:
        return None
    way_in = breadth_first(maze, arena.lantern, seam[len(seam) // 2]).route(UP)
    loot = (
        dict.fromkeys((cell for cell in (*sleepers, *way_in) if cell not in taken), Loot.SPARK)
        | strewing.loot
    )
    half = Maze.from_blocks([row[:-1] for row in maze.tiles()])
    hedges = twists.hedges(own, net, maze, wanted[Twist.HEDGES])
    return Layout(half, _wave(half), loot, hedges, cracks, turnstiles, sleepers)


def _lattice(arena: Arena) -> Lattice:
    """The way past the lantern is always open, and so are three ways into the half."""
    lattice = Lattice(list(arena.rows), list(arena.cols))
    for piece in (*arena.pieces, Avenue(100, is_upright=True)):
        piece.apply(lattice)
    last_row, inner_col = len(arena.rows) - 1, len(arena.cols) - 2
    lattice.always_open |= {((row, inner_col), RIGHT) for row in (0, last_row // 2, last_row)}
    lattice.always_open |= {link for link in lattice.links() if arena.lantern in lattice.cells(link)}
    return lattice


def seam_doors(arena: Arena) -> list[Side]:
    """One near each end of the middle corridor."""
    rows = (1, arena.rows[-1] - 2) if Twist.DOORS in arena.twists else ()
    return [((row, arena.cols[-1]), DOWN) for row in rows]


def _holds_together(firm: Maze, lantern: Cell, plazas: Collection[Cell]) -> bool:
    """With every twist shut, and even for a flame that keeps off the lantern."""
    steps = distances(firm, lantern)
    is_whole = all(steps[firm.index(cell)] >= 0 for cell in firm.open_cells() if cell not in plazas)
    return is_whole and can_be_passed_by(firm, lantern, (), twists.WAY_ROUND_STEPS)


def _shortest_ways(maze: Maze, lantern: Cell, ways_in: list[Cell]) -> set[Cell]:
    """From the lantern to the ways into its half that are nearest to it.

    No moth or sleeper lies on these, so that running to and fro between the lanterns does not pay.
    """
    steps = distances(maze, lantern)
    least = min(steps[maze.index(cell)] for cell in ways_in)
    cells = [cell for cell in ways_in if steps[maze.index(cell)] <= least + _NEARLY_AS_SHORT_STEPS]
    for cell in cells:
        nearer = (each for each in maze.neighbours(cell) if steps[maze.index(each)] < steps[maze.index(cell)])
        cells += [each for each in nearer if each not in cells]
    return set(cells)


def rows_of_sleepers(
    maze: Maze, taken: Collection[Cell], most: int, stops: list[Cell], dice: Dice
) -> tuple[Cell, ...]:
    """They line whole corridors, and first those that the ways between the `stops` use least.

    So a player who only gathers and delivers wakes few, and a long queue has to be gone after.
    """
    searches = (breadth_first(maze, stop, dice.pick(stops)) for stop in stops * _WAYS_PER_STOP)
    traffic = Counter(cell for found in searches if found.distance for cell in found.route(UP))
    free = [cell for cell in maze.open_cells() if len(maze.ways_out(cell)) == 2 and cell not in taken]
    dice.shuffle(free)
    rows: list[list[Cell]] = []
    while free:
        rows.append(row := [free.pop()])
        for cell in row:
            row += (onward := [each for each in maze.neighbours(cell) if each in free])
            free = [each for each in free if each not in onward]
    rows.sort(key=lambda row: (sum(traffic[cell] for cell in row) + _WAYS_PER_STOP) * 100 // len(row))
    return tuple(sorted([cell for row in rows if len(row) >= _SHORTEST_ROW_CELLS for cell in row][:most]))


def _wave(half: Maze) -> tuple[Cell, ...]:
    """Outwards from the middle of the arena, like the bow wave of a boat."""
    cells = product(range(half.height), range(half.width))
    return tuple(sorted(cells, key=lambda cell: abs(cell[0] - half.height // 2) - 3 * cell[1]))


def image_of(layout: Layout, is_turned: bool) -> Layout:
    """In a mirror, or after a half turn."""
    last_row, last_col = layout.maze.height - 1, layout.maze.width - 1

    def image(cell: Cell) -> Cell:
        return last_row - cell[0] if is_turned else cell[0], last_col - cell[1]

    def side_image(side: Side) -> Side:
        cell = image(side[0])
        return side_of(cell, direction_to(cell, image(beside(*side))))

    def turnstile_image(turnstile: Turnstile) -> Turnstile:
        row, col = image(turnstile.cell)
        return turnstile._replace(cell=(row - is_turned, col - 1))

    tiles = [row[::-1] for row in layout.maze.tiles()]
    return Layout(
        Maze.from_blocks(tiles[::-1] if is_turned else tiles),
        tuple(map(image, layout.order)),
        {image(cell): loot for cell, loot in layout.loot.items()},
        tuple(map(side_image, layout.hedges)),
        tuple(map(image, layout.cracks)),
        tuple(map(turnstile_image, layout.turnstiles)),
        tuple(map(image, layout.sleepers)),
    )
