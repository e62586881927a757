"""What each menu, dialog and play scene shows, read from the window's pixels."""

from dataclasses import replace

import pygame
import pytest

from game.campaigns.catalogue import CLASSIC
from game.rules.hunter_kind import HunterKind
from game.rules.loot import Loot
from game.rules.space import CELL_UNITS
from game.sessions.games import new_game
from game.ui.draw import theme
from game.ui.draw.text import clock_text, score_text
from game.ui.navigation.destinations import Ask, HelpPage, Page
from game.ui.navigation.transitions import BACK, push
from game.ui.scenes.help.pages import SHEETS
from tests.support.corridor import Corridor
from tests.support.drawn import drawn
from tests.support.driver import Driver, custom, level
from tests.support.screen import SIZE, Screen, screen_of

WINDOW = (0, 0), SIZE
SMALL = (320, 240)


@pytest.fixture
def menu():
    with Driver(size=SIZE) as driver:
        driver.app.change_settings(reduced_motion=True)
        yield driver


def enlarged(driver, frames=1):
    """The screen of a driver that has played in a small window, which is much quicker."""
    driver.frames(frames)
    driver.app.window.resize(SIZE)
    return screen_of(driver)


def around(view, at):
    """The cell-sized box about a position in the rules' units."""
    box = pygame.Rect(0, 0, view.camera.cell, view.camera.cell)
    box.center = view.camera.to_screen([units / CELL_UNITS for units in at])
    return box


def test_the_main_menu_shows_its_logo_its_entries_and_a_hunt_beside_them(menu):
    menu.app.change_settings(reduced_motion=False)  # or the flame may stay in the shade at the edge
    beside = 430, 0, 530, 720
    for _ in range(100):
        menu.frames(10)
        if (screen := screen_of(menu)).has_colours_of("flame", beside):
            break
    assert screen.has_colours_of("flame", beside)
    assert screen.sprites("logo", 390)
    assert not screen.missing("Gather moths. Light lanterns. Run.", *menu.labels(), "Enter", "select")


def test_the_flame_marks_the_chosen_entry(menu):
    menu.choose("Settings")
    for label in ("Controls", "Assists"):
        menu.point_at(label)
        menu.frames(20)
        screen = screen_of(menu)
        (flame,) = screen.sprites("flame", 28)
        assert flame.centery == pytest.approx(screen.text(label).centery, abs=6)


@pytest.mark.parametrize(
    ("way", "lines"),
    [
        (
            ["New game"],
            ["New game", "Start", "Normal", "From the clock", "Descent", "Lead moths to the lanterns"],
        ),
        (["Settings"], ["Settings", "Controls", "Screen and sound", "Assists", "Esc", "back"]),
        (["Settings", "Controls"], ["Controls", "Movement", "Hold to move", "Stick dead zone"]),
        (["Settings", "Controls", "Movement"], ["Keep running", "Stop when you let go"]),
        (["Settings", "Screen and sound"], ["Screen and sound", "Fullscreen", "960 × 720", "Music"]),
        (["Settings", "Assists"], ["Assists", "Game speed", "100%", "Endless lives", "Off"]),
        (["High scores"], ["High scores", "Win a level to open this table.", "10"]),
    ],
    ids=lambda words: words[-1],
)
def test_each_plain_menu_shows_its_title_entries_and_values(menu, way, lines):
    menu.choose(*way)
    assert not screen_of(menu).missing(*lines)


def test_saved_games_show_their_levels_and_the_chosen_ones_lives(menu):
    for number in (2, 5):
        menu.app.profile.saved_games.save(new_game(CLASSIC.origin(number, 7)))
    menu.game.stack.apply(push(Page.SAVED_GAMES))
    lines = "Saved games", "Classic, level 2", "Classic, level 5", "Normal", "3 lives left."
    assert not screen_of(menu).missing(*lines)


def test_an_overlay_shows_the_scene_below_dimmed():
    beside_panel = 0, 100, 230, 560
    with Driver(level(), size=SIZE) as driver:
        driver.until("level")
        driver.frames(90)
        walls = driver.scene.view.theme.edge
        assert screen_of(driver).count(walls, beside_panel) > 500
        driver.tap("pause")
        screen = screen_of(driver)
    assert not screen.count(walls, beside_panel)
    greens = [screen.colour_at((x, y))[1] for x in range(230) for y in range(100, 660, 40)]
    assert max(greens) > min(greens) + 30


def test_remapping_shows_each_binding_the_wait_for_a_key_and_the_result(menu):
    menu.game.stack.apply(push(Page.REMAP))
    screen = screen_of(menu)
    assert not screen.missing("Remap", "CONTROLLER", "More below")
    assert screen.text("Space").centery == pytest.approx(screen.text("Dash, use item").centery, abs=4)
    menu.tap("confirm")
    assert screen_of(menu).text("Press one (5)")
    menu.tap("PAGEUP")
    screen = screen_of(menu)
    assert screen.text("Page Up")
    assert not screen.text("Press one")


