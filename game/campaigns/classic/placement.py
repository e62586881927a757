"""Builds one candidate level from a recipe: a maze, then everything in it. `deal` proves it."""

from game.campaigns import carving
from game.campaigns.classic.curve import Recipe
from game.maze.dice import Dice
from game.maze.grid import Cell, Maze
from game.maze.search import distances
from game.rules.hunter_kind import HunterKind
from game.rules.level import HunterStart, Level, Origin
from game.rules.loot import Loot
from game.work import Work

_SAMPLES = 12
_LONGEST_LEG_CELLS = 48  # from one key to the next; any more is dull
_SAFE_START_CELLS = 7
_ROVER_START_CELLS = (12, 30)
_SPARK_TRAIL_CELLS = (6, 12)
_CELLS_PER_SPARK_TRAIL = 36
_SPEED_OFFSETS = {
    HunterKind.MINOTAUR: 0,
    HunterKind.AMBUSHER: -4,
    HunterKind.SENTRY: -6,
    HunterKind.FLANKER: 0,
}


def candidate(recipe: Recipe, origin: Origin, dice: Dice) -> Work[Level | None]:
    """None if this maze has no room for what the recipe asks."""
    zone = recipe.zone
    maze = yield from carving.carve(
        recipe.width, recipe.height, zone.algorithm, recipe.braid_percent, zone.longest_detour_cells, dice
    )
    dead_ends = carving.dead_ends(maze)
    # Whatever the player must visit lies on a way through; only gems tempt them into dead ends.
    free = yield from carving.through_cells(maze, dead_ends)
    if not dead_ends or len(free) < maze.width * maze.height // 2:
        return None

    start = min(_fair_samples(maze, free, dice), key=lambda cell: _to_corner(maze, cell))
    from_start = distances(maze, start)
    *keys, exit_cell = yield from _landmarks(maze, start, free, recipe.keys + 1, dice)
    loot = dict.fromkeys(keys, Loot.KEY)
    dice.shuffle(dead_ends)
    loot |= dict.fromkeys(dead_ends[: recipe.gems], Loot.GEM)
    free = [cell for cell in free if cell not in loot and cell not in (start, exit_cell)]
    hunters = yield from _hunters(maze, recipe, from_start, keys, free, dice)
    if not hunters:
        return None

    for count in range(recipe.items):
        # The zone's newest item lies close to the start, where it is sure to be found.
        spots = [dice.pick(free) for _ in range(1 if count else _SAMPLES)]
        spot = min(spots, key=lambda cell: abs(from_start[maze.index(cell)] - 4))
        loot[spot] = recipe.zone.items[count % len(recipe.zone.items)]
    yield from _lay_sparks(maze, loot, [start, *keys, exit_cell], free, dice)
    doors = yield from carving.doors(maze, recipe.doors, start, free, dice)
    return Level(
        maze,
        start,
        exit_cell,
        loot,
        hunters,
        doors,
        recipe.light_cells,
        theme=recipe.zone.theme,
        origin=origin,
    )


def _fair_samples(maze: Maze, cells: list[Cell], dice: Dice) -> list[Cell]:
    samples = [dice.pick(cells) for _ in range(_SAMPLES)]
    return [cell for cell in samples if carving.is_on_short_loop(maze, cell)] or samples


def _to_corner(maze: Maze, cell: Cell) -> int:
    return min(cell[0], maze.height - 1 - cell[0]) + min(cell[1], maze.width - 1 - cell[1])


def _landmarks(maze: Maze, start: Cell, free: list[Cell], count: int, dice: Dice) -> Work[list[Cell]]:
    """Cells well apart from the start and from each other."""
    chosen, fields = [start], []
    for _ in range(count):
        fields.append(distances(maze, chosen[-1]))
        yield
        spots = [
            cell for cell in free if fields[-1][maze.index(cell)] <= _LONGEST_LEG_CELLS and cell not in chosen
        ]
        samples = _fair_samples(maze, spots, dice)
        chosen.append(max(samples, key=lambda cell: min(field[maze.index(cell)] for field in fields)))
        yield
    return chosen[1:]


def _hunters(
    maze: Maze, recipe: Recipe, from_start: list[int], keys: list[Cell], free: list[Cell], dice: Dice
) -> Work[tuple[HunterStart, ...]]:
    """The Minotaur waits near the nearest key, and a sentry sleeps by the next. Empty if they do not fit."""
    keys = sorted(keys, key=lambda key: from_start[maze.index(key)])
    posts = {HunterKind.MINOTAUR: (keys[0], 2, 6), HunterKind.SENTRY: (keys[1 % len(keys)], 2, 3)}
    hunters: list[HunterStart] = []
    for kind in recipe.zone.hunters:
        if kind in posts:
            key, nearest, furthest = posts[kind]
            steps = distances(maze, key)
        else:
            steps, (nearest, furthest) = from_start, _ROVER_START_CELLS
        yield
        taken = [hunter.cell for hunter in hunters]
        spots = [
            cell for cell in free if nearest <= steps[maze.index(cell)] <= furthest and cell not in taken
        ]
        spots = [cell for cell in spots if from_start[maze.index(cell)] >= _SAFE_START_CELLS]
        if not spots:
            return ()
        hunters.append(
            HunterStart(kind, dice.pick(spots), max(1, recipe.speed_percent + _SPEED_OFFSETS[kind]))
        )
    return tuple(hunters)


def _lay_sparks(
    maze: Maze, loot: dict[Cell, Loot], landmarks: list[Cell], free: list[Cell], dice: Dice
) -> Work[None]:
    """A trail leads away from each landmark, and more wander through the rest of the maze."""
    shortest, longest = _SPARK_TRAIL_CELLS
    heads = landmarks + [dice.pick(free) for _ in range(len(free) // _CELLS_PER_SPARK_TRAIL)]
    for count, cell in enumerate(heads):
        for _ in range(shortest + dice.below(longest - shortest + 1)):
            onward = [
                other for other in maze.neighbours(cell) if other not in loot and other not in landmarks
            ]
            if not onward:
                break
            cell = dice.pick(onward)
            loot[cell] = Loot.SPARK
        if count % 20 == 0:
            yield
