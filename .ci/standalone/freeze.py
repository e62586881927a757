"""Builds the archive for the system that it runs on. Under Wine that is Windows, by the very same steps."""

import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from standalone import licences
from standalone.project import BUILD, DIST, HERE, PYPROJECT, ROOT, archive_of

SYSTEM, PROGRAM = ("windows", "Labyrun") if sys.platform == "win32" else ("linux", "labyrun")
WORK = BUILD / SYSTEM / "freeze"
SOURCE, FOLDER = WORK / "source", WORK / "labyrun"
MOST_UNPACKED_BYTES = 70_000_000


def main() -> None:
    import PyInstaller.__main__ as pyinstaller

    archive_of(SYSTEM).unlink(missing_ok=True)  # a failed build must not leave an older one to pass for it
    shutil.rmtree(WORK, ignore_errors=True)
    _copy_source()
    places = ["--distpath", str(WORK), "--workpath", str(WORK / "pyinstaller")]
    pyinstaller.run([str(HERE / "labyrun.spec"), "--noconfirm", "--log-level", "WARN", *places])
    modules = json.loads((WORK / "modules.json").read_text())
    licences.write(FOLDER / "licences", licences.parts_in(_bundled_files(), modules))
    if SYSTEM == "linux":
        _strip_python()
        shutil.copytree(HERE / "linux", FOLDER, dirs_exist_ok=True)
        shutil.copy(ROOT / "assets/sprites/icon.svg", FOLDER / "labyrun.svg")
    size = checked_size(FOLDER)
    _pack(archive_of(SYSTEM))
    print(f"{archive_of(SYSTEM).relative_to(ROOT).as_posix()}: {size / 1e6:.1f} MB unpacked")


def checked_size(folder: Path) -> int:
    size = sum(file.lstat().st_size for file in folder.rglob("*") if not file.is_dir())
    if size >= MOST_UNPACKED_BYTES:
        raise SystemExit(f"error: {size:,} bytes unpacked; the limit is {MOST_UNPACKED_BYTES:,}")
    return size


def _copy_source() -> None:
    """The files that a wheel would hold, under the names that it would give them."""
    layout = PYPROJECT["tool"]["setuptools"]
    for package, folder in layout["package-dir"].items():
        for pattern in ("*.py", *layout["package-data"][package]):
            for file in (ROOT / folder).glob(pattern):
                copy = SOURCE / package / file.relative_to(ROOT / folder)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)


def _bundled_files() -> list[Path]:
    inside = FOLDER / "_internal"
    files = (file for file in FOLDER.rglob("*") if not file.is_dir())
    return [file.relative_to(inside if inside in file.parents else FOLDER) for file in files]


def _strip_python() -> None:
    """Python may be mostly debugging symbols. A wheel's libraries are left, as stripping can break them."""
    files = [*FOLDER.glob("_internal/libpython3*"), *FOLDER.glob("_internal/**/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def _pack(archive: Path) -> None:
    DIST.mkdir(exist_ok=True)
    if SYSTEM == "windows":
        shutil.make_archive(str(archive.with_suffix("")), "zip", WORK, FOLDER.name)
        return
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(FOLDER, FOLDER.name, filter=_without_owner)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
