"""One frame of a level's picture: what all its parts are drawn from, and what they are drawn on."""

from pygame import Rect, Surface

from game.rules.replay import Run
from game.ui.draw.sprites import shine, stamp
from game.ui.draw.theme import Colour
from game.ui.level.camera import Camera, Spot, flame_spot, hunter_spots
from game.ui.level.looks.sizes import sizes_in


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
        self.flames = [flame_spot(run, blend, seat) for seat in range(len(run.state.players))]
        self.hunters = hunter_spots(run, blend)
        self.labels: list[Rect] = []  # where words stand so far, so that later ones keep clear

    def stamp(self, image: Surface, spot: Spot, blend: int = 0) -> None:
        stamp(self.surface, image, self.camera.to_screen(spot), blend)

    def shine(self, colour: Colour, radius: int, spot: Spot) -> None:
        shine(self.surface, colour, radius, self.camera.to_screen(spot))
