"""Measures Descent with bots that play through `game.api`: `python -m tests.bots`.

The game was tuned on seeds below 1000, so the default seeds are fresh ones.
"""

import argparse
from copy import deepcopy
from itertools import product
from multiprocessing import Pool
from statistics import mean

from game import api
from tests.bots.descent_players import Blind, Careful, NeverBlazes, play

BOTS = (Careful, NeverBlazes, Blind)
LEVELS_PER_ZONE = 6
HEADINGS = (
    "Levels",
    "Careful finishes, % by level",
    "Mean",
    "Hunter within five steps",
    "Careful is caught",
    "Never blazes",
    "Blind",
    "Catches a minute, in that order",
)


def play_all(job):
    number, seed, difficulty = job
    match = api.start("descent", level=number, seed=seed, difficulty=difficulty)
    return [play(deepcopy(match), bot(f"{seed}/{number}")) for bot in BOTS]


def catches(results):
    return mean(result.events["caught"] for result in results)


def row(name, by_level):
    by_bot = [[game[bot] for games in by_level for game in games] for bot in range(len(BOTS))]
    finished = [100 * mean(game[0].won for game in games) for games in by_level]
    cells = [
        name,
        " ".join(f"{share:.0f}" for share in finished) if len(finished) <= LEVELS_PER_ZONE else "",
        f"{mean(finished):.0f}",
        f"{100 * mean(result.near_share for result in by_bot[0]):.0f}%",
        *(f"{catches(results):.2f}" for results in by_bot),
        ", ".join(
            f"{catches(results) * 3600 / mean(each.ticks for each in results):.1f}" for results in by_bot
        ),
    ]
    return "| " + " | ".join(cells) + " |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=5100)
    parser.add_argument("--zones", type=int, nargs="+", default=range(1, 6))
    parser.add_argument("--difficulty", default="normal")
    options = parser.parse_args()
    seeds, everything = range(options.first_seed, options.first_seed + options.seeds), []
    print("| " + " | ".join(HEADINGS) + " |\n" + "|---" * len(HEADINGS) + "|")
    with Pool() as pool:
        for zone in options.zones:
            numbers = range((zone - 1) * LEVELS_PER_ZONE + 1, zone * LEVELS_PER_ZONE + 1)
            by_level = [pool.map(play_all, product([n], seeds, [options.difficulty]), 1) for n in numbers]
            everything += by_level
            print(row(f"{numbers[0]}–{numbers[-1]}", by_level), flush=True)
    print(row("All", everything))


if __name__ == "__main__":
    main()
