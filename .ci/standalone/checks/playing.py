"""Plays a built program from outside, as a person would: by its window and the keyboard."""

import queue
import subprocess
import threading
import time
from contextlib import contextmanager
from subprocess import DEVNULL, PIPE

PATIENCE_SECONDS = 120
MAZE = "#####\n#E  #\n### #\n###S#\n#####\n"  # won by holding up and left
COUNT_SAVED_GAMES = (
    "from game.storage.folder import data_folder; from game.storage.profile import Profile;"
    "print(len(Profile(data_folder()).saved_games.all()))"
)


def output_of(*command, env=None, **options):
    streams = {"stdin": DEVNULL, "capture_output": True} | options
    done = subprocess.run(list(map(str, command)), env=env, timeout=PATIENCE_SECONDS, **streams)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode().replace("\r\n", "\n")


def xdotool(*arguments):
    return output_of("xdotool", *arguments)


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.2)
    return found


class Game:
    """One that was started with --verbose."""

    def __init__(self, process):
        self.process, self._lines = process, queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        for line in self.process.stderr:
            self._lines.put(line)
        self._lines.put(None)

    def says(self, words, seconds=PATIENCE_SECONDS):
        deadline = time.monotonic() + seconds
        try:
            while line := self._lines.get(timeout=max(0, deadline - time.monotonic())):
                if line.strip().endswith(words):
                    return True
                print(line, end="")
        except queue.Empty:
            return False
        raise AssertionError(f"the game ended before it said {words!r}")

    def take_keyboard(self):
        assert self.says("first frame")
        focus_window()

    def win_the_maze(self):
        """The keys are pressed afresh until it is won, as a window that has just got focus ignores them."""

        def is_won():
            xdotool("keydown", "Up", "keydown", "Left")
            try:
                return self.says("scene win", seconds=3)
            finally:
                xdotool("keyup", "Up", "keyup", "Left")

        until(is_won)


def focus_window():
    """There is no window manager to do it. Returns the window's id."""
    window = xdotool("search", "--sync", "--onlyvisible", "--class", "labyrun").split()[0]
    xdotool("windowfocus", window)
    return window


def begin_a_campaign(data_folder):
    """From the menu of a new player, until there is something saved."""
    focus_window()

    def is_saved():
        xdotool("key", "Return", "sleep", "0.5", "key", "--delay", "150", "Up", "Down", "Left", "Right")
        return (data_folder / "saves.db").exists()

    until(is_saved)


@contextmanager
def started(*command, env=None, **options):
    streams = {"stdin": DEVNULL, "stdout": DEVNULL, "stderr": PIPE, "text": True}
    process = subprocess.Popen(list(map(str, command)), env=env, **streams | options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()
