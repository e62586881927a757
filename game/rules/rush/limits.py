"""What makes an arena playable, whichever of its layouts are in place."""

from collections.abc import Iterator

from game.errors import InputError
from game.maze.grid import RIGHT, Cell, Maze
from game.maze.search import rings
from game.rules.halves import Half, Layout
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.rush.laying import with_layout
from game.rules.world import Pit, World, with_ways

MAX_ARENA_CELLS = 1_000
MAX_LAYOUTS = 32  # of a half


def check_arena(level: Level) -> None:
    """The arena as it opens, and that its layouts fit it."""
    is_rush, maze = level.goal is GoalKind.RUSH, level.maze
    for what, is_there in (("halves", level.halves), ("rush_ticks", level.tuning.rush_ticks)):
        if is_rush != bool(is_there):
            raise InputError(f'a level has {what} if its goal is "rush", and not otherwise')
    if not is_rush:
        return
    if maze.blocks or maze.width % 2 or len(maze.exits) > MAX_ARENA_CELLS:
        raise InputError(f"an arena needs thin walls, an even width and at most {MAX_ARENA_CELLS:,} cells")
    if [half.left for half in level.halves] != [0, maze.width // 2]:
        raise InputError(f"an arena has two halves, not {len(level.halves)}")
    if not level.tuning.rekindle_ticks:
        raise InputError("a catch does not end a Rush, so rekindle_ticks must be at least 1")
    for half in level.halves:
        _check_layouts(half, maze)
        if sum(half.holds(lantern.cell) for lantern in level.lanterns) != 1:
            raise InputError("an arena needs one lantern in each half")
    check_whole(level)


def renewed_levels(level: Level) -> Iterator[tuple[str, Level]]:
    """The arena with each layout in place in turn, and that layout's name."""
    for half in level.halves:
        for number, layout in enumerate(half.layouts):
            yield layout_name(half.left > 0, number), with_layout(level, half, layout)


def layout_name(is_right: bool, number: int) -> str:
    return f"layout {number + 1} of the {'right' if is_right else 'left'} half"


def check_whole(level: Level) -> None:
    """With every twist shut, each half must hold together by itself, and a way must join the two."""
    middle, walls = level.maze.width // 2, level.maze
    seam = {((row, middle - 1), RIGHT) for row in range(walls.height)}
    doors = frozenset(door.side for door in level.doors)
    if not doors <= seam:
        raise InputError("an arena's doors must stand on the seam between its halves")
    turned = tuple(each.turned() for each in level.turnstiles)
    if not seam.isdisjoint([*level.hedges, *(side for each in turned for side in each.sides)]):
        raise InputError("a hedge or a turnstile cannot stand on the seam between the halves")
    if any(col in (middle - 1, middle) for _, col in level.cracks):
        raise InputError("a crack cannot lie beside the seam between the halves")
    if not any(walls.can_go(*side) for side in seam - doors):
        raise InputError("the seam between the halves needs a gap with no door in it")
    pits = tuple(Pit(cell, 0, is_open=True) for cell in level.cracks)
    world = World(walls, walls, walls, frozenset(seam), pits=pits, turnstiles=level.turnstiles + turned)
    lanterns = [lantern.cell for lantern in level.lanterns]
    if cell := _first_cut_off(with_ways(world).maze, lanterns, level.cracks):
        raise InputError(f"walls, cracks or turnstiles can cut {cell} off from the lantern of its half")


def _first_cut_off(maze: Maze, sources: list[Cell], pits: tuple[Cell, ...]) -> Cell | None:
    reached = sum(rings(maze, sources))
    cut_off = (cell for cell in maze.open_cells() if not reached >> maze.index(cell) & 1)
    return next((cell for cell in cut_off if cell not in pits), None)


def _check_layouts(half: Half, arena: Maze) -> None:
    if not 1 <= len(half.layouts) <= MAX_LAYOUTS:
        raise InputError(f"a half has from 1 to {MAX_LAYOUTS} layouts, not {len(half.layouts)}")
    for number, layout in enumerate(half.layouts):
        if fault := _fault(layout, arena.width // 2, arena.height):
            raise InputError(f"{layout_name(half.left > 0, number)} {fault}")


def _fault(layout: Layout, width: int, height: int) -> str | None:
    maze = layout.maze
    if (maze.width, maze.height) != (width, height):
        return f"is {maze.width}x{maze.height} cells, and must be {width}x{height}"
    if sorted(layout.order) != list(maze.open_cells()):
        return "must list each of its cells once in its order"
    if Loot.MOTH not in layout.loot.values():
        return "needs at least one moth"
    cells = [*layout.loot, *layout.cracks, *(cell for cell, _ in (*layout.hedges, *layout.turnstiles))]
    return next((f"has something off its map, at {cell}" for cell in cells if not maze.contains(cell)), None)
