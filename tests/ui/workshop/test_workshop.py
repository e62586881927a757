"""The workshop through the real loop, by keyboard, pad and mouse."""

import random

import pygame
import pytest

from game.campaigns.catalogue import deal
from game.formats.level_file import dump_level, load_level
from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import DOWN, RIGHT, Maze
from game.maze_files.readers import read_maze
from game.maze_files.write.writers import WRITERS
from game.rules.hunter_kind import HunterKind
from game.rules.level import Door, Level, Origin
from game.rules.limits import check_draft
from game.rules.loot import Loot
from game.rules.tuning import Tuning
from game.ui.navigation.destinations import Workshop
from game.ui.shell.loop import recover
from game.ui.workshop.model.maze_spec import MazeSpec
from game.work import finish
from tests.support.driver import Driver
from tests.support.maker import ONE_OF_EACH, Maker


@pytest.fixture
def edited(maker):
    maker.place("Gem", (1, 1))
    return maker


def written(path, data):
    path.write_bytes(data)
    return path


def test_a_maze_is_built_edited_saved_reopened_and_won_by_keyboard(maker, home):
    maker.tap("tab")
    maker.choose("New maze", "Width")
    maker.answer("5")
    maker.choose("Seed")
    maker.answer("42")
    maker.choose("Algorithm", "Build it")
    maker.settle()
    assert maker.level.maze == Builder(5, 4, ALGORITHMS["dfs"], Dice(42), 0.5).finished()

    maker.tap("r", "r", *"eeeeee", "up", "confirm", "tab")
    maker.choose("Save")
    maker.answer("mine")
    saved = maker.level
    assert len(saved.keys) == 1
    assert str(home / "mazes" / "mine.level") in maker.editor.message

    maker.tap("back")
    maker.choose("Workshop")
    maker.tap("tab")
    maker.choose("Open", "mine.level")
    assert maker.scene.editor.draft.level == saved
    maker.tap("p")
    maker.win()
    maker.choose("Leave this maze")
    assert maker.scene.editor.draft.level == saved


def test_a_pad_alone_draws_places_undoes_saves_and_plays(maker, home):
    maker.plug()
    maker.hands.set("a", True)
    maker.frames()
    maker.tap("up", "up")
    maker.hands.set("a", False)
    maker.frames()
    assert [maker.level.maze.can_go((row, 2), RIGHT) for row in range(4)] == [True, False, False, True]
    maker.tap("x")
    assert maker.level.maze.can_go((1, 2), RIGHT)
    maker.tap("rb", "rb", "rb", "left", "a")
    assert maker.level.exit == (1, 1)
    maker.tap("select")
    assert maker.level.exit == (3, 5)
    maker.tap("r3")
    assert maker.level.exit == (1, 1)

    maker.tap("start")
    maker.choose("Save")
    maker.tap("a")
    assert load_level((home / "mazes" / "my-maze.level").read_bytes()) == maker.level
    maker.tap("y")
    maker.win()
    maker.tap("b", "b")
    assert maker.name == "menu"


@pytest.mark.parametrize(
    "way",
    [
        ["New maze"],
        ["New maze", "Watch it being built"],
        ["Open"],
        ["Remix"],
        ["Details"],
        ["Save as"],
        ["Export"],
        ["Folder"],
        ["Watch an algorithm", "Two-ended search"],
    ],
)
def test_b_leaves_every_screen(maker, way):
    maker.plug()
    maker.tap("start")
    maker.choose(*way)
    assert maker.name != "workshop"
    maker.tap("b")
    assert maker.name == "workshop"


