"""Our own files in a message or a Markdown fence, and level files with any damage."""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from game import api
from game.formats.replay_file import read_replay
from game.maze_files.write.writers import WRITERS
from tests.support.maze_samples import build

RELEASED = Path(__file__).parents[1] / "released"
LEVEL = (RELEASED / "v1" / "sample.level").read_text()
FIELDS = json.loads(LEVEL)
ENDS = {name: FIELDS[name] for name in ("tiles", "start", "exit")}
BARE = json.dumps({"walls": "thin", **ENDS}, indent=1)
PRINTED = json.dumps({"level": 1, "seed": 7, **ENDS, "proof_ticks": 9})
WRAPPINGS = {
    "fence": "```json\n%s\n```\n",
    "tildes": "# My maze\n\n~~~\n%s\n~~~\n",
    "message": "Hi all,\n\nI beat this on 2026-01-31 {just}:\n\n```\n%s\n```\n\nHave fun, and don't cheat!\n",
    "prose": "Here is the one that I meant:\n\n%s\n\nThanks\n",
}


def route(text):
    return api.solve(api.read(text.encode()))


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("text", [LEVEL, BARE, PRINTED], ids=["whole", "bare", "printed"])
def test_a_wrapped_level_gives_the_same_route(text, wrapping):
    assert route(WRAPPINGS[wrapping] % text) == route(LEVEL)


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("size", [(1, 1), (1, 3), (3, 1), (6, 4)], ids=str)
@pytest.mark.parametrize("name", [name for name, writer in WRITERS.items() if not writer.binary])
def test_a_wrapped_maze_of_any_format_is_the_same_maze(name, size, wrapping):
    maze = build(*size)
    text = WRITERS[name].write(api.MazeFile(maze)).decode().rstrip()
    assert api.read((WRAPPINGS[wrapping] % text).encode()).maze.tiles() == maze.tiles()


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_wrapped_replay_is_the_same_replay(wrapping, tmp_path):
    released = RELEASED / "v1" / "items.replay"
    (path := tmp_path / "pasted.replay").write_text(WRAPPINGS[wrapping] % released.read_text())
    assert read_replay(path) == read_replay(released)


def damaged(text):
    for at in range(0, text.index('"exit"') + 30):
        yield from (text[:at], text[at:], text[:at] + text[at + 1 :], text[:at] + "}" + text[at:])
    yield from (text.replace('"', quote) for quote in ("'", "”", '\\"', "", '""'))
    yield from (text.replace("\n", f"\n{margin}") for margin in ("> ", "+", "12 "))


@pytest.mark.parametrize("text", [LEVEL, BARE, PRINTED], ids=["whole", "bare", "printed"])
def test_a_damaged_level_is_never_read_as_another_format(text):
    for broken in damaged(text):
        with suppress(api.InputError):
            found = api.read(broken.encode())
            # With no name of ours left, it is another program's JSON as much as it is a level.
            is_nameless = not any(name in broken for name in ('"tiles"', "walls", "labyrun", "_ticks"))
            assert found.format == "level" or is_nameless, broken


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Look:\n" + LEVEL.replace('"doors"', '} "doors"'), r'line \d+: "doors" lies outside'),
        ("Look:\n" + LEVEL.replace("{", "", 1), 'line 3: "format" lies outside'),
        ("Look:\n" + LEVEL.replace('"thin",', '"thin"'), "line 6: Expecting ','"),
        (f"{PRINTED}\n{PRINTED}", "line 2: a second level"),
    ],
    ids=["closed early", "never opened", "no comma", "two"],
)
def test_the_damage_is_named_by_its_line_in_the_file(text, message):
    with pytest.raises(api.InputError, match=message):
        route(text)
