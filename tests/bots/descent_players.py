"""Model players of Descent. They see and act only through `game.api`, and use no items.

The careful one has the limits of Classic's: it sees hunters 250 ms late and only on screen, looks six cells
ahead, and makes a wrong move at 8% of junctions. All of them push turnstiles, and blaze at a thief or a
stunned boss that is close, or at a hunter that is about to reach the queen. Tune the game, never these.
"""

import random
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

MOVE_TICKS = 12
LATE_TICKS = 15
LOOK_AHEAD_CELLS = 6
WRONG_MOVE_SHARE = 0.08
SCREEN_HALF_CELLS = (8, 16)  # rows and columns either side of the player, in a 16:9 window
NEAR_STEPS = 5
POUNCE_STEPS = 3
DASH_CELLS, DASH_CELL_TICKS = 3, 6
LANE_MOVES = 2  # to get out of a lane or the shallows
PATIENCE_PARS = 5
FAR = 999
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
WAY_BY_STEP = {step: way for way, step in WAYS.items()}


class Map:
    """The ways through the maze, from an observation's tiles. `arms` are the walls that can be pushed."""

    def __init__(self, tiles, arms=()):
        self.height, self.width = len(tiles) // 2, len(tiles[0]) // 2
        self.ways = {
            (row, col): {
                (row + down, col + right): way
                for way, (down, right) in WAYS.items()
                if tiles[2 * row + 1 + down][2 * col + 1 + right] == "0"
            }
            for row in range(self.height)
            for col in range(self.width)
        }
        for pair in arms:
            for cell, other in (pair, pair[::-1]):
                self.ways[cell][other] = WAY_BY_STEP[other[0] - cell[0], other[1] - cell[1]]
        self.steps_from = lru_cache(2048)(self._steps_from)

    def _steps_from(self, sources, limit=FAR, avoided=()):
        steps, queue = dict.fromkeys(sources, 0), list(sources)
        for cell in queue:
            if (further := steps[cell] + 1) > limit:
                break
            for other in self.ways[cell]:
                if other not in steps and other not in avoided:
                    steps[other] = further
                    queue.append(other)
        return steps


map_of = lru_cache(16)(Map)


def flames_map(seen):
    return map_of(tuple(seen["tiles"]), tuple(tuple(map(tuple, arm)) for arm in seen["arms"]))


def is_quarry(hunter):
    """And so harmless."""
    return hunter["kind"] == "thief" or hunter["mode"] == "stunned"


def should_pounce(seen):
    if seen["boss"]:
        return seen["boss"]["button"] == "blaze"
    near = flames_map(seen).steps_from((cell_of(seen["player"]),), POUNCE_STEPS)
    by_queen = flames_map(seen).steps_from((cell_of(seen["queen"]),), 2) if seen.get("queen") else ()
    return seen["charge"][0] == 1 and any(
        at and cell_of(at) in (near if is_quarry(hunter) else by_queen)
        for at, hunter in zip(seen["enemies"], seen["hunters"], strict=True)
    )


def cell_of(position):
    return int(position[0] + 0.5), int(position[1] + 0.5)


class Blind:
    """Walks the shortest way to the nearest goal, and ignores hunters."""

    def __init__(self, seed):
        self.dice = random.Random(seed)

    def goals(self, seen):
        return tuple(map(tuple, seen["goals"]))

    def choose(self, seen, earlier):
        """A direction, and whether to blaze."""
        maze, here = flames_map(seen), cell_of(seen["player"])
        steps = maze.steps_from(self.goals(seen))
        return maze.ways[here].get(
            min(maze.ways[here], key=lambda cell: steps.get(cell, FAR), default=None)
        ), should_pounce(seen)

    def dash_route(self, seen, earlier):
        """After `choose`: the directions for a dash's cells, or none."""
        return []


