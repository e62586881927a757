"""A run's screens, through the real loop."""

from dataclasses import replace

import pygame
import pytest

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.run.draft import Draft, Hand
from game.campaigns.descent.run.setup import FLAME_CHARMS, Setup
from game.computer.strengths import Strength
from game.rules.hunter_kind import HunterKind
from game.rules.scoring import Stars
from game.sessions.games import last_played, resume
from game.sessions.party import coop
from game.sessions.run.collection import won_mark
from game.sessions.run.feats import FEATS
from game.sessions.run.sharing import run_command
from game.storage.profile import Profile
from game.ui.navigation.destinations import GoOn
from tests.support import party
from tests.support.corridor import Corridor
from tests.support.driver import Driver
from tests.support.saves import get_caught, run_at, win
from tests.support.screen import SIZE, screen_of

SMALL = (240, 180)
SIX = "homing pearls stinger retinue tinder bell"


@pytest.fixture(autouse=True)
def corridor(monkeypatch, home):
    Profile(home).met.add({"opening", "zone-cistern", *(kind.value for kind in HunterKind)})
    return Corridor(monkeypatch)


def before(number, charms="homing"):
    """With the pick or the fork before that level still to make."""
    game = run_at(number - 1, charms=charms)
    game = replace(game, origin=replace(game.origin, number=number))
    return lambda app: GoOn(resume(app.profile, game))


def draft_in(home):
    game = last_played(Profile(home))
    return game and game.draft


def wait(driver, seconds=1):
    driver.game.stack.apply(driver.scene.update(seconds))
    driver.frames()


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_a_trade_by_any_device(home, device):
    with Driver(before(9, SIX), SMALL) as driver:
        scene = driver.scene
        wanted, dropped = scene.pick.offers[0], scene.pick.build[4]
        wait(driver)
        if device == "mouse":
            driver.click(scene.view._card(0).center)
            wait(driver)
            driver.click(scene.view._slot(4).center)
        else:
            driver.plug() if device == "pad" else None
            driver.tap("left", "confirm", "back", "confirm")
            wait(driver)
            driver.tap(*["right"] * ((4 - scene.cursor.place) % 6), "confirm")
        assert set(draft_in(home).build()) == {*scene.pick.build, wanted} - {dropped}
        driver.until("level")
        assert driver.scene.run.level.charms == (draft_in(home).build(),)


def test_a_pick_explains_the_terms_of_the_charm_that_is_pointed_at():
    daze = "A dazed hunter is harmless for a moment. Dash through one to daze it."
    with Driver(before(9, "bell homing"), SIZE) as driver:
        wait(driver)
        driver.tap("down", "right")
        assert screen_of(driver).text(daze)
        driver.tap("right")
        assert not screen_of(driver).text(daze)


@pytest.mark.parametrize("number", [3, 8], ids=["pick", "fork"])
def test_a_mashed_button_chooses_nothing_until_it_has_been_left_alone(home, number):
    with Driver(before(number), SMALL) as driver:
        for _ in range(8):
            wait(driver, 0.4)
            driver.tap("confirm")
        assert draft_in(home) is None
        wait(driver)
        driver.tap("confirm")
        assert draft_in(home).due(number) is None


def test_passing_keeps_the_build_and_leaving_keeps_the_pick(home):
    with Driver(before(3), SMALL) as driver:
        wait(driver)
        driver.tap("down", "confirm")
        assert draft_in(home).hands == (Hand(("homing",), 1),)
    Profile(home).saved_games.save(replace(run_at(3), draft=Draft(7)))
    with Driver(size=SMALL) as driver:
        driver.tap("confirm")
        offers = driver.scene.pick.offers
        wait(driver)
        driver.tap("back", "confirm")
        assert driver.scene.pick.offers == offers


def test_the_perilous_way_hardens_the_level_and_pause_says_so(home, corridor):
    with Driver(before(8), SMALL) as driver:
        fork = driver.scene.fork.fork
        wait(driver)
        driver.tap("down", "confirm")
        driver.until("level")
        assert (draft_in(home).peril(8), driver.scene.session.is_bare) == (fork, False)
        assert (fork.hardship,) in [loadout.hardships for loadout in corridor.loadouts]
        driver.tap("pause")
        assert len(driver.scene.panel._conditions) == 2


