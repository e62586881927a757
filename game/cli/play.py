"""`labyrun play`: straight into a level."""

import argparse
import os
from pathlib import Path

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import CAMPAIGNS
from game.campaigns.custom import bare_level, prove_if_possible, with_minotaur
from game.cli import values
from game.cli.window import opened_app
from game.clock_seed import seed_from_clock
from game.errors import InputError
from game.formats.files import check_not_an_input, printable, save
from game.formats.mazes.playable import read_playable
from game.formats.replay_file import dump_replay
from game.rules.level import Difficulty, Level
from game.rules.replay import Replay
from game.sessions.custom import CustomSession
from game.sessions.free_play import FreePlaySession
from game.sessions.session import Session
from game.storage.folder import check_not_player_data
from game.work import Work


def add_arguments(parser: argparse.ArgumentParser) -> None:
    values.add_campaign(parser)
    parser.add_argument(
        "--edition", type=int, metavar="N", help="refuse to play any other edition of the campaign"
    )
    parser.add_argument("--level", type=values.level_number, metavar="N", help="default: 1")
    parser.add_argument("--seed", type=values.seed, metavar="S", help="default: from the clock")
    values.add_difficulty(parser)
    parser.add_argument("--maze", type=Path, metavar="FILE", help="play this maze or level file instead")
    values.add_reading_hints(parser)
    parser.add_argument("--calm", action="store_true", help="remove the hunters")
    # These were short for --calm before there was a --campaign.
    parser.add_argument("--c", "--ca", dest="calm", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the replay of the latest attempt")
    values.add_verbose(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.maze and arguments.level:
        raise InputError("give either --maze or --level, not both")
    campaign = CAMPAIGNS[arguments.campaign]
    if arguments.edition not in (None, campaign.edition):
        raise InputError(
            f"this Labyrun has edition {campaign.edition} of {campaign.title}, not {arguments.edition}, "
            "so the seed would give another maze. Leave out --edition to play that one."
        )
    if arguments.record:
        check_not_an_input(arguments.record, arguments.maze)
        check_not_player_data(arguments.record)
        _check_writable(arguments.record)
    custom = _custom_deal(arguments) if arguments.maze else None
    with opened_app(arguments.verbose) as app:
        from game.ui.navigation.destinations import Play
        from game.ui.shell.loop import Game
        from game.ui.warm_ups import WarmUps
        from game.ui.wiring import scene_for

        def record(replay: Replay) -> None:
            try:
                save(arguments.record, dump_replay(replay))
            except InputError as error:
                app.notices.add(str(error))

        session: Session
        if custom:
            session = CustomSession(app.profile, custom, arguments.calm)
        else:
            seed = seed_from_clock() if arguments.seed is None else arguments.seed
            origin = campaign.origin(arguments.level or 1, seed, Difficulty(arguments.difficulty))
            session = FreePlaySession(app.profile, campaign, origin, arguments.calm)
        session.recorder = record if arguments.record else None
        try:
            Game(app, scene_for, Play(session), warmer=WarmUps(app)).run()
        finally:
            session.record()
    return 0


def _custom_deal(arguments: argparse.Namespace) -> Work[Deal]:
    found = read_playable(arguments.maze, **values.reading_hints(arguments))
    if isinstance(found, Level):
        return prove_if_possible(found)
    level = bare_level(found.maze, *found.ends())
    return prove_if_possible(level) if arguments.calm else with_minotaur(level)


def _check_writable(path: Path) -> None:
    """Better to hear now than after a good run."""
    if path.is_dir():
        raise InputError(f"cannot record to {printable(path)}: it is a folder")
    if not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise InputError(f"cannot record to {printable(path)}: its folder is missing or read-only")
