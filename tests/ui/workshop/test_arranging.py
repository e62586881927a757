"""Selecting, moving, copying and mirroring."""

import pytest

from game.maze.grid import DOWN, RIGHT
from game.rules.level import Door, Lantern
from game.ui.workshop.model import selection
from game.ui.workshop.model.things import things_of
from game.ui.workshop.tools import SELECT
from tests.ui.workshop.test_keeping_notes import level_of

PICTURE = """
    Sm
     ##%#######
    3m  #######
     ##########
               X
"""


@pytest.fixture
def drawn(maker):
    maker.draw(PICTURE)
    return maker


def test_a_thing_is_dragged_over_others_without_harm_and_undone_at_once(drawn):
    before = drawn.level
    drawn.stroke("Move", (2, 0), (2, 1), (1, 1), (0, 1), (0, 0), (0, 5))
    assert (drawn.level.lanterns, drawn.level.loot) == ((Lantern((0, 5), 3),), before.loot)
    assert not drawn.editor.message
    drawn.press("Undo")
    assert drawn.level == before


def test_a_box_is_moved_with_its_ground_and_things(drawn):
    before = drawn.level
    drawn.stroke("Select", (2, 0), (2, 3))
    drawn.drag((2, 1), (3, 4), (2, 9))
    assert (drawn.level.maze.tiles()[2], drawn.level.lanterns[0].cell) == ("111111110000", (2, 8))
    assert (drawn.level.moths, drawn.level.hedges) == (((0, 1), (2, 9)), ())
    drawn.press("Undo")
    assert drawn.level == before


def test_a_copy_leaves_out_the_start_and_erase_empties_a_box(drawn):
    drawn.place("Copy", (1, 8))
    assert drawn.editor.message == "First select what to copy."
    drawn.stroke("Select", (0, 0), (2, 4))
    drawn.place("Copy", (1, 8))
    level = drawn.level
    assert (level.start, level.moths) == ((0, 0), ((0, 1), (0, 7), (2, 1), (2, 7)))
    assert (len(level.hedges), level.maze.tiles()[2]) == (4, "000011000010")
    drawn.click_on((1, 1), button=3)
    assert (drawn.level.start, drawn.level.moths) == ((0, 0), ((0, 7), (2, 7)))


def test_reflect_makes_a_level_symmetrical_and_mirror_turns_it_round(drawn):
    drawn.place("Door", (0, 2.5))
    drawn.press("Reflect")
    level = drawn.level
    assert all(row == row[::-1] for row in level.maze.tiles())
    assert (level.start, level.exit, len(level.lanterns)) == ((0, 0), (4, 11), 2)
    assert level.doors == (Door(((0, 2), RIGHT)), Door(((0, 8), RIGHT)))
    drawn.press("Mirror", "Flip")
    assert (drawn.level.start, drawn.level.exit) == ((4, 11), (0, 0))


@pytest.mark.parametrize("kind", ["v1/level-26", "v2/last-boss"])
def test_thin_walls_and_every_twist_come_back_after_two_turns(kind):
    level = level_of(kind)
    for turn in selection.mirrored, selection.flipped:
        once = turn(level, None)
        assert (once.maze != level.maze, len(things_of(once))) == (True, len(things_of(level)))
        assert turn(once, None) == level


@pytest.mark.parametrize("pad", [False, True])
def test_keys_and_a_pad_mark_a_box_and_move_it(maker, pad):
    maker.place("Wall", (1.5, 2))
    maker.place("Gem", (2, 2))
    if pad:
        maker.plug()
    maker.tap(*["l3" if pad else "r"] * 5, "rb" if pad else "e")
    assert maker.shop.pen.tool is SELECT
    for way in "up", "right":
        maker.hands.set("confirm", True)
        maker.frames()
        maker.tap(way)
        maker.hands.set("confirm", False)
        maker.frames()
    maze = maker.level.maze
    assert (maker.level.gems, maze.can_go((1, 2), DOWN), maze.can_go((1, 3), DOWN)) == (
        ((2, 3),),
        True,
        False,
    )


def test_a_level_grows_and_shrinks_but_never_loses_its_exit(drawn):
    before = drawn.level
    drawn.set_details(Width="14 cells")
    drawn.place("Corridor", (4, 13))
    assert drawn.level.maze.tiles()[4] == "0" * 12 + "10"
    drawn.press("Details")
    drawn.point_at("Width")
    drawn.tap("left", "left", "left")
    assert (drawn.level, "away from that edge" in drawn.editor.message) == (before, True)


def test_a_slanting_drag_digs_an_unbroken_corridor_and_a_turnstile_clears_its_room(maker):
    maker.begin(9, 9)
    maker.stroke("Corridor", (0, 0), (8, 8))
    assert (maker.level.maze.open_count(), maker.status()[0]) == (32 + 13, "The exit is 16 steps away")
    maker.place("Turnstile", (5.5, 1.5), (5.5, 1.5))
    assert maker.level.turnstiles == (((5, 1), False),)
    maker.click_on((6, 2), button=3)
    assert (maker.level.turnstiles, maker.level.maze.is_open((6, 2))) == ((), True)