def test_a_mouse_alone_draws_erases_and_places_everything(maker):
    blank = maker.level
    maker.drag((1.5, 0), (1.5, 4))
    assert maker.level.maze == blank.maze.with_sides(shut=[((1, col), DOWN) for col in range(5)])
    maker.click_on((1.4, 2), button=3)
    assert maker.level.maze.can_go((1, 2), DOWN)
    for place, tool in enumerate(ONE_OF_EACH, 6):
        maker.place(tool, divmod(place, 6))
    assert (maker.level.start, maker.level.exit) == ((1, 0), (1, 1))
    assert set(maker.level.loot.values()) == set(Loot)
    assert {hunter.kind for hunter in maker.level.hunters} == set(HunterKind) - {HunterKind.BOSS}
    assert len(maker.level.lanterns) == 1
    maker.place("Erase", maker.level.keys[0], maker.level.hunters[0].cell)
    assert (maker.level.keys, len(maker.level.hunters)) == ((), 4)
    maker.press("Leave")
    maker.pick("Don’t save")
    assert maker.name == "menu"


def test_a_stroke_is_undone_whole_and_a_new_edit_ends_redo(maker):
    blank = maker.level
    maker.drag((0, 2.5), (2, 2.5))
    walled = maker.level
    maker.press("Undo")
    assert maker.level == blank != walled
    assert not maker.editor.draft.is_unsaved
    maker.press("Redo")
    assert maker.level == walled
    maker.press("Undo")
    maker.place("Key", (2, 2))
    maker.press("Redo")
    assert maker.level.maze == blank.maze
    assert maker.editor.message == "There is nothing to redo."


def test_the_largest_maze_fits_zooms_pans_and_limits_its_hunters(maker):
    maker.editor.clear(MazeSpec(1, 200, 125))
    maker.frames()
    camera = maker.shop.camera
    assert camera.visible_rows_and_cols() == (range(125), range(200))
    maker.press("Pan", *["Zoom in"] * 7)
    row, col = camera.centre
    maker.drag((row, col), (row, col + 3))
    assert camera.centre == pytest.approx((row, col - 3), abs=0.1)
    maker.place("Owl", (62, 95), (62, 96), (62, 97))
    assert len(maker.level.hunters) == 2
    assert "at most 2 hunters" in maker.editor.message
    maker.press("View", "Fit")
    assert camera.visible_rows_and_cols() == (range(125), range(200))


def test_a_size_past_the_limit_is_refused(maker):
    maker.press("New")
    maker.choose("Width")
    maker.answer("500")
    maker.choose("Height")
    maker.answer("51")
    assert maker.name == "text"
    maker.answer("50")
    assert (maker.scene.spec.width, maker.scene.spec.height) == (500, 50)


def test_the_status_line_says_impossible_only_when_it_knows(maker):
    reach, verdict = maker.status()
    assert (reach, verdict[:8]) == ("The exit is 8 steps away", "Winnable")
    maker.drag((1.5, 0), (1.5, 5))
    assert maker.status() == ("The exit cannot be reached", "Impossible: walled off")
    maker.place("Hammer", (0, 3))
    assert maker.status() == ("The exit cannot be reached", "No winning run found")
    maker.place("Exit", (0, 5))
    maker.place("Key", (3, 3))
    assert maker.status()[0] == "A key cannot be reached"


def test_a_hunter_in_the_only_corridor_leaves_no_run_found(maker):
    maker.drag((0.5, 0), (0.5, 5))
    maker.place("Exit", (0, 5))
    maker.place("Minotaur", (0, 4))
    assert maker.status() == ("The exit is 5 steps away", "No winning run found")


def test_a_fair_minotaur_is_placed_with_a_proof(maker):
    maker.editor.generate(MazeSpec(7, 10, 8))
    maker.settle()
    maker.press("More")
    maker.pick("Place a fair Minotaur")
    assert maker.status()[1].startswith("Winnable")
    assert [hunter.kind for hunter in maker.level.hunters] == [HunterKind.MINOTAUR]


def test_the_loop_idles_when_nothing_moves(maker):
    maker.settle()
    maker.frames(30)
    assert not maker.game.frame(1 / 60)
    maker.press("Watch")
    maker.choose("Breadth-first search")
    maker.tap("confirm")
    maker.frames(30)
    assert not maker.game.frame(1 / 60)


