"""What holds for any commands, in every mode."""

import random
from dataclasses import replace

import pytest

from game.campaigns.party.levels import RoundOptions, coop_level, hunt_level, scramble_level
from game.formats.replay_file import dump_replay, load_replay
from game.maze.grid import DIRECTIONS
from game.rules.events import Caught, Revived, Stole
from game.rules.loot import Loot
from game.rules.modes import PartyMode
from game.rules.replay import Replay
from game.rules.state import Command
from tests.support.seated import arena, lasting, seated

ROOM = """
    ###########
    #a mmm mm #
    # #m# #*# #
    #m*c 9 d*m#
    # #m# #m# #
    #X mm M mb#
    ###########
"""
SEEDS = range(4)


def room(mode):
    picture = ROOM.replace("d", " ") if mode is PartyMode.HUNT else ROOM
    return seated(picture, mode, lots=(2, 0, 3, 1), blaze_sparks=2, blaze_ticks=40, guard_ticks=20)


def mashed(level, seed, ticks=600):
    """All seats turn on the same ticks, which makes dead heats common."""
    dice = random.Random(seed)

    def commands():
        moves = [Command((dice.choice(DIRECTIONS),), blaze=dice.random() < 0.1) for _ in range(ticks // 24)]
        return tuple(move for move in moves for _ in range(24))

    return Replay(level, tuple(commands() for _ in level.party.starts), lives=None)


@pytest.mark.parametrize("mode", PartyMode)
def test_no_moth_is_lost_or_made(mode):
    level, kinds = room(mode), set()
    for seed in SEEDS:
        for run, happened in mashed(level, seed).play():
            following = sum(player.train.moths for player in run.state.players)
            is_whole = following + len(run.state.lying(Loot.MOTH)) == len(level.moths)
            assert is_whole or run.is_over, "only the exit takes moths for good"
            kinds.update(map(type, happened))
    assert {PartyMode.COOP: Revived, PartyMode.SCRAMBLE: Stole, PartyMode.HUNT: Caught}[mode] in kinds


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("mode", PartyMode)
def test_changing_seats_changes_nothing_but_the_seats(mode, seed):
    replay, order = mashed(room(mode), seed), random.Random(seed).choice([(3, 2, 1, 0), (1, 2, 3, 0)])

    def moved(by_seat):
        return tuple(by_seat[seat] for seat in order)

    party = replay.level.party
    minotaur = None if party.minotaur is None else order.index(party.minotaur)
    party = replace(party, starts=moved(party.starts), lots=moved(party.lots), minotaur=minotaur)
    other = replace(replay, level=replace(replay.level, party=party), seats=moved(replay.seats))
    for state, twin in zip(replay.states(), other.states(), strict=True):
        assert twin == state._replace(players=moved(state.players))


@pytest.mark.parametrize(
    "deal",
    [
        lambda: coop_level(replace(room(PartyMode.COOP), party=None), 3),
        lambda: lasting(
            scramble_level(arena(), 4, RoundOptions(teams=(0, 1, 1, 0), handicaps=(0, 15, 0, 0))), 300
        ),
        lambda: lasting(hunt_level(arena(), 3, 1), 300),
    ],
    ids=["coop", "scramble", "hunt"],
)
def test_a_round_read_back_from_its_file_plays_the_same(deal):
    replay = mashed(deal(), 1, 312)
    read = load_replay(dump_replay(replay))
    assert (read.level.party, read.final_state()) == (replay.level.party, replay.final_state())
