"""Classic's levels, proofs, pars and file names never change."""

import hashlib
import json
from pathlib import Path

import pytest

from game.campaigns.catalogue import deal
from game.formats.level_file import fingerprint
from game.formats.printed_level import printed_fields
from game.formats.replay_file import dump_replay, load_replay
from game.storage.ghosts import ghost_name
from game.work import finish

PINNED = Path(__file__).parent / "v1" / "classic"
CATALOGUE = json.loads((PINNED / "catalogue.json").read_text())


def test_every_story_level_and_two_endless_ones_are_pinned_at_each_difficulty():
    numbers = (*range(1, 31), 50, 99)
    assert set(CATALOGUE) == {f"{name}-{n:02}" for name in ("easy", "normal", "hard") for n in numbers}


@pytest.mark.parametrize("name", CATALOGUE)
def test_the_level_and_its_proof_are_as_released(name):
    released = (PINNED / f"{name}.replay").read_bytes()
    replay = load_replay(released)
    origin = replay.level.origin
    dealt = finish(deal(origin))
    assert dealt.proof_replay() == replay
    assert load_replay(dump_replay(replay)) == replay
    printed = json.dumps(printed_fields(origin, dealt.level, len(dealt.proof)))
    assert CATALOGUE[name] == {
        "fingerprint": fingerprint(dealt.level),
        "ghost": ghost_name(origin, dealt.level, False),
        "score": replay.final_state().points,
        "printed": hashlib.sha256(printed.encode()).hexdigest()[:16],
    }
