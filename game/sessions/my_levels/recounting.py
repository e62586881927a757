"""Plays a stranger's replay through the rules, to find what it really did, within a fixed effort."""

from bisect import bisect_right
from dataclasses import dataclass
from math import inf

from game.errors import InputError
from game.language import _
from game.prover.effort import Effort
from game.prover.simulation import Simulation
from game.rules.replay import Replay
from game.rules.state import Outcome, State
from game.work import Work

MOST_EFFORT = 30_000_000  # a Rush takes about 1,200,000


@dataclass(frozen=True)
class Recount:
    state: State  # the last
    curve: tuple[tuple[int, int], ...]  # the clock and the score, at each change of the score

    def score_at(self, clock: int) -> int:
        place = bisect_right(self.curve, (clock, inf))
        return self.curve[place - 1][1] if place else 0


def recount(replay: Replay) -> Work[Recount]:
    """Of a replay with one seat. It yields the share that is done, after every tick."""
    (commands,), effort = replay.seats, Effort(MOST_EFFORT)
    simulation, state, curve = Simulation(replay.level, effort), replay.begin().state, []
    effort.expect(len(commands) * simulation.tick_cost)
    for done, command in enumerate(commands):
        if effort.is_used_up:
            raise InputError(
                _("checking this run would take too long: its level is too large for its length")
            )
        if state.outcome is not Outcome.UNFINISHED:
            break
        before, state = state, simulation.step(state, command)
        if state.points != before.points:
            curve.append((state.clock, state.points))
        yield done / len(commands)
    return Recount(state, tuple(curve))
