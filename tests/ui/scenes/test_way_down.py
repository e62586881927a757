"""The opening, and the shaft between levels with its cards."""

from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from game.campaigns.catalogue import DESCENT
from game.computer.player import ComputerPlayer
from game.rules.scoring import Stars
from game.sessions.games import resume
from game.storage.journey import Journey, Won
from game.storage.profile import Profile
from game.ui.draw.canvas import Canvas
from game.ui.navigation.destinations import GoOn, Opening, Play
from game.ui.scenes.between_levels.view import SETTLED_SECONDS, swarm
from game.ui.scenes.opening import story
from game.ui.scenes.opening.score import SCORE
from tests.support import party
from tests.support.corridor import Corridor
from tests.support.driver import Driver, level
from tests.support.flashes import FlashMeter
from tests.support.saves import run_at
from tests.support.screen import screen_of

SMALL = (320, 240)
PRESS_FRAMES = 20  # a brisk player presses three times a second


@pytest.fixture
def corridor(monkeypatch):
    return Corridor(monkeypatch)


def at_level(number, then=Play):
    def destination(app):
        journey = Journey({each: Won(20, Stars.ESCAPE) for each in range(1, number)})
        return then(resume(app.profile, replace(run_at(number), journey=journey)))

    return destination


def shaft_to(number):
    return at_level(number, lambda session: GoOn(session, is_after_win=True))


def press(driver, device):
    if device == "mouse":
        rows = driver.scene.menu._rows if driver.name == "win" else None
        driver.click(rows[0].center if rows else (30, 300))
    elif driver.name == "pick" or getattr(driver.scene, "fork", None):
        driver.tap("left", "confirm")
    else:
        driver.tap("confirm")


def frames_from_the_win_to_a_step(driver, device="keyboard", takes_commands=lambda scene: True):
    """Presses at a brisk pace, and steers as soon as the next level shows."""
    won, frames, frame = driver.scene, [], driver.game.frame
    assert won.run.is_over
    driver.game.frame = lambda seconds: frames.append(frame(seconds))
    while driver.scene is won or driver.name != "level" or not takes_commands(driver.scene):
        assert len(frames) < 600
        driver.frames(PRESS_FRAMES)
        if driver.name == "level" and driver.scene is not won:
            driver.tap("item")
        else:
            press(driver, device)
    while not driver.scene.run.state.clock:
        assert len(frames) < 600
        driver.tap("right", "up", "left", "down")
    return len(frames)


def play_to_the_tick_of_the_win(driver):
    """All but the last ticks are played unseen."""
    driver.until("level")
    scene, proof = driver.scene, driver.scene.session.deal.proof
    ticks = scene.session.deal.proof_replay().final_state().tick
    for command in proof[: ticks - 1]:
        scene.run.advance(command)
    scene._take_commands = lambda: [proof[ticks - 1]]
    scene._tick()


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
@pytest.mark.parametrize("number", [1, 3], ids=["no card", "a card"])
def test_from_a_win_to_the_next_levels_first_step_takes_under_three_seconds(corridor, number, device):
    with Driver(at_level(number), SMALL) as driver:
        driver.app.profile.met.add({"minotaur"})
        if device == "pad":
            driver.plug()
        driver.until("level")
        driver.hands.set("right", True)
        while not driver.scene.run.is_over:
            driver.frames()
        driver.hands.set("right", False)
        assert bool(driver.scene.session.passage().card_marks) == (number == 3)
        assert frames_from_the_win_to_a_step(driver, device) < 180
        assert driver.scene.run.level.origin.number == number + 1


@pytest.mark.parametrize("number", [2, 7], ids=["a pick", "a fork"])
def test_a_choice_on_the_way_adds_under_a_second_for_a_player_who_knows_their_mind(corridor, number):
    with Driver(at_level(number), SMALL) as driver:
        play_to_the_tick_of_the_win(driver)
        assert driver.scene.session.due
        assert frames_from_the_win_to_a_step(driver) < 180 + 60


def test_it_is_as_quick_after_a_boss_whose_fall_alone_is_longer():
    with Driver(level(6, campaign=DESCENT), SMALL) as driver:
        play_to_the_tick_of_the_win(driver)
        while not (job := driver.scene.session.pending_job()).is_done:  # as by the end of a fight
            job.advance(1)
        assert driver.scene.view.boss.is_falling
        assert frames_from_the_win_to_a_step(driver) < 180 + 60  # with a pick


def test_co_op_has_the_opening_and_the_shaft_and_is_as_quick(monkeypatch):
    party.shrink_descent(monkeypatch)
    with party.lobby("coop", calm=True) as driver:
        driver.tap("confirm")
        assert driver.name == "opening"
        driver.skip()
        assert (driver.name, len(driver.scene.cards)) == ("shaft", 2)
        party.count_down(driver)
        scene, bots = driver.scene, [ComputerPlayer(driver.scene.run.level, seat) for seat in range(2)]
        scene._take_commands = lambda: [bot.command(scene.run.state) for bot in bots]
        while not scene.run.is_over:
            scene._tick()
        frames = frames_from_the_win_to_a_step(driver, takes_commands=lambda it: not it.countdown.is_running)
        assert frames < 180
        assert driver.scene.run.level.origin.number == 2


