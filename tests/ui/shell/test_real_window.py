"""The real command, in a real window under Xvfb, pressed by xdotool."""

import json
import queue
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import pytest

from game.storage.profile import Profile
from tests.support.cli import COMMAND, labyrun
from tests.support.desktop import needs_xvfb, real_desktop, until, window_manager

pytestmark = needs_xvfb


@pytest.fixture
def desktop():
    with real_desktop() as env:
        yield env


class Window:
    def __init__(self, env, process):
        self.env, self.process, self._lines = env, process, queue.Queue()
        threading.Thread(
            target=lambda: [self._lines.put(line) for line in process.stderr], daemon=True
        ).start()
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--class", "labyrun").split()[0]
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *arguments):
        return subprocess.check_output(["xdotool", *arguments], env=self.env, text=True, timeout=60)

    def geometry(self):
        return self.xdotool("getwindowgeometry", "--shell", self.id).split()[1:]

    def reaches(self, scene):
        while not self._lines.get(timeout=60).rstrip().endswith(f"scene {scene}"):
            pass


@contextmanager
def opened(env, *arguments):
    with subprocess.Popen(
        [*COMMAND, *map(str, arguments)], env=env, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield Window(env, process)
        finally:
            process.kill()


def begin_a_first_game(window):
    window.xdotool("key", "Return")
    window.reaches("opening")
    for scene in ("shaft", "level"):  # each ignores a press that comes at once
        window.xdotool("sleep", "1.5", "key", "Return")
        window.reaches(scene)


def test_the_menu_starts_a_level_in_a_window_that_fits_and_ctrl_c_ends_it_quietly(desktop):
    with opened(desktop, "--verbose") as window:
        window.reaches("menu")
        assert "Geometry: 1137x640" in window.xdotool("getwindowgeometry", window.id)
        begin_a_first_game(window)
        for key, scene in (("Escape", "pause"), ("space", "level")):
            window.xdotool("key", key)
            window.reaches(scene)
        window.process.send_signal(signal.SIGINT)
        assert window.process.wait(timeout=60) == 130


@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGHUP", 0)])
def test_ctrl_c_and_a_closed_terminal_store_the_attempt(desktop, home, name, status):
    with opened(desktop, "--verbose") as window:
        window.reaches("menu")
        begin_a_first_game(window)
        for key in ("Right", "Down", "Left", "Up"):
            window.xdotool("keydown", key, "sleep", "0.2", "keyup", key)
        window.process.send_signal(getattr(signal, name))
        assert window.process.wait(timeout=60) == status
    assert Profile(home).saved_games.all()[0].unfinished


def test_a_maze_file_is_won_on_a_french_keyboard_after_a_resize_and_recorded(desktop, tmp_path):
    subprocess.run(["setxkbmap", "fr"], env=desktop, check=True)
    maze, replay = tmp_path / "maze.txt", tmp_path / "run.replay"
    maze.write_text("#####\n#E  #\n### #\n###S#\n#####\n")
    with opened(desktop, "play", "--maze", maze, "--record", replay, "--verbose") as window:
        window.reaches("level")
        window.xdotool("windowsize", "--sync", window.id, "640", "480")
        time.sleep(0.3)
        window.xdotool("keydown", "25", "keydown", "38")  # the keys at W and A, which are Z and Q here
        window.reaches("win")
        window.process.terminate()
        assert window.process.wait(timeout=60) == 0
    assert json.loads(labyrun("replay", replay, "--check").stdout)["outcome"] == "won"


@pytest.mark.parametrize(("layout", "printed"), [("us", "W A ;"), ("fr", "Z Q M"), ("ru", "Ц Ф Ж")])
def test_key_names_follow_the_layout(desktop, layout, printed):
    subprocess.run(["setxkbmap", layout], env=desktop, check=True)
    script = (
        "from game.ui.shell.app import App; from game.ui.input.names import label, Device; app = App();"
        "print(*(label((Device.KEYBOARD, name)) for name in ('W', 'A', 'SEMICOLON')))"
    )
    assert (
        subprocess.check_output([sys.executable, "-X", "utf8", "-c", script], env=desktop).decode().strip()
        == printed
    )


def test_a_display_of_16_bits_shows_the_same_dark_level_and_its_map_and_pause_menu():
    script = """
import pygame
from tests.support.driver import Driver, without_proof
with Driver(without_proof(29), (800, 600)) as driver:
    driver.app.change_settings(reduced_motion=True)
    driver.until("level")
    for key in ("map", "map", "pause"):
        driver.tap(key)
        driver.frames(10)
        print(*pygame.transform.average_color(driver.app.window._window.get_surface())[:3])
"""
    colours = []
    for bits in (24, 16):
        with real_desktop(bits) as env:
            printed = subprocess.check_output([sys.executable, "-c", script], env=env, text=True, timeout=120)
        colours.append([int(word) for line in printed.splitlines()[-3:] for word in line.split()])
    assert sum(colours[0]) > 9 * 8
    assert colours[1] == pytest.approx(colours[0], abs=8)  # a step of five bits


def test_caps_lock_pauses_where_it_has_been_swapped_with_esc(desktop):
    subprocess.run(["setxkbmap", "us", "dvorak", "-option", "caps:swapescape"], env=desktop, check=True)
    with opened(desktop, "play", "--seed", 7, "--verbose") as window:
        window.reaches("level")
        window.xdotool("key", "66")
        window.reaches("pause")


def test_a_steam_deck_is_not_asked_for_its_keyboard_at_each_scene(desktop, tmp_path):
    (opener := tmp_path / "xdg-open").write_text(f'#!/bin/sh\necho "$1" >> {tmp_path}/opened\n')
    opener.chmod(0o755)
    env = desktop | {"SteamDeck": "1", "PATH": f"{tmp_path}:{desktop['PATH']}"}
    env.pop("SDL_ENABLE_SCREEN_KEYBOARD", None)  # an earlier test's window sets it in this process
    with opened(env, "play", "--seed", 7, "--verbose") as window:
        for scene in ("level", "pause", "level"):
            window.reaches(scene)
            window.xdotool("key", "Escape")
    assert not (tmp_path / "opened").exists()


def test_the_window_comes_back_where_it_was_and_a_maximised_size_is_not_its_own(desktop, home):
    def stored():
        with suppress(FileNotFoundError):
            return json.loads((home / "settings.json").read_text())
        return {}

    def maximise(window, change):
        command = ["wmctrl", "-ir", window.id, "-b", f"{change},maximized_vert,maximized_horz"]
        subprocess.run(command, env=desktop, check=True)

    with window_manager(desktop):
        with opened(desktop, "--verbose") as window:
            window.reaches("menu")
            window.xdotool("windowsize", "--sync", window.id, "640", "480")
            for x in range(100, 400, 10):  # a move within the first moments is taken for the desktop's own
                window.xdotool("windowmove", window.id, str(x), "90")
                time.sleep(1.5)
                if stored().get("window_x", 0) >= x:
                    break
            chosen = window.geometry()
            maximise(window, "add")
            until(lambda: stored()["maximised"])
        with opened(desktop, "--verbose") as window:
            until(lambda: "WIDTH=1280" in window.geometry())
            maximise(window, "remove")
            until(lambda: window.geometry() == chosen)
