"""`.ci/package`: gets a Python of the right system ready, and has it run `freeze`."""

import argparse
import ctypes.util
import sys

from standalone import host, wine
from standalone.project import TO_FREEZE, TO_RUN

_LONGEST_BUILD_SECONDS = 900
_FREEZE = ("-c", "import sys; sys.path.insert(0, '.ci'); from standalone.freeze import main; main()")
_PLATFORMS = {"linux": "linux", "windows": "win32"}


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds a standalone archive in dist/.")
    parser.add_argument("system", choices=_PLATFORMS)
    system = parser.parse_args().system
    if sys.platform == _PLATFORMS[system]:
        build_natively(system)
    elif sys.platform == "linux":
        wine.install()
        with wine.running():
            build_under_wine()
    else:
        parser.error(f"the {system} archive cannot be built on this system")


def build_natively(system: str) -> None:
    if system == "linux":
        host.need_programs({"objdump": "binutils", "strip": "binutils"})
        # Debian packages the shared library, which PyInstaller bundles, apart from the interpreter.
        library = "python{}.{}".format(*sys.version_info)
        if sys.base_prefix == "/usr" and not ctypes.util.find_library(library):
            host.install_packages(f"lib{library}")
    host.run(host.python_with(system, [*TO_RUN, *TO_FREEZE]), *_FREEZE, seconds=_LONGEST_BUILD_SECONDS)


def build_under_wine() -> None:
    wine.run_python(*_FREEZE, seconds=_LONGEST_BUILD_SECONDS)
