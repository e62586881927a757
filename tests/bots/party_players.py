"""Plays Party's rounds with bots. Tune the game, never these."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache

from game.matches.match import Match
from game.maze.grid import Direction
from game.maze.search import breadth_first
from game.rules.events import TookLead
from game.rules.replay import Run
from game.rules.space import locate, nearest_cell
from game.rules.state import IDLE, Command
from tests.bots.descent_players import FAR, LATE_TICKS, MOVE_TICKS, PATIENCE_PARS


class Follower:
    """A Minotaur that takes the shortest route to the nearest flame it could catch.

    It is never late, never turns wrongly, and lunges at a flame two steps away.
    """

    def command(self, state):
        minotaur = state.hunters[0]
        here, away, _ = locate(minotaur.at)
        flames = [player for player in state.players if not player.is_out]
        flames = [flame for flame in flames if state.clock >= flame.safe_until] or flames
        if away or not flames:
            return IDLE
        found = (breadth_first(state.world.maze, nearest_cell(flame.runner.at), here) for flame in flames)
        nearest = min(found, key=lambda each: FAR if each.distance is None else each.distance)
        way = nearest.first_step(minotaur.heading)
        return Command((way,) if way else (), blaze=nearest.distance in (1, 2))


@dataclass
class Round:
    run: Run
    events: Counter  # by class
    leads: list  # (clock, seat), whenever another seat went ahead

    @property
    def points(self):
        return [player.score.points for player in self.run.state.players]


def play_round(level, bots, lives=None, most_ticks=20_000):
    played = Round(Run(level, lru_cache(32)(breadth_first), seats=len(bots), lives=lives), Counter(), [])
    run, leads = played.run, played.leads
    while not run.is_over and run.state.tick < most_ticks:
        for event in run.advance(*[bot.command(run.state) for bot in bots]):
            played.events[type(event)] += 1
            if type(event) is TookLead and (not leads or leads[-1][1] != event.seat):
                leads.append((run.state.clock, event.seat))
    return played


class SeatView(Match):
    """What `observe` would show if this seat's flame were the first. A partner's ember is the goal."""

    def __init__(self, run, seat):
        super().__init__(replace(run.level, party=None), lives=1)
        self.shared, self.seat = run, seat

    def observe(self):
        state = self.shared.state
        players = state.players[self.seat :] + state.players[: self.seat]
        self.run.state = self.run.previous = state._replace(players=players)
        seen = super().observe()
        embers = [list(nearest_cell(player.runner.at)) for player in players[1:] if player.is_out]
        if embers and seen["goals"] != [seen["exit"]]:
            seen["goals"] = embers
        return seen


def play_coop(level, bots, lives=3):
    """`descent_players.play` for partners, with the same delay and patience. Returns the last state."""
    run = Run(level, lru_cache(32)(breadth_first), seats=len(bots), lives=lives)
    views = [SeatView(run, seat) for seat in range(len(bots))]
    earlier = latest = views[0].observe()  # a bot reads only the hunters and the water from these
    while not run.is_over and run.state.tick < PATIENCE_PARS * level.par_ticks:
        choices = [
            (None, False) if player.is_out else bot.choose(view.observe(), earlier)
            for bot, view, player in zip(bots, views, run.state.players, strict=True)
        ]
        moves = [Command((Direction[way.upper()],) if way else (), blaze=blaze) for way, blaze in choices]
        earlier = latest
        for tick in range(1, MOVE_TICKS + 1):
            run.advance(*moves)
            moves = [move._replace(blaze=False) for move in moves]
            if tick == 2 * MOVE_TICKS - LATE_TICKS:
                latest = views[0].observe()
            if all(player.is_out for player in run.state.players):
                while not run.is_over and run.state.players[0].is_out:
                    run.advance(*[IDLE] * len(bots))
                earlier = latest = views[0].observe()
                break
    return run.state
