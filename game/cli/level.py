"""`labyrun level`: campaign levels as JSON, and their proofs."""

import argparse
import json
from pathlib import Path

from game.campaigns.catalogue import CAMPAIGNS
from game.campaigns.loadout import Loadout
from game.cli import values
from game.clock_seed import seed_from_clock
from game.errors import InputError
from game.formats.files import save
from game.formats.printed_level import printed_fields
from game.formats.replay_file import dump_replay
from game.rules.level import Difficulty
from game.storage.folder import check_not_player_data
from game.work import finish


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels", type=_levels, metavar="N|A-B|climb", help="a level, a range of them, or Descent's climb"
    )
    parser.add_argument("--seed", type=values.seed, metavar="S", help="default: from the clock")
    values.add_difficulty(parser)
    values.add_campaign(parser)
    values.add_charms(parser)
    parser.add_argument(
        "--proof", type=Path, metavar="FILE", help="write the level's winning run as a replay"
    )


def run(arguments: argparse.Namespace) -> int:
    campaign, numbers = CAMPAIGNS[arguments.campaign], arguments.levels
    if isinstance(numbers, str):
        campaign, numbers = campaign.finale_named(numbers), range(1, 2)
    if arguments.proof and len(numbers) > 1:
        raise InputError("--proof writes the run of a single level, not of a range")
    check_not_player_data(arguments.proof)
    seed = seed_from_clock() if arguments.seed is None else arguments.seed
    for number in numbers:
        origin = campaign.origin(number, seed, Difficulty(arguments.difficulty))
        dealt = finish(campaign.deal_with(origin, Loadout((arguments.charms,))))
        if arguments.proof:
            save(arguments.proof, dump_replay(dealt.proof_replay()))
        print(json.dumps(printed_fields(origin, dealt.level, len(dealt.proof or ()))), flush=True)
    return 0


def _levels(text: str) -> range | str:
    if text.strip().lower() == values.CLIMB:
        return values.CLIMB
    first, dash, last = text.rpartition("-") if text.rfind("-") > 0 else (text, "", "")
    numbers = range(values.level_number(first), values.level_number(last if dash else first) + 1)
    if not numbers:
        raise argparse.ArgumentTypeError(f"the range {text} runs backwards")
    return numbers
