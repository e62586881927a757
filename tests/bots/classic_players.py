"""Two model players. They see and act only through the real rules, and use no items."""

from collections import Counter, deque
from functools import lru_cache

from game.maze.dice import Dice
from game.maze.grid import OPPOSITE, beside
from game.maze.search import breadth_first, distances
from game.rules.space import CELL_UNITS, locate, nearest_cell
from game.rules.start import initial_state
from game.rules.state import IDLE, Activity, Command, Outcome
from game.rules.step import step

LATE_TICKS = 15  # 250 ms
LOOK_AHEAD_CELLS = 6
WRONG_MOVE_SHARE = 0.08
SCREEN_HALF_CELLS = (8, 16)  # rows and columns either side of the player, in a 16:9 window
PATIENCE_PARS = 5


class Blind:
    """Walks the shortest route to the nearest key, then to the exit, and ignores enemies."""

    def __init__(self, level):
        self.level = level
        self.fields = {goal: distances(level.maze, goal) for goal in (*level.keys, level.exit)}

    def steps(self, cell, goal):
        return self.fields[goal][self.level.maze.index(cell)]

    def goal(self, cell, keys):
        return min(keys, key=lambda key: self.steps(cell, key)) if keys else self.level.exit

    def keys_left(self, state):
        return [key for key in self.level.keys if key in state.loot]

    def watch(self, state):
        pass

    def choose(self, state, cell):
        goal = self.goal(cell, self.keys_left(state))
        return min(self.level.maze.ways_out(cell), key=lambda way: self.steps(beside(cell, way), goal))


class Careful(Blind):
    """Tries every walk of six cells, and takes the best that no enemy it has seen could cut off."""

    def __init__(self, level):
        super().__init__(level)
        self.dice = Dice("careful", level.origin.seed, level.origin.number)
        self.seen = deque(maxlen=LATE_TICKS + 1)
        self.visits = Counter()

    def watch(self, state):
        self.seen.append(state)

    def choose(self, state, cell):
        maze, keys = state.world.maze, self.keys_left(state)
        self.visits[cell, len(keys)] += 1
        threats = self.threats(cell)
        goal = self.goal(cell, keys)

        def cost(way):
            there = beside(cell, way)
            worn = 0.5 * self.visits[there, len(keys)]  # nobody paces the same corridor for ever
            if not maze.can_go(cell, way):
                return 3 + worn + self.walk(threats, there, way, goal, keys, 3)
            return worn + self.walk(threats, there, way, goal, keys, 1)

        ways = sorted(self.level.maze.ways_out(cell), key=cost)
        if len(ways) > 2 and state.players[0].runner.moving and self.dice.fraction() < WRONG_MOVE_SHARE:
            return self.dice.pick(ways[1:])
        return ways[0]

    def threats(self, cell):
        """Each enemy that was on screen a moment ago: its distances, and its speed in cells a step."""
        maze, past = self.level.maze, self.seen[0]
        rows, cols = SCREEN_HALF_CELLS
        middle = (
            min(max(cell[0], rows), maze.height - 1 - rows),
            min(max(cell[1], cols), maze.width - 1 - cols),
        )
        found = []
        for enemy, hunter in zip(self.level.hunters, past.hunters, strict=True):
            at = nearest_cell(hunter.at)
            if abs(at[0] - middle[0]) <= rows and abs(at[1] - middle[1]) <= cols:
                speed = 0 if hunter.activity is Activity.ASLEEP else enemy.speed_units / 100
                found.append((distances_from(past.world.maze, at), speed))
        return found

    def walk(self, threats, cell, heading, goal, keys, steps):
        """The cost of the best walk on from `cell`: steps left to the goal, or a lot for a catch."""
        maze = self.level.maze
        room = min((field[maze.index(cell)] - speed * steps for field, speed in threats), default=9)
        if room < 1.5:
            return 2000 - 100 * steps - 10 * room
        ways = [way for way in maze.ways_out(cell) if way is not OPPOSITE[heading]]
        reward = 0
        if cell == goal:
            if not keys:
                return steps - 200
            keys = [key for key in keys if key != cell]
            goal, ways = self.goal(cell, keys), maze.ways_out(cell)
            reward = 50 + self.steps(cell, goal)
        if steps >= LOOK_AHEAD_CELLS:
            return steps + self.steps(cell, goal) - reward
        ways = ways or [OPPOSITE[heading]]
        best = min(self.walk(threats, beside(cell, way), way, goal, keys, steps + 1) for way in ways)
        return best - reward if best < 1000 else best


distances_from = lru_cache(16)(distances)


def wins(bot):
    """Play one life. Running out of patience is a loss."""
    level, command = bot.level, IDLE
    state = initial_state(level)
    search = lru_cache(32)(breadth_first)
    stride_ticks = CELL_UNITS // level.tuning.run_speed_units
    while state.outcome is Outcome.UNFINISHED and state.tick < PATIENCE_PARS * level.par_ticks:
        bot.watch(state)
        cell, away, _ = locate(state.players[0].runner.at)
        if away is None and (state.players[0].runner.moving or state.tick % stride_ticks == 0):
            way = bot.choose(state, cell)
            command = Command((way,)) if state.world.maze.can_go(cell, way) else IDLE
        state, _ = step(level, state, [command], search)
    return state.outcome is Outcome.WON
