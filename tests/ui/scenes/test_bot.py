"""The window of `labyrun bot --watch`, with a real worker process."""

import time
from contextlib import closing, contextmanager

from game import api
from game.bots.messages import Terms
from game.bots.processes import BotProcess
from game.ui.navigation.destinations import WatchBot
from tests.support.bot_files import bot_file, corridor
from tests.support.driver import Driver


@contextmanager
def watching(folder, source):
    terms = Terms(bot_file(folder, source), api.start(corridor(folder)), 600, 60, is_watched=True)
    with closing(BotProcess(terms)) as process:
        attempt = process.begin(1)
        while not attempt.match:
            process.receive()
        with Driver(WatchBot(process, [1, 2], lambda attempt: None), size=(400, 300), home=None) as driver:
            yield driver


def play_until(driver, is_reached):
    deadline = time.monotonic() + 30
    while not is_reached():
        assert time.monotonic() < deadline
        driver.frames()
        time.sleep(0.002)


def test_it_pauses_on_a_cell_steps_shows_marks_and_rereads_the_file(tmp_path):
    source = """
        def move(match):
            if match.cell == (0, 1):
                match.mark([(0, 4)], "green")
            return "right"
    """
    with watching(tmp_path, source) as driver:
        scene = driver.scene

        def green():
            return driver.app.window.surface.get_at(scene.view.camera.to_screen((0, 4))).g

        play_until(driver, lambda: scene.view.run.state.tick)
        driver.tap("confirm")
        driver.frames(30)
        assert (scene.view.run.state, scene.attempt.moves) == (scene.attempt.match.run.state, 1)
        unmarked = green()
        for moves in 2, 3:
            driver.tap("right")
            play_until(
                driver, lambda moves=moves: scene.attempt.moves == moves and scene.playback.is_finished
            )
            assert green() > unmarked + 30
        driver.tap("confirm", "up", "up")
        play_until(driver, lambda: scene.attempt.is_over and scene.view.run.is_over)
        assert (scene.speed, scene.message()) == (4, "")

        bot_file(tmp_path, "def move(match): return 7")
        driver.tap("right")
        play_until(driver, lambda: scene.attempt.is_over)
        assert (scene.attempt.seed, scene.message()) == (2, "The bot failed. See the terminal.")


def test_the_window_answers_while_the_bot_thinks(tmp_path):
    with watching(tmp_path, "import time\ndef move(match): time.sleep(60)") as driver:
        driver.frames(40)
        assert driver.scene.message() == "Waiting for the bot"
        driver.tap("back")
        assert not driver.game.is_running
