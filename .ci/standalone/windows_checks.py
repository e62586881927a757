"""`.ci/windows`: the tests on Windows Python, and then the built program."""

import argparse
import sys

from standalone import host, package, wine
from standalone.project import HERE, TO_RUN

QUICK_TESTS = (
    *(f"tests/storage/test_{name}.py" for name in ("folder", "version_1", "settings")),
    "tests/storage/disk/test_database.py",
    *(f"tests/cli/test_{name}.py" for name in ("generate", "no_console", "play", "rush")),
    "tests/formats/test_files.py",
    "tests/maze_files/test_png.py",
    "tests/maze_files/test_pictures.py",
    "tests/maze_files/test_deep_damage.py",
    "tests/test_windows.py",
)
# Each of these opens thousands of files or reads many megabytes, which under Wine takes most of a minute.
_NOT_QUICK = "flipped_bit or no_garbled_file or no_broken_file or past_16_mb or for_their_size"
_PYTEST = ("-m", "pytest", "-p", "no:cacheprovider", "-o", "faulthandler_timeout=300")
_LONGEST_SUITE_SECONDS, _LONGEST_PART_SECONDS = 5400, 900


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--install", action="store_true", help="only get Wine and Windows Python ready")
    part.add_argument("--quick", action="store_true", help="only storage, commands, pictures and levels")
    part.add_argument("--program", action="store_true", help="only build the program and play it")
    part.add_argument("--pytest", nargs=argparse.REMAINDER, help="only run pytest, with these arguments")
    asked = parser.parse_args()
    if sys.platform != "linux":
        parser.error("this runs Wine on Linux. On Windows, run pytest itself.")
    wine.install()
    if asked.install:
        return
    with wine.running():
        if asked.pytest is not None:
            wine.run_python(*_PYTEST, *asked.pytest, seconds=_LONGEST_SUITE_SECONDS)
        elif asked.quick:
            chosen = "-k", f"not ({_NOT_QUICK})", *QUICK_TESTS
            wine.run_python(*_PYTEST, "-n", "auto", *chosen, seconds=_LONGEST_PART_SECONDS)
            _check("test_same_levels.py")
        else:
            if not asked.program:
                wine.run_python(*_PYTEST, "-n", "auto", seconds=_LONGEST_SUITE_SECONDS)
                _check("test_same_levels.py")
            package.build_under_wine()
            _check("test_windows_build.py")


def _check(name: str) -> None:
    """These run on Linux, and start Windows programs."""
    python = host.python_with("windows", [*TO_RUN, "pytest", "pefile"])
    host.run(python, "-m", "pytest", HERE / "checks" / name, seconds=_LONGEST_PART_SECONDS)
