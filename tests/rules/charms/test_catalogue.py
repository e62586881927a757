import ast
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game.errors import InputError
from game.formats.level_file import dump_level, load_level
from game.formats.replay_file import dump_replay, load_replay
from game.rules.charm import Family
from game.rules.charms.catalogue import CHARMS, build_named, helped_by, hindered_by
from tests.support.charmed import Charmed


def test_there_are_at_least_36_in_five_families_and_about_half_are_open():
    sizes = Counter(charm.family for charm in CHARMS.values())
    assert (len(CHARMS) >= 36, set(sizes), min(sizes.values()) >= 5) == (True, set(Family), True)
    assert abs(2 * sum(not charm.feat for charm in CHARMS.values()) - len(CHARMS)) <= 1


def test_each_has_one_short_line():
    assert [name for name, charm in CHARMS.items() if len(charm.line) > 64 or "{" in charm.line] == []


def test_no_other_code_names_a_charm():
    root, named = Path(game.__file__).parent, set()
    for path in root.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        if path.parent != root / "rules" / "charms" and any(f'"{name}"' in text for name in CHARMS):
            words = {node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant)}
            named |= {(path.relative_to(root).as_posix(), word) for word in words & CHARMS.keys()}
    assert named == set()


def test_a_replay_keeps_the_power_that_it_was_played_with(monkeypatch):
    play = Charmed("Smm2", "36R", offering=3)
    stored = dump_replay(play.replay())
    monkeypatch.setitem(CHARMS, "offering", replace(CHARMS["offering"], power=50))
    assert load_replay(stored).final_state().points == play.state.points == 5 * 3 * 50


def with_field(charms):
    return load_level(
        json.dumps(json.loads(dump_level(Charmed("Sm1", "").level)) | {"charms": charms}).encode()
    )


def test_a_file_may_give_names_alone_or_a_build_for_each_seat():
    assert with_field([" Pearls", {"name": "bell"}]).charms == ((CHARMS["pearls"], CHARMS["bell"]),)
    assert with_field([[], ["bell"]]).charms == ((), (CHARMS["bell"],))


@pytest.mark.parametrize(
    ("charms", "cause"),
    [
        (["perls"], "did you mean pearls"),
        (["bell", "bell"], "twice"),
        (sorted(CHARMS)[:7], "at most 6"),
        ([{"name": "brood", "power": 0}], "from 1 to 99"),
        ([7], "each of"),
        ([["bell"]] * 5, "at most 4"),
    ],
)
def test_a_bad_build_is_refused_with_its_cause(charms, cause):
    with pytest.raises(InputError, match=cause):
        with_field(charms)


def test_an_offer_says_what_it_helps_and_what_it_hinders():
    build = build_named(["trophy", "hoard", "mole"])
    assert helped_by(CHARMS["stinger"], build) == [CHARMS["trophy"]]
    assert hindered_by(CHARMS["wildfire"], build) == [CHARMS["hoard"]]
    assert hindered_by(CHARMS["stinger"], build) == []  # it burns without spending the meter
