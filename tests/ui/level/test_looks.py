"""Every hunter and every piece of loot has its row of looks, and is really drawn by it."""

from dataclasses import replace

import pytest

from game.rules.hunter_kind import HunterKind
from game.rules.level import HunterStart, Power
from game.rules.loot import ITEMS, Loot
from game.ui.level.looks.bosses import boss_look, hunter_look
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.sizes import THIN_WALLS
from tests.support.drawn import drawn
from tests.support.driver import Driver, custom
from tests.support.pixels import shows_sprite

HALL = drawn("###########\n#XS       #\n###########")
FAR = (1, 8)


def test_no_hunter_or_loot_lacks_its_looks():
    assert (set(HUNTER_LOOKS), set(LOOT_LOOKS)) == (set(HunterKind), set(Loot))
    assert all(bool(LOOT_LOOKS[loot].prompt) == (loot in ITEMS) for loot in Loot)


def test_hunters_differ_in_more_than_colour():
    for part in ("title", "route_mark", "colour"):
        assert len({getattr(look, part) for look in HUNTER_LOOKS.values()}) == len(HunterKind)


@pytest.mark.parametrize("kind", HunterKind)
def test_a_hunter_is_drawn_where_it_stands(stage, kind):
    level = replace(HALL, hunters=(HunterStart(kind, FAR),), boss_phases=(Power.NONE,) * kind.is_boss)
    shown, sprite = stage(level, "").frames(), hunter_look(level, kind).sprite
    share = boss_look(level).cells if kind.is_boss else THIN_WALLS.actor
    assert shows_sprite(shown, FAR, sprite, share)
    assert not shows_sprite(shown, (1, 5), sprite, share)


@pytest.mark.parametrize("loot", Loot)
def test_loot_is_drawn_until_it_is_taken(loot):
    look = LOOT_LOOKS[loot]
    with Driver(custom(replace(HALL, loot={(1, 4): loot}))) as driver:
        driver.app.change_settings(reduced_motion=True)
        driver.until("level")
        driver.tap("pause", "back")
        assert shows_sprite(driver, (1, 4), look.sprite, look.cell_share)
        driver.hold("right", 80)
        driver.frames(120)
        assert not shows_sprite(driver, (1, 4), look.sprite, look.cell_share)
