"""A vigil: lanterns that run down, and a dawn that creeps down the maze while all of them are alight."""

import math

from pygame import BLEND_ADD, Surface, transform

from game.maze.grid import Cell
from game.rules.goals import is_exit_open
from game.rules.replay import Run
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import sprite
from game.ui.level.frame import Frame
from game.ui.level.goals.dial import dial
from game.ui.level.goals.view import GoalView
from game.ui.level.labels import outlined
from game.ui.level.moths.delivery import Deliveries
from game.ui.level.props.goal_mark import mark_goal
from game.ui.level.props.lanterns import IRON, NO_EMBLEM, burning
from game.ui.level.queries import is_night_stalled, is_running_out, most_laden, would_go_out

_DIAL_SIZE = 1.45  # of its lantern
HELD_COLOUR = (170, 164, 220)  # the moths', since an orange ring round a fire is the player's meter
_FIRE_SIZES = 6
_LIGHT = (110, 52, 14)
_PULSES_PER_SECOND = 2
_WISPS = 3

_SKY, _HORIZON, _STALLED = (38, 18, 38), (88, 44, 26), (16, 26, 46)
_FIRST_DEPTH, _LAST_DEPTH = 0.06, 0.62  # of the view's height, until the dawn breaks
_DEPTH_STEPS, _WARMTH_STEPS = 48, 6
_DEPTH_PER_SECOND, _WARMTH_PER_SECOND = 0.5, 1.5
_PIECE_PIXELS = 128


class VigilView(GoalView):
    def __init__(self, run: Run, deliveries: Deliveries) -> None:
        super().__init__(run, deliveries)
        self._depth, self._warmth = self._depth_due(), 1.0

    def update(self, seconds: float) -> None:
        self._depth = min(self._depth_due(), self._depth + seconds * _DEPTH_PER_SECOND)
        change = (
            seconds * _WARMTH_PER_SECOND * (-1 if is_night_stalled(self._run.level, self._run.state) else 1)
        )
        self._warmth = min(1.0, max(0.0, self._warmth + change))

    def draw_floor(self, frame: Frame) -> None:
        view = frame.camera.viewport
        depth = round(view.height * math.ceil(self._depth * _DEPTH_STEPS) / _DEPTH_STEPS)
        piece = _dawn(depth, round(self._warmth * _WARMTH_STEPS))
        frame.surface.fblits(
            [(piece, (x, view.top)) for x in range(view.left, view.right, piece.width)], BLEND_ADD
        )

    def draw(self, frame: Frame) -> None:
        held = self._held()
        for number, lantern in enumerate(frame.level.lanterns):
            is_goal = would_go_out(frame.level, frame.state, number) and held[number] == min(held)
            _draw_lantern(frame, number, held[number], is_goal)
            if not held[number]:
                _draw_smoke(frame, lantern.cell)

    def lantern_needs(self) -> tuple[int, ...]:
        return tuple(int(not moths) for moths in self._held())

    def _held(self) -> list[int]:
        pairs = zip(self._run.level.lanterns, self._deliveries.needs(), strict=True)
        return [max(0, lantern.needs - needs) for lantern, needs in pairs]

    def _depth_due(self) -> float:
        level, tally = self._run.level, self._run.state.tally
        share = tally.night_ticks / level.tuning.dawn_ticks
        return 1.0 if is_exit_open(level, tally) else _FIRST_DEPTH + (_LAST_DEPTH - _FIRST_DEPTH) * share


def _draw_lantern(frame: Frame, number: int, held: int, is_goal: bool) -> None:
    """Its fire and its light shrink with what it holds. The one to feed next is gold."""
    level, state, pixels = frame.level, frame.state, round(frame.cell * frame.sizes.goal * 0.9)
    (row, col), capacity = level.lanterns[number].cell, level.lanterns[number].needs
    cell, across, is_low = (row, col), round(pixels * _DIAL_SIZE), is_running_out(level, state, number)
    is_goal, share = is_goal or is_low, math.ceil(_FIRE_SIZES * held / capacity) / _FIRE_SIZES
    if held:
        frame.shine(_LIGHT, round(pixels * (0.8 + 1.4 * share)), cell)
    if is_goal:
        beckons = most_laden(state).train.moths > 0
        mark_goal(frame.surface, frame.camera.to_screen(cell), across * 19 // 20, beckons, frame.seconds)
    is_pulsing = is_low and frame.seconds * _PULSES_PER_SECOND % 1 < 0.5
    empty = theme.DANGER if is_pulsing or not held else theme.RULE
    if not is_exit_open(level, state.tally):
        frame.stamp(dial(across, held, capacity, theme.RED if is_low else HELD_COLOUR, empty), cell)
    fire = NO_EMBLEM + burning(frame.seconds, 0.35 + 0.75 * share) if held else ()
    frame.stamp(sprite("lantern", pixels, (() if is_goal else IRON) + fire), cell)
    if is_low:
        frame.stamp(outlined("!", pixels * 7 // 10, theme.RED), (row - frame.sizes.goal * 0.9, col))


def _draw_smoke(frame: Frame, cell: Cell) -> None:
    for wisp in range(_WISPS):
        risen = (frame.seconds * 0.5 + wisp / _WISPS) % 1
        spot = cell[0] - frame.sizes.goal * (0.45 + 0.8 * risen), cell[1] + 0.15 * math.sin(7 * risen)
        frame.shine(
            theme.dimmed(theme.QUIET, 0.6 - int(risen * 5) / 9), frame.cell * (3 + int(risen * 4)) // 10, spot
        )


@cached
def _dawn(depth: int, warmth: int) -> Surface:
    """A short piece, to be repeated along the top of the view. A stalled dawn turns cold."""
    ramp = Surface((1, depth))
    for y in range(depth):
        left = 1 - y / depth
        colour = theme.mix(_STALLED, theme.mix(_SKY, _HORIZON, left**2), warmth / _WARMTH_STEPS)
        ramp.set_at((0, y), theme.dimmed(colour, min(1.0, 1.6 * left)))
    return transform.scale(ramp, (_PIECE_PIXELS, depth))
