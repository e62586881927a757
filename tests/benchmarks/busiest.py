"""The busiest levels, against Classic as the first release drew it. The two take turns."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import median
from time import thread_time

from game.campaigns.catalogue import DESCENT
from game.rules.level import Origin
from game.rules.loot import Loot, LyingLoot
from game.rules.replay import Replay
from game.ui.shell.app import App
from game.ui.timedemo import costs_of, warmed_scene
from tests.benchmarks.drawing import FULL_HD, SEED
from tests.benchmarks.measure import Row, percentile
from tests.benchmarks.proofs import ROOT, proof_file, proof_of

RELEASE = "9e93f6d"
LEVELS = (18, 24, 28, 29, 30)
TRAIN = 40
_PASSES, _FRAMES, _TURN_FRAMES = 4, 1000, 100  # in one pass, a 99th percentile is only ten frames
_REFILL_TICKS = 120
_RELEASE_PROGRAM = f"""
import gc, itertools, json, pathlib, sys, time
from game.formats.replay_file import read_replay
from game.ui.app import App
from game.ui.timedemo import frame_costs
time.perf_counter = time.thread_time
app, replay = App(), read_replay(pathlib.Path(sys.argv[1]))
gc.freeze()
costs = (cost for _ in itertools.count() for cost in frame_costs(app, replay, {FULL_HD}))
for line in sys.stdin:
    print(json.dumps(list(itertools.islice(costs, int(line)))), flush=True)
"""


@contextmanager
def released_game(origin):
    """Gives a function that has the release draw so many frames of a proof, and returns their costs."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE, "game", "assets"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        Path(folder, "assets").rename(Path(folder, "labyrun_assets"))
        with subprocess.Popen(
            [sys.executable, "-c", _RELEASE_PROGRAM, proof_file(origin)],
            cwd=folder,
            env=os.environ | {"LABYRUN_HOME": str(Path(folder, "home"))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:

            def draw(frames):
                print(frames, file=process.stdin, flush=True)
                return json.loads(process.stdout.readline())

            yield draw


def crowded_costs(app, proof, blazing):
    """The proof's moves, with the train made up to forty. Only frames that have it whole are counted."""
    commands = tuple(command._replace(blaze=command.blaze or blazing) for command in proof.seats[0])
    scene = warmed_scene(app, replace(Replay.solo(proof.level, commands), lives=None), FULL_HD)
    run, trail = scene.playback.run, ()
    for cost in costs_of(scene, thread_time):
        player = run.state.players[0]
        if player.train.moths >= TRAIN and (player.blaze.ticks_left or not blazing):
            yield cost
        if trail[:1] != (player.runner.at,):
            trail = (player.runner.at, *trail[:400])
        if player.train.moths < TRAIN and run.state.tick % _REFILL_TICKS == 0:
            run.state = without_moths(run.state, TRAIN - player.train.moths)
            player = player._replace(train=player.train._replace(moths=TRAIN, trail=trail))
        if blazing and not player.blaze.ticks_left:
            player = player._replace(blaze=player.blaze._replace(sparks=run.level.tuning.blaze_sparks))
        run.state = run.state._replace(players=(player,))


def without_moths(state, count):
    """Those added to the train leave the floor, or every scattering would add to the level's moths."""
    taken = set(islice((cell for cell, loot in state.loot.items() if loot is Loot.MOTH), count))
    return state._replace(
        loot=LyingLoot({cell: loot for cell, loot in state.loot.items() if cell not in taken})
    )


def descent():
    app = App()
    with released_game(Origin(27, SEED)) as release:
        for number in LEVELS:
            proof = proof_of(DESCENT.origin(number, SEED))
            for blazing in (False, True):
                frames = (
                    cost
                    for _ in range(_PASSES)
                    for cost in islice(crowded_costs(app, proof, blazing), _FRAMES)
                )
                yield from compared(f"Level {number}{' ablaze' * blazing}", frames, release, (1.5, 1.5))


def classic():
    """Where a blit takes 0.25 ms, the release took 7.6 and 16 of them, and the targets are 6 and 12.

    A machine with a slower blit meets those for nothing. These shares of the release ask the same of any.
    """
    origin = Origin(29, 1729)
    with released_game(origin) as release:
        frames = costs_of(warmed_scene(App(), proof_of(origin), FULL_HD), thread_time)
        yield from compared("Classic's level 29", frames, release, (0.79, 0.75))


def compared(what, frames, release, limits):
    ours, theirs = [], []
    while turn := list(islice(frames, _TURN_FRAMES)):
        ours += turn
        theirs += release(len(turn))
    figures = ("median", median), ("99th", lambda costs: percentile(costs, 99))
    for (name, figure), limit in zip(figures, limits, strict=True):
        now, then = figure(ours), figure(theirs)
        times = f"{now * 1000:.2f} ms against {then * 1000:.2f}"
        yield Row(f"{what}, {len(ours)} frames, {name} ({times})", now / then, "times", at_most=limit)
