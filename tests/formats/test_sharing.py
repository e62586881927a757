"""Packs, challenges and lines of text: what they keep, their limits, and damage of every kind."""

import json
import textwrap
import tracemalloc
import zlib
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from game.errors import InputError
from game.formats.document import NewerVersionError
from game.formats.level_file import dump_level
from game.formats.sharing import challenge_file, pack_file, parts, text_line
from game.formats.sharing.challenge_file import Challenge, dump_challenge, load_challenge
from game.formats.sharing.pack_file import PackLevel, dump_pack, load_pack
from game.formats.sharing.text_line import to_line
from game.rules.charms.catalogue import CHARMS, with_charms
from game.sessions.my_levels.challenges import rival_of
from game.sessions.my_levels.receiving import read_file, read_text
from game.work import finish
from tests.support.big_levels import carved, furnished
from tests.support.sharing import challenge, pack, sprint

CHARMED = challenge(level=with_charms(sprint(), [tuple(CHARMS.values())[:3]]), assisted=True, name="Åsa 字")
LINE = to_line(dump_challenge(CHARMED))


def edited(data, **changes):
    return json.dumps(json.loads(data) | changes).encode()


def test_a_pack_and_a_challenge_read_back_whole():
    assert finish(load_pack(dump_pack(pack()))) == pack()
    assert load_challenge(dump_challenge(CHARMED)) == CHARMED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_alike_as_an_editor_or_a_message_leaves_it(tmp_path, encoding):
    for sent, data in (
        (pack(), dump_pack(pack())),
        (CHARMED, dump_challenge(CHARMED)),
        (CHARMED, LINE.encode()),
    ):
        text = f"Try this:\n```\n{data.decode()}\n```\n".replace("\n", "\r\n")
        (tmp_path / "any.name").write_bytes(text.encode(encoding))
        assert finish(read_file(tmp_path / "any.name")) == sent


def wrapped(width, indent=""):
    return lambda line: "\r\n".join(indent + each for each in textwrap.wrap(f"go {line}", width))


@pytest.mark.parametrize(
    "mangle",
    [
        str,
        wrapped(72),
        wrapped(5, "> > "),
        wrapped(40, "&gt; "),
        "Beat this, LABYRUN1 fans! “{}” Good luck, Ann".format,
        "[12:03] Ann: `{}` (edited)".format,
        lambda line: "\u200b\u00ad".join(line),
    ],
)
def test_a_line_survives_a_chat_program(mangle):
    assert finish(read_text(mangle(LINE))) == CHARMED


def test_a_small_level_fits_in_a_line_and_a_large_one_does_not():
    assert finish(read_text(to_line(dump_level(sprint())))) == PackLevel(sprint())
    assert to_line(dump_level(furnished(carved(40)))) is None


def test_a_line_that_is_cut_or_has_any_letter_changed_never_gives_another_challenge():
    for at in range(len(text_line.MARK) + 3, len(LINE) - 2):
        with pytest.raises(InputError, match="cut short or changed"):
            text_line.from_line(LINE[:at])
        with suppress(InputError):  # a few bits of a stream are padding
            changed = LINE[:at] + "BA"[LINE[at] == "B"] + LINE[at + 1 :]
            assert load_challenge(text_line.from_line(changed)) == CHARMED


def test_a_line_that_would_unpack_to_a_great_size_is_refused_before_it_has():
    packer = zlib.compressobj(9, zdict=text_line._COMMON_TEXT)
    bomb = text_line.MARK + b64encode(packer.compress(bytes(20_000_000)) + packer.flush()).decode()
    tracemalloc.start()
    with pytest.raises(InputError, match="limit of 256 KB"):
        finish(read_text(bomb))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000


ONE = json.loads(dump_pack(pack()))["levels"][0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (edited(dump_pack(pack()), levels=[ONE] * 101), "from 1 to 100 levels"),
        (edited(dump_pack(pack()), levels=[]), "from 1 to 100 levels"),
        (edited(dump_pack(pack()), title="x" * 41), "at most 40 characters"),
        (edited(dump_pack(pack()), levels=[ONE | {"hint": "x" * 101}]), "level 1: .* at most 100 characters"),
        (edited(dump_pack(pack()), levels=[ONE | {"proof": "36001R"}]), "level 1: .* 36,000 ticks"),
        (edited(dump_pack(pack()), note=" " * pack_file.MAX_BYTES), "limit of 2 MB"),
        (edited(dump_pack(pack()), note=[[]] * 600_000).replace(b" ", b""), "brackets"),
        (edited(dump_challenge(CHARMED), note=" " * challenge_file.MAX_BYTES), "limit of 1 MB"),
        (edited(dump_challenge(CHARMED), commands="72001R"), "72,000 ticks"),
        (edited(dump_challenge(CHARMED), score=999_999), 'no value called "score"'),
        ((LINE + " " * 100_000).encode(), "100,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_input_past_a_limit_is_refused_before_any_level_is_built(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(parts.level_file, "level_from_fields", lambda *_: pytest.fail("a level was built"))
    (tmp_path / "sent").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        finish(read_file(tmp_path / "sent"))


def test_a_pack_past_its_limits_is_not_written():
    with pytest.raises(InputError, match="100 levels"):
        dump_pack(replace(pack(), levels=pack().levels * 51))


def test_a_newer_pack_or_level_is_told_from_a_damaged_one():
    newer_level = ONE | {"level": ONE["level"] | {"version": 99}}
    for changes in ({"version": 2}, {"levels": [newer_level]}):
        with pytest.raises(NewerVersionError):
            finish(load_pack(edited(dump_pack(pack()), **changes)))


def test_a_name_cannot_steer_a_terminal_or_break_a_line():
    sent = edited(dump_challenge(CHARMED), name="A\x1b[2J\nn\u202en\ud800")
    assert load_challenge(sent).name == "A [2J n n"


ODD_VALUES = [None, True, -1, 0, 1, 7, 10**9, 10**40, 0.5, "", "x", "\0", "9R", [], [[]], [0, 0], [9, 9], {}]


def damaged(value, dice):
    """With one part, at any depth, swapped for an odd value, dropped or doubled."""
    if not (value and isinstance(value, dict | list)) or dice.random() < 0.08:
        return dice.choice(ODD_VALUES)
    value = value.copy()
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if (chance := dice.random()) < 0.1:
        del value[key]
    elif chance < 0.2 and isinstance(value, list):
        value.append(value[key])
    else:
        value[key] = damaged(value[key], dice)
    return value


def scrambled(text, dice):
    at, length = dice.randrange(len(text)), dice.choice([0, 1, 1, 5, 50])
    return text[:at] + dice.choice(["", *'"{}[],-0\\\0é', text[at // 2 :][:20]]) + text[at + length :]


@pytest.mark.parametrize("data", [dump_pack(pack()), dump_challenge(CHARMED)], ids=["pack", "challenge"])
def test_damage_gives_a_sound_thing_or_a_clear_error(data):
    dice, opened = Random(1), 0
    for _ in range(300):
        broken = json.dumps(damaged(json.loads(data), dice))
        for text in (broken, to_line(broken.encode()), scrambled(data.decode(), dice), scrambled(LINE, dice)):
            with suppress(InputError):
                found = finish(read_text(text))
                if isinstance(found, Challenge):
                    assert load_challenge(dump_challenge(finish(rival_of(found)).challenge)) == found
                else:
                    assert finish(load_pack(dump_pack(found))) == found
                opened += 1
    assert 30 < opened < 600
