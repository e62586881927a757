"""Turnstiles: a hub with the flame's own sign, two paddles, and a worn track where they swing."""

from pygame import Surface

from game.maze.grid import Cell
from game.rules.events import Turned
from game.rules.level import Level
from game.rules.world import World
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import cropped, render_tile
from game.ui.draw.theme import Theme, css
from game.ui.level.frame import Frame
from game.ui.level.ground.light_and_dark.lights import Lights
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed

STEEL = (150, 188, 196)
ANGLES = 12  # pictures to a half turn, after which it looks the same
_QUARTER_TURN_TICKS = 9  # the flame reaches the paddle's line in six
_PLAZA_SCALE = 1.42  # among corridors, where its four cells look two and a half wide
_DARK = "#0a1014"
_SIGN_COLOUR = "#c8683c"
_FLAME_SIGN = "M0 11C-11 11-10 1-6-4l2 3Q-3-8 1-13Q4-6 7-2C11 4 8 11 0 11z"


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
                if shown is image:  # the track is too faint to show in the dark
                    frame.stamp(track(theme, pixels), hub)
                frame.stamp(shown, hub)


def arm_pixels(level: Level, cell_pixels: int) -> int:
    return round(cell_pixels * _PLAZA_SCALE) if level.has_corridors else cell_pixels


@cached
def arms(theme: Theme, pixels: int, angle: int) -> Surface:
    paints = Paints(theme)
    # Arrows point both ways across each paddle.
    arrows = "".join(fill(f"M{x - 7} -2l7-8 7 8zM{x - 7} 2l7 8 7-8z", _DARK) for x in (46, 68))
    paddle = (
        line("M0 0H40", _DARK, 17)
        + line("M0 0H40", paints.wall(0.75), 10)
        + line("M42 0H73", _DARK, 31)
        + line("M42 0H73", css(STEEL), 25)
        + arrows
    )
    both = "".join(placed(paddle, degrees=180 * (angle / ANGLES + half)) for half in (0, 1))
    hub = (
        fill(oval(0, 0, 22), _DARK)
        + line(oval(0, 0, 18), paints.wall(0.9), 4)
        + fill(_FLAME_SIGN, _SIGN_COLOUR)
    )
    return cropped(render_tile(placed(both + hub, 50, 50, 0, 0.5), 2 * pixels))


@cached
def track(theme: Theme, pixels: int) -> Surface:
    """Studs on the floor. They are dim and leave the ways through clear, so they do not pass for a wall."""
    colour = Paints(theme).wall(0.3 if theme.material != "plain" else -0.4)
    studs = "".join(
        placed(fill(box(42, -2.5, 4, 5), colour), 50, 50, quarter + degrees)
        for quarter in range(0, 360, 90)
        for degrees in (21, 33, 45, 57, 69)
    )
    return render_tile(studs, pixels * 9 // 10)
