"""The icon and the version that Windows shows for the program."""

import io
import struct
from pathlib import Path

import pygame
from PyInstaller.utils.win32 import versioninfo as info

from standalone.project import ROOT, VERSION

_ICON_SIDES = (16, 24, 32, 48, 64, 128, 256)
_ENGLISH, _UNICODE = 0x0409, 0x04B0


def prepare(folder: Path) -> dict[str, object]:
    """As arguments for PyInstaller's EXE."""
    (icon := folder / "labyrun.ico").write_bytes(_icon())
    return {"icon": str(icon), "version": _version()}


def _icon() -> bytes:
    """An ICO file: a table of sizes, and then a PNG of each."""
    pictures = [_png(side) for side in _ICON_SIDES]
    table, at = struct.pack("<HHH", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in zip(_ICON_SIDES, pictures, strict=True):
        table += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(picture), at)
        at += len(picture)
    return table + b"".join(pictures)


def _png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(
        pygame.image.load_sized_svg(ROOT / "assets/sprites/icon.svg", (side, side)), file, "png"
    )
    return file.getvalue()


def _version() -> info.VSVersionInfo:
    numbers = (*(int(part) for part in VERSION.split(".")[:3]), 0)
    strings = {
        "ProductName": "Labyrun",
        "FileDescription": "Labyrun",  # the name in the task manager
        "OriginalFilename": "Labyrun.exe",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = info.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*s) for s in strings.items()]
    )
    languages = info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), languages])
