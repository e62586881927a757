"""Measures whole runs with charms, through `game.api`: `python -m tests.bots.runs`.

The charms were tuned on seeds below 1000, so the default seeds are fresh ones.
"""

import argparse
from collections import Counter
from itertools import product
from multiprocessing import Pool
from statistics import mean, median

from game.campaigns.descent.run.setup import DEPTHS
from game.rules.charms.catalogue import CHARMS
from tests.bots.runs.drafters import DRAFTERS, play_run


def row(name, runs):
    minutes = [run.ticks / 3600 for run in runs if run.outcome == "won"]
    scores = [run.score / 1e6 for run in runs]
    cells = [
        name,
        len(runs),
        f"{len(minutes) / len(runs):.0%}",
        f"{median(run.level for run in runs):.0f}",
        f"{min(minutes):.0f}–{max(minutes):.0f}, median {median(minutes):.0f}" if minutes else "",
        f"{mean(scores):.2f}; {median(scores):.2f}",
    ]
    return "| " + " | ".join(map(str, cells)) + " |"


def commonest_in_best_tenth(runs):
    best = sorted(runs, key=lambda run: -run.score)[: max(1, len(runs) // 10)]
    held = Counter(name for run in best for name in run.charms)
    return f"Held at the end of the best {len(best)} random runs: {dict(held.most_common(6))}"


def least_fired(runs):
    held = Counter(name for run in runs for charms, *_ in run.levels for name in charms)
    firings = sum((run.firings for run in runs), Counter())
    rates = sorted((round(firings[name] / max(1, held[name]), 2), name) for name in CHARMS)
    return "Fewest firings in a level: " + ", ".join(f"{name} {rate}" for rate, name in rates[:6])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=9300)
    parser.add_argument("--drafters", nargs="+", choices=DRAFTERS, default=DRAFTERS)
    parser.add_argument("--depth", type=int, choices=range(len(DEPTHS) + 1), default=0)
    parser.add_argument(
        "--unproven", action="store_true", help="skip the proofs, which take most of the time"
    )
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    print("| Drafts | Runs | Endings | Median level | Minutes, if won | Mean; median score in millions |")
    print("|---" * 6 + "|")
    with Pool() as pool:
        for name in options.drafters:
            runs = pool.starmap(play_run, product([name], seeds, [options.depth], [not options.unproven]), 1)
            print(row(name, runs), flush=True)
            if name == "random":
                print(commonest_in_best_tenth(runs), least_fired(runs), sep="\n", flush=True)


if __name__ == "__main__":
    main()
