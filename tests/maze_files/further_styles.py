"""Random mazes with things on their floors, and in the formats that are no rows of tiles."""

import base64
import json
import struct
import zlib
from dataclasses import replace

import networkx
from PIL import ImageDraw

from tests.maze_files.picture_styles import painted, saved
from tests.maze_files.random_mazes import Puzzle, puzzle


def route_of(maze):
    grid = networkx.grid_2d_graph(len(maze.tiles), len(maze.tiles[0]))
    grid.remove_nodes_from([(row, col) for row, col in list(grid) if maze.tiles[row][col] == "1"])
    return networkx.shortest_path(grid, maze.start, maze.goal)


def with_rooms(dice, maze):
    """Knocks through some walls, posts and all, so that the maze has no pattern to go by."""
    rows = [
        row[0] + "".join(dice.choices(tile * 9 + "0")[0] for tile in row[1:-1]) + row[-1]
        for row in maze.tiles
    ]
    return replace(maze, tiles=[maze.tiles[0], *rows[1:-1], maze.tiles[-1]]) if dice.random() < 0.5 else maze


def typed(maze, wall, floor, placed, between=""):
    rows = [
        between.join(placed.get((row, col), wall if tile == "1" else floor) for col, tile in enumerate(line))
        for row, line in enumerate(maze.tiles)
    ]
    return "\n".join(rows).encode(), maze.tiles, maze.steps


def things(dice):
    maze = with_rooms(dice, puzzle(dice, "inside", 8))
    wall, floor, marks, scattered = dice.choice(
        [
            ("%", " ", "P.", "GGGo"),
            ("%", " ", "PE", "." * 400 + "ooG"),
            ("#", ".", "PE", "oooo"),
            ("#", " ", "SG", "." * 30 + "oo"),
            ("#", ".", "SE", "$$$$$KM"),
            ("1", "0", "PE", "CCCCC"),
            ("1", "0", "PE", "C" * 400 + "GX"),
            ("1", "0", "PE", "CCIN"),
            ("X", " ", "AB", "cccc*"),
            ("🧱", "⬜", "🐭🧀", "👻👻🍒🍒🍒"),
        ]
    )
    cells = [
        (row, col) for row, line in enumerate(maze.tiles) for col, tile in enumerate(line) if tile == "0"
    ]
    dice.shuffle(cells)
    placed = dict(zip(cells, scattered[::-1], strict=False)) | {maze.start: marks[0], maze.goal: marks[1]}
    return typed(maze, wall, floor, placed)


def routed(dice):
    maze = with_rooms(dice, puzzle(dice, dice.choice(["inside", "gaps", "corners"]), 8))
    wall, floor, steps, marks = dice.choice(
        [
            ("#", " ", "*", "SG"),
            ("#", ".", "+", "AB"),
            ("#", " ", "x", "SE"),
            ("█", " ", "<>^v", "SE"),
            ("1", "0", "2", "SG"),
            ("⬛", "⬜", "🟩", "🚩🏁"),
            ("🧱", "⬜", "👣", "🐭🧀"),
        ]
    )
    placed = {cell: dice.choice(steps) for cell in route_of(maze)}
    if maze.ends == "inside" or dice.random() < 0.5:
        placed |= {maze.start: marks[0], maze.goal: marks[1]}
    return typed(maze, wall, floor, placed, " " if wall == "1" else "")


def linked(dice):
    maze, room = puzzle(dice, "inside", 8), dice.choice("Oo")
    placed = {
        (row, col): room if row % 2 and col % 2 else "-" if row % 2 else "|"
        for row, line in enumerate(maze.tiles)
        for col, tile in enumerate(line)
        if tile == "0"
    }
    return typed(maze, dice.choice("#█"), " ", placed | {maze.start: "S", maze.goal: dice.choice("EGF")})


def framed(dice):
    maze, (wall, floor), frame = (
        puzzle(dice, "inside", 8),
        dice.choice(["10", "01"]),
        dice.choice(["4", "9", "-1"]),
    )
    rows, cols = len(maze.tiles), len(maze.tiles[0])
    placed = {
        (row, col): frame
        for row in range(rows)
        for col in range(cols)
        if row in (0, rows - 1) or col in (0, cols - 1)
    }
    return typed(maze, wall, floor, placed | {maze.start: "2", maze.goal: "3"}, dice.choice(" ,"))


def open_field(dice):
    width, height = dice.randint(7, 16), dice.randint(5, 12)
    inside = ["0" + "".join(dice.choices("01", (5, 1), k=width - 2)) + "0" for _ in range(height - 2)]
    maze = Puzzle(["0" * width, *inside, "0" * width], (0, 0), (height - 1, width - 1), "corners")
    return typed(maze, *dice.choice(["#-", "#_", "#o", "X-", "#.", "█░"]), {})


def lone_goal(dice):
    maze = puzzle(dice, "inside", 8)
    col = dice.randrange(1, len(maze.tiles[0]), 2)
    maze = replace(
        maze, tiles=[maze.tiles[0][:col] + "0" + maze.tiles[0][col + 1 :], *maze.tiles[1:]], start=(0, col)
    )
    return typed(maze, dice.choice("X#*"), dice.choice(" ."), {maze.goal: dice.choice("DTZ$?F")})


