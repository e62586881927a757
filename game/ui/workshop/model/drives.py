"""The drives of a Windows machine. Other systems have one tree of folders, and so none."""

import sys
from pathlib import Path
from string import ascii_uppercase


def drives() -> list[Path]:
    """Found without touching any of them, since a sleeping disk or a lost share takes seconds to answer."""
    present = 0
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()
    return [Path(f"{letter}:\\") for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
