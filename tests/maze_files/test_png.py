import contextlib
import io
import struct
import zlib

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from game.errors import InputError
from game.maze_files.maze_file import MazeFile
from game.maze_files.readers import read_maze
from game.maze_files.write import png
from tests.support.maze_samples import build

TILES = build(9, 7).tiles()


def painted(wall=6, corridor=6, margin=0, ink="black", paper="white"):
    def at(tile):
        return margin + (tile + 1) // 2 * wall + tile // 2 * corridor

    surface = pygame.Surface((at(len(TILES[0])) + margin, at(len(TILES)) + margin), pygame.SRCALPHA)
    surface.fill(paper)
    for row, line in enumerate(TILES):
        for col in (col for col, tile in enumerate(line) if tile == "1"):
            surface.fill(ink, (at(col), at(row), at(col + 1) - at(col), at(row + 1) - at(row)))
    return surface


def saved(surface):
    file = io.BytesIO()
    pygame.image.save(surface, file, "maze.png")
    return file.getvalue()


def by_hand(width, height, depth, colour_type, rows=(), **chunks):
    """The kinds of PNG that pygame does not write."""
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows))
    data = b"\x89PNG\r\n\x1a\n"
    for name, content in {"IHDR": header, **chunks, "IDAT": pixels, "IEND": b""}.items():
        data += len(content).to_bytes(4) + name.encode() + content
        data += zlib.crc32(name.encode() + content).to_bytes(4)
    return data


@pytest.mark.parametrize(
    "style",
    [
        {"wall": 1, "corridor": 1},
        {"wall": 1, "corridor": 1, "margin": 2},
        {"wall": 2, "corridor": 2},
        {"margin": 13},
        {"wall": 2, "corridor": 14, "margin": 5},
        {"wall": 1, "corridor": 9},
        {"ink": "grey60"},
        {"ink": "grey20", "paper": "grey80"},
        {"ink": "blue", "paper": "ivory"},
        {"paper": (0, 0, 0, 0), "margin": 4},
    ],
    ids=str,
)
def test_pictures_as_people_have_them(style):
    assert read_maze(saved(painted(**style))).maze.tiles() == TILES


@pytest.mark.parametrize("resize", [pygame.transform.scale_by, pygame.transform.smoothscale_by])
@pytest.mark.parametrize("factor", [0.73, 1.37, 2.5])
@pytest.mark.parametrize(
    "style", [{"wall": 8, "corridor": 8}, {"wall": 5, "corridor": 16, "margin": 9}], ids=str
)
def test_a_resized_picture(resize, factor, style):
    assert read_maze(saved(resize(painted(**style), factor))).maze.tiles() == TILES


@pytest.mark.parametrize(
    ("depth", "colour_type", "wall", "floor", "chunks"),
    [
        (8, 0, b"\x10", b"\xf0", {}),
        (16, 0, b"\0\0", b"\xff\xff", {}),
        (8, 4, b"\0\xff", b"\0\0", {}),
        (8, 3, b"\1", b"\0", {"PLTE": b"\xff\xff\xff\0\0\0"}),
        (8, 3, b"\1", b"\0", {"PLTE": bytes(6), "tRNS": b"\0"}),
    ],
)
def test_grey_palette_and_transparent_pictures(depth, colour_type, wall, floor, chunks):
    rows = [b"".join(wall if tile == "1" else floor for tile in row) for row in TILES]
    assert read_maze(by_hand(19, 15, depth, colour_type, rows, **chunks)).maze.tiles() == TILES


def test_open_ground_at_a_pixel_a_tile_is_neither_cropped_nor_scaled():
    surface = pygame.Surface((20, 17))
    surface.fill("white")
    for block in (3, 3, 4, 7), (10, 6, 7, 4), (10, 13, 3, 4):
        surface.fill("black", block)
    maze = read_maze(saved(surface)).maze
    assert (maze.width, maze.height, maze.open_count()) == (20, 17, 20 * 17 - 68)


def test_white_can_be_the_wall():
    assert read_maze(saved(painted(ink="white", paper="black")), wall=0).maze.tiles() == TILES


def test_the_scale_can_be_given():
    assert read_maze(saved(painted()), tile_pixels=3).maze.width == 2 * len(TILES[0])
    with pytest.raises(InputError, match="does not divide"):
        read_maze(saved(painted()), tile_pixels=5)


