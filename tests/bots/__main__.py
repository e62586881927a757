"""Measures Descent with bots that play through `game.api`: `python -m tests.bots`.

The game was tuned on seeds below 1000, so the default seeds are fresh ones. The targets: the careful bot
finishes 95% of zone 1 and 55 to 80% of zone 5, with each zone harder than the last. A hunter is within five
steps 30 to 60% of the time. A dash kept for a corner saves a quarter of the catches, and dashing at every
hunter costs a quarter of the score.
"""

import argparse
from copy import deepcopy
from itertools import product
from multiprocessing import Pool
from statistics import mean

from game import api
from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.stages import stage_of
from game.rules.level import GoalKind
from tests.bots import descent_players
from tests.bots.bosses.kinds import TAUGHT
from tests.bots.descent_players import Careful, play

OTHERS = ("NeverDashes", "AlwaysDashes", "NeverBlazes", "Blind")
LEVELS_PER_ZONE = 6
FIGHT_PATIENCE_TICKS = 300 * 60


def play_all(job):
    number, seed, difficulty, others = job
    match = api.start("descent", level=number, seed=seed, difficulty=difficulty)
    if boss := stage_of(number).boss:  # a fight may need the dash, so the others sit it out
        return [play(match, TAUGHT[boss](f"{seed}/{number}"), FIGHT_PATIENCE_TICKS)]
    bots = (Careful, *(getattr(descent_players, name) for name in others))
    return [play(deepcopy(match), bot(f"{seed}/{number}")) for bot in bots]


def catches(results):
    return mean(result.events["caught"] for result in results)


def by_level(values, digits=0):
    return " ".join(f"{value:.{digits}f}" for value in values) if len(values) <= LEVELS_PER_ZONE else ""


def row(name, levels):
    """`levels` has each level's games, and a game has each bot's result. Bots are compared outside fights."""
    by_bot = list(
        zip(
            *(game for number, games in levels.items() if not stage_of(number).boss for game in games),
            strict=True,
        )
    )
    levels = list(levels.values())
    finished = [100 * mean(game[0].won for game in games) for games in levels]
    cells = [
        name,
        by_level(finished),
        f"{mean(finished):.0f}",
        by_level([catches(game[0] for game in games) for games in levels], 1),
        f"{100 * mean(game[0].near_share for games in levels for game in games):.0f}%",
        *(f"{catches(results):.2f}; {mean(each.score for each in results) / 1000:.1f}" for results in by_bot),
    ]
    return "| " + " | ".join(cells) + " |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=5100)
    parser.add_argument("--zones", type=int, nargs="+", default=range(1, 6))
    parser.add_argument("--others", nargs="*", choices=OTHERS, default=OTHERS[:2], help="bots to compare")
    parser.add_argument("--difficulty", default="normal")
    options = parser.parse_args()
    seeds, played = range(options.first_seed, options.first_seed + options.seeds), {}
    headings = ["Levels", "Finishes, % by level", "Mean", "Catches by level", "Hunter within five steps"]
    headings += [f"{name}: catches; score in thousands" for name in ("Careful", *options.others)]
    print("| " + " | ".join(headings) + " |\n" + "|---" * len(headings) + "|")
    with Pool() as pool:
        for zone in options.zones:
            numbers = range((zone - 1) * LEVELS_PER_ZONE + 1, zone * LEVELS_PER_ZONE + 1)
            for number in numbers:
                played[number] = pool.map(
                    play_all, product([number], seeds, [options.difficulty], [options.others]), 1
                )
            print(
                row(f"{numbers[0]}–{numbers[-1]}", {number: played[number] for number in numbers}), flush=True
            )
    print(row("All", played))
    for number, games in played.items():
        if DESCENT.goal_of(number) is GoalKind.THIEF:
            seconds = [game[0].ticks / 60 for game in games if game[0].won]
            print(f"Level {number}: Careful's wins take {min(seconds):.0f} to {max(seconds):.0f} s")


if __name__ == "__main__":
    main()
