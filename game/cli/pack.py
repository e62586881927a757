"""`labyrun pack check`: plays each level's proof through the rules."""

import argparse
import json
from contextlib import suppress
from pathlib import Path

from game.campaigns.custom import prove_if_possible
from game.errors import InputError
from game.formats.sharing.pack_file import Pack, PackLevel
from game.rules.replay import Replay
from game.rules.state import Outcome
from game.sessions.my_levels.packs import TRIALS, trials
from game.sessions.my_levels.receiving import read_pack
from game.sessions.my_levels.recounting import recount
from game.work import finish

EXIT_NOT_PROVEN = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["check"], help="print a line of JSON a level")
    parser.add_argument("pack", metavar=f"FILE|{TRIALS}")


def run(arguments: argparse.Namespace) -> int:
    is_sound = True
    for number, each in enumerate(pack_named(arguments.pack).levels, 1):
        line = {"level": number, "title": each.level.title} | _checked(each)
        print(json.dumps(line | {"medal_ticks": each.level.medal_ticks}), flush=True)
        is_sound &= line["outcome"] in (Outcome.WON.value, "timed")
    return 0 if is_sound else EXIT_NOT_PROVEN


def pack_named(name: str) -> Pack:
    return trials() if name == TRIALS else finish(read_pack(Path(name)))


def _checked(each: PackLevel) -> dict[str, object]:
    """By the pack's own proof, or by a prover's if it has none."""
    level = each.level
    if level.rules.is_timed:
        return {"outcome": "timed", "ticks": 0, "score": 0}
    if proof := each.proof or finish(prove_if_possible(level)).proof:
        with suppress(InputError):  # it would take too long
            state = finish(recount(Replay.solo(level, proof))).state
            return {"outcome": state.outcome.value, "ticks": state.tick, "score": state.points}
    return {"outcome": "unproven", "ticks": 0, "score": 0}
