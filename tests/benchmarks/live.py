"""The whole loop, paced in real time where that matters."""

import os
import subprocess
import time
from dataclasses import replace

import numpy
import pygame

from game.maze.grid import LEFT, RIGHT
from game.rules.hunter_kind import HunterKind
from game.rules.level import HunterStart, Level
from game.rules.limits import check_level
from game.rules.replay import Replay
from game.rules.state import Command
from game.storage.folder import data_folder
from game.ui.shell.app import App
from game.ui.shell.pacing import Pacer
from game.ui.timedemo import frame_costs
from tests.benchmarks.measure import Row
from tests.support.driver import FRAME_SECONDS, Driver, level
from tests.support.mazes import one_long_corridor

FULL_HD = (1920, 1080)


class PacedDriver(Driver):
    """Runs at sixty frames a second."""

    def __init__(self, *arguments):
        self._pacer = Pacer()
        super().__init__(*arguments)

    def frames(self, count=1):
        for _ in range(count):
            super().frames()
            self._pacer.wait(FRAME_SECONDS)


def idle():
    for what, event in (("Paused", pygame.WINDOWFOCUSLOST), ("Minimised", pygame.WINDOWMINIMIZED)):
        with Driver(level(30), FULL_HD) as driver:
            driver.until("level")
            driver.post(event)
            pygame.time.set_timer(pygame.QUIT, 6000, loops=1)
            cpu, wall = time.process_time(), time.perf_counter()
            driver.game.run()
            share = (time.process_time() - cpu) / (time.perf_counter() - wall)
        yield Row(f"{what}, for six seconds", 100 * share, "% of a core", at_most=10)


def sound():
    """What a player would hear in a level of each zone, at full volume, through SDL's disk driver."""
    heard, loudness = data_folder() / "heard.raw", []
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))
    for number in (6, 12, 18, 24, 30):
        with PacedDriver(level(number)) as driver:
            driver.app.change_settings(music_percent=100)
            driver.get_caught()
            driver.win()
            driver.frames(150)
        samples = numpy.fromfile(heard, numpy.int16) / 32768
        loudness.append(10 * numpy.log10(numpy.mean(samples**2)))
        yield Row(f"Level {number} as heard, peak", abs(samples).max(), "of full scale", at_most=0.99)
    yield Row("Loudest zone over the quietest, mean power", max(loudness) - min(loudness), "dB", at_most=3)


def seconds_until(command, ending):
    started = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert any(line.rstrip().endswith(ending) for line in process.stderr)
        seconds = time.perf_counter() - started
        process.kill()
    return seconds


def corridor():
    """As many hunters as the limits allow, at the far end of the longest corridor that can be played."""
    maze, first, last = one_long_corridor()
    hunters = HunterStart(HunterKind.MINOTAUR, last), HunterStart(HunterKind.FLANKER, (last[0], last[1] - 3))
    level = Level(maze, first, (last[0], last[1] - 1))
    commands = (Command((RIGHT,)),) * 600 + (Command((LEFT,)),) * 60
    app = App()
    for count in (1, 2):
        costs = list(
            frame_costs(
                app, Replay.solo(check_level(replace(level, hunters=hunters[:count])), commands), FULL_HD
            )
        )[61:]
        what = f"25,000 cells in one corridor, {count} hunting"
        yield Row(what, len(costs) / sum(costs), "ticks a second", at_least=60)
