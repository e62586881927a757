"""Reading an SVG: our own, other programs', and what one must never make the reader do."""

import pygame
import pytest

from game import api
from game.maze_files.write.writers import WRITERS
from tests.support.maze_samples import TILES, build

BLOCKS = "".join(
    f'<rect x="{10 * col}" y="{10 * row}" width="10" height="10"/>'
    for row, line in enumerate(TILES)
    for col, tile in enumerate(line)
    if tile == "1"
)


def svg(inside=BLOCKS, before="", size='width="90" height="70"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {spaces} {size}>{inside}</svg>".encode()


@pytest.fixture
def rendered(monkeypatch):
    """All that the renderer is given."""
    given, load = [], pygame.image.load
    monkeypatch.setattr(
        pygame.image, "load", lambda file, name: given.append(file.getvalue()) or load(file, name)
    )
    return given


def test_our_own_reads_back_exactly_however_fine_it_is(rendered):
    maze = build(2000, 3)
    data = WRITERS["svg"].write(api.MazeFile(maze, title="2000×3"))
    assert api.read(data.replace(b"\n", b"\r\n")).maze.tiles() == maze.tiles()
    assert rendered == []


def test_our_own_is_read_as_a_picture_once_edited():
    data = WRITERS["svg"].write(api.MazeFile(api.Maze.from_walls(TILES), (2, 1), ((0, 3),), title="Mine"))
    found = api.read(data.replace(b"</svg>", b'<path stroke="#000" stroke-width="0.32" d="M2 0v2"/></svg>'))
    assert found.maze.tiles() == [TILES[0], "101010001", *TILES[2:]]
    assert (found.start, found.goals) == ((5, 3), ((1, 7),))


@pytest.mark.parametrize(
    "data",
    [
        svg(size='width="9cm" height="7cm" viewBox="0 0 90 70"'),
        svg(size='width="100%" height="100%" viewBox="0,0,90,70"'),
        svg(before='\ufeff<?xml version="1.0" encoding="UTF-8"?>\n<!-- mine -->\n'),
        svg().decode().encode("utf-16"),
        svg(f'{BLOCKS}<rect width="90" height="70" display="none"/><defs><circle r="90"/></defs>'),
        svg(f"<style>svg rect {{ fill: navy }} /* walls */</style>{BLOCKS}<script>alert(1)</script>"),
    ],
)
def test_svgs_as_programs_write_them(data):
    assert api.read(data).maze.tiles() == TILES


def test_letters_mark_the_ends():
    letters = '<text x="35" y="58" font-size="9" text-anchor="middle">S</text>'
    letters += '<text x="72" y="18" font-size="9">E</text>'
    found = api.read(svg(BLOCKS + letters))
    assert (found.start, found.goals) == ((5, 3), ((1, 7),))


@pytest.mark.parametrize(
    ("inside", "before"),
    [
        ('<image href="{}" width="90" height="70"/>', ""),
        ('<use xlink:href="{}#wall"/>', ""),
        ('<foreignObject><iframe src="{}"/></foreignObject>', ""),
        ("<text>&other;</text>", '<!DOCTYPE svg [<!ENTITY other SYSTEM "{}">]>'),
    ],
)
def test_what_needs_another_file_is_refused_unrendered(tmp_path, rendered, inside, before):
    other = tmp_path / "other.svg"
    other.write_bytes(svg())
    with pytest.raises(api.InputError, match="not read"):
        api.read(svg(BLOCKS + inside.format(other.as_uri()), before.format(other.as_uri())))
    assert rendered == []


def test_no_link_reaches_the_renderer(tmp_path, rendered):
    other = tmp_path / "other.css"
    other.write_text("rect { display: none }")
    link = other.as_uri()
    before = f'<?xml-stylesheet href="{link}"?><!DOCTYPE svg SYSTEM "{link}">'
    inside = (
        f'<style>@import url({link});</style><a href="{link}"><g fill="url({link})" filter="url({link})">'
    )
    assert api.read(svg(f"{inside}{BLOCKS}</g></a>", before)).maze.tiles() == TILES
    assert rendered
    assert not any(b"other" in data for data in rendered)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (svg(size='width="60000" height="70"'), "60000x70 pixels; the limit"),
        (svg("<g>" * 60 + "</g>" * 60), "50 deep"),
        (svg('<g id="a"><use href="#a"/></g>'), "50 deep"),
        (svg()[:-9], "damaged or cut short at line 1"),
        (svg(size='viewBox="0 0 0 1e999"'), "neither its size"),
    ],
)
def test_a_faulty_svg_is_refused_unrendered(rendered, data, message):
    with pytest.raises(api.InputError, match=message):
        api.read(data)
    assert rendered == []
