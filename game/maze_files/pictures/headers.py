"""Tells a picture's kind and size from its own bytes, and checks that it is whole, before SDL decodes it.

SDL allocates whatever a header asks for, shows half of a file that is cut short as if it were all, and on
Windows never returns from a damaged PNG.
"""

import re
import struct
import zlib
from collections.abc import Callable
from typing import NamedTuple

from game.errors import InputError
from game.maze_files.write import png

MAX_SIDE_PIXELS = 8192
NAMES = {"png": "PNG", "jpeg": "JPEG", "gif": "GIF", "bmp": "BMP", "webp": "WebP", "svg": "SVG"}

_PNG_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
_PNG_DEPTHS = {0: (1, 2, 4, 8, 16), 2: (8, 16), 3: (1, 2, 4, 8), 4: (8, 16), 6: (8, 16)}
_INTERLACED_PASSES = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)
_WIDEST_ZLIB_HEADER = b"\x78\x9c"
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd7]")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_EXIF_ORIENTATION = re.compile(
    rb"\x01\x12\0\x03\0\0\0\x01\0([\1-\x08])|\x12\x01\x03\0\x01\0\0\0([\1-\x08])\0"
)
_SVG_OPENING = re.compile(
    r"(?:\s++|<\?[^>]*+>|<!--.*?-->|<!DOCTYPE[^>\[]*+(?:\[.*?\])?\s*>){0,99}+<(?:\w+:)?svg\b", re.DOTALL
)


class Checked(NamedTuple):
    kind: str
    data: bytes  # what to hand to the decoder
    orientation: int = 1  # how a camera was held, as Exif numbers it


class _DamagedError(Exception):
    pass


def kind_of(data: bytes) -> str | None:
    if data.startswith(png.SIGNATURE[:4]):
        return "png"
    if data.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    if data.startswith((b"GIF87a", b"GIF89a")):
        return "gif"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "webp"
    return "bmp" if data.startswith(b"BM") and data[15:18] == bytes(3) else None


def is_svg(text: str) -> bool:
    return bool(_SVG_OPENING.match(text[:20_000]))


def checked(data: bytes, kind: str) -> Checked:
    try:
        return _CHECKS[kind](data)
    except (_DamagedError, struct.error, IndexError, zlib.error):
        raise damaged(kind) from None


def damaged(kind: str) -> InputError:
    return InputError(f"the {NAMES[kind]} is damaged or cut short")


