"""Measures the bosses with bots that play through the API: `python -m tests.bots.bosses [names]`.

The fights were tuned on seeds below 1000, so the default seeds are fresh ones.
"""

import argparse
from dataclasses import replace
from itertools import count
from statistics import mean
from time import process_time

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.deal import next_candidate
from game.matches.match import Match
from game.rules.level import Difficulty
from game.rules.space import TICKS_PER_SECOND
from game.work import finish
from tests.bots.bosses.brinehorn import BrinehornScript
from tests.bots.bosses.kinds import LEVELS, TAUGHT
from tests.bots.descent_players import Careful, play

LIVES = 3
PATIENCE_TICKS = 300 * TICKS_PER_SECOND


def level_for(number, seed, options):
    """The level, and its proof's length and cost in seconds, if it has one."""
    origin = DESCENT.origin(number, seed, Difficulty(options.difficulty))
    if options.quick:
        level = finish(next_candidate(plan_for(origin), origin, count()))
        return replace(level, par_ticks=PATIENCE_TICKS), None
    began = process_time()
    deal = finish(DESCENT.deal(origin))
    return deal.level, (len(deal.proof) / TICKS_PER_SECOND, process_time() - began)


def games(levels, bot):
    return [play(Match(level, LIVES), bot(f"{level.origin.seed}"), PATIENCE_TICKS) for level, _ in levels]


def catches(results):
    return f"{mean(result.events['caught'] for result in results):.2f}"


def wins(results):
    return f"{sum(result.won for result in results)} of {len(results)}"


def span(values, digits=0):
    return f"{min(values):.{digits}f} to {max(values):.{digits}f}" if values else "–"


def row(name, options):
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    levels = [level_for(LEVELS[name], seed, options) for seed in seeds]
    taught, proofs = games(levels, TAUGHT[name]), [proof for _, proof in levels if proof]
    cells = [name, wins(taught), catches(taught)]
    cells.append(span([result.ticks / TICKS_PER_SECOND for result in taught if result.won]))
    if not options.quick:
        before = [level_for(LEVELS[name] - 1, seed, options) for seed in seeds]
        cells += [catches(games(before, Careful)), wins(games(levels, BrinehornScript))]
        cells += [span([seconds for seconds, _ in proofs]), span([cost for _, cost in proofs], 1)]
    return "| " + " | ".join(cells) + " |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=f"of {', '.join(LEVELS)}; all if none")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=5100)
    parser.add_argument("--difficulty", default="normal", choices=[each.value for each in Difficulty])
    parser.add_argument("--quick", action="store_true", help="only the taught bot, on levels with no proof")
    options = parser.parse_args()
    if unknown := set(options.names) - set(LEVELS):
        parser.error(f"there is no boss {', '.join(sorted(unknown))}")
    headings = ["Boss", "Wins", "Catches", "A win takes, s"]
    if not options.quick:
        headings += [
            "Catches on the level before",
            "Wins by Brinehorn's script",
            "Proofs, s",
            "Dealing, s of CPU",
        ]
    print("| " + " | ".join(headings) + " |\n" + "|---" * len(headings) + "|")
    for name in options.names or LEVELS:
        print(row(name, options), flush=True)


if __name__ == "__main__":
    main()
