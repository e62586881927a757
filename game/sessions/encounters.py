"""Counts what passes between the player and each foe, for the bestiary."""

from collections import defaultdict

from game.rules import events
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.sessions.attempt import Attempt
from game.storage.encounters import Encounters, Record


def foe_name(level: Level, kind: HunterKind) -> str:
    """As it is stored, here and among the things met."""
    return level.boss.name if level.boss and kind.is_boss else kind.value


class EncounterLog:
    """It sees only the ticks that are played live. So an attempt that Continue plays again counts once."""

    def __init__(self, stored: Encounters) -> None:
        self._stored, self._unsaved = stored, defaultdict[str, Record](Record)

    def count(self, run: Attempt, happened: list[events.Event]) -> None:
        def record_of(hunter: int) -> Record:
            return self._unsaved[foe_name(run.level, run.state.hunter(hunter).kind)]

        for event in happened:
            match event:
                case events.Caught(_, int(hunter)):
                    record_of(hunter).catches += 1
                case events.Burned(_, hunter):
                    record_of(hunter).burns += 1
                case events.Dazed(seat, hunter) if run.state.players[seat].dash_ticks_left:
                    record_of(hunter).dashes += 1
                case events.BossFell() if run.level.boss:
                    record = self._unsaved[run.level.boss.name]
                    record.wins += 1
                    if run.is_assisted:
                        record.assisted_ticks = run.state.clock
                    else:
                        record.best_ticks = run.state.clock

    def save(self) -> None:
        while self._unsaved:
            self._stored.add(*self._unsaved.popitem())
