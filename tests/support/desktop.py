"""A real display for a program of the test's own: Xvfb's on Linux, and the desktop on Windows."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

_TOOLS = ("Xvfb", "xdotool", "setxkbmap", "openbox", "wmctrl")
_HAS_TOOLS = all(shutil.which(tool) for tool in _TOOLS)
_HAS_XVFB = sys.platform == "linux" and bool(_HAS_TOOLS or os.environ.get("CI"))
needs_xvfb = pytest.mark.skipif(not _HAS_XVFB, reason=f"needs {', '.join(_TOOLS)}")


@contextmanager
def real_desktop(bits=24):
    """Its environment. Xvfb's is a fresh one of 1280×800, with so many bits a pixel."""
    env = os.environ | {"SDL_FRAMEBUFFER_ACCELERATION": "0"}
    del env["SDL_VIDEODRIVER"]
    if sys.platform == "win32":
        yield env
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"1280x800x{bits}", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield env | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


@contextmanager
def window_manager(env):
    """With one, windows have title bars and can be maximised."""
    with subprocess.Popen(
        ["openbox"], env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as manager:
        try:
            until(lambda: subprocess.run(["wmctrl", "-m"], env=env, capture_output=True).returncode == 0)
            yield
        finally:
            manager.terminate()


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
