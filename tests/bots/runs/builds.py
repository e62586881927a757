"""How a build changes the best way to play: `python -m tests.bots.runs.builds`.

Each build plays lantern levels in several styles. A level that takes all three lives scores nothing.
"""

import argparse
from itertools import product
from multiprocessing import Pool
from statistics import mean

from game import api
from tests.bots.descent_players import play
from tests.bots.runs.styles import Style, Stylish

LEVELS = 7, 13, 19
PATIENCE_TICKS = 180 * 60
LENGTHS = {f"at {moths}": Style(moths) for moths in (2, 4, 8, 16, 24)}
BLAZES = {
    "hunts": Style(10, hunts=True),
    "blazes if cornered": Style(10),
    "never blazes": Style(10, never_blazes=True),
}
BUILDS = {
    "caravan pearls brood lodestone": LENGTHS,
    "offering relay express bell": LENGTHS,
    "pyre trophy tinder flashpoint chrysalis": BLAZES,
    "hoard overflow pearls stinger": BLAZES,
}


def played(job):
    names, level, seed = job
    start = api.start("descent", level=level, seed=seed, charms=names.split())
    return [play(start.clone(), Stylish(seed, style), PATIENCE_TICKS) for style in BUILDS[names].values()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=8)
    parser.add_argument("--first-seed", type=int, default=9300)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    with Pool() as pool:
        for names, styles in BUILDS.items():
            by_style = zip(*pool.map(played, product([names], LEVELS, seeds), 1), strict=True)
            cells = [
                f"{style}: {mean(game.won * game.score for game in games) / 1000:.0f}"
                f" ({mean(game.events['caught'] for game in games):.1f})"
                for style, games in zip(styles, by_style, strict=True)
            ]
            print(f"{names}, in thousands (catches): " + "; ".join(cells), flush=True)


if __name__ == "__main__":
    main()
