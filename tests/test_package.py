"""The game as a stranger gets it: built into a wheel, installed, and run from another folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    source, target = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for name in ("game", "assets"):
        shutil.copytree(PROJECT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(PROJECT / name, source)
    install = ["install", "-q", "--no-deps", "--no-index", "--no-build-isolation", "--target", target, source]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return target


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if "__pycache__" not in path.parts}


def test_the_wheel_holds_all_the_code_and_assets(installed):
    assert files_in(installed / "game") == files_in(PROJECT / "game")
    assets = files_in(PROJECT / "assets")
    tools = {path for path in assets if path.parts[0] in ("synth", "translate")}
    for_translators = {path for path in assets if path.parts[0] == "languages" and path.suffix != ".mo"}
    assert files_in(installed / "labyrun_assets") == assets - tools - for_translators


def test_the_assets_are_small():
    """The Chinese fonts and the catalogues have an allowance of their own."""
    sizes = {path: (PROJECT / "assets" / path).stat().st_size for path in files_in(PROJECT / "assets")}
    of_languages = sum(size for path, size in sizes.items() if path.parts[0] in ("fonts", "languages"))
    assert sum(sizes.values()) - of_languages < 6_000_000
    assert of_languages < 5_000_000


def test_the_installed_game_draws_a_level_from_any_folder(installed, tmp_path):
    def run(*arguments):
        env = os.environ | {"PYTHONPATH": str(installed)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=env, text=True)

    homes = run("-c", "import game, labyrun_assets; print(game.__file__); print(labyrun_assets.__file__)")
    assert all(Path(home).is_relative_to(installed) for home in homes.splitlines())
    level = json.loads(run("-m", "game", "level", "1", "--proof", "proof"))
    assert json.loads(run("-m", "game", "replay", "proof", "--timedemo"))["frames"] == level["proof_ticks"]


def test_the_installed_game_has_its_catalogues_and_its_chinese_font(installed, tmp_path):
    program = (
        "import pygame; from game import language; from game.ui.draw import fonts; pygame.font.init();"
        "language.speak('zh_CN'); print(fonts.width_of(language._('Settings'), 20, True))"
    )
    env = os.environ | {"PYTHONPATH": str(installed)}
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, env=env).strip() == b"40"
