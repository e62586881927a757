"""Measures Rush with bots that play through `game.api`: `python -m tests.bots.rush`.

The game was tuned on seeds below 1000, so the default seeds are fresh ones. "Fierce", "Steady" and "Gentle"
are the game's own computer players, by which the grades were set.
"""

import argparse
from statistics import mean, median

from game import api
from game.campaigns.rush.arenas import ARENAS_BY_ZONE, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.campaigns.rush.grades import grade_of
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.replay import Run
from game.work import finish
from tests.bots import rush_players

BOTS = (
    *("Eight", "TrainsOnly", "QueuesOnly", "AtOnce", "Fourteen", "Thirty", "StrictThirty", "NeverBlazes"),
    *("Sharp", "CirclesALantern", "Shuttles", "Burns", "FarmsAHunter", "StandsStill", "GetsCaught"),
    *("IgnoresHunters", "HauntsTwists", "SleepsUntilFever"),
)
COMPUTERS = {strength.name.title(): strength for strength in Strength}


def games_of(name, zone, seeds, charms=()):
    bot = getattr(rush_players, name)
    return [
        rush_players.play(api.start("rush", seed=seed, zone=zone, charms=charms), bot(seed)) for seed in seeds
    ]


def summary(games):
    """The mean score in thousands, and the mean catches."""
    score, catches = mean(game.score for game in games), mean(game.events["caught"] for game in games)
    return f"{score / 1000:.0f} ({catches:.1f})"


def climax(games):
    ratios = [game.last_minute / max(1, game.first_minute) for game in games]
    overall = sum(game.last_minute for game in games) / max(1, sum(game.first_minute for game in games))
    quickening = min(game.first_cell_ticks / game.last_cell_ticks for game in games) - 1
    return (
        f"last minute {overall:.1f}x the first (twice or more in {sum(each >= 2 for each in ratios)} of"
        f" {len(games)}); ends at least {quickening:.0%} quicker; ten burnt in one blaze in"
        f" {sum(game.most_burnt >= 10 for game in games)}, median best {median(g.most_burnt for g in games)}"
    )


def computer_score(strength, zone, seed):
    level = finish(deal_arena(rush_origin(ARENAS_BY_ZONE[zone], seed)))
    run, player = Run(level), ComputerPlayer(level, strength=strength, seed=seed)
    while not run.is_over:
        run.advance(player.command(run.state))
    return run.state.points


def computer_cell(strength, zone, seeds):
    """The median score in thousands, and each run's grade."""
    scores = sorted(computer_score(strength, zone, seed) for seed in seeds)
    return f"{median(scores) / 1000:.0f} " + "".join(
        grade_of(each, rush_origin(ARENAS_BY_ZONE[zone], 0)).name for each in scores
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4)
    parser.add_argument("--first-seed", type=int, default=9100)
    parser.add_argument("--zones", nargs="+", choices=ARENAS_BY_ZONE, default=list(ARENAS_BY_ZONE))
    parser.add_argument("--bots", nargs="+", choices=(*BOTS, *COMPUTERS), default=(*BOTS, "Fierce"))
    parser.add_argument("--charms", nargs="+", default=())
    options = parser.parse_args()
    seeds, zones = range(options.first_seed, options.first_seed + options.seeds), options.zones
    print(f"| Thousands (catches) | {' | '.join(zones)} | All |\n" + "|---" * (2 + len(zones)) + "|")
    notes = []
    for name in options.bots:
        if name in COMPUTERS:
            cells = [*(computer_cell(COMPUTERS[name], zone, seeds) for zone in zones), ""]
        else:
            by_zone = [games_of(name, zone, seeds, options.charms) for zone in zones]
            every = [game for games in by_zone for game in games]
            cells = map(summary, (*by_zone, every))
            notes += [f"{name}: {climax(every)}"] * (name in ("Eight", "TrainsOnly"))
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
