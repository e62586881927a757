"""`labyrun bot`: plays a player's own Python file over some seeds, or shows it live."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from game import api
from game.bots.messages import Result, Terms
from game.bots.referee import Attempt
from game.bots.table import Table, ending_of, json_lines
from game.campaigns.catalogue import CAMPAIGNS, DESCENT
from game.campaigns.rush.arenas import ARENAS_BY_ZONE, RUSH
from game.cli import values
from game.cli.bot_reporter import Reporter
from game.cli.window import opened_app, run_game
from game.errors import InputError
from game.formats.files import printable, read_bytes
from game.maze_files.readers import read_playable
from game.rules.tuning import MAX_RUN_TICKS

EXIT_BOT_FAILED = 1
_FIRST_VARIED_LEVEL = 2  # Descent's first is one maze for every seed
_MOST_SEEDS = 100_000
_MOST_JOBS = 60  # Windows can wait on no more
_MOST_THINK_SECONDS = 86_400
_MOST_FILE_BYTES = 64 * 2**20
_NEEDS_PYTHON = (
    "a bot needs Python, and a standalone build has only the parts that the game uses. Install Labyrun with "
    "pip to run one. This build can show a bot's replay, or check its score: labyrun replay FILE [--check]"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE.py", help="it defines move(match), which returns a direction")
    add("--seeds", "--seed", type=_seeds, default="1-10", metavar="A-B|A,B", help="default: 1-10")
    values.add_choice(parser, "--campaign", [*CAMPAIGNS, RUSH], DESCENT.key)
    add("--level", type=values.level_or_climb, metavar="N|climb", help=f"default: {_FIRST_VARIED_LEVEL}")
    add("--zone", type=str.lower, choices=ARENAS_BY_ZONE, help="the arena of Rush")
    values.add_difficulty(parser)
    values.add_charms(parser)
    add("--maze", type=Path, metavar="FILE", help="play this maze or level file instead")
    values.add_reading_hints(parser)
    add("--calm", action="store_true", help="remove the hunters")
    add("--max-ticks", type=_up_to(MAX_RUN_TICKS), default=18_000, metavar="N", help="default: 18000")
    add("--think", type=_seconds, default=10, metavar="SECONDS", help="the most for one move; default: 10")
    add("--jobs", type=_up_to(_MOST_JOBS), metavar="N", help="seeds at once; default: one a core")
    add("--keep-going", action="store_true", help="after an error in the bot, go on to the next seed")
    add("--record", type=Path, metavar="FOLDER", help="write a replay of each seed there")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--watch", action="store_true", help="show it live, with the cells that it marks")
    output.add_argument("--json", action="store_true", help="print a line for each seed and player")
    values.add_verbose(parser)


def run(arguments: argparse.Namespace) -> int:
    if getattr(sys, "frozen", False):
        raise InputError(_NEEDS_PYTHON)
    read_bytes(arguments.file, _MOST_FILE_BYTES)  # to refuse a missing file before any process starts
    title, deal = _levels(arguments)
    terms = Terms(arguments.file.resolve(), deal, arguments.max_ticks, arguments.think, arguments.watch)
    with closing(Reporter(arguments)) as reporter:
        if arguments.watch:
            _watch(arguments, terms, reporter)
        else:
            _compare(arguments, terms, reporter, title)
    return EXIT_BOT_FAILED if reporter.has_failed else 0


def _compare(arguments: argparse.Namespace, terms: Terms, reporter: Reporter, title: str) -> None:
    from game.bots.processes import play_seeds  # a standalone build has no multiprocessing

    seeds, table, can_win = arguments.seeds, Table(reporter.name), True

    def on_report(attempt: Attempt) -> None:
        reporter.follow(attempt)
        if attempt.moves % 16 == 0:
            tick = attempt.match.run.state.tick if attempt.match else 0
            reporter.show_progress(f"{table.seeds} of {len(seeds)} seeds done; the next is at tick {tick}")

    with closing(play_seeds(terms, seeds, arguments.jobs or _cores(), on_report)) as attempts:
        for attempt in attempts:
            reporter.follow(attempt)
            if not attempt.match or (attempt.error and not arguments.keep_going):
                return
            table.add(attempt)
            can_win = not attempt.match.run.level.rules.is_timed
            if arguments.json:
                reporter.close()
                print(*map(json.dumps, json_lines(attempt)), sep="\n", flush=True)
    reporter.close()
    if not arguments.json:
        print(f"{title}, {len(seeds)} seed{'s' * (len(seeds) > 1)}\n")
        print(*table.lines(can_win=can_win), sep="\n")


def _watch(arguments: argparse.Namespace, terms: Terms, reporter: Reporter) -> None:
    from game.bots.processes import BotProcess  # a standalone build has no multiprocessing

    def on_report(attempt: Attempt) -> None:
        reporter.follow(attempt)
        if attempt.is_over and attempt.match:
            reporter.close()
            result = Result.of(attempt.match)
            figures = f"{result.score:,} points, {result.ticks:,} ticks"
            print(f"seed {attempt.seed}: {ending_of(attempt)}, {figures}", flush=True)

    with closing(BotProcess(terms)) as process:
        attempt = process.begin(arguments.seeds[0])
        while not (attempt.match or attempt.is_over):  # a file that does not load needs no window
            process.receive()
            on_report(attempt)
        if attempt.match:
            with opened_app(arguments.verbose) as app:
                from game.ui.navigation.destinations import WatchBot

                run_game(app, WatchBot(process, arguments.seeds, on_report), has_menu=False)


def _levels(arguments: argparse.Namespace) -> tuple[str, Callable[..., api.Match] | api.Match]:
    """A title, and what deals a seed. `api.start` refuses most of the options that do not go together."""
    charms = [charm.name for charm in arguments.charms]
    start = partial(
        api.start, difficulty=arguments.difficulty, zone=arguments.zone, charms=charms, calm=arguments.calm
    )
    deal: Callable[..., api.Match] | api.Match
    if arguments.maze:
        if arguments.level or arguments.campaign != DESCENT.key:
            raise InputError("--maze takes the place of --campaign and --level")
        found = read_playable(arguments.maze, **values.reading_hints(arguments))
        deal = start(
            found if isinstance(found, api.MazeFile) else arguments.maze
        )  # proven once for all seeds
        title = printable(arguments.maze.name)
    elif arguments.campaign == RUSH:
        deal = partial(start, RUSH, level=arguments.level or 1)
        title = f"Rush, {arguments.zone or next(iter(ARENAS_BY_ZONE))}"
    else:
        level = arguments.level or _FIRST_VARIED_LEVEL
        deal = partial(start, arguments.campaign, level=level)
        title = f"{CAMPAIGNS[arguments.campaign].title}, level {level}, {arguments.difficulty}"
    return ", ".join([title, *charms, *["calm"] * arguments.calm]), deal


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(_MOST_JOBS, usable or 1)


def _seeds(text: str) -> list[int]:
    seeds: list[int] = []
    for part in text.split(","):
        ends = re.fullmatch(r"\s*(-?\d+)\s*[-–]\s*(-?\d+)\s*", part)
        first, last = map(values.seed, ends.groups() if ends else (part, part))
        if first > last:
            raise argparse.ArgumentTypeError(f"the range {part} runs backwards")
        if len(seeds) + last - first >= _MOST_SEEDS:
            raise argparse.ArgumentTypeError(f"at most {_MOST_SEEDS:,} seeds can be played at once")
        seeds += range(first, last + 1)
    return list(dict.fromkeys(seeds))


def _up_to(highest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not 1 <= (number := int(text)) <= highest:
            raise argparse.ArgumentTypeError(f"it must be from 1 to {highest}, not {text[:40]}")
        return number

    return whole_number


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text)) <= _MOST_THINK_SECONDS:
            return seconds
    raise argparse.ArgumentTypeError(
        f"it must be above 0 and at most {_MOST_THINK_SECONDS}, not {text[:40]!r}"
    )