class Careful(Blind):
    """Tries every walk of six cells, and takes the best that no hunter it has seen could cut off.

    It keeps its blaze for a corner: a moment when every walk could be cut off. In a corner with no blaze,
    it dashes at the nearest hunter once that is in range.
    """

    blazes = True

    def __init__(self, seed):
        super().__init__(seed)
        self.visits, self.errand, self.is_cornered = Counter(), None, False

    def choose(self, seen, earlier):
        maze, here, goals = flames_map(seen), cell_of(seen["player"]), self.goals(seen)
        if goals != self.errand:
            self.visits, self.errand = Counter(), goals
        self.visits[here] += 1
        avoided = tuple(map(tuple, self.avoided(seen)))
        steps = maze.steps_from(goals, FAR, avoided)
        threats = self.threats(map_of(tuple(seen["tiles"])), here, earlier)
        lanes = [cell for hunter in earlier["hunters"] for cell in hunter.get("lane", ())]
        is_hazard = self.hazard_test(here, earlier)
        deadly = set(map(tuple, lanes + earlier["water"] + earlier["shallows"]))
        safe_moves = seen["blaze_ticks"] // MOVE_TICKS
        is_exit = goals == (tuple(seen["exit"]),) and not seen.get("queen")

        def walk(cell, came_from, moves):
            """The cost of the best walk on: steps to the first goal, or a lot for a catch."""
            hunted = moves - safe_moves
            room = min((field.get(cell, FAR) - speed * hunted for field, speed in threats), default=FAR)
            if hunted >= 0 and room < 1.5:
                return 2000 - 100 * moves - 10 * room
            if hunted >= 0 and cell in deadly and (here not in deadly or moves > LANE_MOVES):
                return 2000 - 100 * moves
            if is_hazard(cell, moves):  # a blaze is no help
                return 2000 - 100 * moves
            if cell in avoided:
                return 500
            left = steps.get(cell, 100)
            if moves >= LOOK_AHEAD_CELLS or (is_exit and not left):
                return moves + left
            onward = [other for other in maze.ways[cell] if other != came_from or not left] or [came_from]
            best = min(walk(other, cell, moves + 1) for other in onward)
            return moves if not left and best < 1000 else best

        # The visits stop it from pacing one corridor for ever.
        costs = {cell: walk(cell, here, 1) + 0.5 * self.visits[cell] for cell in maze.ways[here]}
        if not costs:
            return None, False
        best, *others = sorted(costs, key=costs.get)
        self.is_cornered = costs[best] > 1000
        if len(others) > 1 and self.dice.random() < WRONG_MOVE_SHARE:
            best = self.dice.choice(others)
        return maze.ways[here][best], self.pounces(seen) or (
            self.blazes and self.is_cornered and seen["charge"][0] == 1
        )

    def avoided(self, seen):
        """Cells that it steps on only to escape."""
        return seen["boss"]["avoid"] if seen["boss"] else []

    def pounces(self, seen):
        return should_pounce(seen)

    def hazard_test(self, here, earlier):
        """Says whether a boss's hazard makes a cell deadly after so many moves."""
        marked = {tuple(cell) for hazard in earlier["hazards"] for cell in hazard["cells"]}
        return lambda cell, moves: cell in marked and (here not in marked or moves > LANE_MOVES)

    def wants_dash(self, steps):
        """With the nearest hunter so many steps away."""
        return self.is_cornered and steps <= DASH_CELLS

    def dash_route(self, seen, earlier):
        """Through the nearest hunter if it is in the way, and then on towards the goals."""
        maze, cell = flames_map(seen), cell_of(seen["player"])
        near = maze.steps_from((cell,), NEAR_STEPS)
        hunters = [
            cell_of(at)
            for at, hunter in zip(earlier["enemies"], earlier["hunters"], strict=True)
            if at and cell_of(at) in near and hunter["mode"] == "hunting" and not is_quarry(hunter)
        ]
        target, route, came_from = min(hunters, key=near.get, default=None), [], None
        if not (target and seen["can_dash"] and self.wants_dash(near[target])) or seen["blazing"][0]:
            return []
        for _ in range(DASH_CELLS):
            steps = maze.steps_from(
                (target,) if self.is_cornered and len(route) < near[target] else self.goals(seen)
            )
            onward = [other for other in maze.ways[cell] if other != came_from]
            if not onward:
                break
            best = min(onward, key=lambda other: steps.get(other, FAR))
            if len(onward) > 1 and self.dice.random() < WRONG_MOVE_SHARE:
                best = self.dice.choice(onward)
            route.append(maze.ways[cell][best])
            came_from, cell = cell, best
        return route

    def threats(self, maze, here, earlier):
        """Each hunter that was on screen a moment ago: its steps to cells nearby, and its speed."""
        rows, cols = SCREEN_HALF_CELLS
        middle = (
            min(max(here[0], rows), maze.height - 1 - rows),
            min(max(here[1], cols), maze.width - 1 - cols),
        )
        return [
            (maze.steps_from((cell_of(at),), 6), speed_towards(hunter))
            for at, hunter in zip(earlier["enemies"], earlier["hunters"], strict=True)
            if at
            and not is_quarry(hunter)
            and abs(at[0] - middle[0]) <= rows
            and abs(at[1] - middle[1]) <= cols
        ]


def speed_towards(hunter):
    is_still = hunter["mode"] in ("asleep", "pawing", "charging", "dazed", "standing")
    return 0 if is_still else hunter["speed"] / 100


class NeverBlazes(Careful):
    """Except at its quarry, without which it could not finish."""

    blazes = False


class NeverDashes(Careful):
    def wants_dash(self, steps):
        return False


class AlwaysDashes(Careful):
    """Whenever a hunter is near, which is within five steps."""

    def wants_dash(self, steps):
        return True


@dataclass
class Result:
    won: bool
    ticks: int
    score: int
    events: Counter
    near_share: float  # of moves begun with a hunter within five steps


def play(match, bot, most_ticks=None):
    """To the end. Running out of patience is a loss."""
    events, near = Counter(), []
    earlier = latest = seen = match.observe()
    while match.outcome == "unfinished" and seen["tick"] < (most_ticks or PATIENCE_PARS * seen["par_ticks"]):
        around = map_of(tuple(seen["tiles"])).steps_from((cell_of(seen["player"]),), NEAR_STEPS)
        near.append(any(at and cell_of(at) in around for at in seen["enemies"]))
        direction, blaze = bot.choose(seen, earlier)
        route = [] if blaze else bot.dash_route(seen, earlier)
        ways = [way for way in route for _ in range(DASH_CELL_TICKS)] or [direction] * MOVE_TICKS
        earlier = latest
        for tick, way in enumerate(ways, 1):
            happened = match.step(way, blaze=blaze and tick == 1, dash=bool(route) and tick == 1)
            events.update(happened)
            if tick == len(ways) - LATE_TICKS:
                earlier = match.observe()
            if tick == len(ways) + MOVE_TICKS - LATE_TICKS:
                latest = match.observe()
            if "caught" in happened:
                while match.outcome == "unfinished" and "rekindled" not in match.step(None):
                    pass
                earlier = latest = match.observe()
                break
        seen = match.observe()
    return Result(match.outcome == "won", seen["tick"], seen["score"], events, sum(near) / len(near))
