"""The whole maze at a glance: the minimap, and the full map."""

import math
from collections.abc import Iterable
from itertools import product

import pygame
from pygame import Rect, Surface

from game.maze.grid import RIGHT, Cell, Maze
from game.rules.goal_phases.climb import dark_row
from game.rules.goals import is_lit
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.player.trains import moth_points
from game.rules.state import Activity, State
from game.rules.world import World
from game.ui.draw.sprites import opaque, sprite, stamp
from game.ui.draw.theme import MINT, Colour, Theme, mix
from game.ui.level.camera import Spot, middle_of, spot_of
from game.ui.level.ground.corridors.bands import band_themes
from game.ui.level.ground.terrain import stonework
from game.ui.level.hud.minimap_twists import TwistsOnMap
from game.ui.level.looks.bosses import hunter_look
from game.ui.level.looks.loot import LOOT_LOOKS, SHOWN_IN_THE_DARK
from game.ui.level.props.lanterns import needs_badge
from game.ui.level.queries import exit_looks_open, most_laden

DOOR_COLOUR = MINT  # as an open door's lamps
_WALL_SHARE = 4  # a cell is this many walls wide
_SMALLEST_WALLED_PIXELS = 3.2  # of a cell; below this, walls would be mere noise
_SMALLEST_INSET_PIXELS = 12
_INSET_CELLS = 0.16
_GRID_CELLS = 10
_UNSMOOTHED_TIMES = 3  # enlarged this much, a picture needs no smoothing, and keeps to a byte a pixel


