"""The maze, start and exit of a Labyrun level: a level file, or a line that `labyrun level` printed."""

import json
import re
from dataclasses import replace

from game.errors import InputError
from game.formats.level_file import MAX_BYTES, level_from_fields, load_level
from game.maze_files.maze_file import MazeFile
from game.maze_files.text.source import Source
from game.rules.level import Level

_OPENING_COMMENTS = re.compile(r"(?:\s++|(?://|#)[^\n]*+|/\*.*?\*/){0,2000}+(?=\{)", re.DOTALL)
_TILES = re.compile(r'"tiles"\s*:\s*\[\s*(?://[^\n]*+\s*)*+"[01]++"')
_BEYOND_THE_MAZE = re.compile(r'"(?:format|version|loot|enem\w+|doors?|light_cells|tuning|theme)"\s*:')


def recognises(source: Source) -> bool:
    text = source.text
    if not _OPENING_COMMENTS.match(text):
        return False
    if '"labyrun-' in text:
        return True
    return bool(_TILES.search(text)) and ('"walls"' in text or ('"start"' in text and '"exit"' in text))


def read(source: Source) -> MazeFile:
    level = whole_level(source) or _bare_level(_without_opening_comments(source.text))
    return MazeFile(
        level.maze, level.start, (level.exit,), assumed=("doors are open; keys and enemies are ignored",)
    )


def whole_level(source: Source) -> Level | None:
    """The level in a level file, which must then be sound in every field. None for any other file."""
    if not recognises(source):
        return None
    text = source.text
    is_printed = '"proof_ticks"' in text or ('"level"' in text and '"origin"' not in text)
    if '"labyrun-' in text or (_BEYOND_THE_MAZE.search(text) and not is_printed):
        level = load_level(_without_opening_comments(text).encode())
        return replace(level, party=None) if level.party else level  # a file is played or edited alone
    return None


def _without_opening_comments(text: str) -> str:
    """The lines keep their numbers."""
    return _OPENING_COMMENTS.sub(lambda comments: "\n" * comments[0].count("\n"), text, count=1)


def _bare_level(text: str) -> Level:
    if len(text) > MAX_BYTES:
        raise InputError(f"a level file can be at most {MAX_BYTES // 2**20} MB")
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("expected the JSON of one whole level") from None
    wanted = {name: fields[name] for name in ("walls", "tiles", "start", "exit") if name in fields}
    return level_from_fields({"walls": "thin", **wanted})
