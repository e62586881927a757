"""Party levels for tests: drawn in a few lines of text, or a real arena cut short."""

import textwrap
from dataclasses import replace
from functools import cache

from game.campaigns.rush.arenas import ARENAS, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.rules.modes import Party, PartyMode
from game.rules.space import nearest_cell
from game.rules.tuning import Tuning
from game.work import finish
from tests.support.drawn import drawn

SEAT_MARKS = "abcd"


def seated(picture, mode=PartyMode.COOP, lots=None, speed=50, fields=None, **tuning):
    """As `drawn`, with a, b, c and d for the seats' starts. In a Hunt, the M is the last seat."""
    rows = textwrap.dedent(picture).strip("\n").split("\n")
    where = {mark: (row, col) for row, line in enumerate(rows) for col, mark in enumerate(line)}
    starts = [where[mark] for mark in SEAT_MARKS if mark in where]
    minotaur = len(starts) if mode is PartyMode.HUNT else None
    starts += [] if minotaur is None else [where["M"]]
    level = drawn(
        picture.replace("a", "S"), speed=speed, tuning=Tuning(rekindle_ticks=30, near_miss_points=0, **tuning)
    )
    party = Party(mode, tuple(starts), lots or tuple(range(len(starts))), minotaur)
    return replace(level, party=party, **(fields or {}))


def with_party(level, **fields):
    return replace(level, party=replace(level.party, **fields))


def trains(play):
    return [player.train.moths for player in play.state.players]


def scores(play):
    return [player.score.points for player in play.state.players]


def cells(play):
    return [nearest_cell(player.runner.at) for player in play.state.players]


@cache
def arena(number=0, seed=1):
    return finish(deal_arena(rush_origin(ARENAS[number], seed)))


def lasting(level, ticks):
    return replace(level, tuning=replace(level.tuning, rush_ticks=ticks))