def test_an_unlock_is_announced_once_between_levels(home):
    Profile(home).feats.add({"long_train": FEATS["long_train"].goal})
    for cards in (1, 0):
        with Driver(lambda app: GoOn(resume(app.profile, run_at(5)), is_after_win=True), SMALL) as driver:
            assert [card.charm.feat for card in driver.scene.cards] == ["long_train"] * cards


def test_a_new_run_offers_only_the_flames_and_depths_that_are_open(home):
    profile = Profile(home)
    profile.met.add({won_mark(0)})
    for number in (1, 2):
        profile.bests.add_stars(DESCENT.origin(number, 7), ~Stars.NONE)
    with Driver(size=SMALL) as driver:
        driver.choose("New game", "Start")
        driver.tap("left", "confirm")
        assert driver.name == "new-run"
        driver.tap("right", "right", "down", "left", "up", "confirm")
        driver.until("level")
        assert (draft_in(home).setup.depth, driver.app.settings.look) == (1, "candle")
        assert driver.scene.run.level.charms == ((FLAME_CHARMS["candle"],),)


@pytest.mark.parametrize("way", ["history", "paste"])
def test_a_run_is_played_again_from_the_history_or_a_friends_line(home, way):
    setup, game = Setup("wisp", 3), run_at(5, lives=1)
    get_caught(resume(Profile(home), replace(game, draft=replace(game.draft, setup=setup))))
    with Driver(size=SMALL) as driver:
        assert driver.labels()[0] == "New run"
        if way == "history":
            driver.choose("Past runs")
            driver.tap("confirm")
            driver.choose("Play this run again")
        else:
            driver.choose("Enter a seed")
            pygame.scrap.put_text(run_command(game.origin, setup))
            driver.choose("Paste", "Play")
        driver.until("level")
        session = driver.scene.session
        assert (session.origin, session.draft.setup) == (DESCENT.origin(1, 7), setup)


def test_a_pasted_line_s_charms_are_held_and_go_with_the_next_paste():
    line = "labyrun play --campaign descent --seed 7"
    with Driver(size=SMALL) as driver:
        driver.choose("Enter a seed")
        for flag, names in (" --charms bell,pearls", ["bell", "pearls"]), ("", []):
            pygame.scrap.put_text(line + flag)
            driver.choose("Paste", "Play")
            driver.until("level")
            assert [charm.name for charm in driver.scene.run.level.build_of(0)] == names
            driver.tap("pause")
            driver.choose(driver.labels()[-1])


def test_in_coop_a_seat_heeds_only_its_own_pad_and_a_computer_picks_for_itself(home, corridor, monkeypatch):
    monkeypatch.setattr(coop, "DESCENT", corridor.campaign)
    game = coop.new_coop_game(7)
    Profile(home).saved_games.save(replace(game, origin=replace(game.origin, number=3)))
    with party.lobby("coop") as driver:
        first, second = party.seated_pads(driver, 2)
        driver.app.seating.occupants[2] = Strength.STEADY
        party.press(driver, first, "start")
        for seat, (other, own) in enumerate([(second, first), (first, second)]):
            wait(driver)
            party.press(driver, other, "a")
            wait(driver)
            assert driver.scene.pick.seat == seat
            party.press(driver, own, "a")
            wait(driver)
        wait(driver)
        (stored,) = coop.coop_games(driver.app.profile)
        assert [len(hand.charms) for hand in stored.draft.hands] == [2, 2, 2]


def test_carrying_on_takes_up_what_another_window_has_played_meanwhile(home):
    get_caught(resume(Profile(home), run_at(3, lives=1)))
    with Driver(size=SMALL) as driver:
        driver.choose("New run")
        win(resume(Profile(home), last_played(Profile(home))))
        driver.choose("Carry on from level 3")
        driver.until("level")
        assert driver.scene.run.level.origin.number == 4
