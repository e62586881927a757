"""The `.tmx` maps of the Tiled editor. Nothing that one links to, such as its tile set, is opened."""

import re
import zlib
from array import array
from base64 import b64decode
from dataclasses import replace
from typing import TYPE_CHECKING

from game.errors import InputError
from game.language import _
from game.maze_files.maze_file import MazeFile, check_size
from game.maze_files.text import matrix
from game.maze_files.text.lines import Line
from game.maze_files.text.source import Source

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_MAP = re.compile(r"<map\s[^<>]*\btilewidth=")
_WALL_LAYER = re.compile("wall|colli|block|obstacle|solid", re.IGNORECASE)
_TILE_BITS = 2**28 - 1  # the rest say how a tile is flipped


def recognises(source: Source) -> bool:
    return bool(_MAP.search(source.text, 0, 2000))


def read(source: Source) -> MazeFile:
    from xml.etree.ElementTree import ParseError, fromstring  # slow to load

    text = source.text[source.text.index("<map") : source.text.rfind("</map>")] + "</map>"  # so no entities
    try:
        root = fromstring(text)
        width, height = int(root.attrib["width"]), int(root.attrib["height"])
        check_size(width, height)
        if root.get("orientation") in ("hexagonal", "staggered") or root.get("infinite") == "1":
            raise InputError(_("the Tiled map is not a finite grid of squares"))
        layers = list(root.iter("layer"))
        named = [layer for layer in layers if _WALL_LAYER.search(layer.get("name", ""))]
        if len(named or layers) != 1:
            raise InputError(_('the Tiled map needs one layer of tiles, or one that is named "walls"'))
        numbers = _numbers((named or layers)[0], width * height)
        around = "".join(_statement(each, root) for each in root.iter("object"))
    except InputError:
        raise
    except (ParseError, KeyError, ValueError, ArithmeticError, zlib.error) as error:
        raise InputError(_("the Tiled map is damaged, or compressed with Zstandard")) from error
    is_overlay = named and 0 in numbers and not source.wall  # every tile that was drawn on it is a wall
    values = [str(min(1, number) if is_overlay else number & _TILE_BITS) for number in numbers]
    first = source.text.count("\n", 0, source.text.find("<data")) + 2
    rows = [Line(first + row, ",".join(values[row * width : (row + 1) * width])) for row in range(height)]
    return matrix.read_grid(replace(matrix.grid_of(rows), is_numbered=True), around, source, [])


def _statement(placed: "Element", root: "Element") -> str:
    """Where an object lies, as in `start = (row=7, col=1)`. One that is a tile stands on its lower edge."""
    row = float(placed.attrib["y"]) // int(root.attrib["tileheight"]) - ("gid" in placed.attrib)
    col = float(placed.attrib["x"]) // int(root.attrib["tilewidth"])
    return f"{placed.get('name') or placed.get('type') or placed.get('class')} = (row={row}, col={col})\n"


def _numbers(layer: "Element", count: int) -> "array[int]":
    data = next(layer.iter("data"), layer)
    if data.get("encoding") == "base64":
        packed = b64decode(data.text or "")
        numbers = array(
            "I", zlib.decompressobj(47).decompress(packed, 4 * count) if data.get("compression") else packed
        )
    else:
        listed = (data.text or "").replace(",", " ").split() or [tile.get("gid", "0") for tile in data]
        numbers = array("I", map(int, listed))
    if not 0 < len(numbers) == count:
        raise ValueError
    return numbers
