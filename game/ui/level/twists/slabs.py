"""Cracked slabs: whole, crumbling, a pit, and rising again. The state alone says which."""

from pygame import Surface

from game.maze.grid import Cell, Maze
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.tuning import Tuning
from game.rules.world import Pit
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_svg, sprite, stamp
from game.ui.draw.theme import Colour, Theme, css, mix
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.ground.floor import corridor_floor
from game.ui.level.ground.light_and_dark.lights import Lights
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, placed, polygon
from game.ui.level.looks.loot import LOOT_LOOKS

STAGES = 6  # pictures of each of crumbling, falling and rising
RIM_COLOUR = (228, 222, 222)
_FALL_TICKS = 18
_RISE_TICKS = 60
_CELL_SHARE = 0.8
_ALONG_CORRIDOR_CELLS = 0.54  # each way from its centre

Size = tuple[int, int]

# A slab, 90 wide, breaks along jagged lines from near its middle to its edge.
_MIDDLE = 4 - 3j
_CRACKS = (
    (-8 - 16j, 2 - 28j, -10 - 45j),
    (20 - 10j, 28 - 24j, 45 - 20j),
    (14 + 14j, 28 + 22j, 22 + 45j),
    (-10 + 12j, -12 + 28j, -28 + 45j),
    (-14 - 6j, -28 + 4j, -45 - 8j),
)
_CORNERS = ((45 - 45j,), (45 + 45j,), (), (-45 + 45j,), (-45 - 45j,))  # between each crack and the next
_HAIRLINES = (
    "M-47-14l13 7 10-9 14 12 12-5 10 14 15-3 8 10 12-2M-24-16l4-14-8-7 3-10M2-9l8-15 13-4 3-17M23-28l20 5"
    "M12 5L4 19l7 12-6 16M4 19l-19-2-9 13-18 3M-24 30l3 15M35 12l-3 16 10 13"
)
_BROKEN_EDGE = (-44 - 42j, -20 - 46j, -8 - 38j, 14 - 46j, 30 - 40j)  # one side of a pit, turned for the rest


