"""A real pack, challenge and line of text of version 1, which must open and play the same for ever."""

from pathlib import Path

import pytest

from game.formats.sharing.challenge_file import Contest
from game.rules.replay import Replay
from game.rules.state import Outcome
from game.sessions.my_levels.challenges import rival_of
from game.sessions.my_levels.receiving import read_file
from game.work import finish

FOLDER = Path(__file__).parent / "sharing-v1"


def test_the_pack():
    pack = finish(read_file(FOLDER / "two-levels.pack"))
    assert (pack.title, pack.levels[0].hint) == (
        "The Trials",
        "Neither loop has enough moths for the lantern.",
    )
    assert [(each.level.title, each.level.medal_ticks) for each in pack.levels] == [
        ("Two Loops", (1122, 1380, 1920)),
        ("Straight Through", (1350, 1650, 2280)),
    ]
    ends = [Replay.solo(each.level, each.proof).final_state() for each in pack.levels]
    assert [(end.outcome, end.clock, end.points) for end in ends] == [
        (Outcome.WON, 1044, 13_700),
        (Outcome.WON, 1254, 9_900),
    ]


@pytest.mark.parametrize("name", ["two-loops.challenge", "two-loops.txt"])
def test_the_challenge(name):
    rival = finish(rival_of(finish(read_file(FOLDER / name))))
    assert (rival.name, rival.contest, rival.is_assisted, rival.level.lives) == (
        "Ann",
        Contest.TIME,
        False,
        3,
    )
    assert (rival.recount.state.clock, rival.recount.state.points) == (1044, 13_700)
