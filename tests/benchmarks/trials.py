"""What `beside_release.py` has each copy of the game do, in a process of its own. Each prints lines of JSON.

This file is run against both the release and the working tree, so it uses only what the two have in common.
Time is the thread's processor time plus what it has slept, so that other work on the machine does not count.
"""

import gc
import inspect
import json
import logging
import os
import sys
import time
from itertools import islice
from pathlib import Path

FULL_HD = (1920, 1080)


def use_processor_clock():
    slept = 0.0

    def sleep(seconds):
        nonlocal slept
        slept += seconds

    time.perf_counter, time.sleep = lambda: time.thread_time() + slept, sleep


def tell(value):
    print(json.dumps(value), flush=True)


def open_driver(size):
    """With the loop that players get, which the release's driver must be asked for."""
    from tests.support.driver import Driver

    return Driver(
        size=size, **({"warms_up": True} if "warms_up" in inspect.signature(Driver).parameters else {})
    )


def frames(path, width, height):
    """For each number on standard input, the costs of the replay's next so many frames."""
    from game.formats.replay_file import read_replay
    from game.ui.shell.app import App
    from game.ui.timedemo import frame_costs

    use_processor_clock()
    app = App()
    costs = frame_costs(app, read_replay(Path(path)), (int(width), int(height)))
    gc.freeze()
    for line in sys.stdin:
        tell(list(islice(costs, int(line))))


def flips(width, height):
    """The least cost of handing a finished picture to the window."""
    from game.ui.shell.app import App

    window, costs = App().window, []
    window.resize((int(width), int(height)))
    for _ in range(30):
        window.surface.fill("red")
        started = time.thread_time()
        window.flip()
        costs.append(time.thread_time() - started)
    tell(min(costs))


def deal(number, seed, difficulty="normal"):
    from game.campaigns.catalogue import DESCENT
    from game.rules.level import Difficulty
    from game.work import finish

    finish(DESCENT.deal(DESCENT.origin(1, int(seed))))  # which imports the dealer
    started = time.thread_time()
    finish(DESCENT.deal(DESCENT.origin(int(number), int(seed), Difficulty(difficulty))))
    tell(time.thread_time() - started)


def wait(number, seed):
    """From asking for a level in the menu until the level is the top scene, and the last frame's part."""
    from game.campaigns.catalogue import DESCENT
    from game.ui.navigation.transitions import push
    from game.ui.shell.pacing import Pacer
    from tests.support.driver import FRAME_SECONDS, level

    use_processor_clock()
    with open_driver(FULL_HD) as driver:
        driver.frames(300)
        gc.freeze()
        pacer, seconds, started = Pacer(), 0, time.perf_counter()
        driver.game.stack.apply(push(level(int(number), int(seed), DESCENT)(driver.app)))
        while driver.name != "level":
            frame_started = time.perf_counter()
            driver.game.frame(seconds)
            seconds = pacer.wait(FRAME_SECONDS)
        tell([time.perf_counter() - started, time.perf_counter() - frame_started])


def launch():
    """The process's processor time at the menu's first frame."""

    class StopAtFirstFrame(logging.Handler):
        def emit(self, record):
            if record.getMessage() == "first frame":
                tell(time.process_time())
                os._exit(0)

    logging.basicConfig(level=logging.INFO, handlers=[StopAtFirstFrame()])
    from game.cli.main import main

    main([])


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
