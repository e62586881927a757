"""Remixing a campaign's level or an arena, from each place that offers it."""

from dataclasses import replace

import pygame
import pytest

from game.campaigns.catalogue import CLASSIC
from game.formats.level_file import load_level
from game.formats.sharing.text_line import from_line
from game.rules.charms.catalogue import CHARMS, with_charms
from game.ui.navigation.destinations import Page
from game.ui.workshop.model.remix import remixed
from tests.support.drawn import drawn
from tests.support.driver import Driver


def remix(driver, by):
    """Returns the level as it was dealt, and the draft."""
    job = driver.scene.next_session().job
    if by == "pad":
        driver.plug()
    driver.click(driver.scene.remix.box.center) if by == "mouse" else driver.tap("map")
    while driver.scene.editor.task:
        driver.frames()
    return job.result.level, driver.scene.editor.draft.level


@pytest.mark.parametrize("by", ["keyboard", "pad", "mouse"])
def test_the_map_remixes_its_chosen_level(by):
    with Driver(Page.LEVELS, (480, 360)) as driver:
        dealt, draft = remix(driver, by)
        assert draft == replace(dealt, origin=None, par_ticks=0, title="First Light remix")
        driver.tap("back")
        assert driver.name == "levels"


def test_the_rush_page_remixes_its_chosen_arena_as_it_opens():
    with Driver(Page.RUSH, (480, 360)) as driver:
        dealt, draft = remix(driver, "mouse")
        assert draft == replace(dealt, origin=None, halves=(), title="The Cistern remix")
        assert driver.scene.editor.checks.reach.words == "It has all that it needs"


def test_a_remix_that_is_won_sets_no_record_of_its_campaign(maker):
    maker.press("New")
    maker.choose("Remix", "Seed")
    maker.answer("7")
    maker.choose("From", "Remix it")
    maker.settle()
    assert (maker.level.title, maker.level.origin) == ("Level 1 remix", None)
    maker.press("Play")
    maker.win()
    assert maker.app.profile.bests.get(CLASSIC.origin(1, 7), False) is None


def test_a_remix_leaves_out_the_charms_of_hardships():
    plain, curse = (
        next(each for each in CHARMS.values() if bool(each.hardship) is has) for has in (False, True)
    )
    assert remixed(with_charms(drawn("S X"), [(curse, plain)])).charms == ((plain,),)


def test_a_draft_is_copied_as_a_line_of_text(maker):
    maker.place("Gem", (1, 1))
    maker.press("More")
    maker.choose("Copy as text")
    assert load_level(from_line(pygame.scrap.get_text())) == maker.level


def test_a_remix_of_a_friends_level_goes_by_its_title():
    assert remixed(drawn("S X", title="Two Wells")).title == "Two Wells remix"
