"""Sleepers on the walls, and the queue: red where it is deadly, and dark where it is not."""

import math
from collections.abc import Callable

from pygame import BLEND_ADD, Surface

from game.maze.grid import DELTA, DOWN, LEFT, RIGHT, UP, Cell, Maze
from game.rules.sleepers.trail import flame_along, point_on, queue_points
from game.rules.space import CELL_UNITS
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import halo, sprite
from game.ui.level.camera import Spot, between, spot_between, spot_of
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined, put_label

AWAKE_SHARE, _ASLEEP_SHARE = 0.74, 0.5  # of an actor's sprite
_PERCH_CELLS = 0.5  # from the middle of the corridor, so that the way and its sparks stay clear
_LEAVING_TICKS = 12  # from its perch
_WARNING_TICKS = 20  # it turns red this long before it can catch
_WING_DEGREES = (-22, 0, 24, 6)
_FLAPS_PER_SECOND, _WEAVE_CELLS = 3.5, 0.11
_DOT_UNITS, _DOTS = CELL_UNITS // 2, 7  # ahead of the queue
_LEAST_COUNTED = 3


def perch_of(walls: Maze, cell: Cell) -> Spot:
    """Against a wall, on alternate sides of a corridor."""
    ways = (UP, LEFT, DOWN, RIGHT) if sum(cell) % 2 else (DOWN, RIGHT, UP, LEFT)
    down, right = next((DELTA[way] for way in ways if not walls.can_go(cell, way)), (0, 0))
    reach = _PERCH_CELLS if walls.blocks else _PERCH_CELLS / 2
    return cell[0] + reach * down, cell[1] + reach * right


def draw_asleep(frame: Frame, is_seen: Callable[[Cell], bool]) -> None:
    image, walls = sprite("sleeper_asleep", round(frame.body * _ASLEEP_SHARE)), frame.state.world.walls
    seen = filter(is_seen, frame.state.rush.asleep)
    frame.camera.stamp_all(frame.surface, ((image, perch_of(walls, cell)) for cell in seen))


def draw_danger(frame: Frame) -> None:
    """On the floor: a red band under the queue, and dots along the way that it will come."""
    queue, cell = frame.state.rush.queue, frame.cell
    if not queue.along or queue.fuse_along is not None or not _is_deadly(frame, min(queue.harmless_until)):
        return
    band = halo(theme.dimmed(theme.RED, 0.26), cell * 9 // 10)
    lights = [(band, spot_of(point)) for point in queue_points(queue)]
    end = min(flame_along(queue.trail, frame.state.players[0].runner.at), (len(queue.trail) - 1) * CELL_UNITS)
    ahead = range(queue.along[-1] + _DOT_UNITS, end - _DOT_UNITS, _DOT_UNITS)[:_DOTS]
    for place, along in enumerate(ahead):
        dot = halo(theme.dimmed(theme.RED, 1 - place / (_DOTS + 1)), max(2, cell // 5))
        lights.append((dot, spot_of(point_on(queue.trail, along))))
    frame.camera.stamp_all(frame.surface, lights, BLEND_ADD)


def draw_queue(frame: Frame, woke_at: dict[Cell, int]) -> None:
    """`woke_at` has the tick at which each lately left its perch."""
    queue, pixels, bats = frame.state.rush.queue, round(frame.body * AWAKE_SHARE), []
    is_doomed = queue.fuse_along is not None
    for place, spot in enumerate(_spots(frame)):
        cell = round(spot[0]), round(spot[1])
        if (
            spot == cell
            and (flown := (frame.state.tick - woke_at.get(cell, -_LEAVING_TICKS)) / _LEAVING_TICKS) < 1
        ):
            spot = between(perch_of(frame.state.world.walls, cell), spot, flown)
        beat = frame.seconds * _FLAPS_PER_SECOND * (2 if is_doomed else 1) - place / 5
        weave = _WEAVE_CELLS * math.sin(math.tau * beat)
        is_deadly = not is_doomed and _is_deadly(frame, queue.harmless_until[place])
        image = bat(pixels, is_deadly, int(beat * len(_WING_DEGREES)) % len(_WING_DEGREES))
        bats.append((image, (spot[0] + weave, spot[1] + weave / 2)))
    frame.camera.stamp_all(frame.surface, bats)


def draw_count(frame: Frame) -> None:
    """Over the hindmost, where it is out of the flame's way. It turns green once the queue is full."""
    queue = frame.state.rush.queue
    if len(queue.along) >= _LEAST_COUNTED and queue.fuse_along is None and not frame.run.is_over:
        colour = theme.MINT if len(queue.along) >= frame.level.tuning.longest_queue else theme.DANGER
        figure = outlined(str(len(queue.along)), label_pixels(frame.camera) * 5 // 4, colour)
        put_label(frame, figure, _spots(frame)[0], 0.4)


@cached
def bat(pixels: int, is_deadly: bool, flap: int) -> Surface:
    pose = tuple(
        (wing, f'transform="rotate({side * _WING_DEGREES[flap]} 50 52)"')
        for wing, side in (("left-wing", -1), ("right-wing", 1))
    )
    return sprite("sleeper" if is_deadly else "sleeper_harmless", pixels, pose)


def _is_deadly(frame: Frame, harmless_until: int) -> bool:
    return frame.level.rules.has_catches and harmless_until - frame.state.clock <= _WARNING_TICKS


def _spots(frame: Frame) -> list[Spot]:
    """From the hindmost. Sleepers join and burn at the head, so each keeps its place from tick to tick."""
    now, before = (queue_points(state.rush.queue) for state in (frame.state, frame.run.previous))
    if frame.state.rush.queue.fuse_along is None and len(now) < len(before):  # the hindmost has tired
        before = before[1:]
    blend = 1 if frame.run.is_over else frame.blend
    return [
        spot_between(was, at, blend) for was, at in zip((*before, *now[len(before) :]), now, strict=False)
    ]
