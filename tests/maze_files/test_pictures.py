"""Pictures of every kind: their headers, colours, scales and marks."""

import contextlib
import io
import random
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFile, ImageOps
from PIL.WebPImagePlugin import WebPImageFile

from game import api
from game.maze.solve import Search
from game.maze_files.hints import AmbiguousError
from game.maze_files.write import solution
from game.maze_files.write.writers import WRITERS
from tests.maze_files.picture_styles import FILTERS, painted, saved
from tests.maze_files.random_mazes import Puzzle, puzzle
from tests.support.maze_samples import build

GAPS, MARKED = puzzle(random.Random(1), "gaps", 9), puzzle(random.Random(2), "inside", 9)
KINDS = ["PNG", "JPEG", "GIF", "BMP", "WEBP"]
FILES = {kind: saved(painted(GAPS, 3, 9, 4), kind) for kind in KINDS}


def tiles_of(picture, **hints):
    return api.read(picture if isinstance(picture, bytes) else saved(picture), **hints).maze.tiles()


@pytest.fixture
def no_decoder(monkeypatch):
    for kind in ImageFile.ImageFile, WebPImageFile:
        monkeypatch.setattr(kind, "load", lambda _: pytest.fail("the picture was decoded"))


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        *((kind, "RGB", {}) for kind in KINDS),
        ("JPEG", "L", {"progressive": True}),
        ("JPEG", "RGB", {"quality": 25}),
        ("BMP", "1", {}),
        ("BMP", "P", {}),
        ("BMP", "RGBA", {}),
        ("GIF", "L", {"interlace": True}),
        ("WEBP", "RGBA", {"lossless": True}),
        ("PNG", "1", {}),
    ],
)
def test_each_kind_of_picture_is_read(kind, mode, options):
    found = api.read(saved(painted(GAPS, 3, 9, 4).convert(mode), kind, **options))
    assert (found.format, found.maze.tiles()) == (kind.lower(), GAPS.tiles)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_read_the_way_up_that_it_is_shown(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(painted(GAPS, 3, 9, 4), "JPEG", exif=exif)
    assert tiles_of(data) == tiles_of(ImageOps.exif_transpose(Image.open(io.BytesIO(data))))


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_that_is_cut_short_is_refused(kind):
    data = FILES[kind]
    whole_from = len(data) - {"PNG": 4, "GIF": 2, "BMP": 3}.get(kind, 0)  # the last bytes hold no pixels
    for length in {*range(20, whole_from, len(data) // 40), whole_from - 1}:
        with pytest.raises(api.InputError, match="damaged or cut short"):
            api.read(data[:length])


def test_a_png_with_any_byte_wrong_is_refused():
    data = FILES["PNG"]
    for at in range(4, len(data) - 12):
        with pytest.raises(api.InputError):
            api.read(data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :])


@pytest.mark.parametrize(
    ("kind", "offset", "layout"),
    [
        ("JPEG", FILES["JPEG"].index(b"\xff\xc0") + 7, ">H"),
        ("GIF", 6, "<H"),
        ("GIF", FILES["GIF"].index(b",\0\0\0\0") + 5, "<H"),
        ("BMP", 18, "<I"),
        ("WEBP", 26, "<H"),
    ],
)
def test_the_limit_is_checked_from_the_header(kind, offset, layout, no_decoder):
    data = bytearray(FILES[kind])
    struct.pack_into(layout, data, offset, 8193)
    with pytest.raises(api.InputError, match=r"8193x\d+ pixels; the limit is 8192x8192"):
        api.read(bytes(data))


@pytest.mark.parametrize("options", [{"lossless": True}, {"exif": b"Exif\0\0"}])
def test_every_form_of_webp_has_the_limit(options, no_decoder):
    with pytest.raises(api.InputError, match="8193x1 pixels"):
        api.read(saved(Image.new("RGBA", (8193, 1)), "WEBP", **options))


@pytest.mark.parametrize("kind", ["GIF", "WEBP"])
def test_an_animation_is_refused(kind):
    with pytest.raises(api.InputError, match="animation"):
        api.read(
            saved(painted(GAPS, 3, 9), kind, save_all=True, append_images=[painted(GAPS, 3, 9).rotate(180)])
        )


@given(st.sampled_from(KINDS), st.integers(0, 700), st.binary(min_size=1, max_size=3))
def test_no_damage_gives_a_traceback(kind, at, junk):
    with contextlib.suppress(api.InputError):
        assert api.read(FILES[kind][:at] + junk + FILES[kind][at + len(junk) :]).maze.width >= 1


@pytest.mark.parametrize("margin", [0, 7, 16])
@pytest.mark.parametrize(("wall", "corridor"), [(1, 1), (8, 8), (2, 12)])
@pytest.mark.parametrize(
    "maze", [GAPS, Puzzle(build(8, 6).tiles(), (1, 1), (11, 15), "corners")], ids=["gaps", "closed"]
)
def test_light_walls_on_a_dark_floor(maze, wall, corridor, margin):
    found = api.read(saved(painted(maze, wall, corridor, margin, ("white", "black"))))
    assert (found.maze.tiles(), found.assumed[0]) == (maze.tiles, "light is wall")


def test_a_picture_that_is_a_maze_either_way_round_is_asked_about():
    tiles = build(6, 5).tiles()
    one_gap = Puzzle(["10" + tiles[0][2:], *tiles[1:]], (0, 1), (9, 11), "corners")
    picture = painted(one_gap, 8, 8, margin=8)
    with pytest.raises(AmbiguousError, match="--wall 1 for dark walls, or --wall 0 for light walls"):
        tiles_of(picture)
    assert tiles_of(picture, wall=1) == one_gap.tiles
    assert len(tiles_of(picture, wall=0)) == len(tiles) + 2


BLOCKS_IN_A_ROOM = [
    "1" * 27,
    *["1" + "0" * 25 + "1"] * 7,
    *["1" + "0" * 16 + "1" * 5 + "00001"] * 7,
    *["100000" + "1" * 8 + "0" * 12 + "1"] * 5,
    *["1" + "0" * 25 + "1"] * 7,
    "1" * 27,
]


@pytest.mark.parametrize(
    ("rows", "pixels", "margin"),
    [
        (" ".join(BLOCKS_IN_A_ROOM), 1, 0),
        (
            "11111111111111 10000000000001 11111100000001 10011100000001"
            " 10011111000001 10011111000001 11111111111111",
            3,
            3,
        ),
        ("111111111 100000101 111110101 100000101 101110101 101000101 111110101 100000000 101111111", 2, 5),
        ("11111111111 10000100001 11111111111", 8, 8),
    ],
    ids=["blocks in a room", "few edges", "mostly wall", "sealed corridor"],
)
def test_sharp_square_tiles_are_read_as_they_are_though_they_make_no_maze(rows, pixels, margin):
    tiles = rows.split()
    assert tiles_of(painted(Puzzle(tiles, (1, 1), (1, 1), "corners"), pixels, pixels, margin)) == tiles


@pytest.mark.parametrize("colours", [("#fde725", "#440154"), ("#440154", "#fde725"), ("black", "white")])
def test_a_plot_with_numbered_axes(colours):
    plot = ImageOps.expand(ImageOps.expand(painted(GAPS, 20, 20, 0, colours), 1, "black"), 40, "white")
    pen = ImageDraw.Draw(plot)
    for col in range(0, len(GAPS.tiles[0]), 2):
        pen.line([(51 + 20 * col, plot.height - 40), (51 + 20 * col, plot.height - 36)], "black")
        pen.text((48 + 20 * col, plot.height - 32), str(col), "black")
    assert tiles_of(plot) == GAPS.tiles


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("size", [(2, 2), (3, 2), (3, 3)])
def test_tiny_thin_walled_mazes(size, seed):
    maze = Puzzle(build(*size, "dfs", seed).tiles(), (1, 1), (1, 1), "corners")
    assert tiles_of(painted(maze, 1 + seed % 3, 12, seed % 2 * 9)) == maze.tiles


@pytest.mark.parametrize("factor", [1.2, 1.4, 1.7, 1.9])
def test_a_pixel_a_tile_slightly_enlarged(factor):
    picture = painted(GAPS, 1, 1)
    assert tiles_of(picture.resize([round(side * factor) for side in picture.size], FILTERS[0])) == GAPS.tiles


def test_a_wall_lost_in_shrinking_is_not_taken_for_a_passage():
    picture = painted(Puzzle(build(12, 12).tiles(), (1, 1), (1, 1), "corners"), 1, 10)
    with pytest.raises(api.InputError, match="sharper copy") as refusal:
        tiles_of(picture.resize((112, 112), FILTERS[0]))
    assert "--tile" not in str(refusal.value)


@pytest.mark.parametrize("wall", [2, 12])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_caption_is_passed_over(wall, kind):
    picture = painted(GAPS, wall, 12, margin=30)
    ImageDraw.Draw(picture).text((32, picture.height - 22), "Maze 7, by the sea", "black")
    assert tiles_of(saved(picture, kind)) == GAPS.tiles


@pytest.mark.parametrize(
    ("colours", "page"),
    [(("lime", "black"), "white"), (("black", "white"), "steelblue"), (("black", "white"), "#222")],
)
def test_a_page_of_another_colour_is_passed_over(colours, page):
    assert tiles_of(ImageOps.expand(painted(GAPS, 2, 12, 6, colours), 25, page)) == GAPS.tiles


@pytest.mark.parametrize("rule", ["black", "#ccc"])
def test_lines_ruled_between_blocks_are_no_walls(rule):
    picture = painted(GAPS, 20, 20)
    pen = ImageDraw.Draw(picture)
    for at in range(0, max(picture.size), 20):
        pen.line([(at, 0), (at, picture.height)], rule)
        pen.line([(0, at), (picture.width, at)], rule)
    assert tiles_of(picture) == GAPS.tiles


@pytest.mark.parametrize("kind", ["PNG", "GIF"])
@pytest.mark.parametrize("ink", ["white", "black"])
def test_lines_on_nothing(kind, ink):
    picture = Image.new("RGBA", painted(GAPS, 2, 12, 5).size, ink)
    picture.putalpha(painted(GAPS, 2, 12, 5, ("white", "black")).convert("L"))
    assert tiles_of(saved(picture, kind)) == GAPS.tiles


@pytest.mark.parametrize("dots", [False, True])
@pytest.mark.parametrize(
    "marks", [("lime", "red"), ("red", "blue"), ("gold", "purple"), ("lightgreen", "salmon")]
)
def test_marks_of_any_two_colours(marks, dots):
    found = api.read(saved(painted(MARKED, 2, 14, marks=marks, dots=dots)))
    assert (found.maze.tiles(), found.start, found.goals) == (MARKED.tiles, MARKED.start, (MARKED.goal,))


def test_a_letter_in_a_corridor_is_refused_and_never_read_at_another_scale():
    picture = painted(GAPS, 2, 14)
    ImageDraw.Draw(picture).text((22, 19), "S", "black")
    with pytest.raises(api.InputError, match="nothing drawn or written in it"):
        tiles_of(picture)


@pytest.mark.parametrize("blocks", [False, True])
@pytest.mark.parametrize("draw", [solution.as_png, WRITERS["svg"].write, WRITERS["png"].write])
def test_our_own_solution_reads_back(draw, blocks):
    thin = build(7, 5)
    content = api.MazeFile(api.Maze.from_blocks(thin.tiles()) if blocks else thin, title="A title")
    start, goals = content.ends()
    content = api.MazeFile(content.maze, start, goals, title="A title")
    found = api.read(draw(content, Search(content.maze, start, goals).finished()))
    assert (found.maze.tiles(), found.ends()) == (thin.tiles(), ((1, 1), ((9, 13),)))