def postless(dice):
    maze, span, dot, dash = (
        puzzle(dice, "inside", 8),
        dice.choice([1, 1, 3]),
        dice.choice(". "),
        dice.choice("--_"),
    )
    marks = {maze.start: "S", maze.goal: dice.choice("FG")}

    def piece(row, col, tile):
        if col % 2:
            return (
                marks.get((row, col), dot).center(span) if row % 2 else (dash if tile == "1" else " ") * span
            )
        return "|" if row % 2 and tile == "1" else " "

    lines = ["".join(piece(row, *each) for each in enumerate(line)) for row, line in enumerate(maze.tiles)]
    return "\n".join(map(dice.choice([str, str.rstrip]), lines)).encode(), None, maze.in_cells()


def sided(dice):
    maze = puzzle(dice, "corners", 8)
    rows, cols, style = len(maze.tiles) // 2, len(maze.tiles[0]) // 2, dice.randrange(6)

    def walls(row, col):
        around = (-1, 0), (0, 1), (1, 0), (0, -1)
        return [maze.tiles[2 * row + 1 + down][2 * col + 1 + right] == "1" for down, right in around]

    def record(row, col):
        sides = walls(row, col)
        return [
            {"walls": sides},
            {"x": col, "y": row, "walls": dict(zip(["top", "right", "bottom", "left"], sides, strict=True))},
            {name: not side for name, side in zip(["north", "east", "south", "west"], sides, strict=True)},
            {
                "wall": [
                    name for name, side in zip(["up", "right", "down", "left"], sides, strict=True) if side
                ]
            },
        ][style]

    cells = [(row, col) for col in range(cols) for row in range(rows)]
    if style == 4:
        lines = [
            f'"({r + 1}, {c + 1})",' + ",".join(str(1 - walls(r, c)[at]) for at in (1, 3, 0, 2))
            for r, c in cells
        ]
        text = "\r\n".join(["  cell  ,E,W,N,S", *lines])
    elif style == 5:
        text = "\n".join(
            ["x;y;north;east;south;west", *(";".join(map(str, [c, r, *walls(r, c)])) for r, c in cells)]
        )
    elif style == 1:
        text = json.dumps({"width": cols, "cells": [record(*cell) for cell in cells]})
    else:
        text = json.dumps([[record(row, col) for col in range(cols)] for row in range(rows)], indent=1)
    return text.encode(), None, maze.in_cells()


def objects(dice):
    maze, style = with_rooms(dice, puzzle(dice, "inside", 6)), dice.randrange(4)

    def record(cell, is_wall):
        kind = {maze.start: "start", maze.goal: "end"}.get(cell, "wall" if is_wall else "path")
        flags = {"isWall": is_wall, "isStart": kind == "start", "isFinish": kind == "end"}
        return [{"wall": is_wall}, {"walkable": not is_wall}, {"type": kind}, flags][style]

    grid = [
        [record((row, col), tile == "1") for col, tile in enumerate(line)]
        for row, line in enumerate(maze.tiles)
    ]
    ends = {
        name: {"row": row, "col": col} for name, (row, col) in (("start", maze.start), ("goal", maze.goal))
    }
    fields = {"grid": grid} | (ends if style < 2 else {})
    return dice.choice([json.dumps, repr])(fields).encode(), maze.tiles, maze.steps


def tiled(dice):
    maze = with_rooms(dice, puzzle(dice, "inside", 8))
    wall, floor = dice.choice([(2, 1), (1, 2), (1, 0), (17, 5), (30, 0)])
    numbers = [wall if tile == "1" else floor for tile in "".join(maze.tiles)]
    packed = base64.b64encode(zlib.compress(struct.pack(f"<{len(numbers)}I", *numbers))).decode()
    data = dice.choice(
        [
            f'<data encoding="csv">{",".join(map(str, numbers))}</data>',
            f'<data encoding="base64" compression="zlib">\n {packed}\n</data>',
            "<data>" + "".join(f'<tile gid="{number}"/>' for number in numbers) + "</data>",
        ]
    )
    layers = dice.choice(
        ['<layer name="Tile Layer 1">', '<layer name="Grass"><data/></layer><layer name="Walls">']
    )
    ends = zip(("Start", "Exit"), (maze.start, maze.goal), strict=True)
    placed = "".join(
        f'<object name="{name}" x="{16 * col + 8}" y="{16 * row}"/>' for name, (row, col) in ends
    )
    size = f'width="{len(maze.tiles[0])}" height="{len(maze.tiles)}" tilewidth="16" tileheight="16"'
    text = (
        f'<?xml version="1.0"?>\n<map {size}>{layers}{data}</layer><objectgroup>{placed}</objectgroup></map>'
    )
    return text.encode(), maze.tiles, maze.steps


def routed_picture(dice):
    maze, (wall, corridor) = (
        puzzle(dice, dice.choice(["corners", "gaps"]), 8),
        dice.choice([(2, 14), (2, 30), (8, 8)]),
    )
    picture, pitch = painted(maze, wall, corridor), (wall + corridor) / 2
    points = [(col * pitch + wall / 2, row * pitch + wall / 2) for row, col in route_of(maze)]
    colour = dice.choice(["red", "magenta", "blue", "orange", "lime"])
    ImageDraw.Draw(picture).line(points, colour, dice.randint(2, 4))
    return saved(picture), maze.tiles, maze.steps


STYLES = [
    things,
    routed,
    linked,
    framed,
    open_field,
    lone_goal,
    postless,
    sided,
    objects,
    tiled,
    routed_picture,
]
