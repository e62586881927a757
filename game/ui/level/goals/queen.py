"""The queen, and the thread of light that ties her to the flame. She shines, so no darkness hides her."""

import math
from itertools import pairwise
from typing import ClassVar

from pygame import BLEND_ADD, Surface, draw

from game.maze.grid import DELTA
from game.rules import events
from game.rules.goal_phases.queen import FLIGHT_TICKS
from game.rules.space import TICKS_PER_SECOND, centre
from game.rules.state import Queen
from game.ui.draw import theme
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import halo, sprite
from game.ui.level.camera import Spot, between, spot_between, spot_of
from game.ui.level.frame import Frame
from game.ui.level.goals.view import GoalView
from game.ui.level.labels import outlined
from game.ui.level.props.goal_mark import mark_goal
from game.ui.level.queries import is_queen_straining, nearest_flame, queen_route

_SIZE = 1.45  # of a flame's sprite
_WING_FRAMES = 8
_RESTING_BEATS, _FLYING_BEATS, _ALARMED_BEATS = 0.4, 1.6, 3.0  # a second
_LEAN_DEGREES = 14
_POINTS_PER_CELL = 8
_SLACK_CELLS = 0.17
_LOOSE_END_CELLS = 1.6
_ARC_CELLS = 1.4  # how high she flies when she is driven back
_LEAVING_SECONDS = 1.4
_MOTES = 9
_GOLD_BARS = tuple((part, f'stroke="{theme.css(theme.GOLD)}"') for part in ("arch", "bars"))


class QueenView(GoalView):
    SECONDS_SHOWN: ClassVar = {
        events.QueenStruck: FLIGHT_TICKS / TICKS_PER_SECOND,
        events.QueenLeft: _LEAVING_SECONDS,
    }

    def draw_over_trains(self, frame: Frame) -> None:
        event, age = next(iter(self._recent), (None, 0.0))
        if not (queen := frame.state.queen):
            if event:
                _draw_leaving(frame, age / _LEAVING_SECONDS)
        elif isinstance(event, events.QueenStruck):
            _draw_driven_back(frame, spot_of(event.was_at), queen, age * TICKS_PER_SECOND / FLIGHT_TICKS)
        elif queen.is_following:
            _draw_following(frame, queen)
        else:
            spot = spot_of(queen.runner.at)
            mark_goal(frame.surface, frame.camera.to_screen(spot), _pixels(frame), True, frame.seconds)
            frame.stamp(_picture(_pixels(frame), frame.seconds * _RESTING_BEATS, is_asleep=True), spot)


def _pixels(frame: Frame) -> int:
    return round(frame.body * _SIZE)


def _picture(pixels: int, beats: float, lean: int = 0, is_asleep: bool = False) -> Surface:
    folded = 0.5 - 0.5 * math.cos(math.tau * int(beats % 1 * _WING_FRAMES) / _WING_FRAMES)
    span = 1 - (0.14 if is_asleep else 0.4) * folded
    wing = f'transform="translate(50 0) scale({span:.2f} 1) translate(-50 0)"'
    pose = ("left-wing", wing), ("right-wing", wing), ("body", f'transform="rotate({lean} 50 50)"')
    return sprite("queen", pixels, pose + (("asleep", ""), ("eyes", 'display="none"')) * is_asleep)


def _draw_in_flight(frame: Frame, spot: Spot, beats_per_second: float, lean: int = 0) -> None:
    frame.shine(theme.dimmed(theme.GOLD, 0.4), _pixels(frame), spot)
    frame.stamp(_picture(_pixels(frame), frame.seconds * beats_per_second, lean), spot)


