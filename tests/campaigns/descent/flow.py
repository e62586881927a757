"""How much steering Descent's mazes ask for: `python -m tests.campaigns.descent.flow`.

It follows the straightest shortest routes between random cells. The targets: at most 1.5 turns a second, at
most 15% of straights one cell long, and at least 12% of open cells junctions.
"""

import argparse
import random
from collections import Counter
from heapq import heappop, heappush
from itertools import count, groupby

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.deal import next_candidate
from game.campaigns.descent.zones import LEVELS_PER_ZONE, ZONES
from game.maze.grid import beside
from game.work import finish

CELLS_PER_SECOND = 5
ROUTES = 25


def straightest_route(maze, start, goal):
    """The directions of the shortest route with the fewest turns."""
    queue, seen, order = [(0, 0, 0, start, ())], set(), count(1)
    while True:
        steps, turns, _, cell, ways = heappop(queue)
        if cell == goal:
            return ways
        if (cell, ways[-1:]) not in seen:
            seen.add((cell, ways[-1:]))
            for way in maze.ways_out(cell):
                turned = turns + (bool(ways) and way is not ways[-1])
                heappush(queue, (steps + 1, turned, next(order), beside(cell, way), (*ways, way)))


def flow(numbers, seeds):
    """Turns a second, and the shares of straights that are one cell long and of cells that are junctions.

    A straight lies between two turns: a route's first and last are cut short by where it happens to end.
    """
    total = Counter()
    for origin in (DESCENT.origin(number, seed) for number in numbers for seed in seeds):
        maze = finish(next_candidate(plan_for(origin), origin, count())).maze
        cells, dice = list(maze.open_cells()), random.Random(str(origin))
        total.update(cells=len(cells), junctions=sum(len(maze.ways_out(cell)) > 2 for cell in cells))
        for _ in range(ROUTES):
            runs = [len(list(same)) for _, same in groupby(straightest_route(maze, *dice.sample(cells, 2)))]
            total.update(
                steps=sum(runs), turns=len(runs) - 1, straights=len(runs[1:-1]), short=runs[1:-1].count(1)
            )
    return (
        total["turns"] * CELLS_PER_SECOND / total["steps"],
        total["short"] / total["straights"],
        total["junctions"] / total["cells"],
    )


def zone_levels(zone):
    return range(zone * LEVELS_PER_ZONE + 1, (zone + 1) * LEVELS_PER_ZONE + 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=5100)
    options = parser.parse_args()
    for number, zone in enumerate(ZONES):
        turns, short, junctions = flow(
            zone_levels(number), range(options.first_seed, options.first_seed + options.seeds)
        )
        print(
            f"{zone.theme}: {turns:.2f} turns a second, {short:.0%} one-cell straights,"
            f" {junctions:.0%} junctions"
        )


if __name__ == "__main__":
    main()
