"""Short animations that play once at a spot: fire, steam, dust, and a hunter's fall."""

import math
from collections.abc import Callable

from pygame import Surface, transform

from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile
from game.ui.draw.theme import Colour, css
from game.ui.draw.timeline import Timeline
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.ground.svg_shapes import fill, oval, placed

FRAMES = 8
STEAM, DUST = (226, 238, 248), (176, 164, 148)

Pages = Callable[[int, int], Surface]
"""The picture for a size of cell and a frame."""


class Flipbooks(Timeline[tuple[Pages, Spot, float]]):
    def play(self, pages: Pages, spot: Spot, seconds: float) -> None:
        self.add((pages, spot, seconds), seconds)

    def draw(self, frame: Frame) -> None:
        for (pages, spot, seconds), age in self:
            frame.stamp(pages(frame.cell, int(FRAMES * age / seconds)), spot)


@cached
def cloud(colour: Colour, share: float, cell: int, frame: int) -> Surface:
    """Puffs that swell, part and thin as they rise. `share` is its width in cells."""
    age = frame / FRAMES
    puffs = "".join(
        fill(
            oval(
                50 + (10 + 18 * age) * math.cos(puff * 2.4),
                60 - 22 * age + (6 + 12 * age) * math.sin(puff * 2.4),
                9 + 7 * age + puff % 3 * 2,
            ),
            css(colour),
            0.5 * (1 - age),
        )
        for puff in range(7)
    )
    return render_tile(puffs, round(cell * share))


@cached
def fire(share: float, cell: int, frame: int) -> Surface:
    """A tongue that leaps up and dies down. `share` is its size in cells."""
    height, lean = (0.6, 1, 0.9, 1, 0.75, 0.6, 0.4, 0.2)[frame], (-7, 6)[frame % 2]
    tongue = f"M0 0C-30 0-26-30-14-44l6 12Q-8-56 {lean}-78Q12-52 18-40C30-22 26 0 0 0z"
    layers = (("#f0481c", 1), ("#ffa22a", 0.72), ("#fff0a8", 0.4))
    flames = "".join(placed(fill(tongue, colour), 50, 82, 0, size * height) for colour, size in layers)
    return render_tile(flames, round(cell * share))


@cached
def tumble(name: str, share: float, cell: int, frame: int) -> Surface:
    """A hunter spins away down a pit. `share` is its full size in cells."""
    left = 1 - frame / FRAMES
    image = transform.rotozoom(
        actor(name, round(cell * share), None, False, Mood.SCARED, 0), -50 * frame, 0.05 + 0.93 * left
    )
    image.set_alpha(round(90 + 165 * left))
    return image
