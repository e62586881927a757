"""The maze, start and exit of a Labyrun level: a level file, or a line that `labyrun level` printed."""

import re
from dataclasses import replace

from game.formats import document
from game.formats.json_text import find_document
from game.formats.level_file import check_size, level_from_fields, load_level
from game.language import _
from game.maze.grid import Maze
from game.maze_files.maze_file import MazeFile
from game.maze_files.text.source import Source
from game.rules.level import Level

# These are loose, so that a damaged level is reported as one. As a matrix it would give a wrong route.
_FORMAT = re.compile(r'format\W{1,9}labyrun-|"labyrun-(?:level|replay)"')
_TILES = re.compile(r"""tiles\W{0,2}:\s*+\[?(?:[\s>]|//.*+)*+[-\\"'“ ]*+[01]{2}""")
_OWN_NAMES = re.compile(
    r"""walls["'”\\]+:\W{0,4}(?:thin|blocks|corridors)|walls: (?:thin|blocks|corridors)\W+tiles"""
    r"|(?:par|proof)_ticks|light_cells"
)
_TELLING_NAMES = (("walls",), ("start", "exit"), ("level", "seed"))  # beside the tiles
_BEYOND_THE_MAZE = re.compile(r'"(?:format|version|loot|enem\w+|doors?|light_cells|tuning|theme)"\s*:')


def recognises(source: Source) -> bool:
    text = source.text
    if ":" not in text:  # most large files, which the patterns would take long to search
        return False
    if _FORMAT.search(text) or _OWN_NAMES.search(text):
        return True
    has_names = any(all(f'"{name}"' in text for name in names) for names in _TELLING_NAMES)
    return has_names and bool(_TILES.search(text))


def read(source: Source) -> MazeFile:
    level = whole_level(source) or _bare_level(_document(source))
    return MazeFile(
        level.maze, level.start, (level.exit,), assumed=(_("doors are open; keys and enemies are ignored"),)
    )


def whole_level(source: Source) -> Level | None:
    """The level in a level file, which must then be sound in every field. None for any other file."""
    if not recognises(source):
        return None
    data = _document(source)
    text = data.decode()
    is_printed = '"proof_ticks"' in text or ('"level"' in text and '"origin"' not in text)
    if '"labyrun-' in text or (_BEYOND_THE_MAZE.search(text) and not is_printed):
        level = load_level(data)
        return replace(level, party=None) if level.party else level  # a file is played or edited alone
    return None


def _document(source: Source) -> bytes:
    check_size(len(source.text))
    return find_document(source.text).alone


def _bare_level(data: bytes) -> Level:
    fields = document.load_object(data, "level")
    wanted = {name: fields[name] for name in ("walls", "tiles", "start", "exit") if name in fields}
    level = level_from_fields({"walls": "thin", **wanted})
    if level.maze.blocks:
        return level
    # `labyrun level` prints corridors in the thin-walled form, where only a solid cell's own tile is a wall.
    cells = [row[1::2] for row in fields["tiles"][1::2]]
    if "1" in "".join(cells) and Maze.from_blocks(cells).tiles_with_walls() == fields["tiles"]:
        return level_from_fields(wanted | {"walls": "corridors", "tiles": cells})
    return level
