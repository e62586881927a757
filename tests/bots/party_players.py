"""Plays Party's rounds with bots. Tune the game, never these."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from game.computer.minotaur import should_lunge
from game.maze.flood import flood
from game.rules.events import TookLead
from game.rules.replay import Run
from game.rules.space import locate, nearest_cell
from game.rules.state import IDLE, Command


class Follower:
    """A Minotaur that takes the shortest route to the nearest flame it could catch.

    It is never late, never turns wrongly, and lunges when the computer's does.
    """

    def __init__(self, level, seat):
        self.level, self.seat = level, seat

    def command(self, state):
        minotaur = state.hunters[0]
        here, away, _ = locate(minotaur.at)
        flames = [player for player in state.players if not player.is_out]
        flames = [flame for flame in flames if state.clock >= flame.safe_until] or flames
        if away or not flames:
            return IDLE
        found = (flood(state.world.maze, nearest_cell(flame.runner.at), here) for flame in flames)
        way = min(found, key=lambda each: each.distance or 0).first_step(minotaur.heading)
        return Command((way,) if way else (), blaze=should_lunge(self.level, state, self.seat))


@dataclass
class Round:
    run: Run
    events: Counter  # by class
    leads: list  # (clock, seat), whenever another seat went ahead

    @property
    def points(self):
        return [player.score.points for player in self.run.state.players]


def play_round(level, bots, lives=None, most_ticks=20_000):
    played = Round(Run(level, lru_cache(32)(flood), seats=len(bots), lives=lives), Counter(), [])
    run, leads = played.run, played.leads
    while not run.is_over and run.state.tick < most_ticks:
        for event in run.advance(*[bot.command(run.state) for bot in bots]):
            played.events[type(event)] += 1
            if type(event) is TookLead and (not leads or leads[-1][1] != event.seat):
                leads.append((run.state.clock, event.seat))
    return played
