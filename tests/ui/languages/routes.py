"""The tour: routes that together open every scene. A new scene needs a stop on one of them."""

import re
from dataclasses import replace
from functools import cache, partial
from types import SimpleNamespace

from assets.translate.catalogue import HINT_NOTE, english_of, messages, template
from game.bots.messages import Dealt, Ended
from game.bots.referee import Attempt
from game.campaigns.campaign import Deal
from game.campaigns.catalogue import CAMPAIGNS, CLASSIC, DESCENT
from game.campaigns.descent import deal
from game.campaigns.descent.run.setup import Setup
from game.campaigns.rush.arenas import ARENAS
from game.formats.level_file import dump_level
from game.formats.replay_file import parse_commands
from game.language import _, counted, ngettext
from game.matches.match import Match
from game.rules.charms.catalogue import CHARMS
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind
from game.rules.modes import PartyMode
from game.rules.scoring import Stars
from game.sessions.games import resume
from game.sessions.my_levels.challenges import rival_of
from game.sessions.results import Ending, GameOverResult
from game.sessions.run.collection import won_mark
from game.sessions.run.feats import FEATS
from game.sessions.sharing import level_title
from game.sessions.single_level import CustomSession, SingleLevelSession
from game.storage.bests import Best
from game.storage.encounters import Record
from game.storage.journey import Journey, Won
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import SavedGame, Scorecard
from game.ui.draw import theme
from game.ui.level.boss.card import card_for, draw_card
from game.ui.level.hud import lessons
from game.ui.level.hud.lesson_band import draw_lesson
from game.ui.navigation import destinations as to
from game.ui.navigation.destinations import Page
from game.ui.navigation.runs import NewRun
from game.ui.navigation.sharing import ChallengePage, MyLevels, Open, Wait
from game.ui.navigation.transitions import push, swap
from game.ui.scenes.bestiary.foes import FOES
from game.ui.scenes.help.pages import SHEETS
from game.ui.widgets.prompts import draw_prompts
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.tools import TOOLS
from game.work import finish
from tests.support import party, rush, sharing
from tests.support.corridor import Corridor
from tests.support.drawn import drawn
from tests.support.driver import MENU_PATHS
from tests.support.saves import begin, copy_released, run_at
from tests.ui.languages.tourist import Tourist, WorkshopTourist

ROUTES = []


def route(walk):
    """It is given the tour, a MonkeyPatch and an empty data folder."""
    ROUTES.append(walk)
    return walk


def veteran(tour, monkeypatch, home):
    Corridor(monkeypatch)
    profile, journey = Profile(home), Journey({1: Won(4, Stars.ESCAPE)})
    profile.bests.add(Best(DESCENT.origin(1, 7), True, 750, Stars.ESCAPE, 12_300, "x"))
    profile.saved_games.save(SavedGame(CLASSIC.origin(2, 7), Scorecard(1)))
    profile.saved_games.save(replace(run_at(30, lives=2, score=900), journey=journey))
    profile.close()
    return Tourist(tour)


def playing(level):
    return lambda app: to.Play(CustomSession(app.profile, Deal(level, None)))


@cache
def descent_level(number):
    return finish(deal.unproven(DESCENT.origin(number, 7)))


@route
def menus(*given):
    with veteran(*given) as tourist:
        inner = dict.fromkeys(map(MENU_PATHS.get, ("Looks", "Daily maze", "Watch the opening")))
        for pages in ([], ["Extras"], ["Campaigns"], *inner):
            tourist.choose(*pages)
            tourist.read_rows()
            tourist.tap(*["back"] * len(pages))
        settings = Page.SETTINGS, Page.CONTROL_SETTINGS, Page.SCREEN_AND_SOUND, Page.ASSISTS
        scores = to.Scores(Category.of(DESCENT.origin(1, 7)))
        for page in (*settings, Page.NEW_GAME, Page.SAVED_GAMES, Page.ENTER_SEED, Page.DAILY_RUSH, scores):
            tourist.open(page)
            tourist.read_rows()
        tourist.app.notices.add(_("Copied, to paste to a friend"))
        tourist.tour.look("notice", tourist.app.notices.draw)


