"""Draws a random maze in a random style, at a random size and quality."""

import contextlib
import io

import networkx
import pygame
from PIL import Image, ImageDraw, ImageFilter

from game import api
from game.maze_files.write.writers import WRITERS
from tests.maze_files.random_mazes import Puzzle, puzzle

COLOURS = [
    *[("black", "white")] * 6,
    *[("white", "black")] * 2,
    *[("#333", "#eee"), ("navy", "white"), ("darkgreen", "white"), ("#8b4513", "#f5deb3"), ("#999", "white")],
    *[("#2121de", "black"), ("#eee", "#123"), ("#b22", "ivory"), ("lime", "black")],
]
MARKS = [("#0c0", "red"), ("red", "blue"), ("green", "#e0402f"), ("#39f", "orange"), ("lime", "magenta")]
FILTERS = [Image.Resampling[name] for name in ("NEAREST", "BILINEAR", "BICUBIC", "LANCZOS", "BOX")]


def painted(maze, wall, corridor, margin=0, colours=("black", "white"), marks=None, dots=False):
    def at(tile):
        return margin + (tile + 1) // 2 * wall + tile // 2 * corridor

    def box(row, col, inset=0):
        return at(col) + inset, at(row) + inset, at(col + 1) - 1 - inset, at(row + 1) - 1 - inset

    picture = Image.new("RGB", (at(len(maze.tiles[0])) + margin, at(len(maze.tiles)) + margin), colours[1])
    pen = ImageDraw.Draw(picture)
    for row, line in enumerate(maze.tiles):
        for col in (col for col, tile in enumerate(line) if tile == "1"):
            pen.rectangle(box(row, col), colours[0])
    for cell, colour in zip((maze.start, maze.goal), marks or (), strict=False):
        if dots and corridor >= 8:
            pen.ellipse(box(*cell, inset=corridor // 6), colour)
        else:
            pen.rectangle(box(*cell), colour)
    return picture


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def any_picture(dice):
    maze = puzzle(dice, dice.choice(["corners", "gaps", "gaps", "inside"]), largest=dice.choice([5, 12, 24]))
    if dice.random() < 0.4:
        wall = corridor = dice.choice([1, 2, 3, 4, 5, 8, 10, 16])
    else:
        wall = dice.choice([1, 1, 2, 2, 3, 4, 6])
        corridor = wall + dice.randint(4, 22)
    colours = dice.choice(COLOURS)
    marks = (
        dice.choice(MARKS if colours[0] in ("black", "white", "#333") else MARKS[3:4])
        if maze.ends == "inside"
        else None
    )
    if marks and colours[0] not in ("black", "white", "#333", "#999", "#eee"):
        marks = ("#0c0", "red") if colours[0] in ("navy", "#2121de") else ("blue", "magenta")
    margin = dice.choice([0, 0, dice.randint(1, 40)])
    picture = painted(maze, wall, corridor, margin, colours, marks, dots=dice.random() < 0.5)
    if corridor >= 3 and dice.random() < 0.7:
        method = dice.choice(FILTERS)
        least = max(0.5, 3.5 / corridor, (1 if method == FILTERS[0] else 0.7) / wall)
        across = dice.uniform(least, max(2, least))
        down = across * dice.uniform(1, 1.8) if dice.random() < 0.25 else across
        across, down = dice.sample([across, down], 2)
        picture = picture.resize((round(picture.width * across), round(picture.height * down)), method)
    kind = dice.choice(["PNG", "PNG", "GIF", "BMP"] + ["JPEG", "JPEG", "WEBP"] * (corridor >= 4))
    return saved(picture, kind, quality=dice.randint(40, 95)), maze.tiles, maze.steps


def any_svg(dice):
    maze = puzzle(dice, dice.choice(["corners", "gaps", "inside"]), largest=dice.choice([5, 16]))
    (ink, paper), half = dice.choice(COLOURS[:10]), dice.choice([0.5, 5, 8, 12.5])
    form = dice.choice(["lines", "lines", "path", "rects", "use"])
    tiles = [
        (row, col) for row, line in enumerate(maze.tiles) for col, tile in enumerate(line) if tile == "1"
    ]
    if form in ("rects", "use"):
        pad, offset, paint = dice.choice([0, 0, 3 * half]), 0.5, f"fill:{ink}"
        square = f'width="{half}" height="{half}"'
        shape = f"rect {square}" if form == "rects" else 'use href="#block"'
        shapes = f'<defs><rect id="block" {square}/></defs>'
        shapes += "".join(f'<{shape} x="{col * half}" y="{row * half}"/>' for row, col in tiles)
    else:
        pad, offset = dice.choice([0, half / 4, 2 * half]), 0
        paint = f"fill:none;stroke:{ink};stroke-width:{half * dice.uniform(0.1, 0.6):.3f}"
        paint += f";stroke-linecap:{dice.choice(['butt', 'round', 'square'])}"
        sides = [
            (col - col % 2, row - row % 2, col + col % 2, row + row % 2)
            for row, col in tiles
            if (row + col) % 2
        ]
        line = '<line x1="{}" y1="{}" x2="{}" y2="{}"/>' if form == "lines" else "M{} {}L{} {}"
        shapes = "".join(line.format(*(half * number for number in side)) for side in sides)
        shapes = shapes if form == "lines" else f'<path d="{shapes}"/>'
    group = dice.choice([f'<g style="{paint}">', f'<style>.wall {{ {paint} }}</style><g class="wall">'])
    dots = "".join(
        f'<circle cx="{(col + offset) * half}" cy="{(row + offset) * half}"'
        f' r="{0.4 * half}" fill="{colour}"/>'
        for (row, col), colour in zip((maze.start, maze.goal), dice.choice(MARKS[:3]), strict=True)
        if maze.ends == "inside" and ink != "navy"
    )
    if maze.ends == "inside" and not dots:
        return any_svg(dice)
    width, height = (
        (side - 1 + 2 * offset) * half + 2 * pad for side in (len(maze.tiles[0]), len(maze.tiles))
    )
    size = dice.choice([f'viewBox="0 0 {width} {height}"', f'width="{width}" height="{height}"'])
    sheet = f'<rect width="100%" height="100%" fill="{paper}"/>' if dice.random() < 0.6 else ""
    body = f'{sheet}<g transform="translate({pad},{pad})">{group}{shapes}</g>{dots}</g>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'.encode(), maze.tiles, maze.steps


def any_drawing(dice):
    """As other programs draw: strokes on oblong cells, our own SVG in pixels, or blocks with no pattern."""
    maze, picture = dice.choice([_strokes, _strokes, _own_svg, _cave])(dice)
    if dice.random() < 0.3:
        picture = picture.filter(ImageFilter.GaussianBlur(dice.uniform(0.3, 0.9)))
    return saved(picture, dice.choice(["PNG", "JPEG"]), quality=dice.randint(50, 95)), maze.tiles, maze.steps


def _strokes(dice):
    maze = puzzle(dice, dice.choice(["corners", "gaps", "gaps"]), largest=dice.choice([4, 10, 20]))
    fine, rows, cols = 3, len(maze.tiles) - 1, len(maze.tiles[0]) - 1
    across = fine * dice.uniform(5, 16)  # half a cell
    down, half = across * dice.choice([1, 1, 1, dice.uniform(0.7, 1.4)]), fine * dice.uniform(0.5, 1.6)
    pad, has_caps, border = fine * dice.uniform(4, 30), dice.random() < 0.6, dice.choice([1, 1, 1.5, 2])
    picture = Image.new("RGB", (round(cols * across + 2 * pad), round(rows * down + 2 * pad)), "white")
    pen = ImageDraw.Draw(picture)
    for row, line in enumerate(maze.tiles):
        for col in (col for col, tile in enumerate(line) if tile == "1" and (row + col) % 2):
            thick = half * (border if row in (0, rows) or col in (0, cols) else 1)
            wide, high = (across + thick * has_caps, thick) if col % 2 else (thick, down + thick * has_caps)
            x, y = pad + col * across, pad + row * down
            pen.rectangle((x - wide, y - high, x + wide - 1, y + high - 1), "black")
    return maze, picture.resize([side // fine for side in picture.size], dice.choice(FILTERS))


def _own_svg(dice):
    maze = puzzle(dice, "inside", largest=20)
    walls, cells = (
        api.Maze.from_walls(maze.tiles),
        [(row // 2, col // 2) for row, col in (maze.start, maze.goal)],
    )
    data = WRITERS["svg"].write(api.MazeFile(walls, cells[0], (cells[1],)))
    side = round(max(walls.width, walls.height) * dice.uniform(12, 45))
    surface = pygame.image.load_sized_svg(io.BytesIO(data), (side, side))
    drawn = Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))
    return maze, Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn).convert("RGB")


def _cave(dice):
    width, height = dice.randint(8, 24), dice.randint(8, 24)
    inside = ("".join(dice.choices("01", (7, 3), k=width - 2)) for _ in range(height - 2))
    tiles = ["10" + "1" * (width - 2), *(f"1{row}1" for row in inside), "1" * (width - 2) + "01"]
    maze = Puzzle(tiles, (0, 1), (height - 1, width - 2), "gaps")
    with contextlib.suppress(networkx.NetworkXNoPath):
        assert maze.steps
        picture, scale = painted(maze, 8, 8, dice.choice([0, 11])), dice.uniform(0.6, 2.5)
        return maze, picture.resize([round(side * scale) for side in picture.size], dice.choice(FILTERS))
    return _cave(dice)
