"""Accounts for everything in a build by licences.toml, and writes the licences of the parts that it holds."""

import sys
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path, PurePath

from standalone.project import HERE

PARTS = tomllib.loads((HERE / "licences.toml").read_text(encoding="utf-8"))
_OUR_MODULES = ("game", "labyrun_assets")
_MODULE_ENDINGS = (".so", ".pyd")


def parts_in(files: Iterable[PurePath], modules: Iterable[str]) -> list[str]:
    """`files` are relative to where Python looks for modules. Ends the build if anything is of no part."""
    owners = {str(file): _parts_of_file(file) for file in files}
    owners |= {module: _parts_of_module(module.partition(".")[0]) for module in modules}
    if strangers := sorted(name for name, parts in owners.items() if parts is None):
        raise SystemExit(f"error: .ci/standalone/licences.toml has no licence for: {', '.join(strangers)}")
    return [name for name in PARTS if any(name in (parts or ()) for parts in owners.values())]


def write(folder: Path, parts: Iterable[str]) -> None:
    folder.mkdir()
    lines = [
        "Labyrun comes with this work of others. Each line gives where its source is published, and the",
        "files here that hold its licence. The libraries are separate files in _internal.",
        "",
    ]
    for name in parts:
        texts = dict(_text(each) for each in PARTS[name]["texts"])
        for file_name, content in texts.items():
            (folder / file_name).write_bytes(content)
        lines.append(f"{name} ({PARTS[name]['source']}): {', '.join(texts) or 'no licence is needed'}")
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _parts_of_file(file: PurePath) -> list[str] | None:
    name = file.name.lower()
    named = [part for part in PARTS if any(fnmatchcase(name, each) for each in PARTS[part].get("files", ()))]
    if named or not (file.suffix in _MODULE_ENDINGS or file.parts[0] in _OUR_MODULES):
        return named or None
    is_in_package = len(file.parts) > 1 and file.parent.name != "lib-dynload"
    return _parts_of_module(file.parts[0] if is_in_package else file.name.partition(".")[0])


def _parts_of_module(name: str) -> list[str] | None:
    if name in _OUR_MODULES:
        return []
    if name in sys.stdlib_module_names or name.startswith("_sysconfigdata"):
        return ["Python"]
    return [part for part in PARTS if name in PARTS[part].get("modules", ())] or None


def _text(name: str) -> tuple[str, bytes]:
    distribution, _, file_name = name.rpartition(":")
    if not distribution:
        return PurePath(name).name, (HERE / "licences" / name).read_bytes()
    file = next(file for file in metadata.files(distribution) or () if file.name == file_name)
    return f"{distribution}.txt", file.read_binary()