@route
def pages(*given):
    with veteran(*given) as tourist:
        tourist.app.profile.met.add({card.needs for sheet in SHEETS for card in sheet.cards[:-1]} - {""})
        tourist.open(Page.LEVELS, *["left"] * 5, "down", *["up"] * 5, "confirm")
        tourist.open(Page.PAST_RUNS)
        tourist.open(Page.LOOKS, *["right"] * 3, "down", *["left"] * 3)
        tourist.open(Page.RUSH, *["right"] * 4, "down")
        tourist.open(to.RushScores(ARENAS[0]), "left", "confirm")
        tourist.open(Page.REMAP, "confirm", "F11", "confirm", "S", *["down"] * 22)
        tourist.open(Page.SAVED_GAMES, "confirm", "down", "confirm")
        tourist.open(Page.ENTER_SEED, "confirm", "confirm", "back")
        tourist.app.profile.met.add({card.needs for sheet in SHEETS for card in sheet.cards} - {""})
        tourist.open(to.Help(), *["right"] * len(SHEETS))


@route
def bestiary(*given):
    with veteran(*given) as tourist:
        tourist.open(Page.BESTIARY, *["right"] * len(FOES))
        profile = tourist.app.profile
        profile.met.add({foe.key for foe in FOES})
        profile.bests.add(Best(DESCENT.origin(6, 7), True, 750, Stars.ESCAPE, 12_300, "x"))
        profile.encounters.add("brinehorn", Record(wins=1, assisted_ticks=750))
        tourist.open(Page.BESTIARY, *["right"] * len(FOES))
        tourist.open(Page.LEVELS)
        tourist.scene.chosen = 6
        tourist.look()


@route
def a_win_and_the_ending(*given):
    with veteran(*given) as tourist:
        tourist.choose("Continue")
        tourist.until("level")
        tourist.tap("map", "map", "pause")
        tourist.read_rows()
        tourist.tap("pause")
        tourist.win()
        tourist.look(5)
        tourist.choose("Watch the replay")
        tourist.tap("back")
        tourist.choose("Into the daylight")
        tourist.look(1)
        tourist.tap("confirm")
        tourist.until("level")
        tourist.tap("pause")
        tourist.choose("Quit to menu", "Continue")
        tourist.look(1)
        tourist.tap("back")
        tourist.until("ending")
        tourist.look(30)


@route
def the_way_down(*given):
    with veteran(*given) as tourist:
        tourist.open(to.Opening())
        for _moment in range(6):
            tourist.look(2)
        for number in (1, 4, 7, 11, 13, 19, 25, 32):
            journey = Journey({number - 1: Won(number, Stars.ESCAPE)})
            session = resume(tourist.app.profile, replace(run_at(number), journey=journey))
            tourist.game.stack.apply(push(to.Shaft(session, session.passage())))
            tourist.scene.update(2)
            tourist.look()


@route
def charms(*given):
    with veteran(*given) as tourist:
        profile = tourist.app.profile
        profile.met.add({kind.value for kind in HunterKind} | {won_mark(2)})
        profile.feats.add({name: feat.goal - place % 2 for place, (name, feat) in enumerate(FEATS.items())})
        game = run_at(14, charms=" ".join(list(CHARMS)[::8]))
        hand = replace(game.draft.hand(0), picks_made=5)
        draft = replace(game.draft, setup=Setup(depth=3), hands=(hand,), last_fork=0)
        tourist.open(to.GoOn(resume(profile, replace(game, draft=draft))))
        for presses in (["down", "left", "up", "confirm"], ["confirm"], [], ["down", "confirm"], []):
            tourist.look(2)
            tourist.tap(*presses)
        tourist.until("level")
        tourist.tap("pause")
        profile.met.add({f"charm-{name}" for name in CHARMS})
        tourist.open(Page.CHARMS, *(["right"] * 10 + ["down"]) * 5)
        tourist.open(NewRun(game.origin), "down", "left")


@route
def losing(*given):
    with veteran(*given) as tourist:
        tourist.choose("Continue")
        tourist.until("level")
        tourist.tap("pause")
        tourist.choose("Restart")
        tourist.until("level")
        tourist.tap("left")
        tourist.until("run-summary")
        tourist.look(1)
        tourist.choose("Quit to menu", "New run")
        tourist.tap("right", "down", "right")
        tourist.open(Page.PAST_RUNS, "confirm")
        session = SingleLevelSession(tourist.app.profile, CAMPAIGNS[DESCENT.key], DESCENT.origin(1, 7))
        result = GameOverResult(begin(session), session.scorecard, HunterKind.AMBUSHER)
        tourist.open(to.game_over(session, result))
        tourist.open(to.Initials(Scorecard(0, 12_300)))


