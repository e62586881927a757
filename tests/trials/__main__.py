"""Races the search, the prover and the computer player on each of the Trials: `python -m tests.trials`.

A trial's proof is its best known run, and its medals follow from that. The last column shows that its idea is
needed: the best time without each of the flame's means, and how a run fares that ignores each obstacle.
"""

import argparse
import math
from dataclasses import replace
from pathlib import Path

from game.campaigns.custom import prove_if_possible
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.formats.sharing.pack_file import dump_pack
from game.rules.space import TICKS_PER_SECOND
from game.rules.start import initial_state
from game.rules.state import UNFINISHED
from game.rules.step import step
from game.sessions.my_levels.packs import trials, winning_part
from game.work import finish
from tests.trials.search import LONGEST_TICKS, quickest_win

PACK = Path(__file__).parents[2] / "assets" / "packs" / "trials.pack"
_TENTH_TICKS, _HALF_TICKS = TICKS_PER_SECOND // 10, TICKS_PER_SECOND // 2
_CHECK_WIDTH = 16


def medals_for(best_ticks):
    """Gold allows a slip on the best route, silver a clean run on a worse one, and bronze a wrong turning."""
    return (
        math.floor(1.075 * best_ticks / _TENTH_TICKS) * _TENTH_TICKS,
        math.ceil(1.3 * best_ticks / _HALF_TICKS) * _HALF_TICKS,
        math.ceil(1.8 * best_ticks / TICKS_PER_SECOND) * TICKS_PER_SECOND,
    )


def computers_win(level):
    player, state, commands = ComputerPlayer(level, strength=Strength.FIERCE), initial_state(level), []
    while state.outcome is UNFINISHED and state.tick < LONGEST_TICKS:
        commands.append(player.command(state))
        state, _ = step(level, state, commands[-1:])
    return finish(winning_part(level, tuple(commands)))


def without_means(level):
    for name, field in ("dash", "dash_moths"), ("blaze", "blaze_sparks"):
        if getattr(level.tuning, field):
            yield name, replace(level, tuning=replace(level.tuning, **{field: 0}))
    for name in "charms", "turnstiles":
        if getattr(level, name):
            yield name, replace(level, **{name: ()})


def without_obstacles(level):
    if not any(hunter.kind.is_goal for hunter in level.hunters) and level.hunters:
        yield "hunters", replace(level, hunters=())
    for name, nothing in ("breach", None), ("cracks", ()), ("doors", ()):
        if getattr(level, name):
            yield name, replace(level, **{name: nothing})


def checks(level):
    for name, poorer in without_means(level):
        yield f"no {name}: {seconds(quickest_win(poorer, _CHECK_WIDTH))}"
    for name, easier in without_obstacles(level):
        if run := quickest_win(easier, _CHECK_WIDTH):
            yield f"ignoring {name}: {seconds(finish(winning_part(level, run)))}"


def seconds(run):
    return f"{len(run) / TICKS_PER_SECOND:.1f}" if run else "no win"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=int, nargs="*", help="of the trials; by default, all")
    parser.add_argument("--width", type=int, default=60, help="the runs that the search keeps")
    parser.add_argument("--write", action="store_true", help="store each best run, and set medals from it")
    arguments, pack = parser.parse_args(), trials()
    levels = list(pack.levels)
    print("| Trial | Best | Gold | Search | Prover | Fierce | Checks |\n" + "|---" * 7 + "|")
    for number in arguments.numbers or range(1, len(levels) + 1):
        trial = levels[number - 1]
        level, stored = trial.level, finish(winning_part(trial.level, trial.proof))
        found = (
            quickest_win(level, arguments.width),
            finish(prove_if_possible(level)).proof,
            computers_win(level),
        )
        best = min(filter(None, (stored, *found)), key=len)
        medals = medals_for(len(best))
        levels[number - 1] = replace(trial, level=replace(level, medal_ticks=medals), proof=best)
        times = seconds(best), f"{medals[0] / TICKS_PER_SECOND:.1f}", *map(seconds, found)
        print(
            f"| {number}. {level.title}", *times, "; ".join(checks(level)), sep=" | ", end=" |\n", flush=True
        )
    if arguments.write:
        PACK.write_bytes(dump_pack(replace(pack, levels=tuple(levels))))


if __name__ == "__main__":
    main()
