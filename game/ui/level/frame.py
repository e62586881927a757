"""One frame of a level's picture: what all its parts are drawn from, and what they are drawn on."""

import math

from pygame import Rect, Surface

from game.maze.grid import LEFT, RIGHT, Direction
from game.rules.events import BossMoved
from game.rules.replay import Run
from game.ui.draw.sprites import shine, stamp
from game.ui.draw.theme import Colour
from game.ui.level.camera import Camera, Spot, flame_spot, hunter_spots
from game.ui.level.sizes import Sizes, sizes_in

_OVERLAP_SHARE = 0.7  # of a body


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
        headings = [None if player.is_out else player.runner.heading for player in run.state.players]
        self.flames = side_by_side(flames, headings, self.sizes)
        self.hunters = hunter_spots(run, blend)
        self.labels: list[Rect] = []  # where words stand so far, so that later ones keep clear
        self.boss_moves: list[tuple[BossMoved, float]] = []  # on show, each with the share that has passed

    def stamp(self, image: Surface, spot: Spot, blend: int = 0) -> None:
        stamp(self.surface, image, self.camera.to_screen(spot), blend)

    def shine(self, colour: Colour, radius: int, spot: Spot) -> None:
        shine(self.surface, colour, radius, self.camera.to_screen(spot))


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