def test_how_to_play_shows_cards_and_locks_those_not_met(menu):
    menu.choose("How to play")
    screen = screen_of(menu)
    assert not screen.missing(
        "How to play", "Moths", "The train", "Scattering", "Lanterns", f"Page 1 of {len(SHEETS)}"
    )
    assert screen.sprites("lantern_lit", 54)
    menu.tap("right")
    assert not screen_of(menu).missing("The dash", "From level 2 of Descent, press Space", "No items")
    menu.tap("right")
    assert not screen_of(menu).missing("The blaze", "With a full meter, press F", "Burning", "Stars")
    menu.tap("left", "left", "left")
    screen = screen_of(menu)
    assert not screen.missing("Classic", "Sparks", "They lie in dead ends.")
    assert screen.sprites("key", 54)[0].centery == pytest.approx(screen.text("Keys").centery, abs=30)
    menu.tap("left")
    assert len(screen_of(menu).sprites("padlock", 54, theme.DANGER)) == 4, "the twists"
    menu.tap(*["left"] * (len(SHEETS) - 2 - [sheet.chapter for sheet in SHEETS].index(HelpPage.BOSSES)))
    screen = screen_of(menu)
    assert screen.sprites("minotaur", 54)
    assert not screen.missing("The bestiary", "Red arrows", "Five fights")


def test_a_question_shows_its_detail_and_answers(menu):
    menu.game.stack.apply(push(Ask("Really?", "Think it over.", (("Surely", lambda: BACK),))))
    assert not screen_of(menu).missing("Really?", "Think it over.", "Surely")


def test_a_text_field_shows_what_is_typed_and_why_a_character_is_refused(menu):
    menu.choose("New game", "Seed")
    menu.type("4096")
    menu.type("x")
    assert not screen_of(menu).missing("Seed", "4096", "Use the characters below.", "Erase", "Done")


def test_a_notice_shows_over_any_scene(menu):
    menu.app.notices.add("Something to know")
    assert screen_of(menu).text("Something to know")


