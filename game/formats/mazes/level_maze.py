"""The maze, start and exit of a Labyrun level: a level file, or a line that `labyrun level` printed."""

import json

from game.errors import InputError
from game.formats.level_file import MAX_BYTES, level_from_fields, load_level
from game.formats.mazes.maze_file import MazeFile, Source
from game.rules.level import Level


def recognises(source: Source) -> bool:
    text = source.text
    is_ours = '"labyrun-' in text or all(f'"{name}"' in text for name in ("tiles", "start", "exit"))
    return is_ours and text[:200].lstrip().startswith("{")


def read(source: Source) -> MazeFile:
    is_file = '"format"' in source.text or len(source.data) > MAX_BYTES
    level = load_level(source.data) if is_file else _printed_level(source.text)
    return MazeFile(
        level.maze, level.start, (level.exit,), assumed=("doors are open; keys and enemies are ignored",)
    )


def _printed_level(text: str) -> Level:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("expected the JSON of one whole level") from None
    wanted = {name: fields[name] for name in ("walls", "tiles", "start", "exit") if name in fields}
    return level_from_fields({"walls": "thin", **wanted})
