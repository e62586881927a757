"""How long the quickest player waits for Hard's last levels, through the real loop, in processor time.

The run holds six charms, and the player makes the choice that was dealt last.
Each launch is a process of its own, as it is for a player, and those for a level share a data folder.
"""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace

from game.campaigns.catalogue import DESCENT
from game.rules.level import Difficulty
from game.rules.space import TICKS_PER_SECOND
from game.sessions.games import new_game
from game.sessions.run.choices import choices
from game.storage.folder import data_folder
from game.storage.profile import Profile
from game.ui.shell.pacing import Pacer
from tests.benchmarks.beside_release import FULL_HD, SEED
from tests.benchmarks.measure import Row
from tests.benchmarks.trials import tell, use_processor_clock
from tests.support.driver import FRAME_SECONDS, Driver

_LEVELS = range(25, 31)
_MENU_SECONDS, _CARD_SECONDS = 0.25, 1  # before the player presses on
_PLAY_TICKS = 20 * TICKS_PER_SECOND


def waits():
    slowest = {}
    for number in _LEVELS:
        env = os.environ | {"LABYRUN_HOME": tempfile.mkdtemp(dir=data_folder())}
        launches = after_upgrade, at_start, in_mid_level, at_start
        for launch in launches if number < _LEVELS[-1] else launches[:2]:  # the ending follows the last
            command = [sys.executable, "-m", __name__, launch.__name__, str(number)]
            for line in subprocess.check_output(command, env=env, text=True).splitlines():
                what, level, seconds = json.loads(line)
                slowest[what] = max(slowest.get(what, (0, 0)), (seconds, level))
    for what, (seconds, level) in slowest.items():
        yield Row(f"{what}, at its slowest (level {level})", seconds, "s", at_most=1)


def after_upgrade(number):
    profile = Profile(data_folder())
    origin = replace(DESCENT.origin(number, SEED, Difficulty.HARD), edition=1)
    profile.saved_games.save(new_game(origin))
    profile.close()
    with _launched() as driver:
        driver.tap("confirm")
        _look(driver, _CARD_SECONDS)
        driver.tap("confirm")
        while driver.name == "pick" and driver.scene.pick.left > 1:  # in no time, which a player would take
            driver.game.stack.apply(driver.scene._offer.on_choice(choices(driver.scene.pick)[0]))
        _press_on(driver, "Continue after the upgrade")


def at_start(number):
    """Unless that level has been won, it then plays all but its last move, and quits."""
    with _launched() as driver:
        _press_on(driver, "Continue, at the start of a level")
        if driver.scene.session.origin.number != number or number == _LEVELS[-1]:
            return
        proof = driver.scene.session.deal.proof
        _play(driver, proof[: max(tick for tick, command in enumerate(proof) if command.held)])
        driver.tap("pause")


def in_mid_level(number):
    """Then it wins at once, and presses Next level on the win screen's first frame."""
    with _launched() as driver:
        _press_on(driver, "Continue, at the end of a long attempt")
        driver.steer(driver.scene.session.deal.proof[driver.scene.run.state.tick :])
        driver.until("win")
        _press_on(driver, "Next level, after 20 s of play")


def _launched():
    driver = Driver(size=FULL_HD)
    gc.freeze()
    _look(driver, _MENU_SECONDS)
    return driver


def _look(driver, seconds):
    pacer, until = Pacer(), time.perf_counter() + seconds
    while time.perf_counter() < until:
        driver.frames()
        pacer.wait(FRAME_SECONDS)


def _play(driver, commands):
    """Only the last 20 s go through the loop, so only they leave it time to deal the next level."""
    for command in commands[:-_PLAY_TICKS]:
        driver.scene.run.advance(command)
    driver.steer(commands[-_PLAY_TICKS:])


def _choose_the_least_likely(driver):
    """After a second's look at the offers, and half of one at the choice."""
    _look(driver, _CARD_SECONDS)
    if driver.name == "shaft":
        driver.tap("down")
    else:
        while driver.scene.highlighted.taken != (last := choices(driver.scene.pick)[-1]).taken:
            driver.tap("right")
        driver.tap("confirm")
        while driver.scene.highlighted != last:
            driver.tap("right")
    _look(driver, _CARD_SECONDS / 2)
    driver.tap("confirm")
    return "a trade" if driver.name == "pick" else "a fork"


def _press_on(driver, what):
    """Times from the press, or the last choice, until the level's first picture. The shaft is skipped."""
    pacer, seconds, started = Pacer(), FRAME_SECONDS, time.perf_counter()
    for is_down in (True, False):
        driver.hands.set("confirm", is_down)
    while driver.name != "level":
        if driver.name == "pick" or getattr(driver.scene, "fork", None):
            what = f"{what.partition(', and')[0]}, and {_choose_the_least_likely(driver)}"
            started = time.perf_counter()
            while driver.name == "pick":
                _look(driver, FRAME_SECONDS)
        if driver.name == "shaft" and not driver.scene.job().is_awaited:
            driver.skip()
        driver.game.frame(seconds)
        seconds = pacer.wait(FRAME_SECONDS)
    tell([what, driver.scene.session.origin.number, time.perf_counter() - started])


if __name__ == "__main__":
    use_processor_clock()
    globals()[sys.argv[1]](int(sys.argv[2]))
