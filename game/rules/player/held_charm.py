"""A charm as its hooks see it: on one flame, in the tick under way."""

from collections.abc import Iterable

from game.rules.charm import Charm
from game.rules.events import CharmFired
from game.rules.space import Point
from game.rules.state import Player
from game.rules.tick import Tick


class Held:
    def __init__(self, tick: Tick, seat: int, slot: int, charm: Charm) -> None:
        self.tick, self.seat, self._slot, self.charm, self.power = tick, seat, slot, charm, charm.power

    @property
    def player(self) -> Player:
        return self.tick.players[self.seat]

    @player.setter
    def player(self, player: Player) -> None:
        self.tick.players[self.seat] = player

    @property
    def counter(self) -> int:
        """The charm's own memory, which is 0 as a level opens."""
        return self.player.counters[self._slot]

    @counter.setter
    def counter(self, value: int) -> None:
        counters = self.player.counters
        self.player = self.player._replace(
            counters=(*counters[: self._slot], value, *counters[self._slot + 1 :])
        )

    def fire(
        self,
        at: Point | None = None,
        *,
        reach_cells: int = 0,
        targets: Iterable[Point] = (),
        moths: Iterable[Point] = (),
        points: int = 0,
    ) -> None:
        """Says that the charm has acted: by default, at the flame."""
        at = at or self.player.runner.at
        self.tick.events.append(
            CharmFired(self.seat, self.charm.name, at, reach_cells, tuple(targets), tuple(moths), points)
        )


def held_charms(tick: Tick, seat: int) -> list[Held]:
    return [Held(tick, seat, slot, charm) for slot, charm in enumerate(tick.level.build_of(seat))]
