"""Every word in the window comes through the catalogue: in a language with no Latin letters, none shows."""

import re
from dataclasses import replace
from functools import partial
from gettext import NullTranslations

import pygame
import pytest

from game import language
from game.campaigns.catalogue import CAMPAIGNS, CLASSIC, DESCENT
from game.campaigns.descent.run.setup import Setup
from game.campaigns.rush.arenas import ARENAS
from game.formats.level_file import dump_level
from game.formats.replay_file import parse_commands
from game.language import _
from game.rules.charms.catalogue import CHARMS
from game.rules.hunter_kind import HunterKind
from game.rules.level import Power
from game.rules.scoring import Stars
from game.sessions.games import resume
from game.sessions.my_levels.challenges import rival_of
from game.sessions.results import GameOverResult
from game.sessions.run.collection import won_mark
from game.sessions.run.feats import FEATS
from game.sessions.single_level import SingleLevelSession
from game.storage.bests import Best
from game.storage.encounters import Record
from game.storage.journey import Journey, Won
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import SavedGame, Scorecard
from game.ui.draw import text
from game.ui.draw.cache import PICTURES
from game.ui.navigation.destinations import GoOn, Help, Opening, Page, RushScores, Scores, Shaft, game_over
from game.ui.navigation.runs import NewRun
from game.ui.navigation.sharing import ChallengePage, MyLevels
from game.ui.navigation.transitions import push, swap
from game.ui.scenes.bestiary.foes import FOES
from game.ui.scenes.help.pages import SHEETS
from game.work import finish
from tests.support import party, rush, sharing
from tests.support.corridor import Corridor
from tests.support.drawn import drawn
from tests.support.driver import MENU_PATHS, Driver
from tests.support.language import PseudoLanguage
from tests.support.saves import begin, copy_released, run_at
from tests.ui.level.stage import Stage
from tests.ui.level.test_bosses import arena, striking
from tests.ui.scenes.test_odd_levels import LEVELS, unproven, wandering

SMALL = (240, 180)
# What is printed on keys and buttons, and the command that a friend is sent.
UNTRANSLATED = re.compile(
    r"\b(Enter|Esc|Space|Tab|Backspace|Delete|Left Shift|Equals|Minus|Plus|Num|Pad|Start|Select|[LR][BT])\b"
    r"|labyrun|--\w+|\b(rush|cistern|thicket|crypt|foundry|abyss|AAA|ÅSA)\b"
)


@pytest.fixture(autouse=True)
def only_translated_words_are_drawn(monkeypatch):
    drawn = set()

    class Font(pygame.font.Font):
        def render(self, words, *rest):
            drawn.add(" ".join(words.replace("\N{ZERO WIDTH NON-JOINER}", "").split()))
            return super().render(words, *rest)

    def speak(catalogue):
        language.use(catalogue)
        text.font.cache_clear()
        PICTURES.clear()

    monkeypatch.setattr(pygame.font, "Font", Font)
    speak(PseudoLanguage())
    yield
    speak(NullTranslations())
    assert drawn
    missed = [line for line in drawn if re.search("[A-Za-z]{2}|[{}]", UNTRANSLATED.sub("", line))]
    assert not missed, sorted(missed)


def choose(driver, *labels):
    for label in labels:
        driver.scene.menu.chosen = driver.labels().index(_(label))
        driver.tap("confirm")


def read_every_row(driver):
    """Each row of a menu has its own note."""
    driver.tap(*["down"] * len(driver.labels()))


@pytest.fixture
def veteran(home, monkeypatch):
    Corridor(monkeypatch)
    profile, journey = Profile(home), Journey({1: Won(4, Stars.ESCAPE)})
    profile.bests.add(Best(DESCENT.origin(1, 7), True, 750, Stars.ESCAPE, 12_300, "x"))
    profile.saved_games.save(SavedGame(CLASSIC.origin(2, 7), Scorecard(1)))
    profile.saved_games.save(replace(run_at(30, lives=2, score=900), journey=journey))
    with Driver(size=SMALL) as driver:
        yield driver


def test_the_menus(veteran):
    for pages in (
        [],
        ["Extras"],
        ["Campaigns"],
        *set(map(MENU_PATHS.get, ("Looks", "Daily maze", "Watch the opening"))),
    ):
        choose(veteran, *pages)
        read_every_row(veteran)
        veteran.tap(*["back"] * len(pages))
    settings = Page.SETTINGS, Page.CONTROL_SETTINGS, Page.SCREEN_AND_SOUND, Page.ASSISTS
    scores = Scores(Category.of(DESCENT.origin(1, 7)))
    for page in (*settings, Page.NEW_GAME, Page.SAVED_GAMES, Page.ENTER_SEED, Page.DAILY_RUSH, scores):
        veteran.game.stack.apply(push(page))
        read_every_row(veteran)
        veteran.tap("back")


