"""A run's score over time, against the best run's and the grades."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from game.campaigns.rush.grades import Grade, next_grade, points_for
from game.language import _
from game.rules.space import TICKS_PER_SECOND
from game.storage.rush_runs import RushRun
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas, Position
from game.ui.draw.text import clock_text
from game.ui.draw.theme import Colour
from game.ui.scenes.rush.grade_marks import GRADE_COLOURS

_MINUTE_TICKS = 60 * TICKS_PER_SECOND
_HEADROOM = 1.06
_LABEL_HEIGHT = 15
_DASH, _DASH_PITCH = 5, 9
_AREA = theme.mix(theme.NIGHT, theme.EMBER, 0.2)
_GRID = theme.mix(theme.NIGHT, theme.RULE, 0.55)


def draw_graph(
    canvas: Canvas, box: FRect, run: RushRun, best: RushRun | None, ticks: int, shown: float
) -> None:
    """`shown` is the share of the run's time that has been drawn so far."""
    aim = next_grade(run.score, run.origin)
    top = _HEADROOM * max(run.score, best.score if best else 0, points_for(aim, run.origin) if aim else 0)
    plot = FRect(box.left + 18, box.top + 36, box.width - 54, box.height - 66)

    def place(clock: float, score: int) -> Position:
        return plot.left + plot.width * min(1, clock / ticks), plot.bottom - plot.height * score / top

    def steps(of: RushRun, until: int) -> list[Position]:
        changes = [(0, 0), *(step for step in of.curve if step[0] <= until), (until, of.score_at(until))]
        return [place(*step) for step in changes]

    canvas.panel(box, theme.NIGHT, theme.RULE, 12)
    mine = steps(run, round(ticks * shown))
    for (left, y), (right, _next_y) in pairwise(mine):
        _fill(canvas, _AREA, (left, y), (right, plot.bottom))
    for clock in range(0, ticks + 1, _MINUTE_TICKS):
        x = place(clock, 0)[0]
        _fill(canvas, _GRID, (x, plot.top), (x + 1, plot.bottom))
        canvas.text(
            clock_text(clock)[:-2], (x + 3, plot.bottom + 15), theme.TINY, theme.FAINT, CENTRE, max_width=60
        )
    _draw_grades(canvas, plot, [(grade, place(0, points_for(grade, run.origin))[1]) for grade in Grade])
    if best:
        _draw_dashed(canvas, steps(best, ticks), theme.ICE)
    _draw_solid(canvas, mine, theme.EMBER)
    canvas.sprite("flame", (mine[-1][0], mine[-1][1] - 6), 24)
    _draw_key(canvas, box, best is not None)


def _draw_grades(canvas: Canvas, plot: FRect, heights: Sequence[tuple[Grade, float]]) -> None:
    labelled_at = plot.bottom
    for grade, y in heights:
        if y >= plot.top:
            _fill(canvas, _GRID, (plot.left, y), (plot.right, y + 1))
            if labelled_at - y >= _LABEL_HEIGHT:
                canvas.text(
                    grade.name,
                    (plot.right + 22, y),
                    16,
                    GRADE_COLOURS[grade],
                    CENTRE,
                    bold=True,
                    max_width=30,
                )
                labelled_at = y


def _draw_key(canvas: Canvas, box: FRect, has_best: bool) -> None:
    x, y = box.left + 18, box.top + 18
    _draw_solid(canvas, [(x, y), (x + 22, y)], theme.EMBER)
    x += 50 + canvas.text(_("This run"), (x + 30, y), theme.TINY, theme.INK)
    if has_best:
        _draw_dashed(canvas, [(x, y), (x + 24, y)], theme.ICE)
        canvas.text(_("Your best before it"), (x + 32, y), theme.TINY, theme.QUIET)
    canvas.text(_("Score over time"), (box.right - 16, y), theme.TINY, theme.FAINT, RIGHT)


def _draw_solid(canvas: Canvas, corners: Sequence[Position], colour: Colour) -> None:
    """A score only steps upwards, so every stroke is level or upright."""
    for (left, low), (right, high) in pairwise(corners):
        _fill(canvas, colour, (left - 1.5, low - 1.5), (right + 1.5, low + 1.5))
        _fill(canvas, colour, (right - 1.5, high - 1.5), (right + 1.5, low + 1.5))


def _draw_dashed(canvas: Canvas, corners: Sequence[Position], colour: Colour) -> None:
    for (left, low), (right, high) in pairwise(corners):
        for x in range(round(left), round(right), _DASH_PITCH):
            _fill(canvas, colour, (x, low - 1), (min(right, x + _DASH), low + 1))
        for y in range(round(high), round(low), _DASH_PITCH):
            _fill(canvas, colour, (right - 1, y), (right + 1, min(low, y + _DASH)))


def _fill(canvas: Canvas, colour: Colour, corner: Position, opposite: Position) -> None:
    """Both corners are rounded, so that neighbouring boxes meet without a gap."""
    left, top, right, bottom = map(canvas.pixels, (*corner, *opposite))
    canvas.surface.fill(colour, (left, top, max(1, right - left), max(1, bottom - top)))
