"""Paints corridors: the floor and its water, each block's foot, top and inlay, and what stands on it."""

from collections.abc import Iterator
from itertools import product

from pygame import BLEND_RGB_MULT, SRCALPHA, Rect, Surface

from game.maze.grid import DELTA, SOLID, Cell, Maze
from game.ui.draw.cache import cached
from game.ui.draw.theme import Colour, Theme
from game.ui.level.camera import Spot
from game.ui.level.ground.chunks import fill_around
from game.ui.level.ground.corridors import pictures
from game.ui.level.ground.corridors.edges import ALL_SOLID, EDGES_OF, INSET, Cut
from game.ui.level.ground.corridors.islands import Island, islands_in
from game.ui.level.ground.corridors.materials.top import AlongEdge, Area
from game.ui.level.ground.corridors.pictures import PIECE_REACH, Piece
from game.ui.level.ground.layer import GroundLayer

_MARGIN_CELLS = 2  # room for the border, which is a slim wall on the cells just outside the maze
_EDGE_VARIANTS = 3

Shapes = dict[Spot, int]
"""The tiles that have any solid ground, by their centres, row by row."""


class CorridorLayer(GroundLayer):
    wall_reach_cells = 2  # a cell shapes the inlay on the next, and so the tile that is centred there
    border_cells = _MARGIN_CELLS - 1 + INSET / 100

    def __init__(
        self,
        maze: Maze,
        theme: Theme,
        cell_pixels: int,
        *,
        is_uncarved: bool = False,
        has_landmarks: bool = True,
    ) -> None:
        super().__init__(maze, theme, cell_pixels, _MARGIN_CELLS, is_uncarved)
        self._top, self._has_landmarks = pictures.top_of(theme), has_landmarks
        self._islands = islands_in(maze)

    def set_maze(self, maze: Maze) -> bool:
        if has_changed := super().set_maze(maze):
            before, self._islands = self._islands, islands_in(maze)
            for island in set(before).symmetric_difference(self._islands):
                self.touch(self.box_round(island.middle, island.landmark_cells))
        return has_changed

    def _paint_ground(self, surface: Surface, box: Rect) -> None:
        top, solid = self._top, self._solid_near(box)
        shapes = _shapes(solid)
        thick = {spot: shape == ALL_SOLID for spot, shape in shapes.items()}
        reach = 2 * round(self.cell * PIECE_REACH / 100)
        near = box.inflate(reach, reach)
        blocks = self._within(near, shapes)
        self._paint_floor(surface, box)
        self._put(surface, box, self._along_edges(top.foot, blocks, top.block.cut))
        self._paint_area(surface, box, top.block, blocks)
        if top.inlay:
            self._paint_area(surface, box, top.inlay, self._within(near, _shapes(thick)))
        islands = [
            each
            for each in self._islands
            if box.colliderect(self.box_round(each.middle, each.landmark_cells))
        ]
        self._put(surface, box, self._trimmings(solid, shapes, near))
        self._put(surface, box, self._ornaments(blocks, islands))
        if self._has_landmarks:
            self._put(
                surface,
                box,
                (
                    (pictures.landmark(self.theme, each.landmark_cells, self.cell), each.middle)
                    for each in islands
                ),
            )

    def _solid_near(self, box: Rect) -> dict[Spot, bool]:
        """Row by row. The border counts as solid."""
        cell, width, height, shown = self.cell, self.maze.width, self.maze.height, self._shown
        rows = range(max(-1, box.top // cell - _MARGIN_CELLS - 1), min(height + 1, box.bottom // cell + 1))
        cols = range(max(-1, box.left // cell - _MARGIN_CELLS - 1), min(width + 1, box.right // cell + 1))
        return {
            (row, col): not (0 <= row < height and 0 <= col < width) or shown[row * width + col] == SOLID
            for row in rows
            for col in cols
        }

    def _within(self, box: Rect, shapes: Shapes) -> Shapes:
        (x, y), cell = self.pixel_at((0, 0)), self.cell
        holds = box.move(-x, -y).collidepoint
        return {spot: shape for spot, shape in shapes.items() if holds(spot[1] * cell, spot[0] * cell)}

    def _paint_floor(self, surface: Surface, box: Rect) -> None:
        self._tile(surface, box, self._top.floor)
        (left, top), (right, bottom) = map(self.pixel_at, ((-1, -1), (self.maze.height, self.maze.width)))
        floor = Rect(left, top, right - left, bottom - top).move(-box.left, -box.top)
        fill_around(surface, surface.get_rect(), floor, self.theme.void)
        covered = filter(self._covers.__contains__, product(*self.cells_near(box, 1)))
        # Neighbours overlap, and the more opaque goes on top: deep water must never look shallow.
        for cell in sorted(covered, key=lambda cell: self._covers[cell].get_at((0, 0)).a):
            square, wet = self.box_round(cell, 1), self._wet_part(cell)
            image = spread(self._covers[cell], self.theme.ground)
            surface.blit(image, wet.move(-box.left, -box.top), wet.move(-square.left, -square.top))

    def _wet_part(self, cell: Cell) -> Rect:
        """A cover runs in under each wall, and along each corridor as far as a wall there would stand."""
        (row, col), wall = cell, 1 - INSET / 100
        up, down, left, right = (wall if self.maze.can_go(cell, way) else 1 for way in DELTA)
        (x, y), (far_x, far_y) = (
            self.pixel_at((row - up, col - left)),
            self.pixel_at((row + down, col + right)),
        )
        return Rect(x, y, far_x - x, far_y - y)

    def _paint_area(self, surface: Surface, box: Rect, area: Area, shapes: Shapes) -> None:
        if not shapes:
            return
        masked = Surface(box.size, SRCALPHA)
        self._put(
            masked, box, ((pictures.mask(shape, area.cut, self.cell), at) for at, shape in shapes.items())
        )
        self._tile(masked, box, area.pattern, BLEND_RGB_MULT)
        surface.blit(masked)
        self._put(surface, box, self._along_edges(area.rim, shapes, area.cut))

    def _along_edges(self, draw: AlongEdge, shapes: Shapes, cut: Cut) -> Iterator[tuple[Piece, Spot]]:
        for spot, shape in shapes.items():
            if EDGES_OF[shape]:
                yield pictures.along_edges(draw, shape, roll(spot) % _EDGE_VARIANTS, cut, self.cell), spot

    def _trimmings(self, solid: dict[Spot, bool], shapes: Shapes, near: Rect) -> Iterator[tuple[Piece, Spot]]:
        """On the cells of slim walls."""
        for (row, col), is_solid in solid.items():
            posts = product((row - 0.5, row + 0.5), (col - 0.5, col + 0.5))
            if (
                is_solid
                and near.collidepoint(self.pixel_at((row, col)))
                and ALL_SOLID not in map(shapes.get, posts)
            ):
                up, down, left, right = (solid.get((row + y, col + x), False) for y, x in DELTA.values())
                is_straight = up == down != left == right
                if svg := _pick(self._top.trimmings if is_straight else self._top.finials, (row, col)):
                    yield pictures.loose(svg, 90 * (is_straight and up), self.cell), (row, col)

    def _ornaments(self, blocks: Shapes, islands: list[Island]) -> Iterator[tuple[Piece, Spot]]:
        for spot, shape in blocks.items():
            is_free = shape == ALL_SOLID and not any(island.is_under_landmark(spot) for island in islands)
            if is_free and (svg := _pick(self._top.ornaments, spot)):
                yield pictures.loose(svg, 0, self.cell), spot

    def _tile(self, surface: Surface, box: Rect, svg: str, blend: int = 0) -> None:
        """With a pattern, whose grid lines up with the blocks' sides."""
        image, shift = pictures.pattern(svg, self.theme, self.cell), round(self.cell * INSET / 100)
        xs, ys = (
            range(-((start + shift) % image.width), length, image.width)
            for start, length in zip(box.topleft, box.size, strict=True)
        )
        surface.fblits([(image, corner) for corner in product(xs, ys)], blend)

    def _put(self, surface: Surface, box: Rect, pieces: Iterator[tuple[Piece, Spot]]) -> None:
        (x, y), cell = self.pixel_at((0, 0)), self.cell
        x, y = x - box.left, y - box.top
        surface.fblits(
            [
                (image, (x + col * cell + right, y + row * cell + down))
                for (image, right, down), (row, col) in pieces
            ]
        )


def roll(spot: Spot) -> int:
    """A number that depends on the place alone, so a block keeps its look when the maze changes round it."""
    row, col = int(2 * spot[0]) + 9, int(2 * spot[1]) + 9
    return (row * 7919 + col * 104_729 + row * col * 1931) ** 2 // 64 % 10_007


def _pick(pieces: tuple[str, ...], spot: Spot) -> str:
    """Even places in the list alternate with odd, like the squares of a chessboard."""
    choices = pieces[int(sum(spot)) % 2 :: 2] or pieces
    return choices[roll(spot) % len(choices)] if choices else ""


def _shapes(solid: dict[Spot, bool]) -> Shapes:
    """The tiles between the points of a grid. What lies off the grid is open."""
    shapes: Shapes = {}
    for (row, col), is_solid in solid.items():
        if is_solid:
            for down, right, bit in ((-0.5, -0.5, 4), (-0.5, 0.5, 8), (0.5, -0.5, 2), (0.5, 0.5, 1)):
                spot = row + down, col + right
                shapes[spot] = shapes.get(spot, 0) | bit
    return dict(sorted(shapes.items()))


@cached
def spread(cover: Surface, ground: Colour) -> Surface:
    """Two cells of it each way, round the middle of one. It is opaque, so that neighbours can overlap."""
    side = cover.width
    spread = Surface((2 * side, 2 * side))
    spread.fill(ground)
    spread.fblits([(cover, corner) for corner in product(range(-side // 2, 2 * side, side), repeat=2)])
    return spread
