"""Deals many levels and checks each proof independently: `python -m tests.campaigns.classic.sweep`."""

import argparse
from multiprocessing import Pool

from game.campaigns.catalogue import deal
from game.formats.replay_file import dump_replay, load_replay
from game.rules.level import Difficulty, Origin
from game.rules.space import CELL_UNITS
from game.rules.state import Outcome
from game.work import finish
from tests.support.drawn import corridor_units, graph_of


def fault_in_proof(origin):
    """None if the proof, read back from its file, wins through the plain rules with its margin."""
    replay = load_replay(dump_replay(finish(deal(origin)).proof_replay()))
    if any(command.action for command in replay.seats[0]):
        return f"{origin}: uses an item"
    graph = graph_of(replay.level.maze)
    for state in replay.states():
        if any(
            corridor_units(graph, state.players[0].runner.at, hunter.at, 2) <= 1.5 * CELL_UNITS
            for hunter in state.hunters
        ):
            return f"{origin}: an enemy is within 1.5 cells at tick {state.tick}"
    if state.outcome is not Outcome.WON or not state.tick == replay.ticks <= replay.level.par_ticks:
        return f"{origin}: {state.outcome.value} after {state.tick} ticks"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--difficulty", type=Difficulty, default=Difficulty.NORMAL)
    options = parser.parse_args()
    origins = [
        Origin(number, seed, options.difficulty) for seed in range(options.seeds) for number in range(1, 31)
    ]
    origins += [Origin(number, seed, options.difficulty) for seed in range(5) for number in (50, 99)]
    with Pool() as pool:
        faults = [fault for fault in pool.imap_unordered(fault_in_proof, origins, 10) if fault]
    print(*faults, f"{len(origins) - len(faults)} of {len(origins)} proofs win", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
