"""The pieces that make a zone's thin walls and floor.

A cell is 100 wide. Light comes from the top, and from the left once a wall is stood upright.
"""

from dataclasses import dataclass

from game.ui.level.ground.svg_shapes import box, fill

WALL_LENGTH = 200
PROP_REACH = 36
BAND = 50  # the height of a wall's picture and the width of a post's, shadows and leaves included


@dataclass(frozen=True)
class Material:
    """Every piece is SVG. The solid part of a wall keeps within 13 of its line, so openings stay wide."""

    wall: str  # along y = 0 from x = 0 to WALL_LENGTH, where it repeats; posts fall at 50 and 150
    end: str  # the post where a wall stops, centred on (0, 0) as all that follow are
    joint: str  # the post where walls turn or meet
    ornament: str = ""  # stands in for some joints
    floors: tuple[str, str] = ("", "")  # whole cells, laid like a chessboard
    props: tuple[str, ...] = ()  # on some cells, within PROP_REACH; ambience comes from the first
    has_flat_rock: bool = False  # solid cells are the core's colour, instead of a heap of wall


def shadow(top: float = 10) -> str:
    """What a wall casts on the floor below it."""
    return fill(box(0, top, WALL_LENGTH, 9), "#000", 0.45)


def repeats(x: float, reach: float) -> list[float]:
    """Where to draw something at `x` on a wall, so that it carries over the seam."""
    return [at for at in (x - WALL_LENGTH, x, x + WALL_LENGTH) if -reach < at < WALL_LENGTH + reach]
