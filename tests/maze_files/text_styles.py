"""Types a random maze in a random one of the ways that people do."""

import json

from tests.maze_files.random_mazes import puzzle

PAIRS = [
    *[
        "# ",
        "#.",
        "#-",
        "#_",
        "#0",
        "#o",
        "* ",
        "*0",
        "*.",
        "*-",
        "XO",
        "X.",
        "x ",
        "X-",
        "W.",
        "WP",
        "w ",
        "10",
    ],
    *[
        "1 ",
        "1.",
        "0 ",
        "█ ",
        "█░",
        "▒ ",
        "░ ",
        "■□",
        "@.",
        "+ ",
        "+.",
        "H ",
        "=.",
        "$ ",
        "&-",
        "O ",
        "T.",
        "12",
    ],
    *["⬛⬜", "⬜⬛", "🧱⬜", "🌲🟨", "🟦⬜", "NY"],
]
MARKS = ["SG", "SE", "AB", "sg", "SF", "S$", "SD", "ST", "23", "29", "@E", "MC", "🐭🧀", "🟩🟥"]
VALUES = [(1, 0), (True, False), ("#", "."), ("#", " "), ("wall", "path"), ("W", "O"), (-1, 0), ("1", "0")]
STATEMENTS = [
    "start = ({a}, {b})\ngoal = ({c}, {d})",
    "start, end = ({a}, {b}), ({c}, {d})",
    "Source = {{{a}, {b}}};\nDestination = {{{c}, {d}}};",
    "start {a} {b}\ngoal {c} {d}",
    "Start: {a},{b}\nExit: {c},{d}",
    "# start: ({a}, {b}), end: ({c}, {d})",
    "Point src = new Point({a}, {b});\nPoint dest = new Point({c}, {d});",
    "int startRow = {a}, startCol = {b};\nint endRow = {c}, endCol = {d};",
    "start_x, start_y = {b}, {a}\nend_x, end_y = {d}, {c}",
    "const start = {{ x: {b}, y: {a} }};\nconst target = {{ x: {d}, y: {c} }};",
    "Find the way from ({a}, {b}) to ({c}, {d}).",
]
BOXES = [" ╵╷│╴┘┐┤╶└┌├─┴┬┼", " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋", " ║║║═╝╗╣═╚╔╠═╩╦╬", " ╵╷│╴╯╮┤╶╰╭├─┴┬┼"]


def any_text(dice):
    text, tiles, steps = dice.choice([characters, characters, values, stated, drawn])(dice)
    text = text.replace("\n", dice.choice(["\n", "\r\n"]))
    return text.encode(dice.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])), tiles, steps


def _grid(maze, wall, floor, marks=None):
    grid = [[wall if tile == "1" else floor for tile in row] for row in maze.tiles]
    if marks:
        for (row, col), mark in zip((maze.start, maze.goal), marks, strict=True):
            grid[row][col] = mark
    return grid


def characters(dice):
    maze, (wall, floor) = puzzle(dice, dice.choice(["corners", "gaps", "inside"])), dice.choice(PAIRS)
    marks = dice.choice([pair for pair in MARKS if not {wall, floor} & set(pair)])
    is_marked = maze.ends == "inside" or dice.random() < 0.2
    grid = _grid(maze, wall, floor, marks if is_marked else None)
    layout = dice.choice(["packed", "packed", "double", "quoted", "block", " ", ",", ", ", "\t"])
    if layout == "double":
        rows = ["".join(tile + (tile if tile == wall else floor) for tile in row) for row in grid]
    else:
        rows = [(layout if layout[0] in " ,\t" else "").join(row) for row in grid]
    if layout == "quoted":
        quote = dice.choice("\"'")
        text = "maze = [\n" + "".join(f"    {quote}{row}{quote},\n" for row in rows) + "]\n"
    elif layout == "block":
        text = (
            'MAZE = """'
            + dice.choice(["\n", "\\\n", ""])
            + "\n".join(rows)
            + dice.choice(["\n", ""])
            + '"""\n'
        )
    else:
        title = dice.choice(["", "", "My maze\n\n", f"{len(grid)} {len(grid[0])}\n"])
        text = title + "\n".join(
            row.rstrip(" ") if dice.random() < 0.5 and floor == " " else row for row in rows
        )
    return text, maze.tiles, maze.steps