@pytest.mark.parametrize(
    ("colour", "message"), [("grey50", r"\(1,3\) is grey"), ("blue", r"\(1,3\) is coloured")]
)
def test_a_tile_of_another_colour_is_not_guessed(colour, message):
    surface = painted()
    surface.fill(colour, (18, 6, 6, 6))
    with pytest.raises(InputError, match=message):
        read_maze(saved(surface))


def test_a_stray_line_outside_the_maze_is_passed_over():
    surface = painted(margin=30)
    pygame.draw.line(surface, "black", (3, 3), (60, 11))
    assert read_maze(saved(surface)).maze.tiles() == TILES


def test_a_picture_without_a_grid_is_refused():
    surface = pygame.transform.rotate(painted(margin=30), 20)
    with pytest.raises(InputError, match="no regular grid"):
        read_maze(saved(surface))


def test_a_huge_picture_is_refused_by_its_header_alone():
    with pytest.raises(InputError, match="60000x60000 pixels; the limit"):
        read_maze(by_hand(60_000, 60_000, 8, 0))


def test_too_many_tiles_are_refused():
    with pytest.raises(InputError, match="4002 tiles wide"):
        read_maze(by_hand(4002, 2, 8, 0, [b"\0\xff" * 2001, b"\xff\0" * 2001]))


@given(st.integers(4, 400), st.binary(max_size=3), st.booleans())
def test_no_damage_gives_a_traceback(at, junk, cut):
    data = png.write(MazeFile(build(3, 2)))
    with contextlib.suppress(InputError):
        assert read_maze(data[:at] + junk + (b"" if cut else data[at + len(junk) :])).maze.width >= 1


@given(st.integers(1, 8), st.lists(st.sampled_from([0, 0, 255, 255, 255, 120]), min_size=8, max_size=64))
def test_no_pattern_of_pixels_gives_a_traceback(width, levels):
    rows = [bytes(levels[at : at + width]) for at in range(0, len(levels) - width + 1, width)]
    for wall in 0, 1:
        with contextlib.suppress(InputError):
            assert read_maze(by_hand(width, len(rows), 8, 0, rows), wall=wall).maze.width <= width


@pytest.mark.parametrize("missing", [1, 6])
@pytest.mark.parametrize(
    ("depth", "colour_type", "samples"), [(1, 0, 1), (8, 0, 1), (16, 0, 1), (8, 2, 3), (8, 6, 4)]
)
def test_sound_checksums_round_too_few_rows_are_refused(depth, colour_type, samples, missing):
    rows = [b"\xff" * (2 * depth * samples)] * (16 - missing)
    with pytest.raises(InputError, match="PNG is damaged or cut short"):
        read_maze(by_hand(16, 16, depth, colour_type, rows))


@pytest.mark.parametrize("paper", [128, 253])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_paper_in_the_shade_of_missing_rows_is_no_damage(kind, paper):
    picture = Image.open(io.BytesIO(saved(painted(8, 8, margin=32, paper=(paper,) * 3)))).convert("L")
    picture.save(file := io.BytesIO(), kind)
    assert read_maze(file.getvalue()).maze.tiles() == TILES


@pytest.mark.parametrize("kind", ["JPEG", "GIF", "BMP", "WEBP"])
def test_other_pictures_that_are_closed_too_early_are_refused(kind):
    Image.open(io.BytesIO(saved(painted()))).convert("RGB").save(file := io.BytesIO(), kind)
    data = file.getvalue()
    ending = {"JPEG": b"\xff\xd9", "GIF": b"\0;"}.get(kind, b"")
    with pytest.raises(InputError, match="damaged or cut short"):
        read_maze(data[: len(data) * 3 // 4] + ending)


@pytest.mark.parametrize("kind", ["JPEG", "GIF", "BMP"])
def test_a_header_that_promises_more_rows_is_refused(kind):
    picture = Image.open(io.BytesIO(saved(painted()))).convert("RGB")
    picture.save(file := io.BytesIO(), kind)
    layout = {"JPEG": ">HH", "GIF": "<HH", "BMP": "<II"}[kind]
    step = -1 if kind == "JPEG" else 1
    true, taller = (struct.pack(layout, *(picture.width, picture.height + more)[::step]) for more in (0, 48))
    with pytest.raises(InputError, match="damaged or cut short"):
        read_maze(file.getvalue().replace(true, taller, 2))
