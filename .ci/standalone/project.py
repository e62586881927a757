"""What the builds need to know of the project: its folders, version and requirements."""

import runpy
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD, DIST = ROOT / "build", ROOT / "dist"
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
VERSION: str = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]

TO_RUN: list[str] = PYPROJECT["project"]["dependencies"]
TO_TEST: list[str] = PYPROJECT["project"]["optional-dependencies"]["test"]
TO_FREEZE = ["pyinstaller>=6.10,<7"]


def archive_of(system: str) -> Path:
    return DIST / f"labyrun-{VERSION}-{system}.{'zip' if system == 'windows' else 'tar.gz'}"
