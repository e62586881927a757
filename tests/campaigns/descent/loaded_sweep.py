"""Deals all thirty levels with random builds: `python -m tests.campaigns.descent.loaded_sweep`."""

import argparse
import random
import time

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.run.setup import DEPTHS
from game.campaigns.loadout import Loadout
from game.rules.charms.catalogue import CHARMS, build_named
from game.rules.limits import check_level
from game.rules.state import Outcome
from game.work import finish


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=9300)
    parser.add_argument("--depth", type=int, choices=range(len(DEPTHS) + 1), default=0)
    parser.add_argument("--charms", default="", help="always held; the rest of the six are drawn")
    options = parser.parse_args()
    dice, held = random.Random(options.seed), options.charms.replace(",", " ").split()
    for number in range(1, DESCENT.last_story_level + 1):
        names = [*held, *dice.sample(sorted(CHARMS), 6 - len(held))]
        loadout, began = Loadout((build_named(names),), DEPTHS[: options.depth]), time.process_time()
        deal = finish(DESCENT.deal_with(DESCENT.origin(number, options.seed), loadout))
        seconds, end = time.process_time() - began, deal.proof_replay().final_state()
        assert (end.outcome, end.lives.lost) == (Outcome.WON, 0)
        check_level(deal.level)
        speed = max(hunter.speed_units for hunter in deal.level.hunters if hunter.kind.catches)
        print(f"{number}: {seconds:.2f} s, hunters at {speed}%, {' '.join(names)}", flush=True)


if __name__ == "__main__":
    main()