class MapImage:
    def __init__(
        self,
        level: Level,
        state: State,
        theme: Theme,
        room: tuple[int, int],
        explored: bytes | bytearray | None,
    ) -> None:
        self._level, maze = level, level.maze
        self._scale = min(room[0] / maze.width, room[1] / maze.height)
        size = max(1, round(maze.width * self._scale)), max(1, round(maze.height * self._scale))
        self._has_walls, self._track_colour = self._scale >= _SMALLEST_WALLED_PIXELS, self._wall_colour(theme)
        if self._has_walls:
            paint = _blocks if level.has_corridors and self._scale >= _SMALLEST_INSET_PIXELS else _picture
            walls = stonework(state.world.walls, state.world.hedges)
            first, *lower = band_themes(theme) if level.rules.is_climb else [theme]
            self._whole = paint(walls, size, first, self._wall_colour(first))
            for band, look in enumerate(lower, 1):
                below = Rect((0, size[1] * band // (len(lower) + 1)), size)
                self._whole = opaque(self._whole)
                self._whole.blit(paint(walls, size, look, self._wall_colour(look)), below, below)
            self._mark_doors()
        else:
            self._whole = _chart(size, self._scale, theme)
        self._explored = explored
        self._twists = TwistsOnMap(size, self._scale, level.rules.is_climb)
        shown = set(Loot) - {Loot.SPARK, Loot.MOTH} if self._has_walls else {Loot.KEY}
        self._loot = [(cell, loot) for cell, loot in level.loot.items() if loot in shown]
        self._painted_world: World | None = None
        self.image = self._with_twists = self._whole
        if explored is not None:
            self.image = self._whole.copy()
            self.image.fill(theme.void)
            self.uncover(divmod(index, maze.width) for index, seen in enumerate(explored) if seen)

    def uncover(self, cells: Iterable[Cell]) -> None:
        scale = self._scale
        for row, col in cells:
            area = Rect(col * scale, row * scale, scale + 2, scale + 2)
            self.image.blit(self._whole, area, area)
            self._painted_world = None

    def visit(self, cell: Cell) -> None:
        """A map too small for walls shows the way that the flame has come instead."""
        if not self._has_walls:
            side = math.ceil(self._scale)
            for image in (self._whole, self.image):
                image.fill(self._track_colour, (cell[1] * self._scale, cell[0] * self._scale, side, side))
            self._painted_world = None

    def to_screen(self, box: Rect, spot: Spot) -> tuple[int, int]:
        return box.left + round((spot[1] + 0.5) * self._scale), box.top + round((spot[0] + 0.5) * self._scale)

    def draw(self, surface: Surface, box: Rect, state: State, icon_pixels: int) -> None:
        surface.blit(self._ground(state.world), box)
        level = self._level
        icons: list[tuple[str, Spot, int]] = [
            (LOOT_LOOKS[loot].sprite, cell, icon_pixels * 2 // 3 if loot is Loot.GEM else icon_pixels)
            for cell, loot in self._loot
            if state.loot.get(cell) is loot and (loot in SHOWN_IN_THE_DARK or self._has_seen(cell))
        ]
        icons.append(("exit_open" if exit_looks_open(level, state) else "exit_shut", level.exit, icon_pixels))
        if level.breach:
            icons.append(("drop", level.breach, icon_pixels))
        if level.moths:
            self._draw_moths(surface, box, state, icon_pixels)
        for number, lantern in enumerate(level.lanterns):
            name = "lantern_lit" if is_lit(level, state.tally, number) else "lantern"
            icons.append((name, lantern.cell, icon_pixels * 5 // 4))
        if state.queen:
            icons.append(("queen", spot_of(state.queen.runner.at), icon_pixels * 3 // 2))
        for hunter in state.hunters:
            look, spot = hunter_look(level, hunter.kind), spot_of(hunter.at)
            if hunter.activity is Activity.BURNT:
                stamp(surface, sprite("return_mark", icon_pixels, (), look.colour), self.to_screen(box, spot))
            elif hunter.is_present:
                is_goal = hunter.kind.is_goal
                icons.append((look.sprite, spot, icon_pixels * 3 // 2 if is_goal else icon_pixels))
        icons += [("flame", spot_of(player.runner.at), icon_pixels) for player in state.players]
        for name, spot, pixels in icons:
            stamp(surface, sprite(name, pixels), self.to_screen(box, spot))

    def draw_needs(self, surface: Surface, box: Rect, state: State, icon_pixels: int) -> None:
        """For the full map, which has room for figures."""
        for lantern, needs in zip(self._level.lanterns, state.tally.needs, strict=True):
            if needs:
                x, y = self.to_screen(box, lantern.cell)
                badge = needs_badge(needs, icon_pixels * 6 // 10, needs <= most_laden(state).train.moths)
                stamp(surface, badge, (x + icon_pixels // 2, y + icon_pixels // 3))

    def _wall_colour(self, theme: Theme) -> Colour:
        if self._level.has_corridors:  # half of it is solid, which would glare
            return mix(theme.top, theme.edge, 0.15)
        return mix(theme.ground, theme.edge, 0.8 if self._scale > 8 else 0.55)

    def _ground(self, world: World) -> Surface:
        """The walls with the twists on them, painted again only when either has changed."""
        if world is not self._painted_world:
            self._painted_world, self._with_twists = world, opaque(self.image)
            self._twists.draw(self._with_twists, world, self._has_seen)
        return self._with_twists

    def _has_seen(self, cell: Cell) -> bool:
        return self._explored is None or bool(self._explored[cell[0] * self._level.maze.width + cell[1]])

    def _mark_doors(self) -> None:
        """As part of the picture, so that the dark hides them as it does the walls."""
        length, girth = max(2, round(self._scale * 0.8)), max(2, round(self._scale * 0.36))
        for door in self._level.doors:
            bar = Rect((0, 0), (girth, length) if door.side[1] is RIGHT else (length, girth))
            bar.center = self.to_screen(self._whole.get_rect(), middle_of(door.side))
            pygame.draw.rect(self._whole, DOOR_COLOUR, bar, border_radius=girth // 3)

    def _draw_moths(self, surface: Surface, box: Rect, state: State, icon_pixels: int) -> None:
        pixels = max(3, min(icon_pixels * 2 // 3, round(self._scale * 0.7)))
        moth = sprite(LOOT_LOOKS[Loot.MOTH].sprite, pixels)
        in_trains = (
            spot_of(at) for player in state.players for at in moth_points(player)[1::2]
        )  # one to a cell
        lowest = dark_row(state.world.walls, state.world.water) if self._level.rules.is_climb else math.inf
        lying = (
            cell for cell in state.loot.cells_with(Loot.MOTH) if cell[0] < lowest and self._has_seen(cell)
        )
        for spot in (*lying, *in_trains):
            stamp(surface, moth, self.to_screen(box, spot))


def _chart(size: tuple[int, int], scale: float, theme: Theme) -> Surface:
    """Bare floor under a faint grid."""
    chart, line = Surface(size), mix(theme.ground, theme.edge, 0.08)
    chart.fill(theme.ground)
    for number in range(1, math.ceil(max(size) / scale / _GRID_CELLS)):
        at = round(number * _GRID_CELLS * scale)
        chart.fill(line, (at, 0, 1, size[1]))
        chart.fill(line, (0, at, size[0], 1))
    return chart


def _blocks(maze: Maze, size: tuple[int, int], theme: Theme, wall: Colour) -> Surface:
    """Inset and rounded, as in play: a box over each solid cell, pair of cells and square of four."""
    image, scale = Surface(size), size[0] / maze.width
    image.fill(theme.ground)
    for row, col, tall, wide in product(range(-1, maze.height), range(-1, maze.width), (1, 2), (1, 2)):
        if not any(map(maze.is_open, product(range(row, row + tall), range(col, col + wide)))):
            left, top = (round((at + _INSET_CELLS) * scale) for at in (col, row))
            right, bottom = (round((at - _INSET_CELLS) * scale) for at in (col + wide, row + tall))
            pygame.draw.rect(
                image, wall, (left, top, right - left, bottom - top), border_radius=round(scale / 6)
            )
    return image


def _picture(maze: Maze, size: tuple[int, int], theme: Theme, wall: Colour) -> Surface:
    """The maze's tiles as pixels, with the cells widened so that its walls come out thin."""
    rows = [row.encode() for row in maze.tiles()]
    if not maze.blocks and size[0] > 3 * maze.width:
        wide = []
        for number, row in enumerate(rows):
            stretched = bytearray(_WALL_SHARE * maze.width + 1)
            stretched[::_WALL_SHARE] = row[::2]
            for offset in range(1, _WALL_SHARE):
                stretched[offset::_WALL_SHARE] = row[1::2]
            wide += [bytes(stretched)] * (_WALL_SHARE - 1 if number % 2 else 1)
        rows = wide
    image = pygame.image.frombytes(b"".join(rows), (len(rows[0]), len(rows)), "P")
    image.set_palette([theme.void, DOOR_COLOUR])
    image.set_palette_at(ord("0"), theme.ground)
    image.set_palette_at(ord("1"), wall)
    whole_times = max(1, size[0] // image.width)  # enlarge without blur first, so the walls stay crisp
    if whole_times >= _UNSMOOTHED_TIMES:
        return pygame.transform.scale(image, size)
    return pygame.transform.smoothscale(pygame.transform.scale_by(opaque(image), whole_times), size)
