"""A released replay plays the same on every tick."""

import json
import zlib
from pathlib import Path

import pytest

from game.formats.replay_file import read_replay
from game.rules.scoring import stars

RELEASED = Path(__file__).parent
RUNS = sorted(RELEASED.rglob("*.ticks"))


def digest(level, state):
    """How the state is read may follow the code. What is read, and its order, may not."""
    (player,) = state.players
    runner = player.runner
    seen = [
        state.tick,
        state.clock,
        state.outcome.value,
        runner.at,
        int(runner.heading),
        runner.moving,
        [[hunter.at, int(hunter.heading), hunter.is_awake] for hunter in state.hunters],
        state.is_frozen(),
        state.world.maze.exits.hex(),
        sorted(cell for cell in level.loot if cell in state.loot),
        player.item.value if player.item else None,
        state.points,
        player.score.chain,
        player.score.in_peril,
        len(stars(level, state)),
    ]
    return f"{zlib.crc32(json.dumps(seen).encode()):08x}"


def digest_with_moths(level, state):
    """For version 2."""
    seen = [
        state.clock,
        state.outcome.value,
        [[each.runner.at, each.train.moths, each.blaze[:2], each.score.points] for each in state.players],
        [[hunter.at, hunter.activity.value] for hunter in state.hunters],
        state.world.maze.exits.hex(),
        sorted((cell, loot.value) for cell, loot in state.loot.items()),
        state.tally.needs,
        state.lives.left,
        len(stars(level, state)),
    ]
    return f"{zlib.crc32(json.dumps(seen).encode()):08x}"


def test_no_pinned_run_has_gone_missing():
    assert len(RUNS) == 27 + 3 + 3 + 1 + 3


@pytest.mark.parametrize("ticks", RUNS, ids=lambda path: path.stem)
def test_every_tick_is_as_released(ticks):
    replay = read_replay(ticks.with_suffix(".replay"))
    take = digest if ticks.is_relative_to(RELEASED / "v1") else digest_with_moths
    for state, released in zip(replay.states(), ticks.read_text().split(), strict=True):
        assert take(replay.level, state) == released, f"tick {state.tick}"
