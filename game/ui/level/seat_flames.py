"""A party's flames, each in its seat's colour."""

from pygame import Surface

from game.ui.level.party.looks import SEAT_FLAMES
from game.maze.grid import Direction
from game.ui.draw.seat_looks import SEAT_LOOKS
from game.ui.draw.theme import css
from game.ui.level.actors import Mood, actor


def seat_flame(
    seat: int, pixels: int, heading: Direction | None, running: bool, mood: Mood, seconds: float
) -> Surface:
    look = SEAT_FLAMES[seat]
    return actor(look.sprite, pixels, heading, running, mood, seconds, look.marks)
