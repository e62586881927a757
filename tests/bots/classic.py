"""Prints both bots' single-life win rates by level: `python -m tests.bots.classic`.

The targets: the careful bot wins 90% of levels 1 to 3 and 35 to 65% of levels 25 to 30, with no drop of over
20 points between zones. The blind one wins at most 35% from level 7 on.
"""

import argparse
from multiprocessing import Pool
from statistics import mean

from game.campaigns.catalogue import deal
from game.campaigns.classic.zones import LEVELS_PER_ZONE, ZONES
from game.rules.level import Difficulty, Origin
from game.work import finish
from tests.bots.classic_players import Blind, Careful, wins


def play(origin):
    level = finish(deal(origin)).level
    return wins(Careful(level)), wins(Blind(level))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--zones", type=int, nargs="+", default=range(1, len(ZONES) + 1))
    parser.add_argument("--difficulty", type=Difficulty, default=Difficulty.NORMAL)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    print(
        "| Levels | Careful wins, % by level | Mean | Blind wins, % by level | Mean |\n|---|---|---|---|---|"
    )
    with Pool() as pool:
        for zone in options.zones:
            numbers = range((zone - 1) * LEVELS_PER_ZONE + 1, zone * LEVELS_PER_ZONE + 1)
            levels = [
                pool.map(play, [Origin(n, seed, options.difficulty) for seed in seeds]) for n in numbers
            ]
            cells = [f"{numbers[0]}–{numbers[-1]}"]
            for bot in range(2):
                rates = [100 * mean(result[bot] for result in results) for results in levels]
                cells += [" ".join(f"{rate:.0f}" for rate in rates), f"{mean(rates):.0f}"]
            print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
