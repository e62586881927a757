import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.errors import InputError
from game.formats.files import save
from game.storage.folder import check_not_player_data, data_folder
from game.storage.profile import Profile
from tests.support.files import abandon, make_link
from tests.support.saves import copy_released, full_disk


@pytest.fixture
def no_folder_named(monkeypatch):
    monkeypatch.delenv("LABYRUN_HOME")


@pytest.mark.skipif(sys.platform == "linux", reason="the next test covers it in a folder of its own")
def test_the_default_folder_is_the_one_that_version_1_got_from_this_system(no_folder_named):
    folder = data_folder()
    was_there = folder.exists()
    assert folder == Path(pygame.system.get_pref_path("", "labyrun"))
    if not was_there:  # SDL has made it
        folder.rmdir()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has XDG_DATA_HOME")
@pytest.mark.parametrize("xdg", [None, "data"])
def test_on_linux_that_folder_follows_xdg_as_sdl_does(tmp_path, monkeypatch, no_folder_named, xdg):
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    if xdg:
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / xdg))
    assert data_folder() == Path(pygame.system.get_pref_path("", "labyrun"))


@pytest.mark.skipif(sys.platform == "darwin", reason="there it is always in the home folder")
def test_where_that_folder_cannot_be_made_it_is_in_the_home_folder(tmp_path, monkeypatch, no_folder_named):
    (tmp_path / "file").touch()
    for home, data in (("HOME", "XDG_DATA_HOME"), ("USERPROFILE", "APPDATA")):
        monkeypatch.setenv(home, str(tmp_path))
        monkeypatch.setenv(data, str(tmp_path / "file"))
    assert data_folder() == tmp_path / ".labyrun"


@pytest.fixture
def relative_xdg(tmp_path, monkeypatch, no_folder_named):
    """Returns the folder that the specification asks for."""
    if sys.platform != "linux":
        pytest.skip("only Linux has XDG_DATA_HOME")
    monkeypatch.setenv("HOME", str(tmp_path / "me"))
    monkeypatch.setenv("XDG_DATA_HOME", "data")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "me/.local/share/labyrun"


def test_a_relative_xdg_folder_is_ignored(relative_xdg):
    assert data_folder() == relative_xdg


@pytest.mark.parametrize("started_in", ["work", "me"])
def test_saves_that_followed_a_relative_xdg_folder_are_copied_once(tmp_path, relative_xdg, started_in):
    stray = copy_released("v2/played", tmp_path / started_in / "data/labyrun")
    before = (stray / "saves.db").read_bytes()
    profile = Profile(data_folder())
    assert (profile.folder, len(profile.saved_games.all())) == (relative_xdg, 3)
    profile.met.add({"kraken"})
    assert "kraken" in Profile(data_folder()).met.names()
    assert (stray / "saves.db").read_bytes() == before


def test_saves_that_cannot_be_copied_yet_are_used_where_they_are(tmp_path, relative_xdg):
    stray = copy_released("v2/played", tmp_path / "work/data/labyrun")
    with full_disk():
        folder = data_folder()
    assert (folder, list(relative_xdg.parent.iterdir())) == (stray, [])


@pytest.mark.parametrize(
    ("platform", "place"), [("darwin", "Library/Application Support/labyrun"), ("win32", "roaming/labyrun")]
)
def test_other_systems_keep_their_folders_whatever_xdg_says(
    tmp_path, monkeypatch, no_folder_named, platform, place
):
    for name, folder in {"HOME": "", "USERPROFILE": "", "XDG_DATA_HOME": "xdg", "APPDATA": "roaming"}.items():
        monkeypatch.setenv(name, str(tmp_path / folder))
    monkeypatch.setattr(sys, "platform", platform)
    assert data_folder() == tmp_path / place


def drafts_of(process_id, folders):
    for folder in folders:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f".any.file.{process_id}.tmp").touch()


@pytest.fixture
def dead_process_id():
    with subprocess.Popen([sys.executable, "-c", ""]) as process:
        return process.pid


def test_a_launch_sweeps_the_drafts_of_dead_copies_everywhere_and_spares_a_live_ones(home, dead_process_id):
    folders = [home, home / "replays", home / "mazes", home / "logs"]
    drafts_of(dead_process_id, folders)
    abandon(home.rglob("*.tmp"))
    drafts_of(os.getppid(), folders)
    Profile(home)
    assert set(home.rglob("*.tmp")) == {folder / f".any.file.{os.getppid()}.tmp" for folder in folders}


def test_quitting_sweeps_a_folder_too_large_to_list_at_launch(home, dead_process_id):
    (home / "replays").mkdir(parents=True)
    for number in range(600):
        (home / "replays" / f".{number}.replay.{dead_process_id}.tmp").touch()
    abandon(home.rglob("*.tmp"))
    profile = Profile(home)
    assert list(home.rglob("*.tmp"))
    profile.close()
    assert not list(home.rglob("*.tmp"))


@pytest.mark.parametrize("by_link", [False, True])
def test_no_file_of_the_players_may_be_an_output_by_any_name(home, tmp_path, by_link):
    Profile(copy_released("v1/played", home))
    files = [path for path in home.rglob("*") if path.is_file() and path != home / "replays" / ".lock"]
    assert {"saves.db", "saves.db.bak", "my maze.level"} < {path.name for path in files}
    for number, path in enumerate([*files, home / "saves.db-journal"]):
        names = [path, home / "logs" / ".." / path.relative_to(home)]
        if by_link:
            names = [tmp_path / f"link-{number}"]
            make_link(names[0], path)
        for output in names:
            with pytest.raises(InputError, match="your own data"):
                check_not_player_data(output)


@pytest.mark.parametrize("name", ["mine.replay", "replays/mine.replay", "../settings.json"])
def test_a_file_of_ones_own_beside_the_data_may_be_an_output(home, name):
    copy_released("v1/played", home)
    (home / name).touch()
    check_not_player_data(home / name)
    save(home / name, b"a run")
    assert Profile(home).take_notices() == []


def test_a_folder_that_cannot_even_be_looked_at_does_not_stop_play(tmp_path, monkeypatch):
    monkeypatch.setenv("LABYRUN_HOME", str(tmp_path / ("x" * 300)))
    check_not_player_data(tmp_path / "mine.replay")
    profile = Profile(data_folder())
    profile.met.add({"doors"})
    assert profile.met.names() == {"doors"}
    assert any("Cannot save" in notice for notice in profile.take_notices())
