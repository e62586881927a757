"""What the picture, the sound and the advice ask of a boss. Each has a subclass, and `kinds.py` lists them.

Its name, sprite, size and colour are in `looks/bosses.py`, since the menus show those too.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from game.language import _
from game.maze.grid import Cell
from game.rules.level import Level
from game.rules.state import Hunter, State
from game.rules.world import Hazard
from game.ui.level.frame import Frame
from game.ui.sound.effects import Effect
from game.work import Work


@dataclass(frozen=True)
class Move:
    """How one sort of `BossMoved` is shown, heard and felt."""

    sound: Effect | Callable[[State], Effect] | None = None
    rumble: tuple[float, int] | None = None  # strength, and milliseconds
    shake_seconds: float = 0
    # Is given the event's cells, and the share of `seconds` that has passed. It draws over the boss.
    draw: Callable[[Frame, tuple[Cell, ...], float], None] | None = None
    seconds: float = 0.5


def move_share(frame: Frame, name: str, cell: Cell | None = None) -> float:
    """How much has passed of the latest such move, on the cell if one is given. With none, it is 1."""
    named = (each for each in frame.boss_moves if each[0].move == name)
    return min((share for event, share in named if cell is None or cell in event.cells), default=1)


class FightLook(ABC):
    """It keeps no state. All that it draws shows in the dark too."""

    aim: ClassVar[str]  # one sentence, for the entrance card and the pause screen
    prompts: ClassVar[tuple[str, ...]]  # by phase
    moves: ClassVar[Mapping[str, Move]] = {}  # by name; any other move is silent and unseen

    @abstractmethod
    def draw_body(self, frame: Frame, boss: Hunter) -> None:
        """Under the other hunters and the flames, so that its bulk hides none of them."""

    def draw_floor(self, frame: Frame, boss: Hunter) -> None:  # noqa: B027
        """What stands in its arena. It goes under the hazards, the loot and the moths."""

    def draw_hazard(self, frame: Frame, hazard: Hazard) -> None:  # noqa: B027
        """Its kind's own art, over the red that every hazard has."""

    def preload(self, level: Level, cell: int) -> Work[None]:
        """Renders its large pictures in spare time."""
        yield from ()

    def aim_in(self, level: Level) -> str:
        return _(self.aim)

    def prompt(self, level: Level, state: State) -> str:
        wounds = state.tally.wounds
        return _(self.prompts[wounds]) if wounds < len(self.prompts) else ""
