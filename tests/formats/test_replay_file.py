import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import InputError
from game.formats.level_file import dump_level, load_level
from game.formats.replay_file import VERSION, dump_replay, load_replay, parse_commands, read_replay
from game.rules.loot import Loot
from game.rules.replay import Replay
from game.rules.state import Outcome
from tests.rules.test_properties import commands, levels
from tests.support.broken import broken

RELEASED = Path(__file__).parents[1] / "released" / "v1"
SAMPLE = (RELEASED / "items.replay").read_bytes()


@settings(max_examples=40)
@given(levels(), st.lists(commands, max_size=30))
def test_levels_and_replays_read_back_whole(level, run):
    assert load_level(dump_level(level)) == level
    assert load_replay(dump_replay(Replay.solo(level, tuple(run)))) == Replay.solo(level, tuple(run))


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("items.replay", (Outcome.WON, 231, 2180, [(2400, 2400), (2400, 1200), (1200, 7200), (2400, 0)])),
        ("level-20.replay", (Outcome.WON, 1980, 4195, [(4758, 18000), (9634, 16800), (10800, 11970)])),
        (
            "level-26.replay",
            (Outcome.WON, 2052, 4725, [(5160, 19200), (3504, 21600), (7200, 19987), (7995, 21600)]),
        ),
    ],
)
def test_replays_of_version_1_still_end_the_same_way(name, ending):
    state = read_replay(RELEASED / name).final_state()
    assert (state.outcome, state.tick, state.points, [hunter.at for hunter in state.hunters]) == ending


def test_a_level_file_of_version_1_opens_whole():
    level = load_level((RELEASED / "sample.level").read_bytes())
    assert (level.maze.width, level.maze.height, level.start, level.exit) == (8, 3, (0, 0), (2, 7))
    assert (set(level.loot.values()), len(level.hunters), len(level.doors), level.light_cells) == (
        set(Loot) - {Loot.MOTH},
        4,
        1,
        4,
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_replay_saved_by_notepad_reads_the_same(encoding):
    assert load_replay(SAMPLE.decode().replace("\n", "\r\n").encode(encoding)) == load_replay(SAMPLE)


def changed(path, value):
    root = holder = json.loads(SAMPLE)
    *parents, last = path.split(".")
    for name in parents:
        holder = holder[name]
    holder[last] = value
    return json.dumps(root).encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (SAMPLE[:300], "line"),
        (b"[" * 100_000, "too deep"),
        (changed("format", "labyrun-level"), "not a Labyrun replay"),
        (changed("version", VERSION + 1), "newer Labyrun"),
        (changed("commands", "999999999R"), "216,000 ticks"),
        (changed("commands", "3RR"), '"3RR"'),
        (changed("level.start", [50, 0]), "off the map"),
        (changed("level.start", [0.5, 0]), r"\[row, col\]"),
        (changed("level.enemies", [{"kind": "dragon", "cell": [0, 0]}]), "dragon"),
        (changed("level.enemies", [{"kind": "minotaur", "cell": [0, 0], "speed": 5000}]), "speed"),
        (changed("level.enemies", [{"kind": "minotaur", "cell": [0, 0]}] * 9), "at most 8"),
        (changed("level.doors", [{"cell": [0, 0], "side": "up"}]), "door"),
        (changed("level.tuning.run_speed_units", 70), "must divide"),
        (changed("level.tuning.door_open_ticks", 0), "door_open_ticks"),
        (changed("level.tiles", ["1" * 401] * 401), "25,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_replay_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        load_replay(data)


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(2**32)
    with pytest.raises(InputError, match="limit of 8 MB"):
        read_replay(tmp_path / "big")


@settings(max_examples=400)
@given(broken(SAMPLE) | broken((RELEASED.parent / "v2" / "proof.replay").read_bytes()))
def test_a_damaged_replay_is_refused_or_plays_without_a_traceback(data):
    with suppress(InputError):
        replay = load_replay(data)
        assert Replay.solo(replay.level, replay.seats[0][:200]).final_state().tick <= 200


TWO_SEATS = (RELEASED.parent / "v2" / "two-seats.replay").read_bytes()


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"seats": []}, "1 to 4 players"),
        ({"seats": ["1R"] * 5}, "1 to 4 players"),
        ({"seats": ["2R", "3L*"]}, "same number of ticks, not 2, 3"),
        ({"seats": [7]}, "must be text"),
        ({"lives": 0}, '"lives" must be from 1'),
    ],
)
def test_a_bad_replay_of_version_2_is_refused_with_its_cause(values, cause):
    with pytest.raises(InputError, match=cause):
        load_replay(json.dumps(json.loads(TWO_SEATS) | values).encode())


def test_a_word_that_comes_again_is_not_parsed_again():
    """An hour of four players can have 864,000 words, and the window waits while they are read."""
    commands = parse_commands("1R 2L! " * 1000)
    assert (len(commands), len(set(map(id, commands)))) == (3000, 2)