@route
def an_earlier_edition(tour, monkeypatch, home):
    Corridor(monkeypatch)
    copy_released("v2-last/played", home)
    with Tourist(tour) as tourist:
        tourist.choose("Continue")
        tourist.tap("back")
        tourist.choose("Campaigns", "High scores", "Back", "Levels")
        tourist.tap("left", "confirm")
        tourist.choose("My records in the old maze")


@route
def classic(tour, monkeypatch, home):
    with Tourist(tour, playing(drawn("S$gK..X", par_ticks=300))) as tourist:
        tourist.until("level")
        tourist.steer(parse_commands("30R"))
        tourist.look()
        tourist.steer(parse_commands("66R"))
        tourist.until("win")
        tourist.look(5)
        session = resume(tourist.app.profile, SavedGame(CLASSIC.origin(31, 7), Scorecard(2, 123_400)))
        tourist.open(to.Victory(session, Ending(CLASSIC, Journey(), 123_400, 31)))
        tourist.look(5)
        tourist.open(to.Play(session))


@route
def goals_and_bosses(tour, monkeypatch, home):
    numbers = range(1, DESCENT.last_story_level + 1)
    firsts = {DESCENT.goal_of(number): number for number in reversed(numbers)}
    bosses = [number for number in numbers if DESCENT.goal_of(number) is GoalKind.BOSS]
    with Tourist(tour) as tourist:
        for number in sorted({*firsts.values(), *bosses}):
            tourist.open(playing(level := descent_level(number))(tourist.app))
            tourist.until("level")
            tourist.tap("confirm", "pause")
            for wounds in range(len(level.boss_phases)):
                card = partial(
                    draw_card, card=card_for(level, wounds), age=1, reveal_at=0, seconds=9, lively=False
                )
                tour.look("boss-card", card)


@route
def lines_below_the_maze(tour, monkeypatch, home):
    """Lessons, hints and advice, which would take hours of play to meet."""
    with Tourist(tour) as tourist:
        controls, said = tourist.app.controls, []
        for lesson in (
            *lessons.LESSONS.values(),
            *lessons.TWIST_LESSONS,
            *lessons.GOAL_LESSONS,
            *lessons.ARENA_LESSONS,
        ):
            tour.look("lesson", partial(draw_lesson, controls=controls, lesson=lesson, fill=theme.NIGHT))
        for campaign in CAMPAIGNS.values():
            for number, hint in campaign.hints.items():
                said.append(
                    f"{level_title(campaign.origin(number, 7))}  ·  {campaign.level_name(number)}\n{_(hint)}"
                )
        for message in messages(template()):
            if HINT_NOTE in message.auto_comments or re.search(
                "hud/advice|level/boss/", message.locations[0][0]
            ):
                english = english_of(message)
                words = ngettext(*english, 12) if len(english) > 1 else counted(english[0], 12)
                said.append(re.sub(r"\{.*?\}", "12", words))
        for words in said:
            tour.look(
                "advice",
                partial(draw_prompts, controls=controls, prompts=[], fill=theme.NIGHT, message=words),
            )


@route
def a_rush(tour, monkeypatch, home):
    rush.shorten(monkeypatch)
    with Tourist(tour, rush.rush()) as tourist:
        tourist.until("level")
        rush.play_out(tourist.scene.run, ticks_to_leave=1)
        tourist.look()
        tourist.until("rush-result")
        tourist.look(5)
        tourist.choose("Share", "Copy for a friend", "High scores")
        rush.store(tourist.app.profile, 123_400, daily=True, day=rush.DAY)
        rush.set_day(monkeypatch, rush.DAY)
        tourist.open(Page.DAILY_RUSH)
        tourist.open(Page.RUSH)


@route
def a_party(tour, monkeypatch, home):
    party.shorten_rounds(monkeypatch, 30)
    party.hurry_countdown(monkeypatch)
    for mode in (PartyMode.SCRAMBLE, PartyMode.HUNT):
        with Tourist(tour, to.Lobby(mode, 7)) as tourist:
            tourist.tap("E", "up", "right")
            tourist.choose("Options")
            tourist.read_rows()
            tourist.tap("back", "confirm")
            tourist.until("level")
            party.count_down(tourist)
            tourist.tap("pause", "pause")
            cup = tourist.scene.session.cup
            cup.wins_needed = 2
            if mode is PartyMode.SCRAMBLE:
                party.deliver_and_end_turn(tourist, 5)
                tourist.look(1)
                tourist.until("standings")
                tourist.look(2)
                tourist.tap("confirm")
            while not cup.champions:
                party.end_turn(tourist, 500, 0)
                tourist.look()
                tourist.tap(*["confirm"] if cup.champions else ["back", "back", "confirm"])
            tourist.look(3)
    party.shrink_descent(monkeypatch)
    with Tourist(tour, to.Lobby(PartyMode.COOP, 7)) as tourist:
        party.seated_pads(tourist, 3)
        tourist.tap("E", "confirm")
        tourist.until("level")
        tourist.tap("pause")


