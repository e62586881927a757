"""Every moth in a level: at rest, in a train, in the air, or flying into a lantern."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.maze.grid import Cell
from game.rules import events
from game.rules.loot import Loot
from game.rules.replay import Run
from game.ui.level.camera import Spot, spot_of
from game.ui.level.looks.flames import FlameLook
from game.ui.level.moths import in_flight
from game.ui.level.moths.delivery import Deliveries, Delivery, Landing
from game.ui.level.moths.sprites import Moth, Plumage, bearing_to
from game.ui.level.moths.train import Flier, TrainView, in_line
from game.ui.level.queries import good_train

_BREATHS_PER_SECOND = 0.35
_STIR_CELLS = 2.2  # this near the flame, a resting moth turns to it and stirs its wings
_STIRS_PER_SECOND = 2.5


class Moths:
    def __init__(self, run: Run, trains: Sequence[TrainView]) -> None:
        self.deliveries = Deliveries(run)
        self.trains = trains
        self._flights: dict[Cell, in_flight.Flight] = {}
        self._run, self._star_train = run, good_train(run.level)
        self.now = 0.0

    def react(self, happened: list[events.Event], lively: bool) -> None:
        """Call after every tick."""
        now = self.now
        for event in happened:
            match event:
                case events.Gathered(seat, Loot.MOTH, cell):
                    flight = self._flights.pop(cell, None)
                    self.trains[seat].join(flight.moth(now, lively).spot if flight else cell, now)
                case events.Scattered(_, _, lost):
                    for number, (start, cell) in enumerate(lost):
                        self._flights[cell] = in_flight.scattered(start, cell, number, now)
                case events.MothsArrived(cells):
                    for number, cell in enumerate(cells):
                        self._flights[cell] = in_flight.arriving(cell, number, now)
                case events.Swept(_, cells, True):
                    for number, cell in enumerate(cells):
                        self._flights.pop(cell, None)
                        if self._run.state.loot.get(cell) is Loot.MOTH:
                            self._flights[cell] = in_flight.arriving(cell, number, now)
                case events.Delivered():
                    self.deliveries.begin(event)
        for train in self.trains:
            train.look_out()

    def update(self, seconds: float) -> list[Landing]:
        self.now += seconds
        if under_way := self._flights.items():
            self._flights = {cell: each for cell, each in under_way if self.now < each.began + each.seconds}
        return self.deliveries.update(seconds)

    def resting(self, cells: Iterable[Cell], flames: list[Spot], lively: bool) -> list[Moth]:
        seconds, landed = self.now * lively, (cell for cell in cells if cell not in self._flights)
        if len(flames) == 1:
            return [_at_rest(cell, flames[0], seconds) for cell in landed]
        return [_at_rest(cell, min(flames, key=partial(math.dist, cell)), seconds) for cell in landed]

    def flying(
        self, lively: bool, is_uncovered: Callable[[Cell], bool], looks: Sequence[FlameLook]
    ) -> list[Moth]:
        """Those that are in no train. `looks` are by seat."""
        now, moths = self.now, []
        for delivery in self.deliveries.shown:
            look = looks[delivery.event.seat]
            moths += _being_delivered(delivery, 0 < self._star_train <= delivery.count, now * lively, look)
        seen = (each for each in self._flights.values() if not each.is_fresh or is_uncovered(each.cell))
        return moths + [flight.moth(now, lively) for flight in seen]


def _at_rest(cell: Cell, flame: Spot, seconds: float) -> Moth:
    if not seconds:
        return Moth(cell, Plumage.RESTING)
    own = (cell[0] * 5 + cell[1] * 3) % 7 / 7  # so that neighbours do not move as one
    nearness = 1 - math.dist(cell, flame) / _STIR_CELLS
    if nearness <= 0:
        return Moth(cell, Plumage.RESTING, 0, seconds * _BREATHS_PER_SECOND + own)
    lean = 0.6 * math.sin(bearing_to(cell, flame)) * min(1.0, 2 * nearness)
    return Moth(cell, Plumage.RESTING, lean, seconds * _STIRS_PER_SECOND + own)


def _being_delivered(delivery: Delivery, is_golden: bool, seconds: float, look: FlameLook) -> list[Moth]:
    """They keep to the flame's trail, turn gold as they near the lantern, and shrink into it."""
    chain: list[Spot] = [delivery.event.cell, *map(spot_of, delivery.event.moths)]
    advance, fliers = delivery.advance, list[Flier]()
    for number in range(delivery.landed, delivery.count):
        plumage = Plumage.GOLDEN if is_golden or number < 3 * advance else Plumage.CALM
        fliers.append((number + 1 - advance, -number, plumage))
    moths = zip(in_line(chain, fliers, seconds, look), fliers, strict=True)
    return [moth._replace(size=min(1.0, 0.4 + place)) for moth, (place, _, _) in moths]