def _draw_following(frame: Frame, queen: Queen) -> None:
    """While she keeps up, the exit is ringed. Once she is left behind, she is."""
    level, state, runner = frame.level, frame.state, queen.runner
    row, col = spot = spot_between((frame.run.previous.queen or queen).runner.at, runner.at, frame.blend)
    route = queen_route(level, state)
    leader = nearest_flame(state, centre(route[-1]) if route else runner.at)
    flame = frame.flames[state.players.index(leader)]
    if route:
        _mark_exit(frame)
        _draw_thread(frame, [spot, *route[1:-1], flame], is_queen_straining(level, route))
    else:
        mark_goal(frame.surface, frame.camera.to_screen(spot), _pixels(frame), True, frame.seconds)
        for end, other in ((spot, flame), (flame, spot)):
            loose = between(end, other, _LOOSE_END_CELLS / max(_LOOSE_END_CELLS, math.dist(end, other)))
            _draw_thread(frame, [end, loose], is_straining=True)
    _draw_dust(frame, spot)
    bob = 0.08 * math.sin(frame.seconds * math.tau * _FLYING_BEATS)
    lean = _LEAN_DEGREES * DELTA[runner.heading][1] * runner.moving
    _draw_in_flight(frame, (row + bob, col), _FLYING_BEATS if route else _ALARMED_BEATS, lean)
    if not route:
        frame.stamp(outlined("?", frame.body * 6 // 10, theme.WHITE), (row - 0.75 * frame.sizes.actor, col))


def _mark_exit(frame: Frame) -> None:
    """As large and bright as an open one, but barred: it opens only to her."""
    cell, pixels = frame.level.exit, round(frame.cell * frame.sizes.goal)
    mark_goal(frame.surface, frame.camera.to_screen(cell), pixels, True, frame.seconds)
    frame.stamp(sprite("exit_shut", pixels * 8 // 10, _GOLD_BARS), cell)


def _draw_thread(frame: Frame, corners: list[Spot], is_straining: bool) -> None:
    """Slack, it is gold and waves. Strained, it is red and straight, and it shivers."""
    spots = [
        between(start, end, step / count)
        for start, end in pairwise(corners)
        for count in [max(1, round(math.dist(start, end) * _POINTS_PER_CELL))]
        for step in range(count)
    ]
    colour, reach, speed = (theme.DANGER, 0.03, 40) if is_straining else (theme.GOLD, _SLACK_CELLS, 6)
    points = []
    for number, ((row, col), (next_row, next_col)) in enumerate(pairwise(spots)):
        aside = reach * _POINTS_PER_CELL * math.sin(number * 0.5 - frame.seconds * speed)
        points.append(
            frame.camera.to_screen((row + aside * (next_col - col), col - aside * (next_row - row)))
        )
    width = max(2, frame.cell // 12)
    for ink, pixels in ((theme.NIGHT, width + 4), (colour, width)) if len(points) > 1 else ():
        draw.lines(frame.surface, ink, False, points, pixels)


def _draw_dust(frame: Frame, spot: Spot) -> None:
    """It sifts from her wings."""
    motes = []
    for number in range(_MOTES * frame.lively):
        fallen = (frame.seconds * 0.9 + number * 0.618) % 1
        light = halo(theme.dimmed(theme.GOLD, 1 - int(fallen * 4) / 4), max(2, frame.cell // 9))
        across = frame.sizes.actor * 1.3 * (number / (_MOTES - 1) - 0.5)
        motes.append((light, (spot[0] + 0.2 + 1.1 * fallen, spot[1] + across)))
    frame.camera.stamp_all(frame.surface, motes, BLEND_ADD)


def _draw_driven_back(frame: Frame, struck_at: Spot, queen: Queen, progress: float) -> None:
    perch = spot_of(queen.runner.at)
    row, col = between(struck_at, perch, ease_out(progress))
    tumble = round(3 * math.sin(progress * 3 * math.pi) * (1 - progress)) * _LEAN_DEGREES * frame.lively
    mark_goal(frame.surface, frame.camera.to_screen(perch), _pixels(frame), False, frame.seconds)
    _draw_in_flight(frame, (row - _ARC_CELLS * math.sin(math.pi * progress), col), _ALARMED_BEATS, tumble)


def _draw_leaving(frame: Frame, progress: float) -> None:
    """She rises from the exit towards the eye, and fades."""
    row, col = frame.level.exit
    spot, growth = (row - 2.2 * progress**2 * frame.lively, col), 1 + int(progress * 8) / 8 * frame.lively
    image = _picture(round(_pixels(frame) * growth), frame.seconds * _FLYING_BEATS).copy()
    image.set_alpha(round(255 * min(1.0, 2 - 2 * progress)))
    frame.shine(theme.dimmed(theme.GOLD, round(5 * (1 - progress)) / 10), 2 * _pixels(frame), spot)
    frame.stamp(image, spot)
