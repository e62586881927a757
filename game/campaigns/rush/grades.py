"""The grade that a score earns in an arena. docs/figures.md has the bots that the steps were set by."""

from enum import Enum, auto

from game.campaigns.rush.arenas import arena_of
from game.rules.level import Origin

_EDITION_1_THOUSANDS = 25, 55, 100, 180, 300  # in every arena; its runs keep the grades that they earned


class Grade(Enum):
    E = auto()
    D = auto()
    C = auto()
    B = auto()
    A = auto()
    S = auto()


def points_for(grade: Grade, origin: Origin) -> int:
    """The least that earns it, in that arena and edition."""
    thousands = _EDITION_1_THOUSANDS if origin.edition == 1 else arena_of(origin).grade_thousands
    return 1000 * dict(zip(Grade, (0, *thousands), strict=True))[grade]


def grade_of(points: int, origin: Origin) -> Grade:
    return [grade for grade in Grade if points >= points_for(grade, origin)][-1]


def next_grade(points: int, origin: Origin) -> Grade | None:
    return next((grade for grade in Grade if points < points_for(grade, origin)), None)
