"""Doors and darkness in the workshop, through the real loop."""

from dataclasses import replace

import pygame
import pytest

from game.formats.level_file import dump_level, load_level
from game.maze.grid import DOWN, RIGHT
from game.rules.level import Door
from game.rules.limits import MAX_DOORS, MAX_LIGHT_CELLS
from game.rules.state import Outcome
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.tools import DARK, DOOR, group_of
from tests.support.drawn import drawn

SIDE = (1, 2), RIGHT
KEYS = "S K  $X\n ##### \n......."
LANTERNS = "S mm 2X\n ##### \n......."


def load(maker, folder, level):
    (folder / "made.level").write_bytes(dump_level(level))
    maker.drop(folder / "made.level")
    maker.frames()


def take(maker, tool):
    while tool not in group_of(maker.shop.pen.tool).tools:
        maker.tap("l3" if maker._pads else "r")
    while maker.shop.pen.tool is not tool:
        maker.tap("rb" if maker._pads else "e")


def test_a_door_is_placed_given_the_other_beat_erased_and_brought_back(maker):
    maker.place("Wall", (1, 2.5))
    maker.place("Door", (1, 2.5))
    assert (maker.level.doors, maker.level.maze.can_go(*SIDE)) == ((Door(SIDE),), True)
    maker.click_on((1, 2.5))
    (door,) = maker.level.doors
    assert not maker.level.door_beat(door, 0)[0]
    maker.click_on((1, 2.5), button=3)
    assert not maker.level.doors
    maker.press("Undo")
    maker.click_on((1, 2.5))
    assert maker.level.doors == (Door(SIDE),)
    maker.place("Wall", (1, 2.5))
    assert not maker.level.doors


@pytest.mark.parametrize("pad", [False, True])
def test_keys_and_a_pad_place_a_door_and_darkness(maker, pad):
    if pad:
        maker.plug()
    take(maker, DOOR)
    maker.tap("confirm", "right", "confirm")
    assert (maker.level.doors, "half a step" in maker.editor.message) == ((Door(((2, 2), RIGHT)),), True)
    maker.tap("left", "x")
    assert not maker.level.doors
    take(maker, DARK)
    maker.tap("confirm")
    assert maker.level.light_cells == 3
    maker.tap("start" if pad else "tab")
    maker.choose("Details", "Speeds and rules")
    maker.point_at("Light reaches")
    maker.tap("right", "right")
    assert maker.level.light_cells == 5


def test_between_blocks_a_door_needs_floor_and_is_erased_before_the_loot_beside_it(maker, tmp_path):
    load(maker, tmp_path, drawn(KEYS))
    maker.place("Door", (0.5, 2))
    assert (maker.level.doors, "floor on both sides" in maker.editor.message) == ((), True)
    maker.place("Door", (0, 2.5), (2, 2.5))
    maker.click_on((0, 2.5), button=3)
    assert (len(maker.level.doors), len(maker.level.keys)) == (1, 1)
    maker.place("Erase", (2, 3))
    assert not maker.level.doors


def test_one_door_too_many_is_refused_and_light_stops_at_its_limit(maker):
    maker.editor.clear(MazeSpec(1, 21, 12))
    doors = tuple(Door((divmod(place, 21), DOWN)) for place in range(MAX_DOORS))
    maker.editor.draft.change(replace(maker.level, doors=doors))
    maker.frames()
    maker.place("Door", (11, 2.5))
    assert (maker.level.doors, f"at most {MAX_DOORS} doors" in maker.editor.message) == (doors, True)
    maker.place("Darkness", (11, 20))
    assert maker.level.light_cells == MAX_LIGHT_CELLS


def test_darkness_is_previewed_round_the_start_and_the_start_takes_it_away(maker):
    def brightness():
        maker.press("Pan")
        spots = map(maker.shop.camera.to_screen, ((-0.5, 1), (3.5, 4)))
        surface = maker.app.window.surface
        return [sum(pygame.transform.average_color(surface, (x - 4, y - 2, 8, 4))[:3]) for x, y in spots]

    near, far = brightness()
    maker.place("Darkness", (0, 2))
    assert brightness()[0] > 0.9 * near
    assert brightness()[1] < 0.6 * far
    maker.place("Darkness", maker.level.start)
    assert brightness() == [near, far]


@pytest.mark.parametrize("picture", [KEYS, LANTERNS], ids=["keys", "lanterns"])
def test_the_proof_waits_only_for_doors_that_it_must_pass_and_all_is_saved(maker, tmp_path, picture):
    def ticks():
        assert maker.status()[1].startswith("Winnable")
        deal = maker.editor.checks.proving.result
        assert deal.proof_replay().final_state().outcome is Outcome.WON
        return len(deal.proof)

    load(maker, tmp_path, drawn(picture))
    free = ticks()
    maker.place("Door", (2, 2.5), (2, 2.5))
    maker.place("Darkness", (0, 3))
    assert ticks() == free
    maker.place("Wall", (2, 5))
    maker.place("Door", (0, 0.5), (0, 0.5), (0, 1.5), (0, 3.5), (0, 3.5))
    assert ticks() > free + 2 * maker.level.tuning.door_shut_ticks
    maker.press("Save")
    saved = load_level((tmp_path / "made.level").read_bytes())
    assert (saved, len(saved.doors), saved.light_cells) == (maker.level, 4, 3)