def check_sides(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE_PIXELS:
        raise InputError(
            f"the picture is {width}x{height} pixels; the limit is {MAX_SIDE_PIXELS}x{MAX_SIDE_PIXELS}"
        )
    if min(width, height) < 1:
        raise InputError("the picture has no pixels")


def _require(condition: object) -> None:
    if not condition:
        raise _DamagedError


def _animated() -> InputError:
    return InputError("the picture is an animation; save the frame that shows the whole maze")


def _png(data: bytes) -> Checked:
    """The decoder gets only the chunks that it needs, so that a fault in any other cannot stop it."""
    _require(data.startswith(png.SIGNATURE) and data[8:16] == b"\0\0\0\rIHDR")
    width, height, depth, colour_type, packing, filtering, interlaced = struct.unpack_from(
        ">IIBBBBB", data, 16
    )
    check_sides(width, height)
    _require(depth in _PNG_DEPTHS.get(colour_type, ()) and packing == filtering == 0 and interlaced < 2)
    parts: dict[bytes, list[bytes]] = {b"IHDR": [], b"PLTE": [], b"tRNS": [], b"IDAT": []}
    for name, content, is_sound in png.chunks(data):
        if name in parts:
            _require(is_sound)
            parts[name].append(content)
    needed = {name: b"".join(contents) for name, contents in parts.items() if contents}
    palette = needed.get(b"PLTE", b"")
    _require(len(needed[b"IHDR"]) == 13 and len(palette) % 3 == 0 and len(palette) <= 768)
    _require(palette or colour_type != 3)
    if colour_type != 3:
        needed.pop(b"PLTE", None)
    passes = _INTERLACED_PASSES if interlaced else ((0, 0, 1, 1),)
    line_sizes = [
        1 + (len(range(x, width, across)) * depth * _PNG_CHANNELS[colour_type] + 7) // 8
        for x, y, across, down in passes
        for _ in range(y, height, down)
        if x < width
    ]
    _check_png_lines(needed.get(b"IDAT", b""), line_sizes)
    needed[b"IDAT"] = _WIDEST_ZLIB_HEADER + needed[b"IDAT"][2:]  # libpng would hold it to a narrower window
    return Checked("png", png.assembled(needed))


def _check_png_lines(packed: bytes, line_sizes: list[int]) -> None:
    """Every line must be there and open with a filter's number, and nothing may follow."""
    unpacker, waiting, fed = zlib.decompressobj(), b"", 0

    def take(size: int) -> bytes:
        nonlocal waiting, fed
        taken = b""
        while len(taken) < size and not unpacker.eof:
            if not waiting:
                waiting, fed = packed[fed : fed + 2**16], fed + 2**16
            more = unpacker.decompress(waiting, size - len(taken))
            _require(more or waiting)
            taken, waiting = taken + more, unpacker.unconsumed_tail
        return taken

    for size in line_sizes:
        line = take(size)
        _require(len(line) == size and line[0] < 5)
    _require(not take(1))


def _jpeg(data: bytes) -> Checked:
    at, has_frame, has_scan, orientation = 2, False, False, 1
    while marker := _JPEG_MARKER.search(data, at):
        kind, at = marker[0][1], marker.end()
        if kind == 0xD9:
            _require(has_frame and has_scan)
            return Checked("jpeg", data, orientation)
        (length,) = struct.unpack_from(">H", data, at)
        if kind in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 3)
            check_sides(width, height)
            has_frame = True
        if data[at + 2 : at + 6] == b"Exif" and (
            tag := _EXIF_ORIENTATION.search(data, at, at + min(length, 400))
        ):
            orientation = (tag[1] or tag[2])[0]
        has_scan |= kind == 0xDA
        at += length
    raise _DamagedError


def _gif(data: bytes) -> Checked:
    def colour_table_bytes(flags: int) -> int:
        return 3 * 2 ** ((flags & 7) + 1) if flags & 0x80 else 0

    check_sides(*struct.unpack_from("<HH", data, 6))
    at, frames = 13 + colour_table_bytes(data[10]), 0
    while data[at] != 0x3B:
        if data[at] == 0x2C:
            check_sides(*struct.unpack_from("<HH", data, at + 5))
            at, frames = at + 11 + colour_table_bytes(data[at + 9]), frames + 1
        else:
            _require(data[at] == 0x21)
            at += 2
        if frames > 1:
            raise _animated()
        while data[at]:
            at += data[at] + 1
        at += 1
    _require(frames)
    return Checked("gif", data)


def _bmp(data: bytes) -> Checked:
    pixels_at, header_bytes = struct.unpack_from("<II", data, 10)
    if header_bytes == 12:
        (width, height, _, depth), packing, packed_bytes = struct.unpack_from("<HHHH", data, 18), 0, 0
    else:
        width, height, _, depth, packing, packed_bytes = struct.unpack_from("<iiHHII", data, 18)
    check_sides(width, abs(height))  # a negative height means that the top row comes first
    needed = packed_bytes if packing in (1, 2) else (width * depth + 31) // 32 * 4 * abs(height)
    _require(len(data) >= pixels_at + needed)
    return Checked("bmp", data)


def _webp(data: bytes) -> Checked:
    form = data[12:16]
    if form == b"VP8X":
        check_sides(*(1 + int.from_bytes(data[at : at + 3], "little") for at in (24, 27)))
        if data[20] & 2:
            raise _animated()
    elif form == b"VP8L":
        (sides,) = struct.unpack_from("<I", data, 21)
        check_sides(1 + (sides & 0x3FFF), 1 + (sides >> 14 & 0x3FFF))
    else:
        _require(form == b"VP8 ")
        check_sides(*(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26)))
    _require(len(data) >= 8 + int.from_bytes(data[4:8], "little"))
    return Checked("webp", data)


_CHECKS: dict[str, Callable[[bytes], Checked]] = {
    "png": _png,
    "jpeg": _jpeg,
    "gif": _gif,
    "bmp": _bmp,
    "webp": _webp,
}
