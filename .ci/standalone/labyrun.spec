# PyInstaller runs this, with Analysis, PYZ, EXE and COLLECT defined. freeze.py has prepared the work folder.
import json
import sys
from fnmatch import fnmatchcase
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from standalone.freeze import PROGRAM, SOURCE, WORK

IS_WINDOWS = sys.platform == "win32"
# The pictures that a maze can be read from. JPEG needs Mpo, and Tiff for Exif.
PICTURE_PLUGINS = [f"PIL.{kind}ImagePlugin" for kind in ("Bmp", "Gif", "Jpeg", "Mpo", "Png", "Tiff", "WebP")]
# Python and the libraries import these only if asked to, and the game never asks.
UNUSED_MODULES = [
    *("numpy", "asyncio", "cv2", "setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "multiprocessing"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "readline", "curses", "_decimal"),
    *("pygame.camera", "pygame.midi", "pygame.pypm", "pygame.freetype", "pygame._freetype", "pygame.tests"),
    *(name for name in collect_submodules("PIL") if name.endswith("ImagePlugin") and name not in PICTURE_PLUGINS),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageCms", "PIL.ImageFont"),
    *("PIL.ImageQt", "PIL.ImageShow", "PIL.ImageTk", "charset_normalizer.cli"),
    "typing_extensions",  # filelock names it for type checkers only
]
UNUSED_FILES = ["freesansbold.ttf", "portmidi.dll"]
# Every system has these. A copy of ours could be older than its graphics driver needs.
SYSTEM_FILES = ["api-ms-win-*", "ucrtbase.dll", "libstdc++.so*", "libgcc_s.so*", "libz.so*"]


def wanted(entries):
    unwanted = (*UNUSED_FILES, *SYSTEM_FILES)
    return [each for each in entries if not any(fnmatchcase(Path(each[0]).name.lower(), name) for name in unwanted)]


found = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    pathex=[str(SOURCE)],
    datas=[(str(SOURCE / "labyrun_assets"), "labyrun_assets"), *collect_data_files("font_manrope", includes=["**/*.ttf"])],
    # filelock imports by name the lock that it uses where a file system has none.
    hiddenimports=["labyrun_assets", *collect_submodules("filelock._soft")],
    excludes=UNUSED_MODULES,
)
(WORK / "modules.json").write_text(json.dumps([name for name, _, _ in found.pure]))
resources = {}
if IS_WINDOWS:
    from standalone import windows_resources

    resources = windows_resources.prepare(WORK)
program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name=PROGRAM, console=not IS_WINDOWS, upx=False, **resources
)
COLLECT(program, wanted(found.binaries), wanted(found.datas), name="labyrun", upx=False)