@pytest.mark.parametrize(("words", "is_at_top"), [(3, False), (60, True)])
def test_only_a_long_notice_goes_above_the_prompts(menu, words, is_at_top):
    def above_the_prompts():
        menu.frames(40)
        surface = menu.app.window.surface
        return pygame.image.tobytes(surface.subsurface(0, 0, surface.width, surface.height * 9 // 10), "RGB")

    menu.choose("Settings")
    before = above_the_prompts()
    menu.app.notices.add("Copied " * words)
    assert (above_the_prompts() != before) == is_at_top


def test_loading_shows_a_chase_and_how_to_cancel():
    with Driver(level(99), size=SIZE) as driver:
        assert driver.name == "loading"
        screen = Screen(driver.app.window.surface)
    assert not screen.missing("Proving that there is a way out", "cancel")
    assert screen.has_colours_of("minotaur", WINDOW)


def test_a_level_shows_the_flame_and_the_hunter_where_the_rules_have_them():
    with Driver(custom(drawn("#########\n#X S   M#\n#########")), size=SIZE) as driver:
        driver.until("level")
        driver.frames(90)
        screen, view, state = screen_of(driver), driver.scene.view, driver.scene.run.state
        flame, minotaur = around(view, state.players[0].runner.at), around(view, state.hunters[0].at)
    assert [screen.has_colours_of("flame", box) for box in (flame, minotaur)] == [True, False]
    assert [screen.has_colours_of("minotaur", box) for box in (flame, minotaur)] == [False, True]


def test_a_level_shows_its_standing_and_prompts_then_the_map_and_the_pause_menu():
    with Driver(level(), size=SMALL) as driver:
        driver.get_caught()
        screen = enlarged(driver)
        assert not screen.missing("KEYS", "0:00.0", "LIVES", "run", "pause")
        assert len(screen.sprites("flame", 30)) == 2
        driver.tap("map")
        screen = screen_of(driver)
        assert not screen.missing("Cistern", "close")
        assert all(screen.sprites(name, 52) for name in ("flame", "minotaur"))
        driver.tap("map", "pause")
        origin = "Classic  ·  Level 1  ·  Normal"
        assert not screen_of(driver).missing("Paused", origin, "Resume", "Restart", "Quit to menu")


def test_a_win_shows_in_its_own_scene_the_replay_the_level_select_and_the_high_scores():
    with Driver(level(), size=SMALL) as driver:
        driver.until("level")
        run = driver.scene.run
        driver.win()
        time, score = clock_text(run.state.clock), score_text(run.state.points)
        stars = 2 + (run.state.gems == len(run.level.gems))
        screen = enlarged(driver, frames=110)
        assert not screen.missing("Escaped!", time, "Time bonus", "Next level")
        assert screen.text(score).centery == pytest.approx(screen.text("Total").centery, abs=5)
        assert len(screen.sprites("star", 70)) == stars

        driver.choose("Watch the replay")
        driver.tap("up", "confirm")
        screen = screen_of(driver)
        assert not screen.missing("Your run", "speed ×2", "play", "SCORE")
        assert screen.has_colours_of("minotaur", WINDOW)

        driver.tap("back")
        driver.choose("Quit to menu", "Levels")
        driver.tap("left")
        driver.frames(40)
        screen = screen_of(driver)
        assert not screen.missing("Classic levels", "The Cistern", time, "Take every gem")
        assert len(screen.sprites("star", 18)) == stars
        assert len(screen.sprites("padlock", 20)) == 4

        driver.tap("back")
        driver.choose("High scores")
        assert not screen_of(driver).missing(score, "Level 1")


def test_the_last_catch_shows_the_initials_and_then_game_over():
    with Driver(level(), size=SMALL) as driver:
        driver.until("level")
        run = driver.scene.run
        driver.win()
        driver.choose("Next level")
        for _ in range(3):
            driver.get_caught()
        driver.type("QZ")
        screen, score = enlarged(driver), score_text(run.state.points)
        assert not screen.missing("High score!", score, "OK")
        assert screen.text("Q").right < screen.text("Z").left
        driver.tap("back")
        screen = screen_of(driver)
        assert not screen.missing("Game over", f"Score {score}", "Retry this level")
        assert screen.has_colours_of("minotaur", (200, 100, 560, 300))


def test_victory_shows_the_score_and_every_hunter():
    with Driver(level(30), size=SMALL) as driver:
        driver.until("level")
        run = driver.scene.run
        driver.win()
        driver.tap("back", "back")
        screen = enlarged(driver)
    assert not screen.missing("Daylight!", score_text(run.state.points), "Go on", "Level 31")
    for name in ("flame", "minotaur", "ambusher", "sentry", "flanker"):
        assert screen.has_colours_of(name, (170, 150, 620, 220)), name


def test_a_descent_win_shows_deliveries_burns_the_train_and_the_best_score(monkeypatch):
    corridor = Corridor(monkeypatch)
    corridor.star_train = 4
    with Driver(level(campaign=corridor.campaign), size=SMALL) as driver:
        driver.win()
        best = score_text(driver.scene._result.run.state.points)
        screen = enlarged(driver, frames=110)
        assert not screen.missing("Train 3/4", "Burns: 0", "Total", "Retry for the stars", "Quit to menu")
        assert screen.text("600").centery == pytest.approx(screen.text("Deliveries: 3 moths").centery, abs=4)
        assert len(screen.sprites("star", 70)) == 2
        driver.app.window.resize(SMALL)
        driver.choose("Retry for the stars")
        driver.win()
        assert not enlarged(driver, frames=110).missing(f"best {best}", "A retry sets stars and records.")


def test_pause_shows_what_a_restart_costs_and_game_over_shows_who_caught_the_flame(monkeypatch):
    with Driver(level(campaign=Corridor(monkeypatch).campaign), size=SMALL) as driver:
        driver.get_caught()
        driver.tap("restart")
        assert not enlarged(driver).missing("Costs a life", "The level starts again")
        driver.app.window.resize(SMALL)
        driver.tap("back")
        driver.scene.session.scorecard = replace(driver.scene.session.scorecard, lives=1)
        driver.scene.on_top()
        driver.get_caught()
        driver.until("run-summary")
        screen, header = enlarged(driver), (100, 110, 300, 130)
    assert [screen.has_colours_of(name, header) for name in ("ambusher", "minotaur")] == [True, False]


def test_a_single_level_prompts_for_the_restart_until_it_is_under_way(monkeypatch):
    Corridor(monkeypatch)
    with Driver(size=SMALL) as driver:
        driver.choose("Levels")
        driver.tap("confirm")
        driver.until("level")
        assert enlarged(driver).text("restart")
        driver.hold("right", 5)
        assert not enlarged(driver).text("restart")


def test_every_card_of_how_to_play_fits_its_row(menu):
    menu.app.profile.met.add({each.value for each in (*HunterKind, *Loot)} | {"doors", "darkness"})
    menu.choose("How to play")
    for _ in SHEETS:
        assert not screen_of(menu).missing(
            *(card.text.format(blaze="F", dash="Space") for card in menu.scene.cards())
        )
        menu.tap("right")