def test_watching_pauses_steps_speeds_up_and_ends_on_the_draft(maker):
    maker.press("New")
    maker.choose("Watch it being built")
    watch = maker.scene
    maker.press("Pause")
    untried = watch.watcher.counts()["Still to try"]
    maker.frames(40)
    maker.press("Step", "Step")
    assert watch.watcher.counts()["Still to try"] == untried - 2
    maker.press("Faster", "Faster", "Play")
    maker.frames(30)
    assert watch.watcher.counts()["Still to try"] == untried - 2 - watch.speed // 2
    maker.press("Finish")
    while not watch.watcher.is_done:
        maker.frames()
    maker.press("Back")
    maker.settle()
    assert maker.level.maze == watch.watcher.maze()


def test_a_dropped_bare_maze_gets_a_minotaur_and_its_blocks_can_be_edited(maker, tmp_path):
    tiles = finish(MazeSpec(7, 6, 5, loops_percent=100).build()).maze.tiles()
    maker.drop(written(tmp_path / "bare.txt", "\n".join(tiles).encode()))
    assert maker.status()[1].startswith("Winnable")
    assert (maker.level.maze, len(maker.level.hunters)) == (Maze.from_blocks(tiles), 1)
    assert not maker.editor.draft.is_unsaved
    maker.place("Key", (2, 2))
    assert "solid wall" in maker.editor.message
    maker.place("Erase", (2, 2))
    assert maker.level.maze.is_open((2, 2))
    maker.place("Wall", (2, 2), maker.level.start)
    assert maker.level.maze == Maze.from_blocks(tiles)


def test_a_maze_with_no_way_through_opens_to_be_mended(maker, tmp_path):
    maker.drop(written(tmp_path / "shut.txt", b"0 1 0\n0 1 0\n0 1 0\n"))
    assert maker.status()[0] == "The exit cannot be reached"


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\xd8\xff", b'{"format": "labyrun-level"', (b"0" * 200 + b"\n") * 200, None],
    ids=range(5),
)
def test_a_dropped_bad_file_is_explained_and_the_draft_stays(edited, tmp_path, data):
    level, path = edited.level, tmp_path / "bad.txt"
    edited.drop(path if data is None else written(path, data))
    edited.choose("Don’t save")
    assert edited.scene.title == "Cannot open that"
    assert "bad.txt" in edited.scene.detail
    edited.tap("confirm")
    assert (edited.name, edited.level, edited.editor.draft.is_unsaved) == ("workshop", level, True)


def test_a_file_dropped_on_the_menu_opens_in_the_workshop(tmp_path):
    level = finish(deal(Origin(1, 1))).level
    with Driver(Workshop(written(tmp_path / "one.level", dump_level(level)))) as driver:
        assert driver.scene.editor.draft.level == level


def test_doors_darkness_and_tuning_survive_editing(maker, tmp_path):
    doors = Door(((0, 1), RIGHT), 30), Door(((2, 2), DOWN))
    level = Level(maker.level.maze, (0, 0), (3, 5), doors=doors, light_cells=3, tuning=Tuning(wake_ticks=9))
    maker.drop(path := written(tmp_path / "dark.level", dump_level(level)))
    maker.click_on((2.5, 2))
    maker.press("Save")
    saved = load_level(path.read_bytes())
    assert (saved.doors, saved.light_cells, saved.tuning) == (doors[:1], 3, level.tuning)


def test_every_format_is_exported_and_reads_back(maker, home):
    maker.editor.generate(MazeSpec(3, 6, 4))
    maker.settle()
    for name, writer in WRITERS.items():
        maker.press("Export")
        maker.pick(writer.title)
        maker.tap("confirm")
        path = home / "mazes" / f"maze-3{writer.extensions[0]}"
        assert str(path) in maker.editor.message
        if name == "svg":
            assert b"<svg" in path.read_bytes()
        else:
            assert read_maze(path).maze.tiles() == maker.level.maze.tiles()
    assert maker.editor.draft.is_unsaved


def _open_other(maker, path):
    maker.press("Open")
    maker.choose("Up a folder", "Up a folder", path.name)


WAYS_TO_LOSE_WORK = {
    "leave": (lambda maker, _: maker.tap("back"), lambda maker: maker.name == "menu"),
    "new": (lambda maker, _: maker.press("New"), lambda maker: maker.name == "workshop-new"),
    "open": (_open_other, lambda maker: maker.editor.draft.name == "other"),
    "drop": (Maker.drop, lambda maker: maker.editor.draft.name == "other"),
    "quit": (lambda maker, _: maker.post(pygame.QUIT), lambda maker: maker.name is None),
}