@route
def levels_from_friends(tour, monkeypatch, home):
    level = sharing.sprint("迷宫", author="安")
    (home / "mazes").mkdir(parents=True)
    (path := home / "mazes" / "1.level").write_bytes(dump_level(level))
    with Tourist(tour) as tourist:
        tourist.choose("Extras", "The Trials")
        tourist.tap(*[*["right"] * 4, "down", *["left"] * 4, "down"] * 2, *["right"] * 4, "confirm", "pause")
        tourist.game.stack.apply(swap(MyLevels()))
        tourist.read_rows()
        tourist.choose("Make a pack", "Add a level")
        tourist.frames(2)
        tourist.tap("confirm")
        tourist.until("pack-editor")
        tourist.tap("up", "confirm", "back", "back", "down", "right", "right", "confirm")
        tourist.drop(path)
        tourist.until("level-page")
        tourist.read_rows()
        tourist.tap("confirm")
        tourist.steer(sharing.SLOW)
        tourist.until("result")
        tourist.choose("Watch the replay")
        tourist.tap("right")
        rival = finish(rival_of(sharing.challenge(level=level, name="", assisted=True)))
        tourist.game.stack.apply(swap(ChallengePage(rival)))
        tourist.read_rows()
        tourist.tap("confirm")
        tourist.steer(sharing.QUICK)
        tourist.until("verdict")
        tourist.choose("Send one back")
        tourist.read_rows()
        path.write_bytes(dump_level(level).replace(b'"start": [0, 0]', b'"start": [0, true]'))
        tourist.drop(path)
        tourist.until("ask")
        tourist.open(Open(path))
        tourist.open(Wait(_("Checking the run"), iter(()), ""))


@route
def workshop_tools(tour, monkeypatch, home):
    with WorkshopTourist(tour) as maker:
        for tool in TOOLS:
            maker.place(tool.name, (0, 0), (2, 2))
            maker.look()
            if maker.name == "workshop-thing":
                maker.tap("back")
        maker.press("Redo")
        maker.settle()
        maker.press("Leave")


@route
def workshop_details(tour, monkeypatch, home):
    with WorkshopTourist(tour) as maker:
        maker.editor.clear(MazeSpec(1, 11, 9, has_corridors=True))
        maker.place("Fox", (8, 3), (8, 3))
        maker.look()
        maker.tap("back")
        for tool in "Queen", "Flood", "Vigil", "Arena", "Slagjaw", "Asterion":
            maker.place(tool, (0, 5))
            maker.press("Details")
            maker.choose("Speeds and rules")
            maker.read_rows()
            maker.tap("back", "back")
        for page in "Medals", "Charms":
            maker.press("Details")
            maker.choose(page)
            maker.tap(*["down"] * 5, "back", "back")
        maker.press("More")
        maker.choose("Remix", "Don’t save")
        maker.tap("down", "right", "right", "right", "down")


@route
def workshop_menus(tour, monkeypatch, home):
    with WorkshopTourist(tour) as maker:
        for button in "New", "Open", "Export", "Watch", "More", "Details":
            maker.press(button)
            maker.read_rows()
            maker.tap("back")
        maker.press("Save")
        maker.tap("confirm")
        for algorithm, row in ("kruskal", 0), ("division", 1):
            maker.editor.generate(MazeSpec(1, 3, 2, algorithm))
            maker.press("Watch")
            maker.tap(*["down"] * row, "confirm", *["x"] * 12, "p", "back")
        (path := home / "1").write_bytes(b"qqz\nzqz\nzqq\n")
        maker.drop(path)
        maker.look()
        maker.tap("confirm")


@route
def a_bot(tour, monkeypatch, home):
    attempt = Attempt(1, 600)
    attempt.take(Dealt(Match(drawn("S    X"), 1), {}))
    thinking = SimpleNamespace(attempt=attempt, connection=SimpleNamespace(poll=lambda: False))
    with Tourist(tour, to.WatchBot(thinking, [1, 2], lambda attempt: None)) as driver:
        driver.tap("confirm", "confirm")
        driver.scene.update(1)
        driver.tap("up")
        for error in "", "a traceback":
            attempt.take(Ended(error))
            driver.tap("up")