def draw_slabs(frame: Frame, theme: Theme, lights: Lights) -> None:
    state, tuning, cell = frame.state, frame.level.tuning, frame.cell
    pits = {pit.cell: pit for pit in state.world.pits}
    for spot in frame.camera.in_view(state.world.cracks):
        middle, size = place_of(frame.level, state.world.walls, spot, cell)
        (x, y), pit = frame.camera.to_screen(middle), pits.get(spot)
        if pit and pit.is_open:
            image = _open_pit(theme, size, tuning, pit, state.clock)
        elif pit:
            gone = 1 - max(0, pit.until - state.clock) / tuning.crumble_ticks
            image = slab(theme, size, 1 + int(gone * (STAGES - 1)))
            x += frame.lively * (state.clock // 2 % 3 - 1) * max(1, cell // 40)
        else:
            image = slab(theme, size, 0)
        if shown := lights.shade(image, spot):
            stamp(frame.surface, shown, (x, y))
            if state.loot.get(spot) is Loot.SPARK and lights.is_lit(spot):  # the slab hides the baked one
                frame.stamp(sprite("spark", round(cell * LOOT_LOOKS[Loot.SPARK].cell_share)), spot)


def place_of(level: Level, walls: Maze, cell: Cell, cell_pixels: int) -> tuple[Spot, Size]:
    """A slab's middle, and its size. Among corridors it reaches from wall to wall."""
    if not level.has_corridors:
        return cell, (round(cell_pixels * _CELL_SHARE),) * 2
    floor = corridor_floor(walls, cell, _ALONG_CORRIDOR_CELLS)
    size = round(floor.width * cell_pixels), round(floor.height * cell_pixels)
    return (cell[0] + floor.centery, cell[1] + floor.centerx), size


def _open_pit(theme: Theme, size: Size, tuning: Tuning, pit: Pit, clock: int) -> Surface:
    ticks_left = max(1, pit.until - clock)
    if ticks_left <= _RISE_TICKS:
        return rising(theme, size, STAGES * (_RISE_TICKS - ticks_left) // _RISE_TICKS)
    return falling(theme, size, min(STAGES, STAGES * (tuning.pit_ticks - ticks_left) // _FALL_TICKS))


@cached
def slab(theme: Theme, size: Size, stage: int) -> Surface:
    """Whole at stage 0, when it is only cracks in the floor: an edge would make it look like a block.

    As it crumbles the shards part, and the pit's rim shows round them.
    """
    if not stage:
        return _render(_cracked_floor(theme), size)
    gone = stage / STAGES
    return _render(_shaft(theme) + _shards(theme, 0.95 - 0.3 * gone, 1, 14 * gone), size)


@cached
def falling(theme: Theme, size: Size, stage: int) -> Surface:
    """The last stage is the bare pit."""
    left = 1 - stage / STAGES
    return _render(_shaft(theme) + (_shards(theme, 0.55 * left, left, 90 - 70 * left) if left else ""), size)


@cached
def rising(theme: Theme, size: Size, stage: int) -> Surface:
    """It stays well inside the rim, since the pit bars the way until the slab is home."""
    scale = 0.2 + 0.1 * stage
    outline = line(box(-48, -48, 96, 96), css(RIM_COLOUR), 3 / scale)
    return _render(_shaft(theme) + placed(_shards(theme, 0.95, 1, 0) + outline, scale=scale), size)


def _face(theme: Theme) -> Colour:
    return mix(mix(theme.ground, theme.litter, 0.2 if theme.material == "plain" else 0.32), (34, 29, 25), 0.5)


def _cracked_floor(theme: Theme) -> str:
    """Dark cracks with a pale lip, on a patch that fades into the floor."""
    face = _face(theme)
    patch = "".join(fill(box(-half, -half, 2 * half, 2 * half, 14), css(face), 0.6) for half in (50, 45, 40))
    lip = placed(line(_HAIRLINES, css(mix(face, RIM_COLOUR, 0.68)), 3), 2, 3)
    return patch + lip + line(_HAIRLINES, "#000", 3.2)


def _shards(theme: Theme, size: float, spread: float, degrees: float) -> str:
    face, shards = _face(theme), []
    for number, (crack, corners) in enumerate(zip(_CRACKS, _CORNERS, strict=True)):
        points = (_MIDDLE, *crack, *corners, *reversed(_CRACKS[(number + 1) % len(_CRACKS)]))
        centre = sum(points) / len(points)
        outline = polygon(point - centre for point in points)
        shard = fill(outline, css(mix(face, theme.ground, number % 3 * 0.12)))
        shard += line(outline, css(mix(face, RIM_COLOUR, 0.62)), 2.6)
        at = centre * spread
        shards.append(placed(shard, at.real, at.imag, degrees * (-1) ** number, size * 0.88))
    return "".join(shards)


def _shaft(theme: Theme) -> str:
    """Courses of the zone's wall sink into blackness, inside a pale broken rim that reads as a barrier."""
    paints, edge = Paints(theme), polygon(point * 1j**side for side in range(4) for point in _BROKEN_EDGE)
    lights = (0.3, 0.1, -0.25, -0.65) if theme.material != "plain" else (-0.6, -0.75, -0.85, -0.95)
    courses = "".join(
        placed(fill(edge, paints.wall(light)) + line(edge, "#000", 1.5), 0, 3 * depth, 0, 1 - 0.13 * depth)
        for depth, light in enumerate(lights)
    )
    bottom = placed(fill(edge, "#000"), 0, 11, 0, 0.6)
    return line(edge, "#000", 9) + courses + bottom + line(edge, css(RIM_COLOUR), 4.5)


def _render(svg: str, size: Size) -> Surface:
    width, height = size
    stretched = f'<g transform="scale({width / 102} {height / 102})">{placed(svg, 51, 51)}</g>'
    return render_svg(f'<svg width="{width}" height="{height}">{stretched}</svg>', width, height)
