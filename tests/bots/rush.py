"""Measures Rush with bots that play through `game.api`: `python -m tests.bots.rush`.

The game was tuned on seeds below 1000, so the default seeds are fresh ones.
"""

import argparse
from statistics import mean

from game import api
from game.campaigns.rush.arenas import ARENAS_BY_ZONE
from tests.bots import rush_players

BOTS = (
    *("Eight", "AtOnce", "Fourteen", "Thirty", "StrictThirty", "NeverBlazes", "Sharp"),
    *("CirclesALantern", "Shuttles", "Burns", "FarmsAHunter", "StandsStill", "GetsCaught"),
    *("IgnoresHunters", "HauntsTwists"),
)


def cell(name, zone, seeds):
    """The mean score, and the mean catches."""
    bot = getattr(rush_players, name)
    games = [rush_players.play(api.start("rush", seed=seed, zone=zone), bot(seed)) for seed in seeds]
    return f"{mean(game.score for game in games):,.0f} ({mean(game.events['caught'] for game in games):.1f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4)
    parser.add_argument("--first-seed", type=int, default=8300)
    parser.add_argument("--zones", nargs="+", choices=ARENAS_BY_ZONE, default=list(ARENAS_BY_ZONE))
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=BOTS)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    print(f"| Score (catches) | {' | '.join(options.zones)} |\n" + "|---" * (1 + len(options.zones)) + "|")
    for name in options.bots:
        print(f"| {name} | {' | '.join(cell(name, zone, seeds) for zone in options.zones)} |", flush=True)


if __name__ == "__main__":
    main()
