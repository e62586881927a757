"""A look on show: the flame leads its train round a small maze, drawn as it is in play."""

from pygame import FRect, Rect, Surface

from game.maze.grid import DELTA, DIRECTIONS, Cell, Maze
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import stamp
from game.ui.level.actors.flame import draw_flame_light
from game.ui.level.actors.poses import Mood, actor, rimmed
from game.ui.level.camera import Camera, Spot, between, fitting_cell
from game.ui.level.ground.corridors.layer import CorridorLayer
from game.ui.level.looks.flames import FlameLook
from game.ui.level.moths.sprites import Plumage, draw_moths
from game.ui.level.moths.train_motion import in_line
from game.ui.level.sizes import CORRIDORS

_WIDTH, _HEIGHT = 20, 5
_BORDER_CELLS = 0.9
_STEPS = "RRRRRRDDRRRRUURRRRRRRRRDDDDLLLLLLLLLLLLLLLLLLLUUUU"
_HEADINGS = [next(way for way in DIRECTIONS if way.name[0] == step) for step in _STEPS]
_CELLS_PER_SECOND = 4
_TRAIN = 12


def _route() -> list[Cell]:
    cells = [(0, 0)]
    for heading in _HEADINGS:
        cells.append((cells[-1][0] + DELTA[heading][0], cells[-1][1] + DELTA[heading][1]))
    return cells


_ROUTE = _route()  # it ends where it begins


class LookPreview:
    def __init__(self, settings: Settings) -> None:
        self._picture = Surface((0, 0))  # of the maze
        self._settings, self._seconds = settings, 0.0
        self._theme = theme.theme_named("", settings.high_contrast)
        self._maze = Maze.from_blocks(
            ["".join(str(int((row, col) not in _ROUTE)) for col in range(_WIDTH)) for row in range(_HEIGHT)]
        )

    def update(self, seconds: float) -> None:
        self._seconds += seconds * (not self._settings.reduced_motion)

    def draw(self, canvas: Canvas, box: FRect, look: FlameLook) -> None:
        rect, surface = canvas.to_pixels(box), canvas.surface
        if self._picture.size != rect.size:
            self._picture = self._paint_maze(Rect((0, 0), rect.size))
        surface.blit(self._picture, rect)
        camera, seconds = self._camera(rect), self._seconds
        along = _TRAIN / 2 + 2 + seconds * _CELLS_PER_SECOND
        chain = [_spot_at(along - place / 2) for place in range(_TRAIN + 1)]
        draw_flame_light(surface, camera, chain[0], 0.7, look)
        fliers = [(place + 0.3, place, Plumage.CALM) for place in range(1, _TRAIN)]
        draw_moths(surface, camera, in_line(chain, fliers, seconds, look), CORRIDORS.loot)
        heading, pixels = _HEADINGS[int(along) % len(_HEADINGS)], round(camera.cell * CORRIDORS.actor)
        flame = actor(look.sprite, pixels, heading, True, Mood.CALM, seconds)
        stamp(surface, rimmed(flame), camera.to_screen(chain[0]))

    def _camera(self, rect: Rect) -> Camera:
        return Camera(self._maze, rect, fitting_cell(self._maze, rect, _BORDER_CELLS), (0, 0), _BORDER_CELLS)

    def _paint_maze(self, rect: Rect) -> Surface:
        picture, camera = Surface(rect.size), self._camera(rect)
        CorridorLayer(self._maze, self._theme, camera.cell).draw(picture, camera)
        return picture


def _spot_at(cells_along: float) -> Spot:
    step, share = divmod(cells_along % len(_HEADINGS), 1)
    return between(_ROUTE[int(step)], _ROUTE[int(step) + 1], share)
