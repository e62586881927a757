"""Party in level files, replays and traces."""

import json
from dataclasses import replace

import pytest

from game.campaigns.calm import calmed
from game.campaigns.party.levels import hunt_level
from game.errors import InputError
from game.formats.level_file import dump_level, load_level
from game.formats.replay_file import dump_replay, load_replay
from game.formats.trace import trace_line
from game.rules.replay import Replay
from game.rules.state import IDLE
from tests.support.drawn import Play
from tests.support.seated import arena


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"mode": "tag"}, '"mode" must be'),
        ({"mode": "coop"}, "played in an arena"),
        ({"mode": "scramble"}, "has a minotaur"),
        ({"starts": [[0, 0]] * 5}, "2 to 4 seats, not 5"),
        ({"starts": [[0, 0], [99, 0]]}, r"a seat's start at \(99, 0\) is off the map"),
        ({"lots": [1, 1]}, "numbers from 0 to 1"),
        ({"lots": ["a", 1]}, 'each of "lots"'),
        ({"minotaur": 2}, "from 0 to 1, not 2"),
        ({"minotaur": 1}, "on its seat's start"),
        ({"teams": [0, 0]}, "at least two teams"),
        ({"handicaps": [10]}, 'as many "handicaps", not 1'),
        ({"handicaps": [0, 100]}, "from 0 to 90"),
        ({"carried_points": [0, -1]}, "carried points must be"),
        ({"players": [{"colour": "jade"}] * 2}, "one colour"),
        ({"players": [{"colour": "jade"}, {"colour": "red"}]}, '"colour" must be'),
        ({"players": [{"colour": "jade"}, {"colour": "moss", "name": "a\nb"}]}, "printable"),
        ({"players": [{"colour": "jade"}, {"colour": "moss", "name": "a" * 11}]}, "at most 10"),
        ({"minotuar": 1}, "minotuar"),
    ],
)
def test_a_bad_party_is_refused_with_its_cause(change, cause):
    fields = json.loads(dump_level(hunt_level(arena(), 2, 0)))
    fields["party"] |= change
    with pytest.raises(InputError, match=cause):
        load_level(json.dumps(fields).encode())


def test_a_calm_hunt_stays_calm_in_a_file():
    level = calmed(hunt_level(arena(), 2, 0))
    assert load_level(dump_level(level)).party == replace(level.party, is_calm=True)


def test_a_replay_needs_commands_for_each_seat_of_its_party():
    with pytest.raises(InputError, match="for 3 seats, not 2"):
        load_replay(dump_replay(Replay(hunt_level(arena(), 3, 0), ((IDLE,), (IDLE,)))))


def test_a_trace_gives_the_minotaurs_seat_its_position_and_its_lunge():
    line = trace_line(Play(hunt_level(arena(), 2, 1), "", "70. 1L* 90L"), [])
    assert line["players"][1] == line["enemies"][0]
    assert (line["minotaur"], line["charge"][1], line["out"]) == (1, 0.5, [False, False])
    assert line["scores"] == [0, 0]
