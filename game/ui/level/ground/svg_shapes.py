"""The paints and the few SVG shapes that the ground and its twists are drawn with. A cell is 100 wide."""

from collections.abc import Iterable

from game.ui.draw.theme import BLACK, WHITE, Colour, Theme, css, mix


class Paints:
    """A theme's colours as ramps."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme

    def wall(self, light: float) -> str:
        """From black at -1, through the core at 0, to the edge at 1."""
        return self._ramp(self._theme.core, self._theme.edge, light)

    def floor(self, light: float) -> str:
        """From black at -1, through the ground at 0, to the brightest that a floor may be at 1."""
        return self._ramp(self._theme.ground, self._theme.litter, light)

    def top(self, light: float) -> str:
        """From black at -1, through a block's top at 0, to the edge at 1."""
        return self._ramp(self._theme.top, self._theme.edge, light)

    def accent(self, light: float) -> str:
        """From black at -1 to white at 1."""
        return self._ramp(self._theme.accent, WHITE, light)

    def ember(self) -> str:
        """The zone's glow, where it shows through the floor."""
        return css(mix(self._theme.ground, self._theme.glow, 0.7))

    @staticmethod
    def _ramp(middle: Colour, top: Colour, light: float) -> str:
        return css(mix(middle, top if light > 0 else BLACK, abs(light)))


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity}"/>'


def line(path: str, colour: str, width: float, cap: str = "round") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}"/>'


def placed(svg: str, x: float = 0, y: float = 0, degrees: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({degrees}) scale({scale})">{svg}</g>'


def box(left: float, top: float, width: float, height: float, corner: float = 0) -> str:
    """A path, as `oval` and `polygon` also are. `corner` cuts the corners off."""
    if not corner:
        return f"M{left} {top}h{width}v{height}h{-width}z"
    across, down, cut = width - 2 * corner, height - 2 * corner, corner
    return f"M{left + cut} {top}h{across}l{cut} {cut}v{down}l{-cut} {cut}h{-across}l{-cut} {-cut}v{-down}z"


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0z"


def polygon(points: Iterable[complex]) -> str:
    return "M" + "L".join(map(xy, points)) + "z"


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
