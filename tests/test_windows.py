"""What only Windows does: holding files that are open, drives, and scaled displays."""

import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import pytest

from game.errors import InputError
from game.formats import files
from game.storage.disk.database import Database
from game.storage.disk.sqlite_file import address_of
from game.storage.profile import Profile
from game.storage.rows import read_note, write_note
from game.ui.workshop.scenes import browse
from game.ui.workshop.scenes.browse import drives
from tests.support.desktop import real_desktop
from tests.support.maker import Maker
from tests.support.saves import run_sql

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


@pytest.fixture
def scanner(monkeypatch):
    """Holds a file open until the game has had to wait for it, however slow the machine is."""

    @contextmanager
    def scanning(path):
        with path.open("rb") as file, monkeypatch.context() as patch:
            patch.setattr(files, "_LONGEST_SCAN_SECONDS", 60)
            patch.setattr(time, "sleep", lambda _: file.close())
            yield
            assert file.closed, "the scanner was never in the way"

    return scanning


@windows_only
@pytest.mark.parametrize("name", ["settings.json", "settings.json.bak"])
def test_settings_are_saved_past_a_scanner(home, scanner, name):
    profile = Profile(home)
    profile.settings.update(lambda settings: replace(settings, music_percent=10))
    with scanner(home / name):
        profile.settings.update(lambda settings: replace(settings, music_percent=20))
    assert not profile.take_notices()
    assert b'"music_percent": 20' in (home / name).read_bytes()


@windows_only
@pytest.mark.parametrize("name", ["saves.db", "saves.db.bak"])
def test_a_damaged_database_is_replaced_past_a_scanner(home, scanner, name):
    database = Database(home / "saves.db", lambda _: None)
    database.change(lambda connection: write_note(connection, "first", "kept"))
    (home / name).write_bytes(b"junk")
    with scanner(home / name):
        database.change(lambda connection: write_note(connection, "second", "saved"))
        database.close()
    assert run_sql(home / name, "PRAGMA integrity_check") == [("ok",)]
    again = Database(home / "saves.db", pytest.fail)
    assert again.read(lambda c: (read_note(c, "first"), read_note(c, "second"))) == ("kept", "saved")


@windows_only
def test_a_file_that_is_never_let_go_is_reported_and_left_whole(tmp_path):
    (path := tmp_path / "maze.txt").write_bytes(b"old")
    with path.open("rb"), pytest.raises(InputError, match="cannot write"):
        files.save(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_sqlite_is_given_a_share_in_a_form_that_it_takes():
    assert (
        address_of(PureWindowsPath(r"\\server\homes\a b\saves.db")) == "file:////server/homes/a%20b/saves.db"
    )
    assert address_of(PureWindowsPath(r"C:\a#b\saves.db")) == "file:///C:/a%23b/saves.db"


@windows_only
def test_a_drive_is_listed_only_while_it_is_there(tmp_path):
    """The test makes its own, as `subst` does. Wine lists C: and Z: only if its mount service has started."""
    import ctypes

    define, remove = ctypes.windll.kernel32.DefineDosDeviceW, 2
    before, stick = drives(), Path("B:\\")
    assert stick not in before
    assert define(0, "B:", str(tmp_path))
    try:
        assert drives() == sorted([*before, stick])
    finally:
        assert define(remove, "B:", None)
    assert drives() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has drives")
def test_other_systems_have_no_drives():
    assert drives() == []


def test_the_workshop_opens_a_maze_on_another_drive(tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    (stick / "far.txt").write_text("#####\n#S E#\n#####\n")
    monkeypatch.setattr(browse, "drives", lambda: [tmp_path, stick])
    with Maker() as maker:
        maker.press("Open")
        maker.choose("Change drive", "Back", "Change drive", str(stick), "far.txt")
        maker.settle()
        assert (maker.name, maker.level.maze.open_count()) == ("workshop", 3)


@windows_only
def test_the_game_tells_windows_not_to_stretch_it():
    script = (
        "import ctypes; from game.ui.shell.app import App; app = App(); user32 = ctypes.windll.user32;"
        "user32.GetThreadDpiAwarenessContext.restype = ctypes.c_void_p;"
        "print(user32.GetAwarenessFromDpiAwarenessContext(ctypes.c_void_p(user32.GetThreadDpiAwarenessContext())))"
    )
    with real_desktop() as env:
        per_monitor = b"2"
        assert (
            subprocess.check_output([sys.executable, "-c", script], env=env, timeout=120).strip()
            == per_monitor
        )