@pytest.mark.parametrize(
    ("page", "presses"),
    [
        (Page.LEVELS, ["left"] * 5 + ["down"] + ["up"] * 5 + ["confirm"]),
        (Page.PAST_RUNS, ["confirm"]),
        (Page.LOOKS, ["right"] * 3 + ["down"] + ["left"] * 3),
        (Page.RUSH, ["right"] * 4 + ["down"]),
        (RushScores(ARENAS[0]), ["left", "confirm"]),
        (Page.REMAP, ["confirm", "F11", "confirm", "S"] + ["down"] * 22),
        (Page.SAVED_GAMES, ["confirm", "down", "confirm"]),
        (Page.ENTER_SEED, ["confirm", "confirm", "back"]),
        (Help(), ["right"] * len(SHEETS)),
    ],
)
def test_the_other_screens(veteran, page, presses):
    veteran.app.profile.met.add({card.needs for sheet in SHEETS for card in sheet.cards[:-1]} - {""})
    veteran.game.stack.apply(push(page))
    veteran.tap(*presses)


def test_a_pause_a_win_and_the_ending(veteran):
    choose(veteran, "Continue")
    veteran.until("level")
    veteran.tap("map", "map", "pause")
    read_every_row(veteran)
    veteran.tap("pause")
    veteran.win()
    veteran.scene.update(5)
    choose(veteran, "Watch the replay")
    veteran.tap("back")
    choose(veteran, "Into the daylight")
    veteran.frames(31)
    veteran.tap("confirm")
    veteran.until("level")
    veteran.tap("pause")
    choose(veteran, "Quit to menu")
    choose(veteran, "Continue")
    veteran.frames(31)
    veteran.tap("back")
    veteran.until("ending")
    veteran.scene.update(30)
    veteran.frames()


def test_the_opening_the_shaft_and_every_card(veteran):
    veteran.game.stack.apply(push(Opening()))
    veteran.frames()
    for number in (1, 4, 7, 11, 13, 19, 25, 32):
        journey = Journey({number - 1: Won(number, Stars.ESCAPE)})
        game = replace(run_at(number), journey=journey)
        session = resume(veteran.app.profile, game)
        veteran.game.stack.apply(swap(Shaft(session, session.passage())))
        veteran.scene.update(2)
        veteran.frames()


@pytest.mark.parametrize("is_met", [False, True])
def test_the_bestiary(veteran, is_met):
    profile = veteran.app.profile
    if is_met:
        profile.met.add({foe.key for foe in FOES})
        profile.bests.add(Best(DESCENT.origin(6, 7), True, 750, Stars.ESCAPE, 12_300, "x"))
        profile.encounters.add("brinehorn", Record(wins=1, assisted_ticks=750))
    choose(veteran, "Extras", "Collection", "Bestiary")
    veteran.tap(*["right"] * len(FOES))
    veteran.game.stack.apply(swap(Page.LEVELS))
    veteran.scene.chosen = 6
    veteran.frames()


def test_the_news_and_the_records_of_an_earlier_edition(home):
    copy_released("v2-last/played", home)
    with Driver(size=SMALL) as driver:
        choose(driver, "Continue")
        driver.tap("back")
        choose(driver, "Campaigns", "High scores", "Back", "Levels")
        driver.tap("left", "confirm")
        choose(driver, "My records in the old maze")


def test_a_game_over(veteran):
    choose(veteran, "Continue")
    veteran.until("level")
    veteran.tap("pause")
    choose(veteran, "Restart")
    veteran.until("level")
    veteran.tap("left")
    veteran.until("run-summary")
    veteran.scene.update(1)
    choose(veteran, "Quit to menu", "New run")
    veteran.tap("right", "down", "right")
    veteran.game.stack.apply(swap(Page.PAST_RUNS))
    veteran.tap("confirm")


def test_a_game_over_outside_a_run(veteran):
    session = SingleLevelSession(veteran.app.profile, CAMPAIGNS[DESCENT.key], DESCENT.origin(1, 7))
    result = GameOverResult(begin(session), session.scorecard, HunterKind.AMBUSHER)
    veteran.game.stack.apply(push(game_over(session, result)))
    veteran.frames()


