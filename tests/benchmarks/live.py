"""The whole loop, paced in real time where that matters."""

import gc
import os
import subprocess
import sys
import time
from statistics import median

import numpy
import psutil
import pygame

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.maze.grid import DIRECTIONS, beside
from game.rules.level import Loot
from game.rules.space import nearest_cell
from game.sessions.campaign import new_game
from game.storage.folder import data_folder
from game.storage.profile import Profile
from game.ui.navigation.transitions import push, swap_level
from game.ui.shell.pacing import Pacer
from tests.benchmarks.measure import Row, percentile
from tests.support.cli import COMMAND
from tests.support.driver import FRAME_SECONDS, Driver, level

FULL_HD = (1920, 1080)


class TimedDriver(Driver):
    """Runs at sixty frames a second, and notes what each frame cost, background work and flip included."""

    def __init__(self, *arguments, **options):
        self.costs, self.intervals, self._pacer = [], [], Pacer()
        super().__init__(*arguments, **options)
        gc.freeze()  # as `Game.run` does

    def frames(self, count=1):
        for _ in range(count):
            was_playing, started = self._is_playing(), time.perf_counter()
            self.game.frame(FRAME_SECONDS)
            self.costs.append((time.perf_counter() - started, was_playing and self._is_playing(), self.name))
            self.intervals.append(self._pacer.wait(FRAME_SECONDS))

    def _is_playing(self):
        return self.name == "level" and self.scene.run.state.clock > 0 and not self.scene.run.is_over


def break_a_wall(driver):
    run = driver.scene.run
    run.state = run.state._replace(players=(run.state.players[0]._replace(item=Loot.HAMMER),))
    maze, cell = run.level.maze, nearest_cell(run.state.players[0].runner.at)
    wall = next(way for way in DIRECTIONS if maze.contains(beside(cell, way)) and not maze.can_go(cell, way))
    driver.hold(wall.name.lower(), 2)
    driver.tap("item")
    assert run.state.world.maze.can_go(cell, wall)


def hitches():
    """From launch through levels that scroll, and have doors and darkness."""
    yield from _hitches(CLASSIC, range(21, 26))
    yield from _hitches(DESCENT, range(24, 26))


def _hitches(campaign, numbers):
    Profile(data_folder()).saved_games.save(new_game(campaign.origin(numbers[0], 7)))
    with TimedDriver(size=FULL_HD) as driver:
        driver.frames(120)
        for count in range(len(numbers)):
            driver.tap("confirm")
            assert not count or driver.name == "level", "the level was not prepared ahead"
            driver.until("level")
            driver.frames(60)
            if count == 0:
                driver.steer(driver.scene.session.deal.proof[:12])
                break_a_wall(driver)
                driver.tap("pause")
                driver.choose("Restart")
            driver.win()
            driver.frames(100)
    in_play = [cost for cost, is_playing, _ in driver.costs if is_playing]
    worst, _, scene = max(driver.costs)
    yield Row(
        f"Worst of {len(in_play)} frames in {campaign.title}",
        max(in_play) / FRAME_SECONDS,
        "frames",
        at_most=1,
    )
    yield Row(f"Worst frame anywhere (scene {scene})", worst / FRAME_SECONDS, "frames", at_most=3)
    wander = [abs(interval - FRAME_SECONDS) * 1000 for interval in driver.intervals]
    yield Row("Pacing: 99th percentile distance from 16.67 ms", percentile(wander, 99), "ms")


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
        with TimedDriver(level(number)) as driver:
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


def launch():
    script = "from pygame import *; init(); display.set_mode((921, 614)); display.flip(); exit('up')"
    commands = ([*COMMAND, "--verbose"], "first frame"), ([sys.executable, "-c", script], "up")
    turns = [[seconds_until(*command) for command in commands] for _ in range(11)]
    ours, bare = (median(times) for times in zip(*turns, strict=True))
    yield Row(
        f"Launch to a live menu ({ours:.2f} s), against a bare window", ours / bare, "times", at_most=2.5
    )


def resident_megabytes():
    return psutil.Process().memory_info().rss / 2**20


def memory():
    with Driver(size=FULL_HD) as driver:

        def play(number, seed):
            go = swap_level if driver.name == "win" else push
            driver.game.stack.apply(go(level(number, seed)(driver.app)))
            driver.until("level")
            driver.frames(30)
            driver.win()

        driver.frames(60)
        marks = {}
        for count in range(1, 201):
            play(10, count)
            marks[count] = resident_megabytes()
        yield Row(
            f"Memory after 200 levels ({marks[200]:.0f} MB), against after 20",
            marks[200] / marks[20],
            "times",
            at_most=1.1,
        )
        play(99, 7)
        yield Row("Memory at level 99, after all those", resident_megabytes(), "MB", at_most=250)
