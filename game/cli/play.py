"""`labyrun play`: straight into a level."""

import argparse
from pathlib import Path

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import CAMPAIGNS
from game.campaigns.custom import level_of, prove_if_possible, with_hunters
from game.cli import playing, values
from game.cli.window import opened_app, run_game
from game.clock_seed import seed_from_clock
from game.errors import InputError
from game.formats.files import check_not_an_input, read_bytes
from game.maze_files.maze_file import MAX_FILE_BYTES
from game.maze_files.readers import read_playable
from game.rules.level import Difficulty, Level
from game.sessions.games import free_play
from game.sessions.my_levels.receiving import printed_level
from game.sessions.run.sharing import parse_run_code
from game.sessions.session import Session
from game.sessions.single_level import CustomSession
from game.storage.profile import Profile
from game.work import Work


def add_arguments(parser: argparse.ArgumentParser) -> None:
    values.add_campaign(parser)
    parser.add_argument(
        "--edition", type=int, metavar="N", help="refuse to play any other edition of the campaign"
    )
    parser.add_argument("--level", type=values.level_or_climb, metavar="N|climb", help="default: 1")
    parser.add_argument("--seed", type=values.seed, metavar="S", help="default: from the clock")
    values.add_difficulty(parser)
    values.add_charms(parser)
    parser.add_argument(
        "--run", dest="run_code", metavar="CODE", help="a shared run's flame, depth and charms"
    )
    parser.add_argument("--maze", type=Path, metavar="FILE", help="play this maze or level file instead")
    parser.add_argument(
        "--pack", metavar="FILE|trials", help="play this pack, from --level or else the first not won"
    )
    values.add_reading_hints(parser)
    parser.add_argument("--calm", action="store_true", help="remove the hunters")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the replay of the latest attempt")
    values.add_verbose(parser)


def run(arguments: argparse.Namespace) -> int:
    _check_run_options(arguments)
    setup = None if arguments.run_code is None else parse_run_code(arguments.run_code)
    if arguments.pack is not None:
        return _play_pack(arguments)
    if arguments.maze and arguments.level:
        raise InputError("give either --maze or --level, not both")
    campaign = CAMPAIGNS[arguments.campaign]
    playing.check_edition(campaign, arguments.edition)
    finale = campaign.finale_named(arguments.level) if isinstance(arguments.level, str) else None
    if not finale and (arguments.level or 1) > campaign.last_level:
        raise InputError(f"{campaign.title} has only {campaign.last_level} levels")
    check_not_an_input(arguments.record, arguments.maze)
    playing.check_record(arguments.record)
    custom = _custom_deal(arguments) if arguments.maze else None

    def session_for(profile: Profile) -> Session:
        if custom:
            level, proving = custom
            return CustomSession(profile, proving, arguments.calm, unproven=level)
        seed = seed_from_clock() if arguments.seed is None else arguments.seed
        if finale:
            dealing = finale.deal(finale.origin(1, seed, Difficulty(arguments.difficulty)))
            return CustomSession(profile, dealing, arguments.calm)
        origin = campaign.origin(arguments.level or 1, seed, Difficulty(arguments.difficulty))
        return free_play(profile, campaign, origin, arguments.calm, arguments.charms, setup)

    playing.play_session(session_for, arguments.record, arguments.verbose)
    return 0


def _play_pack(arguments: argparse.Namespace) -> int:
    from game.cli.pack import pack_named  # only needed now

    if arguments.maze:
        raise InputError("give either --maze or --pack, not both")
    pack, number = pack_named(arguments.pack), arguments.level
    if number is not None and number not in range(1, len(pack.levels) + 1):
        raise InputError(f"this pack has levels 1 to {len(pack.levels)}, and no level {number}")
    check_not_an_input(arguments.record, Path(arguments.pack))
    playing.check_record(arguments.record)
    with opened_app(arguments.verbose) as app, playing.recording(app, arguments.record) as follow:
        from game.ui.navigation.sharing import PackPage

        place = number and number - 1
        run_game(app, PackPage(pack, starts=True, place=place, calm=arguments.calm, on_begin=follow))
    return 0


def _custom_deal(arguments: argparse.Namespace) -> tuple[Level, Work[Deal]]:
    """The level as the file has it, and the work of proving it."""
    data = read_bytes(arguments.maze, MAX_FILE_BYTES)
    found = printed_level(data) or read_playable(arguments.maze, data, **values.reading_hints(arguments))
    if isinstance(found, Level):
        return found, prove_if_possible(found)
    level = level_of(found)
    return level, prove_if_possible(level) if arguments.calm else with_hunters(level)


def _check_run_options(arguments: argparse.Namespace) -> None:
    has_code = arguments.run_code is not None
    if not (arguments.charms or has_code):
        return
    is_descent = CAMPAIGNS[arguments.campaign].deal_loaded and not isinstance(arguments.level, str)
    if arguments.maze or arguments.pack is not None or not is_descent:
        raise InputError("--charms and --run are for the numbered levels of --campaign descent")
    if has_code and (arguments.charms or arguments.level not in (None, 1)):
        raise InputError("--run starts at level 1 with its flame's charm; leave out --level and --charms")
