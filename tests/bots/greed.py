"""How long a train pays best, and what the dash is worth: `python -m tests.bots.greed`.

Each bot plays two minutes of a Descent maze with three hunters, lanterns that never fill, and no blaze.
The target is that trains of nine score twice as much as trains of one, or of thirty.
"""

import argparse
from dataclasses import replace
from itertools import count, product
from multiprocessing import Pool
from statistics import mean

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.deal import next_candidate
from game.matches.match import Match
from game.rules.limits import MAX_MOTHS, MAX_STARTING_LIVES
from game.work import finish
from tests.bots.descent_players import AlwaysDashes, Careful, NeverDashes, play

LEVEL, TICKS = 19, 120 * 60
ROWS = {
    "Delivers at once": (Careful, 1),
    "Delivers at nine": (Careful, 9),
    "Holds out for thirty": (Careful, 30),
    "At nine, and never dashes": (NeverDashes, 9),
    "At nine, and dashes whenever a hunter is near": (AlwaysDashes, 9),
}


def delivering_at(kind, moths):
    class Bot(kind):
        def goals(self, seen):
            lanterns = [lantern["cell"] for lantern in seen["lanterns"]]
            return tuple(map(tuple, (seen["trains"][0] < moths and seen["moths"]) or lanterns))

        def avoided(self, seen):
            """A lantern would take a train that is still too short."""
            return [lantern["cell"] for lantern in seen["lanterns"] if 0 < seen["trains"][0] < moths]

    return Bot


def played(job):
    name, seed = job
    origin = DESCENT.origin(LEVEL, seed)
    level = finish(next_candidate(plan_for(origin), origin, count()))
    level = replace(
        level,
        lanterns=tuple(replace(lantern, needs=MAX_MOTHS) for lantern in level.lanterns),
        tuning=replace(level.tuning, blaze_sparks=0),
    )
    return play(Match(level, MAX_STARTING_LIVES), delivering_at(*ROWS[name])(seed), TICKS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=12)
    parser.add_argument("--first-seed", type=int, default=5100)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    print("| The bot | Score in thousands | Catches |\n|---|---|---|")
    with Pool() as pool:
        for name in ROWS:
            results = pool.map(played, product([name], seeds), 1)
            score, caught = (
                mean(each.score for each in results),
                mean(each.events["caught"] for each in results),
            )
            print(f"| {name} | {score / 1000:.1f} | {caught:.1f} |", flush=True)


if __name__ == "__main__":
    main()
