"""Windows Python on Linux: conda-forge's build, with Windows wheels, in a Wine prefix of its own."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from standalone import host
from standalone.project import BUILD, ROOT, TO_FREEZE, TO_RUN, TO_TEST

WORK = BUILD / "windows"
PREFIX, PYTHON_HOME = WORK / "prefix", WORK / "python"
PYTHON = PYTHON_HOME / "python.exe"
PYTHON_VERSION = "3.11"
# pip judges a requirement's markers by the machine that it runs on, and so would leave these out.
_ONLY_ON_WINDOWS = ["colorama", "pefile", "pywin32-ctypes"]
_LONGEST_BOOT_SECONDS = 300
_LIBRARY_OVERRIDES = (
    "mscoree,mshtml=",  # or a new prefix offers to download .NET and a browser
    "winemenubuilder.exe=",  # it would add to the user's menus
    "winedbg.exe=",  # after a crash it would wait for ever
    "ucrtbase=n,b",  # Wine's own C library lacks functions that numpy calls
)


def install() -> None:
    """Does only what has not been done. The three parts mostly wait for downloads, so they run at once."""
    with ThreadPoolExecutor() as pool:
        for part in [pool.submit(step) for step in (_install_wine, _install_python, _install_wheels)]:
            part.result()
    # Wine does not pass on PYTHONPATH as Windows would spell it, so the folders are named here.
    (PYTHON_HOME / "Lib/site-packages/labyrun.pth").write_text(
        f"import site; site.addsitedir({windows_path(WORK / 'wheels')!r})\n{windows_path(ROOT)}\n"
        f"{windows_path(WORK / 'assets')}\n",
        encoding="utf-8",
    )


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def environment() -> dict[str, str]:
    return os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEPATH": windows_path(PYTHON_HOME / "Library/bin"),  # where conda keeps Python's libraries
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": ";".join(_LIBRARY_OVERRIDES),
        # Compiling takes most of a short run. The cache is apart from Linux's, as pytest's holds whole paths.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": windows_path(WORK / "bytecode"),
        "LC_ALL": "C.UTF-8",  # file names are decoded by it
    }


@contextmanager
def running() -> Iterator[None]:
    """A display and this prefix's server. Every Windows program is ended with the block."""
    with host.virtual_display():
        PREFIX.mkdir(parents=True, exist_ok=True)
        try:
            _unheard("wineserver", "--persistent")
            _unheard("wineboot")
            _unheard("wine", "winecfg", "-v", "win10")
            yield
        finally:
            _unheard("wineserver", "--kill")
            _unheard("wineserver", "--wait")


def run_python(*arguments: str | Path, seconds: float) -> None:
    """Its output is relayed through a pipe, as Windows Python cannot start on a Unix file's descriptor."""
    command = ["wine", str(PYTHON), *map(str, arguments)]
    env = environment() | {"PYTHONUNBUFFERED": "1"}
    process = subprocess.Popen(command, cwd=ROOT, env=env, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT)
    relay = threading.Thread(target=_relay, args=[process], daemon=True)
    relay.start()
    try:
        status = process.wait(seconds)
    except subprocess.TimeoutExpired as error:
        process.kill()
        raise SystemExit(f"error: {error}") from error
    relay.join(5)  # a child that was left running may hold the pipe open
    if status:
        raise SystemExit(f"error: {' '.join(command)} ended with status {status}")


def _relay(process: subprocess.Popen[bytes]) -> None:
    while process.stdout and (output := os.read(process.stdout.fileno(), 4096)):
        sys.stdout.buffer.write(output.replace(b"\r", b""))
        sys.stdout.flush()


def _unheard(*command: str) -> None:
    """These leave services running, which would hold any pipe of ours open."""
    with suppress(subprocess.TimeoutExpired):  # the first real call then says what is wrong
        streams = {"stdin": DEVNULL, "stdout": DEVNULL, "stderr": DEVNULL}
        subprocess.run(command, env=environment(), timeout=_LONGEST_BOOT_SECONDS, **streams)


def _install_wine() -> None:
    host.need_programs({"wine": "wine wine64", "Xvfb": "xvfb", "xdotool": "xdotool"})
    if not (PREFIX / "system.reg").exists():
        with running():
            pass


def _install_python() -> None:
    if not PYTHON.exists():
        host.conda_python(PYTHON_HOME, "--platform", "win-64", f"python={PYTHON_VERSION}")


def _install_wheels() -> None:
    wheels, requirements = WORK / "wheels", [*TO_RUN, *TO_TEST, *TO_FREEZE, *_ONLY_ON_WINDOWS, "pip"]
    receipt, wanted = wheels / "requirements.txt", "\n".join(requirements)
    if not receipt.exists() or receipt.read_text() != wanted:
        shutil.rmtree(wheels, ignore_errors=True)
        target = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary", ":all:"]
        host.pip_install(host.python_with("windows", []), *target, "--target", wheels, *requirements)
        receipt.write_text(wanted)
    if not (assets := WORK / "assets" / "labyrun_assets").is_symlink():
        assets.parent.mkdir(exist_ok=True)
        assets.symlink_to("../../../assets")
