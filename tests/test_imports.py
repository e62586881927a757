"""What the import contracts in pyproject.toml cannot see."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
IMPORTERS_BY_NAME = {
    "__import__",
    "import_module",
    "find_spec",
    "spec_from_file_location",
    "pkgutil",
    "runpy",
    "exec",
    "eval",
}


def imports_by_name(source):
    """The lines that mention a way to import from a string, under whatever alias it is then used."""
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if IMPORTERS_BY_NAME & {getattr(node, field, None) for field in ("id", "attr", "name", "module")}
    ]


def modules_loaded_by(program):
    """Runs it in a fresh interpreter."""
    report = "import sys; print(*sys.modules, file=sys.stderr)"
    command = [sys.executable, "-c", f"{program}\n{report}"]
    return subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=True).stderr.split()


def test_nothing_is_imported_by_a_name_in_a_string():
    """Type checkers, the import contracts and freezers would all miss such an import."""
    found = {path: imports_by_name(path.read_bytes()) for path in (PROJECT / "game").rglob("*.py")}
    assert PROJECT / "game" / "ui" / "wiring.py" in found
    assert len(found.pop(PROJECT / "game" / "bots" / "bot_file.py")) == 1  # it runs a player's own file
    assert {path: lines for path, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    "source",
    [
        "import importlib; importlib.import_module(name)",
        "from importlib import import_module as load",
        "__import__(name)",
        "from pkgutil import resolve_name",
        "exec('import ' + name)",
    ],
)
def test_each_way_to_import_by_name_is_noticed(source):
    assert imports_by_name(source) == [1]


def test_text_commands_load_no_pygame(tmp_path):
    maze, proof = str(tmp_path / "maze.txt"), str(tmp_path / "proof.replay")
    Path(maze).write_text("0 0\n1 0\n")
    commands = [
        ["level", "1", "--proof", proof],
        ["replay", proof, "--check"],
        ["solve", maze],
        ["generate", "4x4"],
    ]
    program = f"from game.cli.main import main\nfor command in {commands!r}: assert main(command) == 0"
    assert not {"pygame", "PIL"} & set(modules_loaded_by(program))


def test_the_menu_opens_without_loading_any_other_scene():
    loaded = modules_loaded_by(
        "from game.ui.shell.app import App\n"
        "from game.ui.shell.loop import Game\n"
        "from game.ui.wiring import scene_for\n"
        "Game(App(), scene_for)"
    )
    assert "game.ui.scenes.main_menu.scene" in loaded
    assert not {"PIL", "charset_normalizer", "game.rules.bosses.kinds"} & set(loaded)
    assert "game.campaigns.corridors.carve" not in loaded
    assert not [name for name in loaded if name.startswith(("game.ui.scenes.play.", "game.ui.workshop"))]


def test_solving_a_matrix_loads_neither_the_charms_nor_an_xml_parser(tmp_path):
    (maze := tmp_path / "maze.txt").write_text("0 0\n1 0\n")
    loaded = modules_loaded_by(f"from game.cli.main import main\nmain(['solve', {str(maze)!r}])")
    assert "game.maze.solve" in loaded
    assert not {"game.rules.charms", "xml.etree"} & set(loaded)
