"""Running programs on this machine, and installing the ones that it lacks."""

import importlib.util
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from standalone.project import BUILD, ROOT

LONGEST_INSTALL_SECONDS = 900
_one_installer = threading.Lock()


def run(*command: str | Path, seconds: float, env: Mapping[str, str] | None = None) -> None:
    """From the project's folder. If it fails or overruns, this script ends too."""
    words = [str(word) for word in command]
    try:
        subprocess.run(words, cwd=ROOT, env=env, timeout=seconds, check=True)
    except (OSError, subprocess.SubprocessError) as error:
        raise SystemExit(f"error: {error}") from error


def need_programs(packages: Mapping[str, str]) -> None:
    """`packages` gives, for each program, the Debian packages that provide it."""
    if missing := [program for program in packages if not shutil.which(program)]:
        install_packages(*(name for program in missing for name in packages[program].split()))


def install_packages(*names: str) -> None:
    if not shutil.which("apt-get"):
        raise SystemExit(f"error: install what Debian calls {', '.join(names)}, and run this again")
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    with _one_installer:
        run(*apt, "update", seconds=LONGEST_INSTALL_SECONDS)
        run(*apt, "install", "-y", "--no-install-recommends", *names, seconds=LONGEST_INSTALL_SECONDS)


def python_with(name: str, requirements: Sequence[str]) -> Path:
    """The interpreter of a virtual environment in build/, which is kept from one run to the next."""
    folder = BUILD / name / "venv"
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        run(sys.executable, "-m", "venv", "--without-pip", folder, seconds=LONGEST_INSTALL_SECONDS)
    if not any(folder.glob("*/pip*")):
        if not importlib.util.find_spec("ensurepip"):
            install_packages("python3-venv")
        run(python, "-m", "ensurepip", seconds=LONGEST_INSTALL_SECONDS)
    if requirements:
        pip_install(python, *requirements)
    return python


def conda_python(folder: Path, *wanted: str) -> None:
    """`wanted` is micromamba's arguments: packages, and perhaps a platform."""
    if not shutil.which("micromamba"):
        raise SystemExit(
            "error: micromamba is needed to fetch Python from conda-forge, and is not on the PATH"
        )
    where = ["--root-prefix", BUILD / "mamba", "--prefix", folder, "--override-channels", "-c", "conda-forge"]
    run("micromamba", "create", "-qy", *where, *wanted, seconds=LONGEST_INSTALL_SECONDS)


def pip_install(python: Path, *arguments: str | Path) -> None:
    quietly = ["-q", "--disable-pip-version-check", "--no-compile"]
    run(python, "-m", "pip", "install", *quietly, *arguments, seconds=LONGEST_INSTALL_SECONDS)


@contextmanager
def virtual_display() -> Iterator[None]:
    """Programs that are started in the block open their windows unseen, and never on the user's desktop."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (number := server.stdout and server.stdout.readline().strip()):
                raise SystemExit("error: Xvfb did not start")
            os.environ["DISPLAY"] = f":{number}"
            yield
        finally:
            server.terminate()
