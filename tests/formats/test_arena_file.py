"""A Rush arena in a level file, as dealt and as edited by hand."""

import json

import pytest

from game.errors import InputError
from game.formats.level_file import VERSION, dump_level, load_level
from tests.support.arenas import ZONES, arena


def edited(change):
    fields = json.loads(dump_level(arena()))
    change(fields, fields["halves"]["right"][1])
    return json.dumps(fields).encode()


def wall_in_a_corner(fields, layout):
    tiles = layout["tiles"]
    tiles[0], tiles[1] = tiles[0][:-2] + "10", tiles[1][:-1] + "1"
    layout.update(loot={"moth": [[12, 13]]}, sleepers=[])


def shut_the_seam(fields, layout):
    fields["tiles"][1] = fields["tiles"][1][:14] + "1" + fields["tiles"][1][15:]


@pytest.mark.parametrize("zone", ZONES)
def test_an_arena_comes_back_the_same(zone):
    data = dump_level(arena(zone))
    assert json.loads(data)["version"] == VERSION
    assert load_level(data) == arena(zone)


def test_a_layout_with_no_order_is_carved_in_reading_order():
    level = load_level(edited(lambda fields, layout: layout.pop("order")))
    assert level.halves[1].layouts[1].order[:2] == ((0, 0), (0, 1))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            lambda fields, _: fields.update(goal="lanterns", tuning={"rush_ticks": 60}),
            'has rush_ticks if its goal is "rush"',
        ),
        (lambda fields, _: fields.update(goal="lanterns", tuning={}), "can have halves or sleepers"),
        (lambda fields, _: fields.update(sleepers=[[1, 1]]), r"a sleeper at \(1, 1\) is in a wall"),
        (lambda fields, _: fields.update(sleepers=[[1, 14]]), "can be on the column between the halves"),
        (lambda fields, _: fields["tuning"].update(rush_ticks=0), "has rush_ticks if"),
        (lambda fields, _: fields["tuning"].update(rekindle_ticks=0), "rekindle_ticks must be at least 1"),
        (lambda fields, _: fields["lanterns"].pop(), "one lantern in each half"),
        (lambda fields, _: fields["halves"].pop("left"), "left half must have from 1 to 32 layouts, not 0"),
        (lambda fields, layout: fields["halves"].update(left=[layout] * 33), "32 layouts, not 33"),
        (lambda _, layout: layout.update(tile=[]), 'layout 2 of the right half.*did you mean "tiles"'),
        (lambda _, layout: layout.update(tiles=["111", "101", "111"]), "is 3x3 cells, and must be 14x13"),
        (lambda _, layout: layout.update(order="1 2 3"), "each of its cells once"),
        (lambda _, layout: layout.update(order="1 -2"), 'numbers of cells, not "-2"'),
        (lambda _, layout: layout["loot"].pop("moth"), "needs at least one moth"),
        (lambda _, layout: layout.update(cracks=[[2, 14]]), r"off its map, at \(2, 14\)"),
        (
            lambda _, layout: layout.update(hedges=[{"cell": [0, 3], "side": "right"}]),
            "not one solid cell between two corridors",
        ),
        (wall_in_a_corner, r"with layout 2 of the right half in place.*cut \(0, 28\) off"),
        (shut_the_seam, "must be open from top to bottom"),
    ],
)
def test_an_impossible_arena_is_refused_with_the_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        load_level(edited(change))
