"""Turnstiles: a striped steel barrier that swings on a post."""

from pygame import Surface

from game.maze.grid import Cell
from game.rules.events import Turned
from game.rules.level import Level
from game.rules.world import World
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import cropped, render_tile
from game.ui.draw.theme import Theme, css, dimmed
from game.ui.level.frame import Frame
from game.ui.level.ground.light_and_dark.lights import Lights
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed

STEEL = (150, 188, 196)
ANGLES = 12  # pictures to a half turn, after which it looks the same
_QUARTER_TURN_TICKS = 9  # the flame reaches the paddle's line in six
_PLAZA_SCALE = 1.42  # among corridors, where its four cells look two and a half wide
_DARK = "#0a1014"
_REACH, _GIRTH = 86, 27  # of an arm, in hundredths of a cell


class Turnstiles:
    def __init__(self) -> None:
        self._swings: dict[Cell, tuple[int, int]] = {}  # when each last began, and its quarters clockwise

    def swing(self, turned: Turned, before: World, tick: int) -> None:
        """One that stands as it did before has been pushed right round."""
        quarters = 2 if turned.turnstile in before.turnstiles else 1
        self._swings[turned.turnstile.cell] = tick, quarters if turned.is_clockwise else -quarters

    def draw(self, frame: Frame, theme: Theme, lights: Lights) -> None:
        tick, turnstiles = (
            frame.state.tick + frame.blend,
            {each.cell: each for each in frame.state.world.turnstiles},
        )
        pixels = arm_pixels(frame.level, frame.cell)
        for row, col in frame.camera.in_view(turnstiles, margin=2):
            quarters, hub = float(turnstiles[row, col].is_upright), (row + 0.5, col + 0.5)
            if swing := self._swings.get((row, col)):
                began, turn = swing
                quarters -= turn * (1 - ease_out((tick - began + 1) / (abs(turn) * _QUARTER_TURN_TICKS)))
            image = arms(theme, pixels, round(quarters * ANGLES / 2) % ANGLES)
            if shown := lights.shade(image, hub):
                frame.stamp(shown, hub)


def arm_pixels(level: Level, cell_pixels: int) -> int:
    return round(cell_pixels * _PLAZA_SCALE) if level.has_corridors else cell_pixels


@cached
def arms(theme: Theme, pixels: int, angle: int) -> Surface:
    """Lit from above and casting a shadow, as a wall is, so that it is seen to stand in the way."""
    degrees, half = 180 * angle / ANGLES, _GIRTH / 2
    beam = box(-_REACH, -half, 2 * _REACH, _GIRTH, 4)
    stripes = "".join(f"M{x - 11} {half}l14-{_GIRTH}h8l-14 {_GIRTH}z" for x in (-73, -32, 32, 73))
    side = line(beam, _DARK, 6) + fill(beam, css(dimmed(STEEL, 0.4)))
    top = line(beam, _DARK, 4) + fill(beam, css(STEEL)) + fill(stripes, css(dimmed(STEEL, 0.3)))
    post = fill(oval(0, 0, 20), _DARK) + fill(oval(0, 0, 17), Paints(theme).wall(0.3))
    post += fill(oval(0, 0, 7), css(STEEL))
    svg = placed(side, 0, 9, degrees) + placed(top, degrees=degrees) + post
    return cropped(render_tile(placed(svg, 50, 50, 0, 0.5), 2 * pixels))
