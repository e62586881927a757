"""The Linux archive, unpacked in a folder with an awkward name. `.ci/package linux` comes first."""

import json
import os
import re
import signal
import subprocess
import sys
import tarfile
from pathlib import PurePath

import pytest
from PIL import ExifTags, Image
from standalone import freeze, host, licences
from standalone.checks.playing import (
    COUNT_SAVED_GAMES,
    MAZE,
    PATIENCE_SECONDS,
    Game,
    begin_a_campaign,
    focus_window,
    output_of,
    started,
    until,
    xdotool,
)
from standalone.project import ROOT, VERSION, archive_of


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    place = tmp_path_factory.mktemp("my $games é")
    with tarfile.open(archive_of("linux")) as archive:
        archive.extractall(place)
    with host.virtual_display():
        yield place / "labyrun"


def test_it_wins_a_maze_in_a_window_and_quits(folder, tmp_path):
    (maze := tmp_path / "maze.txt").write_text(MAZE)
    program, replay = folder / "labyrun", tmp_path / "run.replay"
    with started(program, "play", "--maze", maze, "--record", replay, "--verbose", cwd=tmp_path) as process:
        game = Game(process)
        game.take_keyboard()
        game.win_the_maze()
        process.terminate()
        assert process.wait(PATIENCE_SECONDS) == 0
    assert json.loads(output_of(program, "replay", replay, "--check"))["outcome"] == "won"


def test_it_draws_a_level_and_solves_a_picture(folder, tmp_path):
    def labyrun(*arguments):
        return output_of(folder / "labyrun", *arguments, cwd=tmp_path)

    assert labyrun("--version") == f"labyrun {VERSION}\n"
    labyrun("level", 1, "--campaign", "descent", "--seed", 7, "--proof", "proof")
    assert json.loads(labyrun("replay", "proof", "--timedemo", "--size", "320x240"))["frames"] > 100
    labyrun("generate", "9x9", "-o", "maze.svg")
    labyrun("solve", "maze.svg", "-o", "maze.png")
    assert json.loads(labyrun("solve", "maze.png", "--json"))["steps"] >= 16


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "bmp", "webp"])
def test_it_solves_each_kind_of_picture(folder, tmp_path, kind):
    output_of(folder / "labyrun", "generate", "9x9", "-o", tmp_path / "drawn.png")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 3
    Image.open(tmp_path / "drawn.png").convert("RGB").save(maze := tmp_path / f"maze.{kind}", exif=exif)
    assert json.loads(output_of(folder / "labyrun", "solve", maze, "--json"))["steps"] >= 16


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "cp1252"])
def test_it_solves_text_in_each_encoding(folder, tmp_path, encoding):
    (maze := tmp_path / "maze.txt").write_text(MAZE.replace(" ", "·"), encoding)
    assert json.loads(output_of(folder / "labyrun", "solve", maze, "--json"))["steps"] == 4


def test_its_menu_entry_starts_it_and_the_installed_game_has_its_saves(folder, tmp_path):
    output_of(folder / "add-to-menu")
    with started("gio", "launch", tmp_path / "data/applications/labyrun.desktop", cwd="/") as launcher:
        begin_a_campaign(tmp_path / "data/labyrun")
        os.kill(int(xdotool("getwindowpid", focus_window())), signal.SIGTERM)
        until(
            lambda: (
                subprocess.run(["xdotool", "search", "--class", "labyrun"], capture_output=True).returncode
            )
        )
        assert launcher.wait(PATIENCE_SECONDS) == 0
    assert not list(tmp_path.rglob("*.log"))
    assert output_of(sys.executable, "-c", COUNT_SAVED_GAMES, cwd=ROOT) == "1\n"


@pytest.mark.parametrize(
    "pattern", ["fonts/*", "languages/*.mo", "music/*", "packs/*", "sounds/*", "sprites/*"]
)
def test_it_carries_every_asset(folder, pattern):
    wanted = {file.name for file in (ROOT / "assets").glob(pattern)}
    assert wanted
    assert {file.name for file in (folder / "_internal/labyrun_assets").glob(pattern)} == wanted


def test_it_carries_its_licences(folder):
    listed = (folder / "licences/README.txt").read_text()
    parts = "Python pygame-ce SDL Manrope mpg123 Pillow charset-normalizer filelock platformdirs"
    assert [part for part in parts.split() if f"\n{part}" not in listed] == []
    texts = set(re.findall(r"[\w.-]+\.txt", listed))
    assert texts | {"README.txt"} == {file.name for file in (folder / "licences").iterdir()}


@pytest.mark.parametrize(
    ("files", "modules"),
    [
        (["libssl.so.3"], []),
        (["numpy/core.so"], []),
        (["pygame/new.dll"], []),
        (["a.ttf"], []),
        ([], ["six"]),
    ],
)
def test_anything_with_no_licence_fails_the_build(files, modules):
    with pytest.raises(SystemExit, match=f"no licence for: {(files + modules)[0]}$"):
        licences.parts_in(map(PurePath, ["libpython3.11.so.1.0", *files]), ["json", "game.api", *modules])


def test_too_large_a_folder_fails_the_build(folder, tmp_path):
    assert freeze.checked_size(folder) < 70_000_000
    with (tmp_path / "large").open("wb") as file:
        file.truncate(70_000_000)
    with pytest.raises(SystemExit, match="the limit"):
        freeze.checked_size(tmp_path)
