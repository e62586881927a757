"""The timing of a delivery. The rules pay for a train at once; the player sees and hears it counted out.

The moths land one by one, then each bonus pops, then the total lands, flies to the score and is added to it.
"""

from bisect import bisect
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from game.maze.grid import Cell
from game.rules import events
from game.rules.goals import is_lit
from game.rules.level import GoalKind
from game.rules.replay import Run

_MOTH_SECONDS = 0.1  # the pace of a train behind a running flame
_LONGEST_SECONDS = 1.4
_BEFORE_BONUS_SECONDS, _ADDING_SECONDS, _MULTIPLYING_SECONDS = 0.14, 0.24, 0.34
_TOTAL_SECONDS, _TOTAL_SECONDS_PER_HEAT = 0.45, 0.1
_FLIGHT_SECONDS, _ROLL_SECONDS = 0.3, 0.2
_TIMED_HASTE, _OVERTAKEN_HASTE = 1.5, 3  # against the clock, and once the same flame has delivered again
_HEAT_POINTS = (5_000, 25_000, 100_000, 500_000, 2_500_000)


def heat_of(points: float) -> int:
    """From 0 to 5. A train with no charms seldom passes 2."""
    return bisect(_HEAT_POINTS, points)


class Factors(NamedTuple):
    """In the end, `worth` × `multiplier` is what the delivery pays."""

    moths: int
    worth: float  # of those moths
    multiplier: int


@dataclass(eq=False)
class Delivery:
    event: events.Delivered
    needed: int  # by its lantern, before it; 0 at the exit, and in an arena
    lights_at: int  # the number of the moth that lights it, or 0
    moth_worth: float
    haste: float  # of all that follows the last moth's landing
    age: float = 0
    landed: int = 0

    def __post_init__(self) -> None:
        bonuses = self.event.bonuses
        lengths = [_MULTIPLYING_SECONDS if bonus.times > 1 else _ADDING_SECONDS for bonus in bonuses]
        # When each bonus pops, and last when the total lands.
        self.beats = list(accumulate(lengths, initial=self.seconds + _BEFORE_BONUS_SECONDS))
        self.heat = heat_of(self.event.points)
        self.leaves_at = self.beats[-1] + _TOTAL_SECONDS + _TOTAL_SECONDS_PER_HEAT * self.heat

    @property
    def count(self) -> int:
        return len(self.event.moths)

    @property
    def seconds(self) -> float:
        """Until the last moth lands."""
        return min(_LONGEST_SECONDS, self.count * _MOTH_SECONDS)

    @property
    def advance(self) -> float:
        """How many places the train has moved up. It sets off at its old pace, and a long one speeds up."""
        progress, unhurried = min(1.0, self.age / self.seconds), self.seconds / _MOTH_SECONDS
        return self.count if progress == 1 else unhurried * progress + (self.count - unhurried) * progress**2

    @property
    def beats_passed(self) -> int:
        return bisect(self.beats, self.age)

    @property
    def flown(self) -> float:
        """How far the total is on its way to the score: below 0 before it leaves, and 1 as it arrives."""
        return (self.age - self.leaves_at) / _FLIGHT_SECONDS

    @property
    def share_paid(self) -> float:
        """The score rolls up once the total has reached it."""
        return min(1.0, max(0.0, (self.flown - 1) * _FLIGHT_SECONDS / _ROLL_SECONDS))

    def factors(self, landed: int, bonuses: int) -> Factors:
        """Once so many moths have landed, and so many bonuses are counted."""
        moths, multiplier = landed, self.event.multiplier - self.count + landed
        for bonus in self.event.bonuses[:bonuses]:
            moths, multiplier = moths + bonus.moths, (multiplier + bonus.plus) * bonus.times
        return Factors(moths, moths * self.moth_worth, multiplier)


@dataclass(frozen=True)
class Landing:
    cell: Cell
    number: int  # from 1
    count: int
    lights_lantern: bool
    seat: int


class Beat(NamedTuple):
    """A bonus pops or, after the last of those, the total lands."""

    delivery: Delivery
    number: int  # from 0

    @property
    def is_total(self) -> bool:
        return self.number == len(self.delivery.event.bonuses)


class Deliveries:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.shown: list[Delivery] = []  # until the score has all of their points
        self.beats: list[Beat] = []  # of the latest update

    def begin(self, delivered: events.Delivered) -> None:
        level, player = self._run.level, self._run.state.players[delivered.seat]
        number = level.lantern_numbers.get(delivered.cell) if level.rules.lanterns_fill else None
        tally = self._run.previous.tally
        lights_at = needed = 0 if number is None else tally.needs[number]
        if number is not None and level.goal is GoalKind.VIGIL:
            lights_at = int(not is_lit(level, tally, number))
        for earlier in self.shown:
            if earlier.event.seat == delivered.seat:
                earlier.haste = _OVERTAKEN_HASTE
        haste = _TIMED_HASTE if level.rules.is_timed else 1
        self.shown.append(Delivery(delivered, needed, lights_at, player.stats.moth_points / 2, haste))

    def update(self, seconds: float) -> list[Landing]:
        landings, self.beats = [], []
        for delivery in self.shown:
            landed, beats = delivery.landed, delivery.beats_passed
            delivery.age += seconds * (delivery.haste if landed == delivery.count else 1)
            delivery.landed = int(delivery.advance)
            cell, seat = delivery.event.cell, delivery.event.seat
            for number in range(landed + 1, delivery.landed + 1):
                landings.append(Landing(cell, number, delivery.count, number == delivery.lights_at, seat))
            if delivery.event.points:
                self.beats += [Beat(delivery, number) for number in range(beats, delivery.beats_passed)]
        self.shown = [each for each in self.shown if each.share_paid < 1]
        return landings

    def points_to_come(self) -> list[int]:
        """By seat."""
        points = [0] * len(self._run.state.players)
        for delivery in self.shown:
            points[delivery.event.seat] += round(delivery.event.points * (1 - delivery.share_paid))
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
