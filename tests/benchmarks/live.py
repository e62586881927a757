"""The whole loop, paced in real time where that matters."""

import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

import numpy
import psutil
import pygame

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.maze.grid import DIRECTIONS, beside
from game.rules.loot import Loot
from game.rules.space import nearest_cell
from game.sessions.campaign import new_game
from game.storage.folder import data_folder
from game.storage.profile import Profile
from game.ui.navigation.transitions import push, swap_level
from game.ui.shell.app import App
from game.ui.shell.pacing import Pacer
from tests.benchmarks.drawing import usual_frame
from tests.benchmarks.measure import Row
from tests.support.cli import COMMAND
from tests.support.driver import FRAME_SECONDS, Driver, level

FULL_HD = (1920, 1080)


class Frame(NamedTuple):
    seconds: float
    cpu_seconds: float
    what: str
    saved: bool


class TimedDriver(Driver):
    """Runs at sixty frames a second, and notes what each frame cost, background work and flip included."""

    def __init__(self, *arguments, is_paced=True, **options):
        self.costs, self._pacer = [], Pacer() if is_paced else None
        self._frames_in_scene = 0
        super().__init__(*arguments, warms_up=True, **options)

    def __enter__(self):
        self._collecting = self.game.collector.in_charge()  # as in `Game.run`
        self._collecting.__enter__()
        return super().__enter__()

    def __exit__(self, *error):
        self._collecting.__exit__(*error)
        return super().__exit__(*error)

    def frames(self, count=1):
        for _ in range(count):
            before, written = self.name, last_written()
            started, cpu = time.perf_counter(), time.thread_time()
            self.game.frame(FRAME_SECONDS)
            seconds, cpu = time.perf_counter() - started, time.thread_time() - cpu
            what = before if self.name == before else f"{before} to {self.name}"
            self._frames_in_scene = self._frames_in_scene + 1 if self.name == before else 0
            if self.name != "level":  # to tell a frame that is always slow from a stall of the machine
                what += f", frame {self._frames_in_scene}"
            else:
                run = self.scene.run
                what += f" {run.level.origin.number}, tick {run.state.tick}"
            # A plain tuple, which the collector stops scanning: a campaign's worth would cause hitches.
            self.costs.append((seconds, cpu, what, last_written() != written))
            if self._pacer:
                self._pacer.wait(FRAME_SECONDS)


def last_written():
    return max((entry.stat().st_mtime_ns for entry in os.scandir(data_folder())), default=0)


def break_a_wall(driver):
    run, proof = driver.scene.run, driver.scene.session.deal.proof
    for start in range(0, len(proof), 12):
        driver.steer(proof[start : start + 12])
        maze, cell = run.level.maze, nearest_cell(run.state.players[0].runner.at)
        walls = [way for way in DIRECTIONS if maze.contains(beside(cell, way)) and not maze.can_go(cell, way)]
        if walls:
            break
    wall = walls[0]
    run.state = run.state._replace(players=(run.state.players[0]._replace(item=Loot.HAMMER),))
    driver.hold(wall.name.lower(), 2)
    driver.tap("item")
    assert run.state.world.maze.can_go(cell, wall)


def hitches():
    """From launch into a new zone of Classic, and through all of Descent, with every pause and map."""
    (classic, _), (descent, megabytes) = _journey(CLASSIC, (24, 25)), _journey(DESCENT, range(1, 31))
    yield Row("Memory at the ending, with the benchmark's own", megabytes, "MB", at_most=250)
    usual = usual_frame(App())
    yield Row("Median frame of Classic's level 27", usual * 1000, "ms")
    for title, frames in (("Classic", classic), ("Descent", descent)):
        for saved in (False, True):
            costs = [frame for frame in frames if frame.saved == saved]
            kind = f"{title}, worst of {len(costs)} that {'save' if saved else 'do not save'}"
            worst, slowest = max(costs, key=lambda frame: frame.cpu_seconds), max(costs)
            yield Row(f"{kind}, CPU ({worst.what})", worst.cpu_seconds / usual, "medians", at_most=8)
            yield Row(f"{kind}, clock ({slowest.what})", slowest.seconds / usual, "medians", at_most=8)
        yield Row(f"{title}, over 8 medians", sum(frame.seconds > 8 * usual for frame in frames), "frames")
        late = sum(frame.seconds > FRAME_SECONDS for frame in frames)
        yield Row(f"{title}, longer than a sixtieth of a second", late, "frames")


def _journey(campaign, numbers):
    """Not paced: that would only add sleep. The first frame is the launch, which has a row of its own."""
    Profile(data_folder()).saved_games.save(new_game(campaign.origin(numbers[0], 7)))
    with TimedDriver(size=FULL_HD, is_paced=False) as driver:
        driver.frames(120)
        for number in numbers:
            driver.tap("confirm")
            driver.until("level")
            driver.frames(60)
            for overlay in ("pause", "map"):
                for _ in ("open", "close"):
                    driver.tap(overlay)
                    driver.frames(20)
            if number == numbers[0] and campaign is CLASSIC:
                break_a_wall(driver)
                driver.tap("pause")
                driver.choose("Restart")
            driver.win()
            driver.frames(200)
        if numbers[-1] == campaign.last_story_level:
            driver.tap("confirm")
            driver.until("initials")
            driver.frames(30)
            driver.tap("back")
            driver.until("ending")
            while not driver.scene.entries():
                driver.frames()
            driver.frames(120)
        megabytes = resident_megabytes()
    return [Frame(*frame) for frame in driver.costs[1:]], megabytes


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
    with Driver(size=FULL_HD, warms_up=True) as driver:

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
