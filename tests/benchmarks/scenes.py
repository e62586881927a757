"""From scene to scene: the memory that a whole Descent takes, and the longest still pictures.

Each size of window has a process of its own.
"""

import gc
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from itertools import count

from game.campaigns.catalogue import CLIMB, DESCENT
from game.sessions.games import new_game, resume
from game.storage.folder import data_folder
from game.storage.profile import Profile
from game.ui.draw.cache import PICTURES
from game.ui.navigation.destinations import Opening, Page, Shaft
from game.ui.navigation.transitions import BACK, push
from game.work import finish
from tests.benchmarks.beside_release import FOUR_K, FULL_HD, QUAD_HD, SEED
from tests.benchmarks.measure import Row
from tests.benchmarks.trials import tell
from tests.support.driver import Driver, without_proof
from tests.support.saves import run_at

_LOOKING_FRAMES = 120
_MOST_PRESSES = 200


def memory():
    limits = {FULL_HD: 250, FOUR_K: 400}
    runs = {size: _start(peak_megabytes, size) for size in limits}  # together, since no time is measured
    for (width, height), run in runs.items():
        what = f"Peak from the menu through the ending, {width}x{height}"
        yield Row(what, _result(run), "MB", at_most=limits[width, height])


def stills():
    for width, height in FULL_HD, QUAD_HD:
        turns = [_result(_start(still_seconds, (width, height))) for _ in range(3)]
        for what in turns[0]:
            yield Row(f"{what}, {width}x{height}", min(turn[what] for turn in turns), "s", at_most=0.25)


def _start(trial, size):
    return subprocess.Popen(
        [sys.executable, "-m", __name__, trial.__name__, *map(str, size)],
        env=os.environ | {"LABYRUN_HOME": tempfile.mkdtemp(dir=data_folder())},
        stdout=subprocess.PIPE,
    )


def _result(process):
    return json.loads(process.communicate()[0])


def peak_megabytes(size):
    """It looks at each scene between the levels for two seconds, and presses on."""
    profile = Profile(data_folder())
    profile.saved_games.save(new_game(DESCENT.origin(1, SEED)))
    profile.close()
    with Driver(size=size) as driver:
        driver.frames(_LOOKING_FRAMES)
        driver.app.window.flip = lambda: None
        for _ in range(_MOST_PRESSES):
            if driver.name == "ending":
                break
            if driver.name == "level":
                _play(driver)
            elif driver.name != "loading":
                driver.tap("confirm")
            driver.frames(_LOOKING_FRAMES)
        driver.until("initials")
        driver.frames(_LOOKING_FRAMES)
        driver.tap("back")
        driver.frames(_LOOKING_FRAMES)
        assert driver.name == "ending"
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _play(driver):
    """With its pause and its map. To save time, only one frame of play in ten is drawn."""
    driver.frames(30)
    for overlay in ("pause", "pause", "map", "map"):
        driver.tap(overlay)
        driver.frames(15)
    scene, draw, numbers = driver.scene, driver.game._draw, count()
    proof = scene.session.deal.proof or finish(CLIMB.deal(scene.run.level.origin)).proof
    driver.game._draw = lambda seconds: next(numbers) % 10 or draw(seconds)
    driver.steer(proof)
    driver.until("win" if scene.session.deal.proof else "ending")
    driver.game._draw = draw


def still_seconds(size):
    """Processor time from the press until a scene's first picture is drawn."""

    def opening(destination):
        started = time.thread_time()
        driver.game.stack.apply(push(destination))
        driver.game._draw(0)
        seconds = time.thread_time() - started
        driver.game.stack.apply(BACK)
        return seconds

    with Driver(size=size) as driver:
        driver.frames(_LOOKING_FRAMES)
        gc.freeze()
        found = {what: opening(Page.LEVELS) for what in ("The level map", "The level map again")}
        game = resume(driver.app.profile, run_at(7, seed=SEED))
        for what, scene in ("The opening", Opening()), ("The shaft into a zone", Shaft(game, game.passage())):
            PICTURES.clear()  # the map has drawn the same blocks
            found[what] = opening(scene)
        levels = [without_proof(number, SEED)(driver.app) for number in range(3, 31, 3)]
        for each in levels:
            each.session.job.advance(float("inf"))
        return found | {"The slowest of ten levels": max(map(opening, levels))}


if __name__ == "__main__":
    tell(globals()[sys.argv[1]](tuple(map(int, sys.argv[2:]))))
