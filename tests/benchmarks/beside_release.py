"""What a player can feel, beside the last release. The two take turns, so that a busy spell falls on both."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from statistics import median

from game.storage.folder import data_folder
from tests.benchmarks.measure import Row, percentile

RELEASE = "8272213"
ROOT = Path(__file__).parents[2]
SEED = int(os.environ.get("BENCHMARK_SEED", "8231"))
FULL_HD, QUAD_HD, FOUR_K, FIVE_K = (1920, 1080), (2560, 1440), (3840, 2160), (5120, 2880)
_STORED_REPLAYS = ("descent-flood", "rush-abyss", "scramble")
_DESCENT_LEVELS = (9, 21, 25, 29)
_FRAMES, _TURN_FRAMES = 2000, 100
_DEAL_SEEDS = 5


@cache
def release():
    """An export of that commit, compiled as an installed game is."""
    folder = Path(tempfile.mkdtemp(dir=data_folder()))
    archive = subprocess.check_output(
        ["git", "archive", RELEASE, "game", "assets", "tests/support"], cwd=ROOT
    )
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    (folder / "assets").rename(folder / "labyrun_assets")
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
    return folder


def _start(tree, *arguments):
    return subprocess.Popen(
        [sys.executable, "-P", *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": str(tree), "LABYRUN_HOME": tempfile.mkdtemp(dir=data_folder())},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


@contextmanager
def _trial(tree, *arguments):
    with _start(tree, Path(__file__).with_name("trials.py"), *arguments) as process:
        yield process


def _result(tree, *arguments):
    with _trial(tree, *arguments) as process:
        return json.loads(process.stdout.read())


def _proof(tree, campaign, number):
    path = Path(tempfile.mkdtemp(dir=data_folder())) / f"{campaign}-{number}.replay"
    options = "--campaign", campaign, "--seed", SEED, "--proof", path
    with _start(tree, "-m", "game", "level", number, *options) as process:
        process.communicate()
    return path


def _frame_costs(*runs):
    """Each run is a copy of the game, a replay and a window's size."""
    with ExitStack() as stack:
        players = [stack.enter_context(_trial(tree, "frames", replay, *size)) for tree, replay, size in runs]
        costs, has_ended = [[] for _ in players], False
        for _ in range(_FRAMES // _TURN_FRAMES):
            for player, own in zip(players, costs, strict=True):
                print(_TURN_FRAMES, file=player.stdin, flush=True)
                own += (turn := json.loads(player.stdout.readline()))
                has_ended |= len(turn) < _TURN_FRAMES
            if has_ended:  # the others must not go on alone, into a quieter or a busier spell
                break
    return costs


def _ratio(what, ours, theirs, **target):
    return Row(f"{what} ({ours * 1000:.2f} ms against {theirs * 1000:.2f})", ours / theirs, "times", **target)


def frames():
    """Both play the same replay, but for today's Descent: there each plays its own level of that number."""
    stored = [ROOT / "tests" / "released" / "v2-last" / f"{name}.replay" for name in _STORED_REPLAYS]
    for replay in [_proof(release(), "classic", 27), _proof(release(), "descent", 28), *stored]:
        yield from _compare_frames(replay.stem, replay, replay)
    for number in _DESCENT_LEVELS:
        proofs = (_proof(tree, "descent", number) for tree in (ROOT, release()))
        yield from _compare_frames(f"Today's Descent {number}", *proofs)


def _compare_frames(what, our_replay, their_replay):
    ours, theirs = _frame_costs((ROOT, our_replay, FULL_HD), (release(), their_replay, FULL_HD))
    yield _ratio(f"{what}, median", median(ours), median(theirs), at_most=1.5)
    yield _ratio(f"{what}, 99th", percentile(ours, 99), percentile(theirs, 99), at_most=2)


def sizes():
    """Two runs of the same size differ by a few per cent, which the target allows for."""
    windows = QUAD_HD, FOUR_K, FIVE_K
    replay = _proof(ROOT, "descent", 29)
    costs = _frame_costs(*((ROOT, replay, size) for size in windows))
    medians = [median(each) for each in costs]
    for place, name in ((1, "4K"), (2, "5K")):
        yield _ratio(f"Drawing {name}, against 2560x1440", medians[place], medians[0], at_most=1.05)
        yield Row("Enlarging it with no graphics card", 1000 * _result(ROOT, "flips", *windows[place]), "ms")


def wait():
    for name, tree, target in (("Now", ROOT, {"at_most": 1.3}), ("The release", release(), {})):
        levels = [(number, SEED) for number in (17, 23, 27, 29)]
        waits, openings = zip(*(_result(tree, "wait", *each) for each in levels), strict=True)
        waited, dealt = sum(waits), sum(_result(tree, "deal", *each) for each in levels)
        what = f"{name}: waiting {waited:.1f} s for four levels that take {dealt:.1f} s"
        yield Row(what, waited / dealt, "times", **target)
        yield Row(
            "The same without the frame that opens each level", (waited - sum(openings)) / dealt, "times"
        )
        yield Row("The slowest of those frames", 1000 * max(openings), "ms")


def deals():
    levels = [(number, seed, "hard") for number in range(25, 31) for seed in range(SEED, SEED + _DEAL_SEEDS)]
    turns = [[_result(tree, "deal", *each) for tree in (ROOT, release())] for each in levels]
    slowest = map(max, zip(*turns, strict=True))
    yield _ratio("The slowest deal of Hard's levels 25 to 30", *slowest, at_most=0.25)


def launch():
    turns = [[_result(tree, "launch") for tree in (ROOT, release())] for _ in range(15)]
    yield _ratio("Launch to the menu's first frame", *map(median, zip(*turns, strict=True)), at_most=1)