@pytest.mark.parametrize("saves", [True, False])
@pytest.mark.parametrize("way", WAYS_TO_LOSE_WORK)
def test_unsaved_work_is_asked_about(edited, home, tmp_path, way, saves):
    attempt, has_gone_on = WAYS_TO_LOSE_WORK[way]
    level, other = edited.level, written(tmp_path / "other.txt", b"0 0\n1 0\n")
    attempt(edited, other)
    edited.choose("Cancel")
    assert (edited.name, edited.level) == ("workshop", level)
    attempt(edited, other)
    if saves:
        edited.choose("Save")
        edited.tap("confirm")
    else:
        edited.choose("Don’t save")
    assert has_gone_on(edited)
    assert [load_level(path.read_bytes()) for path in home.glob("mazes/*")] == [level] * saves


def test_closing_the_window_in_play_asks_too(edited):
    edited.press("Play")
    edited.until("level")
    edited.post(pygame.QUIT)
    assert edited.scene.title == "Save your maze?"


def test_another_file_is_replaced_only_when_asked(edited, home):
    (home / "mazes").mkdir(parents=True)
    path = written(home / "mazes" / "my-maze.level", b"theirs")
    edited.press("Save")
    edited.tap("confirm")
    edited.choose("Choose another name")
    edited.tap("confirm")
    assert path.read_bytes() == b"theirs"
    edited.choose("Replace it")
    assert load_level(path.read_bytes()) == edited.level


def test_a_failed_save_keeps_the_draft_and_offers_another_folder(edited, home):
    home.mkdir(exist_ok=True)
    written(home / "mazes", b"a file where the folder should be")
    edited.tap("back")
    edited.choose("Save")
    edited.tap("confirm")
    assert (edited.scene.title, edited.editor.draft.is_unsaved) == ("Not saved", True)
    edited.choose("Choose another folder", "Up a folder", "Use this folder")
    edited.tap("confirm")
    assert load_level((home / "my-maze.level").read_bytes()) == edited.level
    assert edited.name == "menu"


def test_a_name_that_is_a_path_is_refused(edited, tmp_path):
    edited.press("Save")
    edited.answer("../out")
    assert edited.name == "text"
    assert not list(tmp_path.rglob("*.level"))


def test_a_crash_saves_the_draft(edited, home):
    recover(edited.app, edited.game.stack, RuntimeError(), again=False)
    (path,) = home.glob("mazes/rescued-*.level")
    assert load_level(path.read_bytes()) == edited.level


@pytest.mark.parametrize("size", [(1, 1), (900, 3), (40, 300)])
def test_random_input_at_any_size_leaves_a_level_that_saves(maker, size):
    maker.app.window._window.minimum_size = (1, 1)
    maker.app.window.resize(size)
    chance = random.Random(sum(size))
    for _ in range(120):
        maker.tap(
            chance.choice(["up", "down", "left", "right", "space", "x", "e", "r", "z", "equals", "minus"])
        )
        if maker.name == "workshop-thing":
            maker.tap("back")
    maker.tap("tab")
    maker.choose("Watch an algorithm", "Two-ended search")
    maker.tap("equals", "p")
    assert (maker.name, maker.app.window.size) == ("workshop-watch", size)
    assert load_level(dump_level(maker.level), check_draft) == maker.level


def test_a_file_with_two_readings_asks_which_is_meant(maker, tmp_path):
    path = written(tmp_path / "either.txt", b"qqz\nzqz\nzqq\n")
    blank = maker.level
    maker.drop(path)
    assert maker.labels() == ["Walls of 'q'", "Walls of 'z'", "Cancel"]
    maker.choose("Cancel")
    assert maker.level == blank
    maker.drop(path)
    maker.choose("Walls of 'z'")
    assert maker.name == "workshop"
    assert maker.level.maze.tiles() == ["001", "101", "100"]
