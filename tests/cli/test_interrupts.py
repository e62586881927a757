"""Ctrl-C while the game has a question to ask, through the real command line and loop."""

import signal

import pytest

from game.cli.main import main
from game.ui.shell.loop import Game
from game.ui.workshop.model.draft import Draft
from tests.support.driver import Driver, Keyboard


@pytest.fixture
def with_unsaved_maze(monkeypatch):
    """Opens the workshop, and then does one of `steps` before each frame. Gives the status and steps left."""
    frame = Game.frame

    def run(*steps):
        driver, left = Driver.__new__(Driver), [open_workshop, *steps]

        def next_frame(game, seconds):
            driver.app, driver.game, driver.hands = game.app, game, Keyboard()
            with monkeypatch.context() as plain:
                plain.setattr(Game, "frame", frame)
                if not left:
                    pytest.fail("the game has not ended")
                left.pop(0)(driver)
            return frame(game, seconds)

        monkeypatch.setattr(Game, "frame", next_frame)
        monkeypatch.setattr(Draft, "is_unsaved", True)
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        try:
            return main([]), left
        finally:
            signal.signal(signal.SIGINT, handler)

    return run


def open_workshop(driver):
    driver.app.window.resize((320, 240))
    driver.frames(30)
    driver.choose("Workshop")


def ctrl_c(_driver):
    signal.raise_signal(signal.SIGINT)


def answer(label):
    return lambda driver: driver.choose(label)


def test_after_choosing_to_stay_the_next_ctrl_c_asks_again(with_unsaved_maze):
    assert with_unsaved_maze(ctrl_c, answer("Cancel"), ctrl_c, answer("Don’t save")) == (130, [])


def test_a_second_ctrl_c_does_not_wait_for_the_answer_but_keeps_the_maze(with_unsaved_maze, home):
    assert with_unsaved_maze(ctrl_c, ctrl_c) == (130, [])
    assert len(list(home.glob("mazes/rescued-*.level"))) == 1
