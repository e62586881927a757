"""What moves in each zone, drawn frame by frame on a square 100 wide.

All of it is faint and in the zone's own colour. Moths, sparks and routes are bright, and nothing here is.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.ui.level.ground.corridors.materials.top import glow
from game.ui.level.ground.svg_shapes import fill, line, oval, placed

Frame = Callable[[str, float], str]
"""From a colour and the share of the animation that has passed to SVG centred on (0, 0)."""


@dataclass(frozen=True)
class Mote:
    frame: Frame
    size_cells: float
    seconds: float  # of one animation
    frames: int


@dataclass(frozen=True)
class Drift:
    """Motes that cross the whole view."""

    mote: Mote
    count: int
    cells_per_second: tuple[float, float]  # right and down, for the quickest
    sway_cells: float = 0
    depth: float = 1  # the share of the maze's scrolling that they follow


@dataclass(frozen=True)
class Spring:
    """A mote that plays now and then on a thick block, or on a cell that has the zone's first prop."""

    mote: Mote
    rest_seconds: float
    rise_cells: float = 0


def _faded(svg: str, opacity: float) -> str:
    return f'<g opacity="{max(0.0, opacity):.2f}">{svg}</g>'


def _drip(colour: str, share: float) -> str:
    """A drop falls, and rings spread from where it lands."""
    if share < 0.2:
        drop = fill("M0-16Q5 0 0 2-5 0 0-16z", colour, 0.2 + 1.5 * share)
        return placed(drop, 0, -34 + 34 * (share / 0.2) ** 2)
    spread = (share - 0.2) / 0.8
    radii = [radius for lag in (0, 16) if (radius := 5 + 40 * spread**0.7 - lag) > 0]
    rings = "".join(oval(0, 0, radius, radius * 0.56) for radius in radii)
    return _faded(line(rings, colour, 3), 0.5 * (1 - spread))


def _steam(colour: str, share: float) -> str:
    billows = ((-14, 10), (15, 6), (-2, -14))
    size, opacity = 0.45 + 0.55 * share, 0.34 * math.sin(math.pi * share**0.6)
    return "".join(glow(complex(x, y) * size, 34 * size, colour, opacity) for x, y in billows)


def _pollen(colour: str, share: float) -> str:
    """A seed under its tuft."""
    tuft = line("M0 36V-4M0-4L-30-20M0-4L-14-36M0-4L14-36M0-4L30-20", colour, 6)
    return _faded(placed(tuft, degrees=30 * math.sin(math.tau * share)), 0.36)


def _leaf(colour: str, share: float) -> str:
    blade = fill("M-40 0Q-10-36 42 0-10 36-40 0z", colour, 0.28)
    return placed(blade, degrees=360 * share)


def _dust(colour: str, share: float) -> str:
    """A breath of it, which gathers and thins."""
    grains = "".join(
        oval(x, y, 2.2) for x, y in ((-30, 6), (-12, -16), (4, 14), (18, -6), (33, 12), (8, -30))
    )
    cloud = glow(0j, 48, colour, 0.13) + placed(fill(grains, colour, 0.3), degrees=50 * share)
    return _faded(cloud, math.sin(math.pi * share))


def _star(colour: str, share: float) -> str:
    twinkle = 0.7 + 0.3 * math.sin(math.tau * share)
    return _faded(glow(0j, 48, colour, 0.3) + fill(oval(0, 0, 13), colour, 0.5), twinkle)


def _falling_star(colour: str, share: float) -> str:
    streak = fill("M46-24L-40 20q-5 4 2 5z", colour, 0.4)
    return _faded(streak, 3 * math.sin(math.pi * share) - 2)


def _firefly(colour: str, share: float) -> str:
    x, y = 26 * math.sin(math.tau * share), 16 * math.sin(2 * math.tau * share)
    light = placed(glow(0j, 20, colour, 0.5) + fill(oval(0, 0, 4), colour), x, y)
    return _faded(light, math.sin(math.pi * share))


def _wisp(colour: str, share: float) -> str:
    sway = 12 * math.sin(math.tau * share)
    ribbon = fill(f"M0 42Q{-16 - sway:.0f} 6 {sway:.0f}-36Q{18 - sway:.0f} 6 0 42z", colour, 0.35)
    return _faded(glow(0j, 46, colour, 0.3) + ribbon, math.sin(math.pi * share))


def _glint(colour: str, share: float) -> str:
    """A sliver of light. A star would pass for a spark."""
    sliver = fill("M0-44Q7 0 0 44-7 0 0-44z", colour, 0.6) + glow(0j, 36, colour, 0.4)
    return placed(sliver, degrees=25, scale=math.sin(math.pi * share))


ON_BLOCKS: dict[str, tuple[Drift | Spring, ...]] = {
    "drips": (Spring(Mote(_drip, 0.66, 1.5, 24), rest_seconds=2.2),),
    "pollen": (Spring(Mote(_firefly, 0.9, 3.5, 40), rest_seconds=2.5, rise_cells=0.2),),
    "dust": (Spring(Mote(_wisp, 0.8, 3.5, 28), rest_seconds=4, rise_cells=0.3),),
    "steam": (Spring(Mote(_steam, 1, 2.4, 24), rest_seconds=3, rise_cells=0.3),),
    "stars": (Spring(Mote(_glint, 0.6, 1, 16), rest_seconds=3.5),),
}
"""Among corridors, where nothing but the game moves over the floor."""

AMBIENCES: dict[str, tuple[Drift | Spring, ...]] = {
    "drips": (Spring(Mote(_drip, 0.72, 1.5, 24), rest_seconds=1.3),),
    "pollen": (
        Drift(Mote(_pollen, 0.24, 3, 12), 10, (0.45, -0.12), sway_cells=0.25),
        Drift(Mote(_leaf, 0.26, 4, 24), 5, (0.3, 0.55), sway_cells=0.4),
    ),
    "dust": (Drift(Mote(_dust, 0.8, 7, 20), 6, (-0.16, 0.1), sway_cells=0.1),),
    "steam": (Spring(Mote(_steam, 0.9, 2, 20), rest_seconds=3.6, rise_cells=0.6),),
    "stars": (
        Drift(Mote(_star, 0.15, 2.6, 8), 22, (-0.22, 0.07), depth=0.45),
        Drift(Mote(_falling_star, 0.7, 5, 20), 1, (-2.6, 1.4), depth=0.45),
    ),
}
