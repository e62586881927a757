"""What Party adds to a level: the mode, and where each seat starts. `party/` has the modes' rules."""

from dataclasses import dataclass
from enum import Enum

from game.maze.grid import Cell


class PartyMode(Enum):
    COOP = "coop"
    SCRAMBLE = "scramble"
    HUNT = "hunt"


@dataclass(frozen=True)
class Party:
    mode: PartyMode
    starts: tuple[Cell, ...]  # by seat
    lots: tuple[int, ...]  # by seat, drawn at the deal: on level scores, the lowest wins a dead heat
    minotaur: int | None = None  # in a Hunt, the seat that steers the one hunter
    is_calm: bool = False  # that hunter scatters trains, but catches nobody
