"""One frame of a level's picture: what all its parts are drawn from, and what they are drawn on."""

import cmath
import math
from itertools import combinations, compress

from pygame import Rect, Surface

from game.maze.grid import LEFT, RIGHT, Direction
from game.rules.events import BossMoved
from game.rules.replay import Run
from game.ui.draw.sprites import shine, stamp
from game.ui.draw.theme import Colour
from game.ui.level.camera import Camera, Spot, flame_spot, hunter_spots
from game.ui.level.sizes import Sizes, sizes_in

_OVERLAP_SHARE = 0.7  # of a body
_FLAMES_APART_SHARE = 0.8  # likewise
_NUDGES = (-2 - 1j, 2 + 1j, 1 - 2j, -1 + 2j)  # by seat; no two share a row or a column
_NUDGE_SHARE = 0.2  # of the overlap


class Frame:
    def __init__(
        self, surface: Surface, camera: Camera, run: Run, blend: float, now: float, lively: bool
    ) -> None:
        """`blend` is how far it lies between the last two ticks. It is not `lively` if motion is reduced."""
        self.surface, self.camera, self.cell = surface, camera, camera.cell
        self.run, self.level, self.state = run, run.level, run.state
        self.sizes = sizes_in(run.level)
        self.body = round(self.cell * self.sizes.actor)  # the pixels of a flame's or a hunter's sprite
        self.blend, self.now, self.lively = blend, now, lively
        self.seconds = now * lively  # for all that stands still when motion is reduced
        flames = [flame_spot(run, blend, seat) for seat in range(len(run.state.players))]
        is_seen = [not (player.is_out and run.level.rules.has_rivals) for player in run.state.players]
        self.flames = spread_out(flames, is_seen, self.sizes) if len(flames) > 1 else flames
        self.hunters = hunter_spots(run, blend)
        self.labels: list[Rect] = []  # where words stand so far, so that later ones keep clear
        self.boss_moves: list[tuple[BossMoved, float]] = []  # on show, each with the share that has passed

    def stamp(self, image: Surface, spot: Spot, blend: int = 0) -> None:
        stamp(self.surface, image, self.camera.to_screen(spot), blend)

    def shine(self, colour: Colour, radius: int, spot: Spot) -> None:
        shine(self.surface, colour, radius, self.camera.to_screen(spot))


def spread_out(flames: list[Spot], is_seen: list[bool], sizes: Sizes) -> list[Spot]:
    """Flames that overlap push each other apart, so that four on one cell can all be seen.

    Each is first nudged its own way, so that two that meet head on swing round each other.
    """
    clear, points = _FLAMES_APART_SHARE * sizes.actor, [complex(*spot) for spot in flames]
    pairs = list(combinations(compress(range(len(flames)), is_seen), 2))
    overlaps = [0.0] * len(flames)
    for pair in pairs:
        for seat in pair:
            overlaps[seat] = max(overlaps[seat], clear - math.dist(flames[pair[0]], flames[pair[1]]))
    if not any(overlaps):
        return flames
    points = [
        point + nudge * overlap * _NUDGE_SHARE
        for point, nudge, overlap in zip(points, _NUDGES, overlaps, strict=False)
    ]
    for one, other in pairs * 3:
        if abs(between := points[other] - points[one]) < clear:
            push = cmath.rect((clear - abs(between)) / 2, cmath.phase(between))
            points[one], points[other] = points[one] - push, points[other] + push
    return [(point.real, point.imag) for point in points]


def side_by_side(spots: list[Spot], headings: list[Direction | None], sizes: Sizes) -> list[Spot]:
    """A later actor steps aside while it passes an earlier one. One with no heading takes no part."""
    shown, earlier, clear = [], list[Spot](), _OVERLAP_SHARE * sizes.actor
    for index, ((row, col), heading) in enumerate(zip(spots, headings, strict=True)):
        nearest = min((math.dist((row, col), other) for other in earlier), default=clear)
        aside = max(0, clear - nearest) * (0.6 if index % 2 else -0.6) * bool(heading)
        shown.append((row - aside, col) if heading in (LEFT, RIGHT) else (row, col - aside))
        if heading:
            earlier.append((row, col))
    return shown
