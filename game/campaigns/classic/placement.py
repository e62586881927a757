"""Builds one candidate level from a recipe: a maze, then everything in it. `deal` proves it."""

from game.campaigns.classic.curve import Recipe
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.flood import distances, flood
from game.maze.grid import DIRECTIONS, DOWN, OPPOSITE, RIGHT, Cell, Maze, Side, beside
from game.rules.level import Door, HunterKind, HunterStart, Level, Loot, Origin, Tuning
from game.work import Work

_STEPS_PER_SLICE = 400
_SAMPLES = 12
_SHORT_LOOP_CELLS = 18
_LONGEST_LEG_CELLS = 48  # from one key to the next; more than this is a trudge
_SAFE_START_CELLS = 7
_ROVER_START_CELLS = (12, 30)
_DOOR_DETOUR_CELLS = 16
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
    builder = Builder(recipe.width, recipe.height, recipe.zone.algorithm, dice, recipe.braid_percent / 100)
    for count, _ in enumerate(builder.steps):
        if count % _STEPS_PER_SLICE == 0:
            yield
    maze = yield from _cut_shortcuts(builder.maze(), recipe.zone.longest_detour_cells, dice)
    dead_ends = [divmod(index, maze.width) for index, exits in enumerate(maze.exits) if exits in DIRECTIONS]
    # Whatever the player must visit lies on a way through; only gems tempt them into dead ends.
    free = yield from _through_cells(maze, dead_ends)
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
    doors = yield from _doors(maze, recipe.doors, start, free, dice)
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


def _cut_shortcuts(maze: Maze, longest_detour_cells: int, dice: Dice) -> Work[Maze]:
    """Open each wall whose two sides are far apart, so that one hunter cannot seal off half the maze."""
    walls = []
    for row in range(maze.height):
        sides = (((row, col), way) for col in range(maze.width) for way in (DOWN, RIGHT))
        walls += [side for side in sides if not maze.can_go(*side) and maze.contains(beside(*side))]
        yield
    dice.shuffle(walls)
    for side in walls:
        if not _has_way_round(maze, side, longest_detour_cells):
            maze = maze.with_sides(opened=[side])
        yield
    return maze


def _has_way_round(maze: Maze, wall: Side, steps: int) -> bool:
    return flood(maze, wall[0], beside(*wall), limit=steps).distance is not None


def _is_on_short_loop(maze: Maze, cell: Cell) -> bool:
    """Whether a player who is followed here can run round and out again."""
    first, *others = maze.neighbours(cell)
    return any(flood(maze, first, other, (cell,), _SHORT_LOOP_CELLS).distance for other in others)


def _through_cells(maze: Maze, dead_ends: list[Cell]) -> Work[list[Cell]]:
    """The cells that are left when every dead end is filled in, all the way back."""
    ways = [exits.bit_count() for exits in maze.exits]
    filled = [maze.index(cell) for cell in dead_ends]
    for index in filled:
        ways[index] = 0
        for offset in maze.index_steps[maze.exits[index]]:
            ways[index + offset] -= 1
            if ways[index + offset] == 1:
                filled.append(index + offset)
    yield
    return [divmod(index, maze.width) for index, count in enumerate(ways) if count > 1]


def _fair_samples(maze: Maze, cells: list[Cell], dice: Dice) -> list[Cell]:
    samples = [dice.pick(cells) for _ in range(_SAMPLES)]
    return [cell for cell in samples if _is_on_short_loop(maze, cell)] or samples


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


def _doors(maze: Maze, count: int, start: Cell, free: list[Cell], dice: Dice) -> Work[tuple[Door, ...]]:
    """Doors stand only where there is a way round, even with all of them shut: none can trap anyone."""
    doors: list[Door] = []
    all_shut = maze
    for _ in range(count * 20):
        side = dice.pick(free), dice.pick((DOWN, RIGHT))
        if len(doors) == count or not _is_doorway(all_shut, side) or start in (side[0], beside(*side)):
            continue
        trial = all_shut.with_sides(shut=[side])
        if _has_way_round(trial, side, _DOOR_DETOUR_CELLS):
            all_shut = trial
            doors.append(Door(side, len(doors) % 2 * Tuning.door_open_ticks))
        yield
    return tuple(doors)


def _is_doorway(maze: Maze, side: Side) -> bool:
    """Open, with a wall to hang the door on at each of its ends."""
    cell, way = side
    across = RIGHT if way is DOWN else DOWN
    return maze.can_go(cell, way) and not any(
        maze.can_go(cell, end) and maze.can_go(beside(cell, way), end) and maze.can_go(beside(cell, end), way)
        for end in (across, OPPOSITE[across])
    )
