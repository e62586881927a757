"""How much to make of each firing of a charm. The picture and the sound both ask, so that they agree."""

from typing import NamedTuple

from game.rules.charm import Charm
from game.rules.events import CharmFired, Event
from game.rules.replay import Run
from game.rules.space import TICKS_PER_SECOND

_QUIET_TICKS = 4 * TICKS_PER_SECOND  # a charm that fires again within this is small and soft
_GAP_TICKS = TICKS_PER_SECOND // 2  # and within this of its last icon, it has neither icon nor sound


class Firing(NamedTuple):
    event: CharmFired
    charm: Charm
    is_first: bool  # in this level
    is_quiet: bool
    is_announced: bool  # by its icon and its sound


class Firings:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._announced_at: dict[tuple[int, str], int] = {}  # by seat and name

    def among(self, happened: list[Event]) -> list[Firing]:
        """Call once after every tick. A delivery's bonuses are left to the tally."""
        return [self._note(each) for each in happened if isinstance(each, CharmFired) and not each.is_counted]

    def _note(self, event: CharmFired) -> Firing:
        charm = next(each for each in self._run.level.build_of(event.seat) if each.name == event.charm)
        key, now = (event.seat, event.charm), self._run.state.tick
        is_first = key not in self._announced_at
        since = _QUIET_TICKS if is_first or event.points else now - self._announced_at[key]
        if since >= _GAP_TICKS:
            self._announced_at[key] = now
        return Firing(event, charm, is_first, since < _QUIET_TICKS, since >= _GAP_TICKS)
