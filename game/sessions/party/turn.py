"""One turn of rivals at play, which notes what each did, and finding the moment that decided a round."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.events import Event, Stole
from game.rules.level import Level
from game.rules.modes import Team
from game.rules.party.standings import leading_team
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Command
from game.sessions.attempt import Attempt
from game.sessions.awards import Deeds, count_deeds
from game.sessions.results import Moment

_KEPT_EVERY_TICKS = TICKS_PER_SECOND // 2
_LEAD_IN_TICKS = 5 * TICKS_PER_SECOND // 2
_LONGEST_LEAD_IN_TICKS = 5 * TICKS_PER_SECOND  # to take in the theft that the score came from
_BEFORE_THEFT_TICKS = TICKS_PER_SECOND


class Gain(NamedTuple):
    tick: int
    seat: int
    points: int
    leaders_before: Team


class Turn(Attempt):
    def __init__(self, level: Level, seats: int) -> None:
        super().__init__(level, lives=None, seats=seats)
        self.deeds = [Deeds() for _ in range(seats)]
        self.gains: list[Gain] = []
        self._thefts: list[tuple[int, int]] = []  # the tick, and the thief's seat
        self._kept = [self.state]  # so that a moment need not be played up to from the start

    def advance(self, *commands: Command) -> list[Event]:
        happened = super().advance(*commands)
        state, before = self.state, self.previous
        count_deeds(self.deeds, self, happened)
        self._thefts += [(state.tick, event.seat) for event in happened if isinstance(event, Stole)]
        for seat, (now, was) in enumerate(zip(state.players, before.players, strict=True)):
            if points := now.score.points - was.score.points:
                self.gains.append(Gain(state.tick, seat, points, leading_team(self.level, before.players)))
        if state.tick == len(self._kept) * _KEPT_EVERY_TICKS:
            self._kept.append(state)
        return happened

    def moment_of(self, gain: Gain) -> Moment:
        thefts = (tick - _BEFORE_THEFT_TICKS for tick, seat in self._thefts if seat == gain.seat)
        near = (tick for tick in thefts if tick >= gain.tick - _LONGEST_LEAD_IN_TICKS)
        first_tick = max(0, min([gain.tick - _LEAD_IN_TICKS, *near]))
        start = self._kept[first_tick // _KEPT_EVERY_TICKS]
        return Moment(self.replay(), start, gain.tick, gain.seat, gain.points)


def deciding_moment(turns: Sequence[Turn], winners: Team) -> Moment | None:
    """The winners' largest score, from the one with which they took the lead for good."""
    theirs = [(turn, gain) for turn in turns for gain in turn.gains if gain.seat in winners]
    if not theirs:
        return None
    from_behind = [place for place, (_, gain) in enumerate(theirs) if gain.leaders_before != winners]
    turn, gain = max(theirs[max(from_behind, default=0) :], key=lambda each: each[1].points)
    return turn.moment_of(gain)
