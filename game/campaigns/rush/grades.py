"""The grade that a score earns in an arena. docs/figures.md has the bots that the steps were set by."""

from enum import Enum

from game.campaigns.rush.arenas import Arena

_ROUNDED_TO_POINTS = 1000


class Grade(Enum):
    """Each value is the least that earns it, as a percentage of the arena's par."""

    E = 0
    D = 25
    C = 55
    B = 100
    A = 180
    S = 300


def points_for(grade: Grade, arena: Arena) -> int:
    return arena.par_points * grade.value // 100 // _ROUNDED_TO_POINTS * _ROUNDED_TO_POINTS


def grade_of(points: int, arena: Arena) -> Grade:
    return [grade for grade in Grade if points >= points_for(grade, arena)][-1]


def next_grade(points: int, arena: Arena) -> Grade | None:
    return next((grade for grade in Grade if points < points_for(grade, arena)), None)