def values(dice):
    maze, (wall, floor) = puzzle(dice, dice.choice(["corners", "gaps", "inside"])), dice.choice(VALUES)
    grid = _grid(maze, wall, floor)
    if maze.ends == "corners" and dice.random() < 0.5:
        return dice.choice([f"grid = {grid}", "\n".join(map(str, grid))]), maze.tiles, maze.steps
    fields = [
        (dice.choice(["maze", "grid", "cells", "tiles"]), grid),
        ("name", "Level 1"),
        ("width", len(grid[0])),
    ]
    if maze.ends == "inside":
        names = dice.choice([("row", "col"), ("y", "x")])
        ends = (dict(zip(names, cell, strict=True)) for cell in (maze.start, maze.goal))
        fields += zip(
            dice.choice([("start", "end"), ("source", "target"), ("entrance", "exit")]), ends, strict=True
        )
    if dice.random() < 0.4:
        fields.append((dice.choice(["path", "solution"]), [maze.start, [1, 1], maze.goal]))
    dice.shuffle(fields)
    return json.dumps(dict(fields), indent=dice.choice([None, 1, 2])), maze.tiles, maze.steps


def stated(dice):
    """Plain pairs of numbers can be read two ways, so these say which, or fit in one way only."""
    maze = puzzle(dice, "inside")
    (a, b), (c, d) = maze.start, maze.goal
    words = dice.choice(STATEMENTS).format(a=a, b=b, c=c, d=d)
    if (
        max(a, c) < len(maze.tiles[0])
        and max(b, d) < len(maze.tiles)
        and "x" not in words.replace("Exit", "")
    ):
        words += "\n// positions are (row, col)"
    rows = dice.choice(
        [
            "\n".join(map(" ".join, maze.tiles)),
            "\n".join(maze.tiles).replace("1", "#").replace("0", "."),
            "maze = [\n" + "".join(f"  {list(map(int, row))},\n" for row in maze.tiles) + "]",
            "int maze[H][W] = {\n" + ",\n".join("{" + ",".join(row) + "}" for row in maze.tiles) + "};",
        ]
    )
    return dice.choice([f"{words}\n{rows}\n", f"{rows}\n\n{words}\n"]), maze.tiles, maze.steps


def drawn(dice):
    style = dice.choice(["posts", "boxes", "boxes", "compact", "underscores"])
    maze = puzzle(dice, dice.choice(["corners", "gaps"] + ["inside"] * (style in ("posts", "boxes"))))
    tiles, span = maze.tiles, dice.randint(1, 3)
    glyphs = "+" * 16 if style == "posts" else BOXES[0] if style == "compact" else dice.choice(BOXES)
    across, upright = ("-", "|") if style == "posts" else (glyphs[12], glyphs[3])
    marks = (
        dict(zip((maze.start, maze.goal), dice.choice(MARKS[:5]), strict=True))
        if maze.ends == "inside"
        else {}
    )

    def is_wall(row, col):
        return 0 <= row < len(tiles) and 0 <= col < len(tiles[0]) and tiles[row][col] == "1"

    def piece(row, col):
        if row % 2 == col % 2 == 0:
            arms = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            return glyphs[sum(is_wall(*arm) << bit for bit, arm in enumerate(arms))]
        if col % 2 == 0:
            return upright if is_wall(row, col) else " "
        return (across * span if is_wall(row, col) else marks.get((row, col), " ")).center(span)

    def underscored(row, col):
        if col % 2:
            return "_" if is_wall(row + 1, col) else " "
        return "|" if is_wall(row, col) else " "

    if style == "underscores":
        lines = [
            "".join(underscored(row, col) for col in range(len(tiles[0])))
            for row in range(-1, len(tiles) - 1, 2)
        ]
    else:
        rows = range(0, len(tiles), 2 if style == "compact" else 1)
        lines = ["".join(piece(row, col) for col in range(len(tiles[0]))) for row in rows]
    return "\n".join(line.rstrip() for line in lines) + "\n", None, maze.in_cells()
