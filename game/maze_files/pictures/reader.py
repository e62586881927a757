"""From a picture's bytes to its maze: check it, decode it, find its colours, its grid and its marks."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PIL.Image import Image, Resampling

from game.errors import InputError
from game.language import _, ngettext
from game.maze_files import outer_wall
from game.maze_files.hints import AmbiguousError
from game.maze_files.maze_file import MazeFile, check_size, refusal
from game.maze_files.pictures import colours, marks, rivals, sampling, vector
from game.maze_files.pictures.decoding import BLACK, decoded, on_background
from game.maze_files.pictures.layout import find_layout
from game.maze_files.pictures.region import Layout, box_of_long_lines, rows_of
from game.maze_files.text.source import Source
from game.maze_files.write import png, svg

_IS_GREY = bytes(85 < level < 170 for level in range(256))
_AS_DIGITS = bytes(ord("1" if level > 127 else "0") for level in range(256))
_SAME_COLOUR_DISTANCE = 40
_FRAME_TOLERANCE = 24


def read(source: Source, kind: str) -> MazeFile:
    if kind == "svg":
        return svg.read_own(source.svg) or _read_any_way(vector.rendered(source.svg), source)
    picture = decoded(source.data, kind)
    if not source.tile_pixels and (scale := png.own_scale(picture)):
        if picture.getpalette() == list(png.PALETTE):
            return _own(picture, scale, source)
        source = replace(source, tile_pixels=scale)
    return _read_any_way(picture, source)


def _read_any_way(picture: Image, source: Source) -> MazeFile:
    """If the picture shows no maze as it is, it may lie in a frame, or be white lines on nothing."""
    pixels = on_background(picture)
    try:
        return _maze_in(pixels, source)
    except AmbiguousError:
        raise
    except InputError as error:
        first_fault = error
    with suppress(InputError):
        if picture.has_transparency_data and (on_black := on_background(picture, BLACK)) != pixels:
            return _maze_in(on_black, source, frame=(255, 255, 255))
    with suppress(InputError):
        if not source.tile_pixels and (framed := _without_frame(pixels)):
            return _maze_in(framed, source, frame=tuple(pixels.crop((0, 0, 1, 1)).tobytes()))
    raise first_fault


def _without_frame(picture: Image) -> Image | None:
    """The picture inside a surround of the corner's colour, such as the page and labels round a plot."""
    corner = picture.crop((0, 0, 1, 1)).tobytes()
    differs = picture.point([abs(level - own) > _FRAME_TOLERANCE for own in corner for level in range(256)])
    plane = differs.convert("L", (1, 1, 1, 0)).point(bool).tobytes()
    box = box_of_long_lines(rows_of(plane, picture.width))
    return picture.crop(box) if box and box != (0, 0, *picture.size) else None


def _maze_in(pixels: Image, source: Source, frame: colours.Colour | None = None) -> MazeFile:
    """`frame` is the colour that was taken away from round these pixels."""
    shades = colours.shades(pixels)
    coloured = [at for blot in shades.marks.values() for at in blot[:: len(blot) // 500 + 1]]

    def find(*, dark: bool) -> Layout | None:
        return find_layout(shades.walls(dark=dark), pixels.width, coloured, source.tile_pixels)

    is_dark = _wall_is_dark(source)
    if source.wall is None:
        layout, is_dark = rivals.choose(partial(find, dark=True), partial(find, dark=False))
    else:
        layout = find(dark=is_dark)
    if layout and frame:  # a frame of the floor's colour was no frame, but the outer wall of the real maze
        is_floor = math.dist(frame, shades.main_colours[not is_dark]) < _SAME_COLOUR_DISTANCE
        # Within the real outer wall, a few inner walls can enclose something by chance.
        is_scrap = layout.has_margin and not outer_wall.is_telling(layout.tiles)
        layout = layout if outer_wall.is_enclosed(layout.tiles) and not (is_floor or is_scrap) else None
    if not layout:
        is_crisp = not shades.darkness.translate(None, b"\0\xff")
        cause = _(
            "found no regular grid in the picture; use an upright copy with nothing drawn or written in it"
        )
        raise refusal(
            _("{cause}; or give --tile 1 if each pixel is a tile") if is_crisp else "{cause}", cause=cause
        )
    if not source.tile_pixels:
        rivals.check(layout, is_wall_given=source.wall is not None)
    return _with_marks(layout, shades, source, is_dark=is_dark)


def _wall_is_dark(source: Source) -> bool:
    if source.wall_symbol not in (None, "0", "1"):
        raise InputError(_("a picture's wall is 1 for dark or 0 for light"))
    return source.wall_symbol != "0"


def _own(picture: Image, scale: int, source: Source) -> MazeFile:
    """Our own PNG says how large its tiles are, and is black on white."""
    width, height = picture.width // scale, picture.height // scale
    check_size(width, height)
    pixels = on_background(picture.resize((width, height), Resampling.NEAREST))
    shades = colours.shades(pixels, known=((255, 255, 255), (0, 0, 0)))
    is_dark = _wall_is_dark(source)
    tiles = [row.decode() for row in rows_of(shades.walls(dark=is_dark).translate(_AS_DIGITS), shades.width)]
    scale_note = ngettext("{count} pixel a tile", "{count} pixels a tile", scale).format(count=scale)
    layout = Layout(tiles, range(width + 1), range(height + 1), scale_note)
    return _with_marks(layout, shades, source, is_dark=is_dark)


def _with_marks(layout: Layout, shades: colours.Shades, source: Source, *, is_dark: bool) -> MazeFile:
    found, has_route = marks.marked(layout, shades.marks, shades.width)
    if found.doubt and source.wall is None:  # the colour could be a second kind of wall
        raise found.doubt
    walls = shades.walls(dark=is_dark)
    _check_no_grey(layout, walls, shades.width)
    if layout.is_walled and shades.is_blurred and not has_route:
        brightness = shades._replace(blends={}).walls(dark=is_dark)
        for cell in (
            cell for cell in (found.start, *found.goals[:8]) if cell and cell[0] % 2 and cell[1] % 2
        ):
            marks.check_sides(layout, cell, walls, brightness, shades.width)
    margin = [_("the margin is outside the maze")] if layout.has_margin else []
    assumed = _("dark is wall") if is_dark else _("light is wall"), layout.scale, *margin, *found.assumed
    return replace(found, assumed=assumed)


def _check_no_grey(layout: Layout, walls: bytes, width: int) -> None:
    """Thin walls may have faded, so between those only the cells count."""
    pick, step = sampling.picker(layout.xs), 2 if layout.is_walled else 1
    for row, y in list(enumerate(sampling.points(layout.ys)))[step - 1 :: step]:
        col = pick(walls[y * width : (y + 1) * width])[step - 1 :: step].translate(_IS_GREY).find(1)
        if col >= 0:
            raise refusal(
                _("tile ({row},{col}) is grey, so it could be wall or floor"),
                row=row,
                col=(col + 1) * step - 1,
            )
