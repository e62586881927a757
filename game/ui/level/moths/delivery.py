"""The timing of a delivery. The rules pay for a train at once; the player sees and hears it moth by moth."""

from dataclasses import dataclass

from game.maze.grid import Cell
from game.rules import events
from game.rules.goals import is_lit
from game.rules.level import GoalKind
from game.rules.player.trains import worth
from game.rules.replay import Run

_MOTH_SECONDS = 0.1  # the pace of a train behind a running flame
_LONGEST_SECONDS = 1.4
_TOTAL_SHOWN_SECONDS = 1.1


@dataclass
class Delivery:
    event: events.Delivered
    needed: int  # by its lantern, before it; 0 at the exit, and in an arena
    lights_at: int  # the number of the moth that lights it, or 0
    age: float = 0
    landed: int = 0

    @property
    def count(self) -> int:
        return len(self.event.moths)

    @property
    def seconds(self) -> float:
        return min(_LONGEST_SECONDS, self.count * _MOTH_SECONDS)

    @property
    def advance(self) -> float:
        """How many places the train has moved up. It sets off at its old pace, and a long one speeds up."""
        progress, unhurried = min(1.0, self.age / self.seconds), self.seconds / _MOTH_SECONDS
        return self.count if progress == 1 else unhurried * progress + (self.count - unhurried) * progress**2


@dataclass(frozen=True)
class Landing:
    cell: Cell
    number: int  # from 1
    count: int
    lights_lantern: bool
    seat: int


class Deliveries:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.shown: list[Delivery] = []  # those in progress, and those whose total still shows

    def begin(self, delivered: events.Delivered) -> None:
        level = self._run.level
        number = level.lantern_numbers.get(delivered.cell) if level.rules.lanterns_fill else None
        tally = self._run.previous.tally
        lights_at = needed = 0 if number is None else tally.needs[number]
        if number is not None and level.goal is GoalKind.VIGIL:
            lights_at = int(not is_lit(level, tally, number))
        self.shown.append(Delivery(delivered, needed, lights_at))

    def update(self, seconds: float) -> list[Landing]:
        landings = []
        for delivery in self.shown:
            delivery.age += seconds
            before, delivery.landed = delivery.landed, int(delivery.advance)
            cell, seat = delivery.event.cell, delivery.event.seat
            for number in range(before + 1, delivery.landed + 1):
                landings.append(Landing(cell, number, delivery.count, number == delivery.lights_at, seat))
        self.shown = [each for each in self.shown if each.age < each.seconds + _TOTAL_SHOWN_SECONDS]
        return landings

    def paid(self, delivery: Delivery) -> int:
        stats = self._run.state.players[delivery.event.seat].stats
        return delivery.event.points * worth(stats, delivery.landed) // max(1, worth(stats, delivery.count))

    def points_to_come(self) -> list[int]:
        """By seat."""
        points = [0] * len(self._run.state.players)
        for delivery in self.shown:
            points[delivery.event.seat] += delivery.event.points - self.paid(delivery)
        return points

    def needs(self) -> tuple[int, ...]:
        """What each lantern needs, not counting the moths that are still on their way in."""
        if not self._run.level.rules.lanterns_fill:
            return (0,) * len(self._run.level.lanterns)
        needs = list(self._run.state.tally.needs)
        for delivery in self.shown:
            if delivery.needed:
                to_come = max(0, min(delivery.needed, delivery.count) - delivery.landed)
                needs[self._run.level.lantern_numbers[delivery.event.cell]] += to_come
        return tuple(needs)
