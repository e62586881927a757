"""Which language is spoken, and that a change of it reaches everything at once."""

import re

import pygame
import pytest

from game import language
from game.campaigns.catalogue import DESCENT
from game.cli.main import main
from game.language import LANGUAGES, _
from game.sessions.run.sharing import run_result_lines
from game.sessions.shared_seed import read_shared
from game.sessions.sharing import origin_text, rush_result_lines
from game.storage.runs.history import PastRun
from game.storage.rush_runs import RushRun
from game.ui.navigation.destinations import Page
from game.ui.navigation.sharing import PackPage
from game.ui.navigation.transitions import LEAVE_LEVEL
from game.ui.shell.languages import desktop_language
from tests.support import rush
from tests.support.corridor import Corridor
from tests.support.driver import Driver
from tests.support.language import PSEUDO, add_pseudo_language
from tests.support.saves import run_at
from tests.ui.languages.tourist import Tour, Tourist


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANGUAGE=ru LANG=C", "ru"),
        ("LANGUAGE=de:es_MX:ru LC_ALL=zh_CN.UTF-8", "es"),
        ("LANGUAGE=en_GB:ru", "en"),
        ("LC_ALL=zh_SG.UTF-8 LANG=ru_RU.UTF-8", "zh_CN"),
        ("LC_ALL=C LANG=ru_RU.UTF-8", "en"),
        ("LANGUAGE= LC_MESSAGES=es_ES@euro LANG=ru_RU", "es"),
        ("LANG=fr_FR.UTF-8", "en"),
        ("", "ru"),  # as on Windows, where SDL is asked
    ],
)
def test_the_desktops_language(monkeypatch, variables, code):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "uk"}, {"language": "ru"}])
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for each in variables.split():
        monkeypatch.setenv(*each.split("="))
    assert desktop_language() == code


def test_the_players_choice_outlasts_the_desktops(monkeypatch, caplog):
    monkeypatch.setenv("LANGUAGE", "ru")
    caplog.set_level("INFO")
    with Driver(Page.SETTINGS, (240, 180)) as driver:
        driver.point_at(_("Language"))
        names = []
        for _turn in range(5):
            names.append(driver.scene.menu.current(driver.scene.entries()).value)
            driver.tap("right")
    assert names == ["Русский", "简体中文", "English", "Español", "Русский"]
    assert next(line for line in caplog.messages if line.startswith("language")) == "language ru"
    with Driver(Page.SETTINGS, (240, 180)) as driver:
        assert language.spoken() == "zh_CN"
        driver.app.change_settings(language="of a later release")
        assert language.spoken() == "ru"


@pytest.mark.parametrize(
    "way", [Page.MENU, Page.LEVELS, Page.RUSH, PackPage()], ids=["menu", "map", "rush", "trials"]
)
def test_every_open_scene_follows_a_change_of_language(monkeypatch, way):
    Corridor(monkeypatch)
    tour = Tour(monkeypatch, "en")
    with Tourist(tour) as tourist:
        tourist.app.profile.saved_games.save(run_at(1, charms="mole"))
        tourist.open(way, "confirm")
        tourist.until("level")
        tourist.tap("pause")
        tourist.choose("Settings")
        tourist.app.change_settings(language=PSEUDO)
        tour.reader.rendered.clear()
        tourist.tap("back", "pause", "pause")
        if isinstance(way, PackPage):  # the trial that is in play keeps the title and hint that it began with
            tour.reader.rendered.clear()
        tourist.game.stack.apply(LEAVE_LEVEL)
        tourist.look()
    assert len(tour.reader.rendered) > 10
    assert [line for line in tour.reader.rendered if re.search("[a-z]{2}", line)] == []


def test_the_command_line_stays_english(monkeypatch, tmp_path, capsys):
    add_pseudo_language(monkeypatch)
    monkeypatch.setenv("LANGUAGE", PSEUDO)
    (path := tmp_path / "empty.replay").write_text(" ")
    assert main(["open", str(tmp_path / "none")]) == main(["replay", str(path), "--check"]) == 2
    assert main(["charms"]) == 0
    assert not re.search("[\u0400-\u04ff]|u04", "".join(capsys.readouterr()))


@pytest.mark.parametrize("theirs", [*LANGUAGES, PSEUDO])
def test_a_result_in_one_language_pastes_into_any_other(monkeypatch, theirs):
    add_pseudo_language(monkeypatch)
    arena, game = rush.RUSH.origin(2, 1_234_567), run_at(9, charms="mole", seed=1_234_567)
    language.speak(theirs)
    lines = (
        rush_result_lines(RushRun(arena, True, rush.DAY, 1_234_500, 21, ()), True, 3),
        run_result_lines(PastRun("run", game.origin, rush.DAY, 98_765, True, False, game.draft)),
    )
    assert read_shared(origin_text(DESCENT.origin(9, 1_234_567))).number == 9
    for mine in LANGUAGES:
        language.speak(mine)
        in_rush, in_descent = (read_shared("\n".join(each)) for each in lines)
        assert (in_rush.seed, in_rush.mode.key, in_rush.number) == (1_234_567, "rush", 2)
        assert (in_descent.seed, in_descent.setup) == (1_234_567, game.draft.setup)


@pytest.mark.parametrize("typed", ["第9关种子123", "第 9 关 种子 123"])
def test_a_seed_and_a_level_are_read_in_chinese_with_spaces_or_without(typed):
    language.speak("zh_CN")
    shared = read_shared(typed)
    assert (shared.seed, shared.number) == (123, 9)


@pytest.mark.parametrize(("code", "sentence"), [("en", "The file is empty."), ("zh_CN", "文件是空的。")])
def test_a_refusal_ends_in_the_languages_own_full_stop(code, sentence):
    language.speak(code)
    assert language.as_sentence(_("the file is empty")) == sentence
