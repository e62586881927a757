"""Every moth in a level: at rest, in a train, in the air, or flying into a lantern."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.maze.grid import Cell
from game.rules import events
from game.rules.loot import Loot
from game.rules.replay import Run
from game.ui.level.camera import Spot, spot_of
from game.ui.level.frame import Frame
from game.ui.level.looks.flames import FlameLook
from game.ui.level.moths import in_flight
from game.ui.level.moths.delivery import Deliveries, Delivery, Landing
from game.ui.level.moths.sprites import Moth, Plumage, bearing_to, draw_moths
from game.ui.level.moths.train_motion import Flier, TrainView, in_line

_BREATHS_PER_SECOND = 0.35
_STIR_CELLS = 2.2  # this near the flame, a resting moth turns to it and stirs its wings
_STIRS_PER_SECOND = 2.5


class Moths:
    def __init__(self, run: Run, trains: Sequence[TrainView]) -> None:
        self.deliveries = Deliveries(run)
        self.trains = trains
        self._flights: dict[Cell, in_flight.Flight] = {}
        self._run, self.now = run, 0.0

    def react(self, happened: list[events.Event], lively: bool) -> None:
        """Call after every tick."""
        now = self.now
        for event in happened:
            match event:
                case events.Gathered(seat, Loot.MOTH, cell):
                    flight = self._flights.pop(cell, None)
                    self.trains[seat].join(flight.moth(now, lively).spot if flight else cell)
                case events.Stole(seat, _, stolen):
                    for point in stolen:
                        self.trains[seat].join(spot_of(point))
                case events.CharmFired(seat, moths=hatched):
                    for point in hatched:
                        self.trains[seat].join(spot_of(point))
                case events.Scattered(_, _, lost):
                    for number, (start, cell) in enumerate(lost):
                        self._flights[cell] = in_flight.scattered(start, cell, number, now)
                case events.Dashed(_, spent):
                    for number, (start, cell) in enumerate(spent):
                        self._flights[cell] = in_flight.spent(start, cell, number, now)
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
        self._flights = {
            cell: each for cell, each in self._flights.items() if self.now < each.began + each.seconds
        }
        for train in self.trains:
            train.joining.update(seconds)
        return self.deliveries.update(seconds)

    def resting(self, frame: Frame, cells: Iterable[Cell]) -> list[Moth]:
        landed = (cell for cell in cells if cell not in self._flights)
        return [
            _at_rest(cell, min(frame.flames, key=partial(math.dist, cell)), frame.seconds) for cell in landed
        ]

    def draw_flying(
        self, frame: Frame, is_uncovered: Callable[[Cell], bool], looks: Sequence[FlameLook]
    ) -> None:
        """All but those at rest. `looks` are by seat."""
        moths = []
        for delivery in self.deliveries.shown:
            moths += _being_delivered(delivery, frame.seconds, looks[delivery.event.seat])
        seen = (each for each in self._flights.values() if not each.is_fresh or is_uncovered(each.cell))
        moths += [each.moth(self.now, frame.lively) for each in seen]
        draw_moths(frame.surface, frame.camera, moths, frame.sizes.loot)
        for train, look in zip(self.trains, looks, strict=True):
            train.draw(frame, look)


def _at_rest(cell: Cell, flame: Spot, seconds: float) -> Moth:
    if not seconds:
        return Moth(cell, Plumage.RESTING)
    own = (cell[0] * 5 + cell[1] * 3) % 7 / 7  # so that neighbours do not move as one
    nearness = 1 - math.dist(cell, flame) / _STIR_CELLS
    if nearness <= 0:
        return Moth(cell, Plumage.RESTING, 0, seconds * _BREATHS_PER_SECOND + own)
    lean = 0.6 * math.sin(bearing_to(cell, flame)) * min(1.0, 2 * nearness)
    return Moth(cell, Plumage.RESTING, lean, seconds * _STIRS_PER_SECOND + own)


def _being_delivered(delivery: Delivery, seconds: float, look: FlameLook) -> list[Moth]:
    """They keep to the flame's trail, grow warm as they near the lantern, and shrink into it."""
    chain: list[Spot] = [delivery.event.cell, *map(spot_of, delivery.event.moths)]
    advance, fliers = delivery.advance, list[Flier]()
    for number in range(delivery.landed, delivery.count):
        plumage = Plumage.WARM if number < 3 * advance else Plumage.CALM
        fliers.append((number + 1 - advance, -number, plumage))
    moths = zip(in_line(chain, fliers, seconds, look), fliers, strict=True)
    return [moth._replace(size=min(1.0, 0.4 + place)) for moth, (place, _, _) in moths]
