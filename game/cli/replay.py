"""`labyrun replay`: watch, check, trace or time a replay. Each plays its commands through the rules."""

import argparse
import json
import os
import statistics
import tempfile
from pathlib import Path

from game.cli import values
from game.cli.window import opened_app, run_game
from game.errors import InputError
from game.formats.replay_file import read_replay
from game.formats.sharing.challenge_file import Challenge
from game.formats.sharing.kinds import Kind, kind_of_file
from game.formats.trace import trace_line
from game.rules.replay import Replay
from game.rules.scoring import stars
from game.work import finish

_TIMEDEMO_SIZE = (1920, 1080)
_SIZE_RANGE = ((320, 240), (7680, 4320))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--check", action="store_true", help="print the outcome, ticks, score and stars as JSON"
    )
    mode.add_argument("--trace", action="store_true", help="print positions and events, a line a tick")
    mode.add_argument(
        "--timedemo", action="store_true", help="draw it as fast as possible, and print frame times"
    )
    parser.add_argument("--size", type=values.size, metavar="WxH", help="of the timedemo; default: 1920x1080")
    values.add_verbose(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.size and not arguments.timedemo:
        raise InputError("--size goes with --timedemo")
    replay = _replay_in(arguments.file)
    if arguments.check:
        state = replay.final_state()
        result: dict[str, object] = {
            "outcome": state.outcome.value,
            "ticks": state.tick,
            "score": state.points,
        }
        if len(state.players) > 1:
            result["scores"] = [player.score.points for player in state.players]
        print(json.dumps(result | {"stars": len(stars(replay.level, state))}))
    elif arguments.trace:
        for played, happened in replay.play():
            print(json.dumps(trace_line(played, happened)))
    elif arguments.timedemo:
        print(json.dumps(_timedemo(replay, arguments.size or _TIMEDEMO_SIZE)))
    else:
        with opened_app(arguments.verbose) as app:
            from game.ui.navigation.destinations import Watch

            run_game(app, Watch(replay, arguments.file.name), has_menu=False)
    return 0


def _replay_in(path: Path) -> Replay:
    """Of a challenge too, in a file or in a line of text."""
    if kind_of_file(path) in (Kind.CHALLENGE, Kind.TEXT_LINE):
        from game.sessions.my_levels.receiving import read_file  # only needed now

        if isinstance(found := finish(read_file(path)), Challenge):
            return found.replay
    return read_replay(path)


def _timedemo(replay: Replay, size: tuple[int, int]) -> dict[str, float]:
    smallest, largest = _SIZE_RANGE
    if not all(low <= side <= high for low, side, high in zip(smallest, size, largest, strict=True)):
        raise InputError("--size must be from {}x{} to {}x{}".format(*smallest, *largest))
    if not replay.ticks:
        raise InputError("the replay has no ticks to time")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")  # nothing is shown
    with tempfile.TemporaryDirectory() as no_settings, opened_app(False, Path(no_settings)) as app:
        from game.ui.timedemo import frame_costs

        costs = sorted(seconds * 1000 for seconds in frame_costs(app, replay, size))
    median, p99 = statistics.median(costs), costs[len(costs) * 99 // 100]
    figures = {"frames": len(costs), "median_ms": median, "p99_ms": p99, "max_ms": costs[-1]}
    return {name: round(figure, 3) for name, figure in figures.items()}
