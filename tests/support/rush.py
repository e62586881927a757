"""Rush for tests: rounds of a few seconds, played by the computer, and made-up records."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from game import clock_seed
from game.campaigns.rush import deal
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.replay import Replay
from game.sessions.rush import RushSession
from game.sessions.rush_arenas import RUSH
from game.storage.rush_runs import RushRun
from game.ui.navigation.destinations import Play
from game.work import finish
from tests.support.saves import begin

DAY = date(2027, 3, 14)
_deal_arena = deal.deal_arena


@lru_cache(32)
def arena(origin, ticks):
    level = finish(_deal_arena(origin))
    return replace(level, tuning=replace(level.tuning, rush_ticks=ticks))


def shorten(monkeypatch, ticks=900):
    def deal_short(origin):
        yield
        return arena(origin, ticks)

    monkeypatch.setattr(deal, "deal_arena", deal_short)


def set_day(monkeypatch, day):
    monkeypatch.setattr(clock_seed, "utc_today", lambda: day)


def rush(number=1, seed=7, **options):
    """For `Driver`."""
    return lambda app: Play(RushSession(app.profile, RUSH.origin(number, seed), **options))


def play_out(run, ticks_to_leave=0):
    bot = ComputerPlayer(run.level, strength=Strength.FIERCE)
    while not run.is_over and run.state.clock + ticks_to_leave < run.level.tuning.rush_ticks:
        run.advance(bot.command(run.state))


def finish_run(session):
    play_out(begin(session))
    return session.settle([])


def store(profile, score, origin=None, day=DAY, assisted=False, daily=False):
    """A run that scored a third of it in each minute."""
    origin = origin or RUSH.origin(1, 7)
    curve = tuple((1800 + 3600 * third, score * (third + 1) // 3) for third in range(3))
    run = RushRun(origin, assisted, day, score, 9, curve)
    if daily:
        profile.rush_days.add(run)
    else:
        profile.rush_runs.add(run, Replay.solo(arena(origin, 60), ()))
    return run
