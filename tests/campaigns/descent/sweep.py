"""Deals many levels and checks each proof independently: `python -m tests.campaigns.descent.sweep`."""

import argparse
from multiprocessing import Pool

from game.campaigns.catalogue import DESCENT
from game.formats.replay_file import dump_replay, load_replay
from game.rules.events import Caught
from game.rules.level import Difficulty
from game.rules.scoring import stars
from game.rules.space import TICKS_PER_SECOND
from game.work import finish


def checked_proof(origin):
    """Its seconds, and its fault or None, when read back from its file and played through the plain rules."""
    replay = load_replay(dump_replay(finish(DESCENT.deal(origin)).proof_replay()))
    seconds = replay.ticks / TICKS_PER_SECOND
    for run, happened in replay.play():
        if any(isinstance(event, Caught) for event in happened):
            return seconds, f"{origin}: caught at tick {run.state.tick}"
    if len(stars(run.level, run.state)) < 3 or run.state.tick != replay.ticks:
        return seconds, f"{origin}: {stars(run.level, run.state)} after {run.state.tick} ticks"
    return seconds, None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10, help="for each difficulty")
    parser.add_argument("--first-seed", type=int, default=7000)
    options = parser.parse_args()
    faults, seeds = [], range(options.first_seed, options.first_seed + options.seeds)
    with Pool() as pool:
        for difficulty in Difficulty:
            campaigns = [
                pool.map(checked_proof, [DESCENT.origin(n, seed, difficulty) for n in range(1, 31)], 1)
                for seed in seeds
            ]
            faults += [fault for proofs in campaigns for _, fault in proofs if fault]
            minutes = [sum(seconds for seconds, _ in proofs) / 60 for proofs in campaigns]
            print(
                f"{difficulty.value}: thirty proofs last {min(minutes):.1f} to {max(minutes):.1f} minutes;"
                f" level 1's at most {max(proofs[0][0] for proofs in campaigns):.0f} s;"
                f" the longest {max(seconds for proofs in campaigns for seconds, _ in proofs):.0f} s",
                flush=True,
            )
    total = 30 * len(seeds) * len(Difficulty)
    print(*faults, f"{total - len(faults)} of {total} proofs earn three stars without a catch", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
