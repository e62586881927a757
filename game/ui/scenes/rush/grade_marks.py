"""How Rush's screens show a run: its grade, as a letter or a stamp."""

from pygame import Surface, transform

from game.campaigns.rush.grades import Grade
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import CENTRE, Canvas, Position
from game.ui.draw.sprites import render_tile

GRADE_COLOURS = {
    Grade.E: theme.FAINT,
    Grade.D: theme.QUIET,
    Grade.C: theme.ICE,
    Grade.B: theme.MINT,
    Grade.A: theme.EMBER,
    Grade.S: theme.GOLD,
}
_TILT_DEGREES = 11
_TEETH = 28


def draw_grade(canvas: Canvas, grade: Grade, at: Position, size: float) -> None:
    colour = GRADE_COLOURS[grade]
    canvas.panel(canvas.centred(size, size).move_to(center=at), theme.NIGHT, colour, size / 2)
    canvas.text(grade.name, at, size * 0.62, colour, CENTRE, bold=True)


@cached
def grade_stamp(grade: Grade, pixels: int) -> Surface:
    colour = theme.css(GRADE_COLOURS[grade])
    teeth = "".join(
        f'<circle cx="50" cy="6" r="4" transform="rotate({360 * tooth / _TEETH} 50 50)"/>'
        for tooth in range(_TEETH)
    )
    seal = render_tile(
        f'<g fill="{colour}">{teeth}<circle cx="50" cy="50" r="45"/></g>'
        f'<circle cx="50" cy="50" r="41" fill="{theme.css(theme.NIGHT)}"/>'
        f'<circle cx="50" cy="50" r="36.5" fill="{colour}" fill-opacity=".14" stroke="{colour}"/>',
        pixels,
    )
    letter = text.render_line(grade.name, pixels * 58 // 100, GRADE_COLOURS[grade], True)
    letter = transform.rotozoom(letter, _TILT_DEGREES, 1)
    seal.blit(letter, letter.get_rect(center=seal.get_rect().center))
    return seal
