"""What makes an arena playable, whichever of its layouts are in place."""

from collections.abc import Iterable, Iterator
from itertools import product

from game.errors import InputError
from game.language import _
from game.maze.grid import DOWN, LEFT, RIGHT, Cell, Maze, Side, beside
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
    is_rush, maze, tuning = level.goal is GoalKind.RUSH, level.maze, level.tuning
    if is_rush != bool(tuning.rush_ticks):
        raise InputError(_('a level has rush_ticks if its goal is "rush", and not otherwise'))
    if not is_rush:
        if level.halves or level.sleepers:
            raise InputError(_('only a level whose goal is "rush" can have halves or sleepers'))
        return
    if len(maze.exits) > MAX_ARENA_CELLS:
        cause = _(
            "an arena is all on one screen, so it can have at most {most:,} cells, and this has {count:,}"
        )
        raise InputError(cause.format(most=MAX_ARENA_CELLS, count=len(maze.exits)))
    if not level.lanterns:
        raise InputError(_("an arena needs at least one lantern"))
    if not tuning.rekindle_ticks:
        raise InputError(_("a catch does not end a Rush, so rekindle_ticks must be at least 1"))
    if level.sleepers and level.party:
        raise InputError(_("a party's arena cannot have sleepers"))
    if level.halves:
        _check_halves(level)


def _check_halves(level: Level) -> None:
    maze = level.maze
    if not maze.blocks == level.has_corridors == bool(maze.width % 2):
        raise InputError(
            _("an arena with halves needs corridors and an odd width, or thin walls and an even one")
        )
    if [half.left for half in level.halves] != [0, right_half_left(maze)]:
        raise InputError(_("an arena has two halves, not {count}").format(count=len(level.halves)))
    for half in level.halves:
        _check_layouts(half, maze)
        if sum(half.holds(lantern.cell) for lantern in level.lanterns) != 1 or len(level.lanterns) > 2:
            raise InputError(_("an arena needs one lantern in each half"))
    check_whole(level)


def right_half_left(arena: Maze) -> int:
    return arena.width - arena.width // 2


def renewed_levels(level: Level) -> Iterator[tuple[str, Level]]:
    """The arena with each layout in place in turn, and that layout's name."""
    for half in level.halves:
        for number, layout in enumerate(half.layouts):
            yield layout_name(half.left > 0, number), with_layout(level, half, layout)


def layout_name(is_right: bool, number: int) -> str:
    words = _("layout {number} of the right half") if is_right else _("layout {number} of the left half")
    return words.format(number=number + 1)


def check_whole(level: Level) -> None:
    """With every twist shut, each half must hold together by itself, and a way must join the two."""
    (_check_whole_corridors if level.has_corridors else _check_whole_thin_walls)(level)


def _check_whole_corridors(level: Level) -> None:
    """The seam is a corridor. Each half must hold together with it, but without the other half."""
    middle, walls = level.maze.width // 2, level.maze
    seam = [(row, middle) for row in range(walls.height)]
    if not all(map(walls.is_open, seam)):
        raise InputError(_("the column between the halves must be open from top to bottom"))
    doors = {door.side for door in level.doors}
    if not doors <= {(cell, DOWN) for cell in seam}:
        raise InputError(_("an arena's doors must stand across the column between its halves"))
    plazas = [cell for each in level.turnstiles for side in each.sides for cell in (side[0], beside(*side))]
    hedges = [cell for side in level.hedges for cell in (side[0], beside(*side))]
    if any(col == middle for _row, col in (*plazas, *hedges, *level.cracks, *level.sleepers)):
        raise InputError(_("no hedge, crack, turnstile or sleeper can be on the column between the halves"))
    for half, away in zip(level.halves, (RIGHT, LEFT), strict=True):
        lantern = next(each.cell for each in level.lanterns if half.holds(each.cell))
        beyond = tuple(cell for cell in walls.open_cells() if cell[1] != middle and not half.holds(cell))
        shut = _all_shut(level, doors | {(cell, away) for cell in seam})
        _check_reached(shut, [lantern], {*level.cracks, *plazas, *beyond})


def _check_whole_thin_walls(level: Level) -> None:
    middle, walls = level.maze.width // 2, level.maze
    seam = {((row, middle - 1), RIGHT) for row in range(walls.height)}
    doors = frozenset(door.side for door in level.doors)
    if not doors <= seam:
        raise InputError(_("an arena's doors must stand on the seam between its halves"))
    turned = tuple(each.turned() for each in level.turnstiles)
    if not seam.isdisjoint([*level.hedges, *(side for each in turned for side in each.sides)]):
        raise InputError(_("a hedge or a turnstile cannot stand on the seam between the halves"))
    if any(col in (middle - 1, middle) for _row, col in level.cracks):
        raise InputError(_("a crack cannot lie beside the seam between the halves"))
    if not any(walls.can_go(*side) for side in seam - doors):
        raise InputError(_("the seam between the halves needs a gap with no door in it"))
    _check_reached(_all_shut(level, seam), list(level.lantern_numbers), set(level.cracks))


def _all_shut(level: Level, sides: Iterable[Side]) -> Maze:
    """With these sides, every pit, and every turnstile both ways at once."""
    walls, turned = level.maze, tuple(each.turned() for each in level.turnstiles)
    pits = tuple(Pit(cell, 0, is_open=True) for cell in level.cracks)
    world = World(walls, walls, walls, frozenset(sides), pits=pits, turnstiles=level.turnstiles + turned)
    return with_ways(world).maze


def _check_reached(maze: Maze, lanterns: list[Cell], excused: set[Cell]) -> None:
    reached = sum(rings(maze, lanterns))
    for cell in maze.open_cells():
        if not reached >> maze.index(cell) & 1 and cell not in excused:
            raise InputError(
                _("walls, cracks or turnstiles can cut {cell} off from the lantern of its half").format(
                    cell=cell
                )
            )


def _check_layouts(half: Half, arena: Maze) -> None:
    if not 1 <= len(half.layouts) <= MAX_LAYOUTS:
        raise InputError(
            _("a half has from 1 to {most} layouts, not {count}").format(
                most=MAX_LAYOUTS, count=len(half.layouts)
            )
        )
    for number, layout in enumerate(half.layouts):
        if fault := _fault(layout, arena.width // 2, arena.height):
            raise InputError(f"{layout_name(half.left > 0, number)} {fault}")


def _fault(layout: Layout, width: int, height: int) -> str | None:
    """The words follow the layout's name."""
    maze = layout.maze
    if (maze.width, maze.height) != (width, height):
        return _("is {size} cells, and must be {wanted}").format(
            size=f"{maze.width}x{maze.height}", wanted=f"{width}x{height}"
        )
    if sorted(layout.order) != list(product(range(height), range(width))):
        return _("must list each of its cells once in its order")
    if Loot.MOTH not in layout.loot.values():
        return _("needs at least one moth")
    twists = [cell for cell, _way in (*layout.hedges, *layout.turnstiles)]
    cells = [*layout.loot, *layout.cracks, *layout.sleepers, *twists]
    outside = next((cell for cell in cells if not maze.contains(cell)), None)
    return _("has something off its map, at {cell}").format(cell=outside) if outside else None
