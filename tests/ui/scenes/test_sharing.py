"""My levels, packs, challenges, GIFs and dropped files, through the real loop."""

from dataclasses import replace
from itertools import product
from statistics import median

import pygame
import pytest
from PIL import Image

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import DESCENT
from game.formats.level_file import dump_level
from game.formats.replay_file import dump_replay, parse_commands
from game.formats.sharing.challenge_file import Contest, dump_challenge, load_challenge
from game.formats.sharing.pack_file import PackLevel, dump_pack, load_pack
from game.formats.sharing.text_line import to_line
from game.rules.level import Origin
from game.rules.replay import Replay
from game.rules.state import IDLE
from game.sessions.single_level import CustomSession
from game.ui.navigation.destinations import Play, Watch, Workshop
from game.ui.navigation.sharing import EditPack, LevelPage, PackPage, Share
from game.ui.navigation.transitions import BACK, swap
from game.ui.scenes.menu_entries import share
from game.ui.scenes.sharing import gif
from game.work import finish
from tests.support import rush
from tests.support.drawn import drawn
from tests.support.driver import Driver, level
from tests.support.sharing import QUICK, SLOW, challenge, deadly, pack, sprint

SMALL = (240, 180)
MAZE = b"#####\n#S  #\n# # #\n#  E#\n#####\n"


