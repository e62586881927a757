"""Opening a file, editing it and saving it loses nothing that the file held."""

import json
import random
import re
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from game.errors import InputError
from game.formats.json_text import find_document
from game.formats.level_file import dump_level, fingerprint, load_level
from game.formats.replay_file import read_replay
from game.formats.resaving import resave_level
from game.maze_files.readers import read_playable
from game.rules.limits import check_draft
from game.rules.loot import Loot
from game.ui.workshop.model import fights
from game.ui.workshop.model.draft import Draft, Opened
from game.ui.workshop.model.mending import mended
from game.ui.workshop.model.things import free_cells, half_cell_of, things_of, with_things
from game.ui.workshop.tools import ERASER, PAN, TOOLS, WALL
from tests.ui.workshop.random_edits import any_edit

RELEASED = Path(__file__).parents[2] / "released"
KINDS = [
    "v1/items",
    "v1/level-26",
    *(f"v2/{name}" for name in ("flood", "last-boss", "thieves", "coop", "hunt")),
]
PLACING_TOOLS = [tool for tool in TOOLS if tool is not PAN]
TOKEN = re.compile(r'"[^"]*"|[\w.]+|\S')
MINE = """\
Here is my level:

```json
{
  "title": "Zoë's “first”", "author": "Zoë", "description": "Go left.",
  "format": "labyrun-level", "version": 1, "walls": "thin",
  "comment": 1.50, "comment": "a second of that name",
  "tiles": [
    "1111111",
    "1000001", // the long way
    "1011101",
    "1000001",
    "1111111"
  ],
  "start": [0, 0], "exit": [1, 2],
  "enemies": [
    // the only one
    {"kind": "minotaur", "cell": [1, 1], "speed": 60, "note": "slow on purpose"}
  ]
}
```
"""


def level_of(kind):
    return read_replay(RELEASED / f"{kind}.replay").level


def annotated(level, dice):
    """Its file with a numbered note in every object, and numbered comments anywhere between the tokens."""
    numbers = count()

    def with_notes(value, name=""):
        if isinstance(value, list):
            return [with_notes(entry) for entry in value]
        if not isinstance(value, dict) or name == "loot":
            return value
        members = [(name, with_notes(entry, name)) for name, entry in value.items()]
        members.append((dice.choice(["note", "_why", "Author"]), f"<{next(numbers)}> é}}],//"))
        return dict(dice.sample(members, len(members)))

    def gap():
        return dice.choices(["", " ", "\n  ", f' // <{next(numbers)}> "a": [,\n'], [9, 9, 3, 1])[0]

    text = json.dumps(with_notes(json.loads(dump_level(level))), ensure_ascii=False)
    return f"# <{next(numbers)}>\n" + "".join(token + gap() for token in TOKEN.findall(text))


def edit_at_random(draft, level, dice, times):
    things = [*level.loot, *level.cracks, *level.lantern_numbers, *(hunter.cell for hunter in level.hunters)]
    for _ in range(times):
        tool, at = dice.choice([*PLACING_TOOLS, WALL, WALL, *[ERASER] * 14]), None
        if tool is ERASER and dice.random() < 0.7:
            at = half_cell_of(dice.choice([*things[-9:], *dice.sample(things, 3)]))
        with suppress(InputError):
            draft.change(any_edit(draft.level, dice, tool, at))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", KINDS)
def test_any_edits_read_back_and_keep_every_note_and_comment(kind, seed):
    dice, path = random.Random(f"{kind} {seed}"), Path("mine.level")
    text = annotated(level_of(kind), dice)
    data = text.encode()
    draft = Draft(read_playable(path, data), "mine", opened=Opened(path, data))
    assert draft.as_file() == data
    first = draft.level
    for _ in range(3):
        edit_at_random(draft, first, dice, 8)
        saved = draft.as_file()
        found = load_level(find_document(saved.decode()).alone, check_draft)
        assert fingerprint(replace(found, party=None)) == fingerprint(draft.level)
        assert sorted(re.findall(r"<\d+>", saved.decode())) == sorted(re.findall(r"<\d+>", text))
    assert saved != data


@pytest.mark.parametrize("kind", KINDS)
def test_an_edit_changes_nothing_but_its_own_thing(kind):
    level = replace(level_of(kind), star_train=min(1, len(level_of(kind).moths)))
    assert mended(with_things(level, things_of(level)), level) == level


