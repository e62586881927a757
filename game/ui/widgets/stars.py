"""The three stars of a level."""

from game.rules.scoring import Stars
from game.ui.draw.canvas import Canvas, Position

STAR_ORDER = (Stars.ESCAPE, Stars.PAR, Stars.CHALLENGE)


def draw_stars(canvas: Canvas, stars: Stars, middle: Position, size: float) -> None:
    for place, star in enumerate(STAR_ORDER, -1):
        canvas.sprite(
            "star" if star in stars else "star_empty", (middle[0] + place * size * 1.1, middle[1]), size
        )
