"""What the shared rules ask of a boss. `bosses/` has one subclass for each, and `bosses/kinds.py` lists them.

An instance is part of a `Level`: its fields say where things stand in its arena, and go into a level file.
What changes during the fight is a named tuple of the boss's own, in `State.fight`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from game.errors import InputError
from game.maze.grid import Cell

if TYPE_CHECKING:  # a Level holds a Boss, so these would be circles
    from game.rules.hunters.tactics import Pursuit, Tactic
    from game.rules.level import Level
    from game.rules.state import Hunter, Player, State
    from game.rules.tick import Tick

PHASES = 3  # each ends with a wound
Button = Literal["blaze", "dash"]


@dataclass(frozen=True)
class Boss(ABC):
    name: ClassVar[str]  # in files and JSON
    needs_lanterns: ClassVar[bool] = False  # whether every unlit one is a goal, whatever `targets` says now
    pack_joins_after: ClassVar[int] = 0  # wounds; until then the level's other hunters are not in the maze
    is_rooted: ClassVar[bool] = False  # it never moves, so it may stand on solid ground
    spares_blaze: ClassVar[bool] = False  # a blaze that is spent on the pack is not missed
    risks_train: ClassVar[bool] = False  # it is fought so close that a flame cannot keep its whole train safe

    @abstractmethod
    def begin(self, level: Level) -> Any:
        """`State.fight` at the start."""

    def check(self, level: Level) -> None:  # noqa: B027 (most have nothing of their own to check)
        """Raises InputError if this fight cannot be played in that level."""

    def require(self, is_met: bool, need: str, **figures: int) -> None:
        """For `check`. The workshop shows `need` to a maker, so it is in plain words."""
        if not is_met:
            raise InputError(need.format(**figures))

    def own_light_cells(self, level: Level, wounds: int) -> int:
        """How far a flame with no train lights a dark arena."""
        return level.light_cells

    def on_lantern(self, tick: Tick, seat: int, number: int) -> bool:
        """A train is at an unlit lantern. Returns True if the fight has its own rule, and has applied it."""
        return False

    # The hunter's part, as in `hunters.kinds.Behaviour`. `place` is the boss's among the hunters.

    @abstractmethod
    def on_tick(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
        """The shared rules then move it by `tactic_now`, if it is hunting."""

    @abstractmethod
    def tactic_now(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Tactic:
        """What it searches for on this tick. Unlike other hunters, it never falls back for a breath."""

    @abstractmethod
    def on_touch(self, tick: Tick, seat: int, place: int) -> None: ...

    @abstractmethod
    def on_dash(self, tick: Tick, seat: int, place: int) -> None: ...

    @abstractmethod
    def on_burn(self, tick: Tick, seat: int, place: int) -> None: ...

    def breaks_trains(self, tick: Tick) -> bool:
        """Whether it scatters one that it runs into, as any hunter does."""
        return True

    def on_tick_end(self, tick: Tick) -> None:  # noqa: B027
        """`tick.events` now has all that the flames did: a delivery, a dash, a catch."""

    # What a player should do now. The prompts, the prover, the computer players and the API all ask here.

    @abstractmethod
    def targets(self, level: Level, state: State, player: Player) -> list[Cell]:
        """The cells that would advance the fight. Never empty."""

    def button(self, level: Level, state: State, player: Player) -> Button | None:
        """The one that would advance the fight if it were pressed now, on the way to a target."""
        return None

    def is_quarry(self, level: Level, state: State, player: Player) -> bool:
        """Whether to run straight at it, because `button` will be due before it can catch the flame."""
        return False

    def avoided(self, level: Level, state: State, player: Player) -> list[Cell]:
        """Cells that would set the fight back."""
        return []

    def headway(self, state: State) -> int:
        """Changes as a phase is being won, so that the prover does not think itself stuck."""
        return 0

    def seen(self, level: Level, state: State) -> dict[str, Any]:
        """What a bot is shown of this fight, made of what JSON holds."""
        return {}