def test_a_boss_that_is_moved_keeps_its_phases():
    first = level_of("v2/last-boss")
    boss = next(thing for thing in things_of(first) if thing.is_boss)
    moved = mended(fights.move(first, boss, half_cell_of(cell := free_cells(first)[-1])), first)
    assert (moved.hunters[0].cell, moved.boss_phases, moved.star_train) == (
        cell,
        first.boss_phases,
        first.star_train,
    )


def test_a_party_is_kept_and_stays_as_a_comment_once_it_no_longer_fits():
    level = level_of("v2/hunt")
    alone, data = replace(level, party=None), dump_level(level)
    assert load_level(resave_level(data, replace(alone, light_cells=3))).party == level.party
    saved = resave_level(data, replace(alone, hunters=(), origin=None))
    assert (load_level(saved).party, b'// "party"' in saved, b'// "origin"' in saved) == (None, True, True)


def test_a_file_of_plain_json_stays_plain():
    level = level_of("v1/items")
    edited = replace(level, hunters=level.hunters[1:], loot={}, doors=())
    assert json.loads(resave_level(dump_level(level), edited)) == json.loads(dump_level(edited))


def opened_and_edited(maker, path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    maker.drop(path)
    maker.settle()
    maker.place("Gem", (0, 1))
    return path


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")])
def test_save_changes_only_what_was_edited(maker, tmp_path, encoding, newline):
    path = opened_and_edited(maker, tmp_path / "mine.md", MINE.replace("\n", newline).encode(encoding))
    maker.press("Save")
    version = json.loads(dump_level(maker.level))["version"]
    expected = MINE.replace('"version": 1', f'"version": {version}')
    expected = expected.replace("  ]\n}", '  ],\n  "rules": "classic",\n  "loot": {"gem": [[0, 1]]}\n}')
    assert path.read_bytes() == expected.replace("\n", newline).encode(encoding)


def test_the_note_of_an_erased_hunter_stays_as_a_comment_and_undo_brings_it_back(maker, tmp_path):
    path = opened_and_edited(maker, tmp_path / "mine.level", MINE.encode())
    maker.place("Erase", (1, 1))
    maker.press("Save")
    assert '    // the only one\n    // {"kind": "minotaur"' in path.read_text("utf-8")
    maker.press("Undo", "Undo", "Save")
    assert path.read_text("utf-8") == MINE


def test_save_asks_before_undoing_what_another_program_wrote(maker, tmp_path):
    path = opened_and_edited(maker, tmp_path / "mine.level", MINE.encode())
    path.write_bytes(theirs := MINE.replace("left", "down").encode())
    maker.press("Save")
    maker.choose("Cancel")
    assert (path.read_bytes(), maker.editor.draft.is_unsaved) == (theirs, True)
    maker.press("Save")
    maker.choose("Replace it")
    assert read_playable(path).loot == {(0, 1): Loot.GEM}


@pytest.mark.parametrize(
    ("name", "data", "command"),
    [
        ("mine.level", b"By me\n0 0 0\n0 1 0", ["Save"]),
        ("mine.txt", b"By me\n0 0 0\n0 1 0", ["Export", "0/1 matrix"]),
        ("mine.txt", MINE.encode(), ["Export", "0/1 matrix"]),
    ],
    ids=["save over a matrix", "export over a matrix", "export over a level"],
)
def test_the_opened_file_is_never_replaced_by_less(maker, home, name, data, command):
    path = opened_and_edited(maker, home / "mazes" / name, data)
    maker.press(command[0])
    maker.choose(*command[1:])
    maker.tap("confirm")
    assert (maker.name, path.read_bytes()) == ("text", data)


def test_a_file_that_cannot_take_the_edits_is_left_alone(maker, home):
    coloured = find_document(MINE).document.replace('"start"', '\x1b[34m"start"\x1b[0m').encode()
    path = opened_and_edited(maker, home / "mazes" / "mine.level", coloured)
    maker.press("Save")
    maker.choose("Choose another name")
    maker.answer("copy")
    assert (path.read_bytes(), read_playable(path.with_stem("copy"))) == (coloured, maker.level)