@pytest.fixture
def sent(tmp_path):
    def write(data, name="sent"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return write


def run_to(driver, commands, scene):
    driver.until("level")
    driver.steer(commands)
    driver.until(scene, frames=200)


def saved(driver, home):
    """The file that the screen says is ready."""
    driver.until("ask")
    (path,) = (home / "shared").iterdir()
    assert path.name in driver.scene.detail
    assert str(path.parent) in driver.scene.detail
    return path


def test_a_dropped_pack_is_kept_played_in_order_and_shows_its_medals(home, sent):
    with Driver(size=SMALL) as driver:
        for _ in range(2):
            driver.drop(sent(dump_pack(pack("../../x"))))
            driver.until("pack")
        driver.tap("confirm")
        run_to(driver, SLOW, "result")
        assert driver.scene.title == "Bronze medal!"
        driver.tap("restart")
        assert driver.scene.view.ghost.level == driver.scene.run.level
        run_to(driver, QUICK, "result")
        driver.choose("Next level")
        assert driver.scene.run.level.title == "Second"
        driver.tap("pause")
        driver.choose("Leave this maze")
        assert ([each.medal for each in driver.scene.records], driver.scene.grid.chosen) == (
            [0, None],
            (0, 1),
        )
        driver.tap("back", "back")
        driver.choose("My levels")
        driver.frames(3)
        assert [(each.label, each.value) for each in driver.scene.entries()][1] == ("../../x", "Won: 1 of 2")
    assert [path.relative_to(home).as_posix() for path in home.parent.rglob("*.pack")] == ["packs/pack.pack"]


def test_the_last_life_in_a_pack_starts_the_level_again_with_no_press():
    with Driver(
        PackPage(replace(pack(), levels=(PackLevel(deadly(), "Wait."),)), starts=True), SMALL
    ) as driver:
        first = driver.scene.run
        driver.hold("right", 100)
        assert (first.is_over, driver.name, driver.scene.run.state.clock) == (True, "level", 0)
        assert driver.scene._message() == "Deadly\nWait."


def test_a_pack_is_made_put_in_order_sent_and_removed_with_a_pad(home):
    (home / "mazes").mkdir(parents=True)
    (home / "mazes" / "one.level").write_bytes(dump_level(sprint("")))
    (home / "mazes" / "two.level").write_bytes(dump_level(sprint("Two", "S**.X")))
    (home / "mazes" / "torn.level").write_bytes(dump_level(sprint())[:99])
    with Driver(size=SMALL) as driver:
        driver.choose("My levels")
        driver.frames(3)
        assert "torn.level" in driver.labels()
        driver.choose("one", "Play")
        run_to(driver, SLOW, "result")
        driver.plug()
        driver.tap("back", "back")
        driver.choose("Make a pack")
        for name in ("one", "Two"):
            driver.choose("Add a level")
            driver.frames(2)
            assert ("one" in driver.labels()) == (name == "one")  # each is offered until it is added
            driver.choose(name)
            driver.until("pack-editor")
        driver.tap("up", "left")
        driver.choose("1.  Two", "Write a hint")
        driver.type("Go!")
        driver.tap("confirm")
        driver.choose("Done")
        driver.tap("down", "confirm")
        made = finish(load_pack(saved(driver, home).read_bytes()))
        assert [(each.level.title, each.hint, each.proof) for each in made.levels] == [
            ("Two", "Go!", ()),
            ("one", "", SLOW),
        ]
        assert [path.read_bytes() for path in (home / "packs").iterdir()] == [dump_pack(made)]
        driver.tap("confirm", "right", "right", "confirm")
        driver.choose("Remove it")
        assert (driver.name, list((home / "packs").iterdir())) == ("my-levels", [])


def test_editing_a_pack_with_notes_in_it_leaves_that_file_alone(home):
    (home / "packs").mkdir(parents=True)
    (path := home / "packs" / "mine.pack").write_bytes(data := b"// my notes\n" + dump_pack(pack()))
    with Driver(EditPack(pack(), path), SMALL) as driver:
        driver.tap("right")
    copy = finish(load_pack((home / "packs" / "pack.pack").read_bytes()))
    assert (path.read_bytes(), copy.levels) == (data, pack().levels[::-1])


def test_a_challenge_is_raced_won_and_sent_back(home, sent):
    with Driver(size=SMALL) as driver:
        driver.app.change_settings(ghost=False, route_hint=True)
        driver.drop(sent(dump_challenge(challenge(parse_commands("100.") + SLOW))))
        driver.until("challenge")
        driver.choose("Race the ghost")
        driver.steer(QUICK[:30])
        assert driver.scene.view.ghost.state.clock == driver.scene.run.state.clock == 30
        run_to(driver, QUICK[30:], "verdict")
        assert driver.scene.title == "You win!"
        driver.choose("Send one back", "Your name")
        driver.type("Bo/../b")
        driver.tap("confirm")
        driver.choose("Save a challenge")
        answer = load_challenge(saved(driver, home).read_bytes())
        assert answer == challenge(QUICK, name="Bo/../b", assisted=True)
        driver.tap("confirm")
        driver.choose("Copy the challenge as text", "Back", "Leave this maze", "Back")
        driver.choose("My levels", "Paste from a friend")
        driver.until("challenge")
        driver.choose("Race the ghost")
        run_to(driver, SLOW, "verdict")
        assert driver.scene.title == "Bo/../b wins"


def test_a_campaign_level_is_sent_from_its_win_with_the_score_that_was_shown(home):
    with Driver(level(1, 7, DESCENT), SMALL) as driver:
        driver.until("level")
        run, proof = driver.scene.run, driver.scene.session.deal.proof
        for command in proof[:-2]:
            run.advance(command)
        run_to(driver, proof[-2:], "win")
        driver.choose("Share", "Save a challenge")
        driver.drop(saved(driver, home))
        driver.until("challenge")
        assert (driver.scene.rival.contest, driver.scene.rival.recount.state) == (Contest.SCORE, run.state)


def test_a_rush_is_sent_and_raced_for_its_score(home, monkeypatch):
    rush.shorten(monkeypatch, 420)
    with Driver(rush.rush(), SMALL) as driver:
        driver.until("level")
        rush.play_out(run := driver.scene.run, ticks_to_leave=1)
        driver.until("rush-result")
        driver.scene.update(5)
        driver.choose("Share", "Save a challenge")
        driver.drop(saved(driver, home))
        driver.until("challenge")
        driver.choose("Race the ghost")
        assert driver.scene.session.best_score_at(run.state.clock) == run.state.points > 0
        for _ in range(run.level.tuning.ready_ticks + run.level.tuning.rush_ticks - 1):
            driver.scene.run.advance(IDLE)
        driver.until("verdict")
        assert driver.scene.title == "Your friend wins"


def test_a_strangers_campaign_is_never_offered_as_a_command():
    replay = Replay.solo(sprint(origin=Origin(1, 1, campaign="x; rm -r ~")), QUICK)
    assert share(replay, False).confirm().open.lines == []


def test_a_pasted_level_is_kept_and_opens_in_the_workshop(home, sent):
    with Driver(size=SMALL) as driver:
        pygame.scrap.put_text(f"here: {to_line(dump_level(sprint('CON')))} enjoy")
        driver.choose("Enter a seed", "Paste")
        driver.until("level-page")
        driver.choose("Keep under My levels", "Open in the workshop")
        driver.frames(2)
        assert driver.scene.editor.draft.level == sprint("CON")
        driver.game.stack.apply(swap(LevelPage(PackLevel(deadly()))))
        driver.choose("Open in the workshop")
        driver.frames(2)
        assert driver.scene.editor.draft.level.hunters == deadly().hunters
        driver.game.stack.apply(BACK)
        driver.drop(sent(MAZE))
        driver.until("workshop")
    assert [path.name for path in (home / "mazes").iterdir()] == ["level.level"]


DROPS = {
    "replay": dump_replay(Replay.solo(sprint(), QUICK)),
    "pack": dump_pack(pack()),
    "challenge": dump_challenge(challenge()),
    "ask": dump_pack(pack())[:200],
    "level-page": dump_level(sprint()),
    "level": MAZE,
}


def test_a_drop_in_mid_level_pauses_it_and_it_goes_on_afterwards(sent):
    with Driver(level(1, 7, DESCENT), SMALL) as driver:
        driver.until("level")
        driver.hold("up", 10)
        run = driver.scene.run
        state = run.state
        for scene, data in DROPS.items():
            driver.drop(sent(data))
            driver.until(scene, frames=20)
            driver.frames(2)
            driver.game.stack.apply(BACK)
            assert (driver.name, run.state) == ("pause", state)
        driver.drop(sent(DROPS["pack"]))
        driver.until("pack")
        driver.tap("confirm")
        run_to(driver, QUICK, "result")
        driver.tap("back", "back")
        driver.choose("Resume")
        assert driver.scene.run is run


def test_a_drop_on_the_workshop_keeps_the_drawing_and_opens_no_second_workshop(sent):
    with Driver(Workshop(), SMALL) as driver:
        draft = driver.scene.editor.draft
        draft.change(replace(draft.level, title="Unsaved"))
        for scene in ("replay", "pack", "challenge", "level-page"):
            driver.drop(sent(DROPS[scene]))
            driver.until(scene, frames=20)
        assert "Open in the workshop" not in driver.labels()
        driver.drop(sent(MAZE))
        driver.until("level")
        driver.post(pygame.QUIT)
        assert (driver.scene.title, draft.is_unsaved) == ("Save your maze?", True)


@pytest.fixture
def small_gifs(monkeypatch):
    monkeypatch.setattr(gif, "SIZE", (192, 108))


LONG_RUN = Replay.solo(sprint(), parse_commands("12R 12L") * 30 + QUICK)


def test_the_last_ten_seconds_are_a_gif_of_what_was_played(home, small_gifs):
    with Driver(Share(LONG_RUN), SMALL) as driver:
        driver.choose("Save a GIF")
        shares = [driver.scene.share for _ in range(4) if not driver.frames()]
        assert 0 < shares[0] < shares[-1] < 1
        with Image.open(path := saved(driver, home)) as clip:
            assert (clip.n_frames, clip.info["duration"], clip.info["loop"]) == (200, 50, 0)
            first = clip.convert("RGB")
            clip.seek(145)
            near_the_exit = clip.convert("RGB")
        driver.drop(path)
        driver.frames(2)
        assert "GIF of a run" in driver.scene.detail

    def flame_at(picture):
        orange = [x for x, y in product(range(192), range(20, 90)) if is_orange(*picture.getpixel((x, y)))]
        return median(orange)

    def is_orange(red, green, blue):
        return red > 220 and 90 < green < 180 and blue < 90

    assert flame_at(near_the_exit) - flame_at(first) > 20


def test_a_part_of_a_replay_is_chosen_and_cancelling_leaves_no_file(home, small_gifs):
    with Driver(Watch(LONG_RUN, "A run"), SMALL) as driver:
        driver.tap("right", "confirm")
        driver.frames(2)
        assert driver.name == "wait"
        driver.tap("back")
        assert (driver.name, (home / "shared").exists()) == ("replay", False)
        driver.tap("right", "down", *["right"] * 8, "up", "confirm")
        with Image.open(saved(driver, home)) as clip:
            assert clip.n_frames == 2 * 20


def test_a_file_that_cannot_be_written_is_reported(home):
    home.mkdir()
    (home / "shared").write_text("in the way")
    with Driver(Share(challenge().replay), SMALL) as driver:
        driver.choose("Save a challenge")
        driver.until("ask")
        assert (driver.scene.title, "cannot write" in driver.scene.detail) == ("Not saved", True)


def test_a_gif_from_the_pause_ends_there_and_a_lost_run_shows_its_assists(home, small_gifs):
    with Driver(
        lambda app: Play(CustomSession(app.profile, Deal(drawn("S..M.X", lives=1), None))), SMALL
    ) as driver:
        driver.app.change_settings(route_hint=True)
        driver.steer(QUICK[:9])
        driver.tap("pause")
        driver.choose("Share", "Save a GIF")
        with Image.open(path := saved(driver, home)) as clip:
            assert clip.n_frames == 3
        path.unlink()
        driver.tap("back", "back", "back")
        run_to(driver, QUICK, "game-over")
        driver.choose("Share", "Save a challenge")
        assert load_challenge(saved(driver, home).read_bytes()).assisted
