"""A tick under way: a working copy of the State, which each phase of `step` changes in turn."""

from game.rules.events import Event
from game.rules.level import Level
from game.rules.state import State


class Tick:
    """Its fields are replaced, never changed in place, apart from its own three lists."""

    def __init__(self, level: Level, state: State) -> None:
        self.level, self.tuning = level, level.tuning
        self.number = state.tick + 1
        self.clock = state.clock
        self.players = list(state.players)
        self.hunters = list(state.hunters)
        self.world = state.world
        self.loot = state.loot
        self.tally = state.tally
        self.lives = state.lives
        self.outcome = state.outcome
        self.rush = state.rush
        self.events: list[Event] = []

    def count_twist(self) -> None:
        self.tally = self.tally._replace(twists_used=self.tally.twists_used + 1)

    def state(self) -> State:
        return State(
            self.number,
            self.clock,
            tuple(self.players),
            tuple(self.hunters),
            self.world,
            self.loot,
            self.tally,
            self.lives,
            self.outcome,
            self.rush,
        )
