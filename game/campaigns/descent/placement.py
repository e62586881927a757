"""Builds one candidate level from a plan: a maze, then everything in it. `deal` proves it."""

from dataclasses import replace

from game.campaigns.carving import can_be_passed_by
from game.campaigns.corridors import twists
from game.campaigns.corridors.carve import carve, dig
from game.campaigns.corridors.lattice import Place, lattice_for
from game.campaigns.corridors.strewing import Strewing
from game.campaigns.descent.curve import Plan
from game.campaigns.twisting import Twist, with_all_shut
from game.maze.dice import Dice
from game.maze.grid import Cell, Maze, beside
from game.maze.search import distances, rings
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Lantern, Level, Origin
from game.rules.loot import Loot
from game.work import Work

_OPEN_CELLS_PER_MOTH = 5
_SPARE_MOTHS = 8  # beyond the star's train, so that a few dashes do not cost it
_FLOOD_DETOUR_MOTHS = 4  # of what its lantern needs are not laid on the shortest way there
_OPEN_CELLS_PER_SPARK = 5
_OPEN_CELLS_PER_TWIST = {Twist.HEDGES: 28, Twist.CRACKS: 28, Twist.TURNSTILES: 36, Twist.DOORS: 55}
_JITTER_CELLS = 3
_NEAREST_HUNTER_STEPS = 9
_OWL_POST_STEPS = range(3, 6)  # from what it guards
_SPEED_OFFSETS = {HunterKind.AMBUSHER: -3, HunterKind.SENTRY: -5}
_THIEF_SPEED_PERCENT = 85  # until it tires


def candidate(plan: Plan, origin: Origin, dice: Dice) -> Work[Level | None]:
    """None if this maze has no room for what the plan asks."""
    zone, stage = plan.zone, plan.stage
    lattice = lattice_for(plan.width, plan.height, zone.wide_percent, zone.symmetry, dice)
    for piece in stage.pieces:
        piece.apply(lattice)
    if not twists.has_room_for_hedges(lattice):
        return None
    if not (net := (yield from carve(lattice, zone.algorithm, zone.longest_detour_links, dice))):
        return None
    maze = dig(lattice, net)
    counts = {
        twist: maze.open_count() // each * (twist in plan.twists)
        for twist, each in _OPEN_CELLS_PER_TWIST.items()
    }
    maze, turnstiles = twists.plazas(lattice, maze, counts[Twist.TURNSTILES], dice)
    firm = with_all_shut(maze, turnstiles)
    taken = [cell for each in turnstiles for side in each.sides for cell in (side[0], beside(*side))]
    yield
    lanterns = tuple(Lantern(take_cell(firm, place, taken, dice), needs) for place, needs in stage.lanterns)
    start, exit_cell, *marks = (
        take_cell(maze, place, taken, dice) for place in (stage.start, stage.exit, *stage.marks)
    )
    lit = [lantern.cell for lantern in lanterns]
    if not all(can_be_passed_by(maze, cell, tuple(lit), twists.WAY_ROUND_STEPS) for cell in lit):
        return None
    yield
    doors = twists.doors(lattice, firm, counts[Twist.DOORS], taken, dice)
    firm = firm.with_sides(shut=[door.side for door in doors])
    cracks = twists.cracks(lattice, firm, counts[Twist.CRACKS], taken, dice)
    hedges = twists.hedges(lattice, net, maze, counts[Twist.HEDGES])
    hunters = post_hunters(maze, plan, start, marks, lit or [exit_cell], [*taken, *cracks], dice)
    yield
    strewing = Strewing(maze, {*taken, *cracks}, dice)
    strewing.lay_on({cell for link in lattice.sparks for cell in lattice.cells(link)}, Loot.SPARK)
    moths = max(maze.open_count() // _OPEN_CELLS_PER_MOTH, stage.star_train + _SPARE_MOTHS)
    if stage.goal is GoalKind.FLOOD:  # there is no time to go far for them
        strewing.lay_along(start, lit[0], lanterns[0].needs - _FLOOD_DETOUR_MOTHS)
    strewing.lay_moths(
        moths, [start, *lit, *(marks if stage.goal is not GoalKind.FLOOD else ()), exit_cell], lit
    )
    yield
    if meter := plan.tuning.blaze_sparks:
        strewing.lay_all_over(Loot.SPARK, max(maze.open_count() // _OPEN_CELLS_PER_SPARK, meter * 3 // 2))
    if not hunters or strewing.count(Loot.MOTH) < stage.star_train + 2 or strewing.count(Loot.SPARK) < meter:
        return None
    return replace(
        plan.level(origin, maze, start, exit_cell, strewing.loot, hunters),
        doors=doors,
        lanterns=lanterns,
        hedges=hedges,
        cracks=cracks,
        turnstiles=turnstiles,
        breach=marks[0] if stage.goal is GoalKind.FLOOD else None,
        queen=marks[0] if stage.goal is GoalKind.QUEEN else None,
    )


def take_cell(maze: Maze, place: Place, taken: list[Cell], dice: Dice) -> Cell:
    """A cell near that place, in a plain corridor and clear of those taken, which it then joins."""
    row, col = place[0] * (maze.height - 1) // 100, place[1] * (maze.width - 1) // 100
    crowded = {near for cell in taken for near in (cell, *maze.neighbours(cell))}
    free = [cell for cell in maze.open_cells() if cell not in crowded and len(maze.ways_out(cell)) == 2]
    free.sort(key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - col) ** 2)
    taken.append(dice.pick(free[:_JITTER_CELLS]))
    return taken[-1]


def post_hunters(
    maze: Maze, plan: Plan, start: Cell, marks: list[Cell], guarded: list[Cell], taken: list[Cell], dice: Dice
) -> tuple[HunterStart, ...]:
    """Their posts are well apart, so that after a breath they come from all sides. Empty if they do not fit.

    A thief starts in its lair, and an owl sleeps by a lair, a lantern or the exit.
    """
    from_start = distances(maze, start)
    free = [
        cell
        for cell in maze.open_cells()
        if cell not in taken and from_start[maze.index(cell)] >= _NEAREST_HUNTER_STEPS
    ]
    lairs = marks if plan.stage.goal is GoalKind.THIEF else []
    unused_lairs, unguarded = list(lairs), list(lairs or guarded)
    hunters: list[HunterStart] = []
    for kind in plan.hunters:
        if kind.carries_key:
            spots = [unused_lairs.pop()]
        elif kind.sleeps:
            steps = distances(maze, unguarded.pop())
            spots = [cell for cell in free if steps[maze.index(cell)] in _OWL_POST_STEPS]
        else:
            away = list(rings(maze, [start, *(hunter.cell for hunter in hunters)]))
            far = sum(away[len(away) // 2 :])
            spots = [cell for cell in free if far >> maze.index(cell) & 1]
        if not spots:
            return ()
        speed_units = (
            _THIEF_SPEED_PERCENT
            if kind.carries_key
            else max(1, plan.speed_percent + _SPEED_OFFSETS.get(kind, 0))
        )
        hunters.append(HunterStart(kind, dice.pick(spots), speed_units))
    return tuple(hunters)
