import pygame
import pytest

from game.campaigns.catalogue import DESCENT
from game.rules import events
from game.rules.hunter_kind import HunterKind
from game.rules.level import Difficulty
from game.rules.scoring import Stars
from game.rules.space import nearest_cell
from game.rules.state import Outcome
from game.storage.bests import Best
from game.storage.encounters import Record
from game.storage.profile import Profile
from game.ui.level.looks.bosses import BOSS_LOOKS
from game.ui.navigation.destinations import Page
from game.ui.scenes.bestiary.foes import FOES
from game.ui.scenes.demos.mazes import HUNTER_SKETCHES
from tests.support.corridor import Corridor
from tests.support.driver import Driver
from tests.support.screen import screen_of

SMALL = (320, 240)
KEYS = [foe.key for foe in FOES]


def beat_brinehorn(home, difficulty=Difficulty.NORMAL):
    Profile(home).bests.add(Best(DESCENT.origin(6, 7, difficulty), False, 3750, Stars.ESCAPE, 900, "x"))


def test_it_lists_every_hunter_and_then_every_boss():
    assert set(KEYS[:5]) == {kind.value for kind in HunterKind if not kind.is_boss}
    assert KEYS[5:] == [look.key for look in BOSS_LOOKS.values()]


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_it_shows_the_record_against_those_met_and_does_not_name_the_others(home, size):
    profile = Profile(home)
    profile.met.add({"minotaur", "brinehorn"})
    profile.encounters.add("minotaur", Record(12, 104, 31))
    profile.encounters.add("brinehorn", Record(2, wins=3, best_ticks=3750))
    with Driver(Page.BESTIARY, size) as driver:
        assert not screen_of(driver).missing("The Minotaur", "Times it caught you", "12", "104", "31")
        driver.tap("right")
        assert screen_of(driver).missing("Not met yet", "The Thief") == ["The Thief"]
        assert not driver.scene.demo
        driver.tap(*["right"] * 4)
        assert not screen_of(driver).missing("Brinehorn", "Wins", "1:02.5")
        assert driver.labels() == ["Back"]


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_a_beaten_boss_is_fought_again_from_it_at_the_difficulty_of_the_win(home, monkeypatch, device):
    monkeypatch.setattr("game.ui.scenes.bestiary.scene.DESCENT", Corridor(monkeypatch).campaign)
    beat_brinehorn(home, Difficulty.HARD)
    with Driver(size=SMALL) as driver:
        if device == "pad":
            driver.plug()
        driver.choose("Bestiary")
        if device == "mouse":
            driver.click(driver.scene._tabs[5].center)
            driver.click(driver.scene.menu._rows[0].center)
        else:
            driver.tap(*["left"] * 5)
            driver.choose("Fight again")
        driver.choose("Play")
        driver.until("level")
        assert driver.scene.run.level.origin == DESCENT.origin(6, 7, Difficulty.HARD)
        driver.tap("pause")
        driver.choose(driver.labels()[-1])
        assert (driver.name, driver.scene.foe.key) == ("bestiary", "brinehorn")


def test_levels_says_that_a_beaten_boss_can_be_fought_again_and_starts_the_fight(home, monkeypatch):
    Corridor(monkeypatch)
    beat_brinehorn(home)
    with Driver(Page.LEVELS) as driver:
        assert not screen_of(driver).text("fight again")
        driver.tap(*["right"] * 5)
        assert not screen_of(driver).missing("Beaten. Fight it again!", "fight again")
        driver.tap("confirm")
        driver.choose("Play")
        driver.until("level")
        assert driver.scene.run.level.origin.number == 6


@pytest.mark.parametrize("is_reduced", [False, True])
def test_the_maze_plays_over_and_over_unless_motion_is_reduced_and_counts_for_nothing(home, is_reduced):
    Profile(home).met.add({"thief"})
    with Driver(Page.BESTIARY, SMALL) as driver:
        driver.app.change_settings(reduced_motion=is_reduced)
        driver.tap("right")
        demo = driver.scene.demo
        first, before = demo.playback, pygame.image.tobytes(driver.app.window.surface, "RGB")
        for _ in range(300):
            demo.update(0.05)
        driver.frames()
        for _ in range(40):
            demo.update(0.05)
        driver.tap("down")
        assert (demo.playback is first) == is_reduced
        assert (pygame.image.tobytes(driver.app.window.surface, "RGB") == before) == is_reduced
        assert driver.app.profile.encounters.all() == {}


@pytest.mark.parametrize("kind", HUNTER_SKETCHES)
def test_each_flame_gets_away_from_its_hunter(kind):
    replay = HUNTER_SKETCHES[kind].replay()
    assert kind in {hunter.kind for hunter in replay.level.hunters}
    assert replay.final_state().outcome is Outcome.WON


def routes_at_the_telling_tick(kind):
    sketch = HUNTER_SKETCHES[kind]
    run, happened = next(each for each in sketch.replay().play() if each[0].state.tick == sketch.telling_tick)
    searches = (each for each in happened if isinstance(each, events.Searched))
    return nearest_cell(run.state.players[0].runner.at), [list(it.found.walk(it.heading)) for it in searches]


def test_each_maze_shows_how_its_hunter_differs():
    flame, (bull,) = routes_at_the_telling_tick(HunterKind.MINOTAUR)
    assert bull[-1] == flame
    flame, (fox,) = routes_at_the_telling_tick(HunterKind.AMBUSHER)
    assert fox[-1] == (flame[0], flame[1] + 5)
    flame, (bull, serpent) = routes_at_the_telling_tick(HunterKind.FLANKER)
    assert set(bull) & set(serpent) == {flame}
    flame, (thief,) = routes_at_the_telling_tick(HunterKind.THIEF)
    assert flame not in thief
    owl = HUNTER_SKETCHES[HunterKind.SENTRY].replay()
    woken = (run for run, happened in owl.play() if events.Woke(0) in happened)
    assert nearest_cell(next(woken).state.players[0].runner.at) == (2, 8)
