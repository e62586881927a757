"""One try at a level: a run, with what a session needs to know of it."""

from dataclasses import replace

from game.rules.events import Event
from game.rules.level import Level
from game.rules.limits import MAX_STARTING_LIVES
from game.rules.replay import Replay, Run
from game.rules.state import Command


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

    def advance(self, *commands: Command) -> list[Event]:
        if not self.level.tuning.blaze_sparks:  # a recorded press would make the replay version 2
            commands = tuple(command._replace(blaze=False) for command in commands)
        return super().advance(*commands)

    def set_lives_left(self, left: int | None) -> None:
        """For endless lives, switched in mid-run. None is endless."""
        if self.outlasts_catches and not self.is_over:
            self.state = self.state._replace(lives=self.state.lives._replace(left=left))

    def replay(self) -> Replay:
        """Lives decide only when a run ends, so starting with those lost and those left plays the same."""
        left, lost = self.state.lives.left, self.state.lives.lost
        lives = None if left is None or left + lost > MAX_STARTING_LIVES else left + lost
        return replace(super().replay(), lives=lives)
