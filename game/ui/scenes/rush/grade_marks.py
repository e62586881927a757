"""How Rush's screens show a run: its grade as a letter or a stamp, and the text to paste to a friend."""

from collections.abc import Sequence

from pygame import FRect, Surface, transform

from game.campaigns.rush.grades import Grade
from game.language import _
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import CENTRE, Canvas, Position
from game.ui.draw.sprites import render_tile
from game.ui.shell.app import App
from game.ui.widgets.menu import Entry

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
_MARGIN = 14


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


def copy_result(app: App, lines: Sequence[str]) -> Entry:
    return Entry(_("Copy result"), lambda: copy_lines(app, lines))


def copy_lines(app: App, lines: Sequence[str]) -> None:
    app.copy_text("\n".join(lines), _("Copied: your result, to paste to a friend"))


def draw_share_card(canvas: Canvas, box: FRect, lines: Sequence[str]) -> None:
    canvas.panel(box, theme.NIGHT, theme.RULE, 12)
    y = box.top + 24
    for line, colour in zip(lines, (theme.INK, theme.INK, theme.QUIET), strict=True):
        for part in canvas.lines(line, theme.TINY, box.width - 2 * _MARGIN):
            if y < box.bottom - 10:
                canvas.text(part, (box.left + _MARGIN, y), theme.TINY, colour)
            y += 21
