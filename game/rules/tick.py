"""A tick under way: a working copy of the State, which each phase of `step` changes in turn."""

from game.rules.events import Event
from game.rules.level import Level
from game.rules.state import State, from_fields


def flames_in_turn(level: Level, state: State) -> tuple[int, ...]:
    """The seats with a flame, in the order that settles dead heats: the lowest score first, then by lot."""
    seats = range(len(state.players))
    lots = level.party.lots if level.party else seats
    flames = [seat for seat in seats if seat != level.minotaur_seat]
    return tuple(sorted(flames, key=lambda seat: (state.players[seat].score.points, lots[seat])))


class Tick:
    """Its fields are replaced, never changed in place, apart from its own three lists."""

    def __init__(self, level: Level, state: State) -> None:
        self.level, self.tuning = level, level.tuning
        (
            number,
            self.clock,
            players,
            hunters,
            self.world,
            self.loot,
            self.tally,
            self.lives,
            self.outcome,
            self.rush,
            self.queen,
            self.fight,
        ) = state
        self.number, self.players, self.hunters = number + 1, [*players], [*hunters]
        self.seats = (0,) if len(players) == 1 else flames_in_turn(level, state)
        self.is_breathing = False  # the hunters; their phase sets it
        self.events: list[Event] = []

    def is_safe(self, seat: int) -> bool:
        return self.clock < self.lives.safe_until or self.clock < self.players[seat].safe_until

    def count_twist(self) -> None:
        self.tally = self.tally._replace(twists_used=self.tally.twists_used + 1)

    def state(self) -> State:
        fields = (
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
            self.queen,
            self.fight,
        )
        return from_fields(State, fields)
