"""A party's flames, each in its seat's colour."""

from pygame import Surface

from game.maze.grid import Direction
from game.ui.level.actors import Mood, actor
from game.ui.level.party.looks import SEAT_FLAMES


def seat_flame(
    seat: int, pixels: int, heading: Direction | None, running: bool, mood: Mood, seconds: float
) -> Surface:
    look = SEAT_FLAMES[seat]
    return actor(look.sprite, pixels, heading, running, mood, seconds, look.marks)
