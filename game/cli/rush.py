"""`labyrun rush`: straight into three minutes of Rush."""

import argparse
from pathlib import Path

from game.cli import playing, values
from game.clock_seed import seed_from_clock
from game.sessions.daily_rush import shared_rush
from game.sessions.rush import RushSession
from game.sessions.rush_arenas import RUSH
from game.sessions.session import Session
from game.storage.profile import Profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=values.seed, metavar="S", help="default: a fresh one for every run")
    values.add_choice(parser, "--zone", RUSH.zones, RUSH.zones[0])
    parser.add_argument("--edition", type=int, metavar="N", help="refuse to play any other edition of Rush")
    parser.add_argument("--calm", action="store_true", help="remove the hunters")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the replay of the latest run")
    values.add_verbose(parser)


def run(arguments: argparse.Namespace) -> int:
    playing.check_edition(RUSH, arguments.edition)
    playing.check_record(arguments.record)
    number = RUSH.zones.index(arguments.zone) + 1

    def session_for(profile: Profile) -> Session:
        if arguments.seed is None:
            return RushSession(profile, RUSH.origin(number, seed_from_clock()), arguments.calm)
        return shared_rush(profile, RUSH.origin(number, arguments.seed), arguments.calm)

    playing.play_session(session_for, arguments.record, arguments.verbose)
    return 0