def test_keys_that_are_held_or_pressed_in_the_chase_skip_nothing(corridor):
    with Driver(at_level(1), SMALL) as driver:
        driver.until("level")
        for name in ("right", "item"):
            driver.hands.set(name, True)
        while not driver.scene.run.is_over:
            driver.frames()
        driver.tap("E")
        driver.frames(30)
        driver.tap("up", "blaze")
        assert driver.name == "level"
        driver.until("win")
        driver.frames(40)
        driver.hands.set("confirm", True)
        driver.frames(5)
        driver.tap("KP_ENTER")  # a bounce
        driver.frames(90)
        assert driver.name == "shaft"


def test_with_no_card_it_names_the_level_counts_the_moths_and_goes_on_by_itself(corridor, home):
    Profile(home).met.add({"minotaur", "ambusher"})
    with Driver(shaft_to(8)) as driver:
        driver.app.change_settings(high_contrast=True)  # words can be found only on a plain ground
        driver.app.window.resize((1280, 720))
        driver.scene.update(1.5)
        assert not screen_of(driver).missing("140 moths rescued", "Level 8  ·  The Thicket")
        driver.scene.update(1)
        driver.frames(10)
        assert driver.name == "level"


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_cards_wait_to_be_read_and_are_shown_once_ever(corridor, home, size):
    Profile(home).met.add({"minotaur"})
    with Driver(at_level(7, GoOn), size) as driver:
        driver.scene.update(60)
        assert not screen_of(driver).missing("The Thicket", "The Fox", "go on")
    with Driver(shaft_to(7), SMALL) as driver:
        assert (driver.name, driver.scene.cards) == ("shaft", [])
    with Driver(at_level(7, GoOn), SMALL) as driver:
        assert driver.name in ("level", "loading")


def test_it_hides_the_wait_for_the_deal_which_can_be_called_off(corridor):
    corridor.is_stalled = True
    with Driver(shaft_to(2), SMALL) as driver:
        driver.skip()
        driver.frames(5)
        job = driver.scene.job()
        assert (driver.name, job.is_awaited) == ("shaft", True)
        driver.tap("back")
        assert (driver.name, job.is_awaited) == ("menu", False)
    with Driver(shaft_to(2), SMALL) as driver:
        driver.skip()
        corridor.is_stalled = False
        driver.frames(2)
        assert driver.name == "level"


def test_the_swarm_grows_with_every_level(home):
    def shown(number):
        passage = shaft_to(number)(SimpleNamespace(profile=profile)).session.passage()
        return len(swarm(passage, 0)), len(swarm(passage, SETTLED_SECONDS))

    profile = Profile(home)
    assert [shown(number) for number in (1, 2, 3)] == [(0, 0), (0, 20), (20, 40)]
    assert all(before < after for before, after in map(shown, range(2, 31)))


def test_a_first_descent_begins_with_the_opening_and_no_later_one_does(corridor):
    with Driver(size=SMALL) as driver:
        played = []
        driver.app.speaker.play = lambda effect, **_: played.append(effect)
        driver.choose("Play")
        for _ in range(48):
            assert driver.name == "opening"
            driver.game.stack.apply(driver.scene.update(story.END / 48))
        driver.frames()
        assert (driver.name, driver.scene.passage.card_marks) == ("shaft", {"zone-cistern", "minotaur"})
        assert len(played) > len(SCORE)
        driver.until("level")
        driver.tap("pause")
        driver.choose("Quit to menu", "New game", "Start")
        assert driver.name in ("level", "loading")


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_the_opening_can_be_watched_again_and_skipped_with_one_press(device):
    with Driver(size=SMALL) as driver:
        if device == "pad":
            driver.plug()
        driver.choose("Watch the opening")
        driver.frames(PRESS_FRAMES)
        assert driver.name == "opening"
        press(driver, device)
        assert driver.name == "menu"


def test_the_opening_takes_every_moth_and_the_light_and_then_the_flame_follows():
    assert len(story.moths(1)) > 50
    assert (story.moths(story.ALONE + 0.1), story.darkness(story.ALONE), story.moon(story.ALONE)[1]) == (
        [],
        1,
        0,
    )
    assert story.flame(story.ALONE).at.imag < 0 < story.flame(story.END).at.imag


def pictures(driver, seconds, a_second):
    for _ in range(round(seconds * a_second)):
        driver.scene.update(1 / a_second)
        driver.game.stack.draw(Canvas(driver.app.window.surface), 1)
        yield driver.app.window.surface


SHOWS = {"opening": (Opening(), story.END, len(story.STILLS) + 1), "shaft": (shaft_to(25), 4, 1)}


@pytest.mark.parametrize("name", SHOWS)
def test_nothing_flashes(corridor, name):
    meter, (first, seconds, _) = FlashMeter(20), SHOWS[name]
    with Driver(first, SMALL) as driver:
        for picture in pictures(driver, seconds, 20):
            meter.add(picture)
    assert meter.worst_share < 0.2


@pytest.mark.parametrize("name", SHOWS)
def test_with_reduced_motion_they_are_still_pictures(corridor, home, name):
    first, seconds, stills = SHOWS[name]
    Profile(home).settings.update(lambda settings: replace(settings, reduced_motion=True))
    with Driver(first, SMALL) as driver:
        assert len({pygame.image.tobytes(each, "RGB") for each in pictures(driver, seconds, 5)}) == stills
