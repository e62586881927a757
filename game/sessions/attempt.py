"""One try at a level: a run, with what a session needs to know of it."""

from dataclasses import replace
from functools import cached_property

from game.rules.events import Event
from game.rules.level import Level
from game.rules.limits import MAX_STARTING_LIVES
from game.rules.replay import Replay, Run
from game.rules.state import Command
from game.rules.step import step
from game.storage.rows import pack_level


class Attempt(Run):
    def __init__(self, level: Level, lives: int | None, seats: int = 1) -> None:
        super().__init__(level, seats=seats, lives=lives)
        self.is_assisted = False  # whether an assist was on at any moment

    @property
    def outlasts_catches(self) -> bool:
        return self.level.tuning.rekindle_ticks > 0

    @property
    def is_under_way(self) -> bool:
        return self.state.clock > 0 and not self.is_over

    @cached_property
    def packed_level(self) -> str:
        return pack_level(self.level)

    def advance(self, *commands: Command) -> list[Event]:
        """Until a flame moves, nothing happens and nothing is recorded, unless the level is timed.

        So waiting uses up none of a replay's hour, and a ghost sets off together with the player.
        """
        state = self.state
        if state.clock or self.level.rules.is_timed or step(self.level, state, commands)[0].clock:
            return super().advance(*commands)
        self.previous, self.state = state, state._replace(tick=state.tick + 1)  # for the idle poses
        return []

    def set_lives_left(self, left: int | None) -> None:
        """For endless lives, switched in mid-run. None is endless."""
        if self.outlasts_catches and not self.is_over:
            self.state = self.state._replace(lives=self.state.lives._replace(left=left))

    def replay(self) -> Replay:
        """Lives decide only when a run ends, so starting with those lost and those left plays the same."""
        left, lost = self.state.lives.left, self.state.lives.lost
        lives = None if left is None or left + lost > MAX_STARTING_LIVES else left + lost
        return replace(super().replay(), lives=lives)
