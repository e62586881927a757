"""A maze with its route drawn in: as text for a terminal, or as a picture."""

import io
from dataclasses import replace
from pathlib import Path

from game.errors import InputError
from game.formats.files import printable, save
from game.maze.grid import Maze
from game.maze.solve import Route
from game.maze_files.maze_file import MazeFile
from game.maze_files.text import character_map, drawing
from game.maze_files.write import png, svg

_SIDE_PIXELS = 1200
_MIN_UNIT_PIXELS, _MAX_UNIT_PIXELS = 5, 30
_MAX_SMOOTH_SIDE_CELLS = 250


def text_size(maze: Maze) -> tuple[int, int]:
    """The columns and lines that `as_text` takes."""
    return (maze.width, maze.height) if maze.blocks else (4 * maze.width + 1, 2 * maze.height + 1)


def as_text(content: MazeFile, route: Route | None) -> str:
    return character_map.sketch(content, route) if content.maze.blocks else drawing.sketch(content, route)


def as_png(content: MazeFile, route: Route | None) -> bytes:
    """The SVG in pixels; or plain tiles for a maze too large to show such detail."""
    if max(content.maze.width, content.maze.height) > _MAX_SMOOTH_SIDE_CELLS:
        return png.write(content, route)
    content = replace(content, title="")  # pygame draws no SVG text
    width, height = svg.page_units(content)
    unit = max(_MIN_UNIT_PIXELS, min(_MAX_UNIT_PIXELS, _SIDE_PIXELS // max(width, height)))
    pygame, file = svg.load_pygame(), io.BytesIO()
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.write(content, route)), (width * unit, height * unit))
    paper = pygame.Surface(drawn.get_size(), depth=24)
    paper.fill("white")
    paper.blit(drawn, (0, 0))
    pygame.image.save(paper, file, "solution.png")
    return file.getvalue()


PICTURES = {".png": as_png, ".svg": svg.write}


def check_picture_name(path: Path) -> None:
    if path.suffix.lower() not in PICTURES:
        raise InputError(f"a picture's name must end in {' or '.join(PICTURES)}, unlike {printable(path)}")


def save_picture(path: Path, content: MazeFile, route: Route | None) -> None:
    check_picture_name(path)
    save(path, PICTURES[path.suffix.lower()](content, route))