def test_a_trade_a_fork_an_unlock_and_the_build(veteran):
    profile = veteran.app.profile
    profile.met.add({kind.value for kind in HunterKind} | {won_mark(2)})
    profile.feats.add({name: feat.goal - place % 2 for place, (name, feat) in enumerate(FEATS.items())})
    game = run_at(14, charms=" ".join(list(CHARMS)[::8]))
    hand = replace(game.draft.hand(0), picks_made=5)
    draft = replace(game.draft, setup=Setup(depth=3), hands=(hand,), last_fork=0)
    veteran.game.stack.apply(push(GoOn(resume(profile, replace(game, draft=draft)))))
    for presses in (["down", "left", "up", "confirm"], ["confirm"], [], ["down", "confirm"], []):
        veteran.game.stack.apply(veteran.scene.update(2))
        veteran.tap(*presses)
    assert veteran.scene.passage.unlocked
    veteran.until("level")
    veteran.tap("pause")
    veteran.game.stack.apply(push(Page.CHARMS))
    veteran.tap(*(["right"] * 10 + ["down"]) * 5)
    veteran.game.stack.apply(swap(NewRun(game.origin)))
    veteran.tap("down", "left")


@pytest.mark.parametrize("name", LEVELS)
def test_each_goals_hud_advice_and_lessons(name):
    with Driver(unproven(LEVELS[name]()), SMALL) as driver:
        driver.until("level")
        driver.frames(15)
        driver.steer(wandering(1))
        driver.tap("pause")


def test_a_level_of_keys_gems_and_items_and_its_win():
    with Driver(unproven(drawn("S$gK..X", par_ticks=300)), SMALL) as driver:
        driver.until("level")
        driver.steer(parse_commands("96R"))
        driver.until("win")
        driver.scene.update(5)
        driver.frames()


def test_a_boss_fight_to_its_fall():
    with Driver(size=SMALL) as driver:
        shown = striking(partial(Stage, driver.app), arena((Power.NONE,)), size=SMALL)
        for _frame in range(4):
            shown.frames(50)


def test_a_rush_and_its_result(monkeypatch):
    rush.shorten(monkeypatch)
    with Driver(rush.rush(), SMALL) as driver:
        driver.until("level")
        rush.play_out(driver.scene.run, ticks_to_leave=1)
        driver.until("rush-result")
        driver.scene.update(5)
        choose(driver, "Share", "Copy for a friend", "High scores")


@pytest.mark.parametrize("mode", ["scramble", "hunt"])
def test_a_party(monkeypatch, mode):
    party.shorten_rounds(monkeypatch, 30)
    party.hurry_countdown(monkeypatch)
    with party.lobby(mode, SMALL) as driver:
        driver.tap("E", "up", "right")
        choose(driver, "Options")
        read_every_row(driver)
        driver.tap("back", "confirm")
        party.count_down(driver)
        driver.tap("pause", "pause")
        cup = driver.scene.session.cup
        cup.wins_needed = 2
        while not cup.champions:
            party.end_turn(driver, 500, 0)
            driver.tap(*["confirm"] if cup.champions else ["back", "back", "confirm"])
        driver.scene.update(3)
        driver.frames()
        assert driver.name == "champion"


def test_the_trials_my_levels_a_challenge_and_a_gif(home):
    level = sharing.sprint("迷宫", author="安")
    (home / "mazes").mkdir(parents=True)
    (path := home / "mazes" / "1.level").write_bytes(dump_level(level))
    with Driver(size=SMALL) as driver:
        choose(driver, "Extras", "The Trials")
        driver.tap("right", "confirm", "pause")
        driver.game.stack.apply(swap(MyLevels()))
        read_every_row(driver)
        choose(driver, "Make a pack", "Add a level")
        driver.frames(2)
        driver.tap("confirm")
        driver.until("pack-editor")
        driver.tap("up", "confirm", "back", "back", "down", "right", "right", "confirm")
        driver.drop(path)
        driver.until("level-page")
        read_every_row(driver)
        driver.tap("confirm")
        driver.steer(sharing.SLOW)
        driver.until("result")
        choose(driver, "Watch the replay")
        driver.tap("right")
        rival = finish(rival_of(sharing.challenge(level=level, name="", assisted=True)))
        driver.game.stack.apply(swap(ChallengePage(rival)))
        read_every_row(driver)
        driver.tap("confirm")
        driver.steer(sharing.QUICK)
        driver.until("verdict")
        choose(driver, "Send one back")
        read_every_row(driver)
