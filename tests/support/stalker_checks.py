"""Tests that `test_worked_examples.py` runs in its copy of the game, where there is a stalker."""

import json
from dataclasses import replace
from pathlib import Path

import game
from game.formats.level_file import VERSION, dump_level, load_level
from game.rules.events import Searched
from game.rules.hunter_kind import HunterKind
from game.rules.level import HunterStart
from game.ui.draw import theme
from game.ui.workshop.tools import TOOLS
from tests.support.drawn import Play, drawn
from tests.support.driver import Driver, custom
from tests.support.pixels import shows, shows_sprite

LEVEL = replace(
    drawn("#############\n#X   S      #\n#############"),
    hunters=(HunterStart(HunterKind.STALKER, (1, 11), 5),),
)


def test_this_is_the_copy():
    assert Path(game.__file__).parents[1] == Path(__file__).parents[1]


def test_it_hunts_by_its_tactic():
    searched = Play(LEVEL, "12L 60.").happened(Searched)[-1]
    assert searched.found.route(searched.heading)[-1] == (1, 6)


def test_a_level_file_holds_it_and_warns_older_releases_off():
    assert (load_level(dump_level(LEVEL)), json.loads(dump_level(LEVEL))["version"]) == (LEVEL, VERSION)


def test_it_is_drawn_with_its_route():
    with Driver(custom(LEVEL)) as driver:
        driver.app.change_settings(whole_routes=True)
        driver.until("level")
        driver.frames(70)
        assert shows_sprite(driver, (1, 11), "ambusher", 0.86)
        driver.hold("left", 5)
        driver.frames(60)
        assert shows(driver, (1, 8), theme.RED, 0.7)


def test_the_workshop_offers_it():
    assert "Stalker" in [tool.name for tool in TOOLS]
