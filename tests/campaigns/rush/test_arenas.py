"""Dealing arenas, the daily one with its charms, and grades."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.campaigns.carving import dead_ends
from game.campaigns.rush.arenas import ARENAS, arena_of, daily_rush, rush_origin
from game.campaigns.rush.daily_charms import DAILY_CHARMS, daily_charms
from game.campaigns.rush.deal import deal_arena
from game.campaigns.rush.grades import Grade, grade_of, next_grade, points_for
from game.formats.level_file import fingerprint
from game.maze.grid import UP
from game.maze.search import breadth_first
from game.rules.charms.catalogue import ARENA_CHARMS
from game.rules.limits import check_level
from game.rules.rush.laying import four_places
from game.rules.rush.limits import renewed_levels
from game.work import finish
from tests.support.arenas import ZONES, arena

# Once released, a change to any of these needs a new edition.
FINGERPRINTS = {
    "cistern": "2a29ac7d52a175ae",
    "thicket": "9727f93c0aa11d78",
    "crypt": "5ff86c9e2a8a3962",
    "foundry": "1d1a987b2a801d43",
    "abyss": "d8fb59bcab25c430",
}


@pytest.mark.parametrize("zone", ZONES)
def test_a_seed_gives_one_playable_arena(zone):
    level = check_level(arena(zone))
    assert (level.theme, arena_of(level.origin).zone) == (zone, zone)
    assert fingerprint(level) == FINGERPRINTS[zone]
    assert check_level(arena(zone, 2)).maze != level.maze


@pytest.mark.parametrize(
    ("zone", "twist"), [("thicket", "hedges"), ("crypt", "cracks"), ("foundry", "turnstiles")]
)
def test_every_layout_has_its_zones_twist_and_no_other_arena_does(zone, twist):
    for other in ZONES:
        layouts = [layout for half in arena(other).halves for layout in half.layouts]
        assert {bool(getattr(layout, twist)) for layout in layouts} == {other == zone}


@pytest.mark.parametrize("zone", ZONES)
def test_the_halves_are_images_of_each_other_with_no_dead_end_and_four_fair_places(zone):
    level = arena(zone)
    tiles, is_turned = level.maze.tiles(), ARENAS[ZONES.index(zone)].is_turned
    assert [row[::-1] for row in (tiles[::-1] if is_turned else tiles)] == tiles
    places = four_places(level, (3, 10))
    for _, renewed in renewed_levels(level):
        assert not dead_ends(renewed.maze)
        assert len(set(filter(renewed.maze.is_open, places)) - set(renewed.cracks)) == 4


@pytest.mark.parametrize("zone", [each.zone for each in ARENAS if not each.is_turned])
def test_the_shortest_way_between_the_lanterns_of_a_mirrored_arena_has_no_moth_or_sleeper(zone):
    for seed in (1, 2):
        level = arena(zone, seed)
        way = breadth_first(level.maze, *level.lantern_numbers).route(UP)
        assert not {*level.moths, *level.sleepers}.intersection(way)


def test_only_the_abyss_is_dark():
    assert [zone for zone in ZONES if arena(zone).light_cells] == ["abyss"]


def test_dealing_can_be_paused_often():
    assert sum(1 for _ in deal_arena(rush_origin(ARENAS[0], 1))) > 100


def test_a_date_names_a_seed_and_a_month_visits_every_arena():
    days = [daily_rush(2027, 1, day) for day in range(1, 32)]
    assert days[4].seed == 20270105
    assert {arena_of(origin) for origin in days} == set(ARENAS)
    assert finish(deal_arena(days[4])).origin == days[4]


def test_a_year_of_days_deals_every_daily_charm_in_pairs_of_two_families():
    origins = [daily_rush(2027, month, day) for month in range(1, 13) for day in range(1, 29)]
    pairs = list(map(daily_charms, origins))
    assert {charm for pair in pairs for charm in pair} == set(DAILY_CHARMS)
    cheap = {"overflow", "lodestone", "brood", "relay", "offering", "express", "swoop"}
    assert cheap.isdisjoint(charm.name for charm in DAILY_CHARMS)
    assert all(first.family is not second.family for first, second in pairs)
    assert all(charm in ARENA_CHARMS for pair in pairs for charm in pair)
    # Once released, a change to a day's pair needs a new edition.
    assert [charm.name for charm in pairs[4]] == ["stoker", "thunderclap"]


def test_edition_1_keeps_its_own_grades():
    origin = rush_origin(ARENAS[0], 7)
    assert (grade_of(300_000, replace(origin, edition=1)), grade_of(300_000, origin)) == (Grade.S, Grade.C)


@pytest.mark.parametrize("place", [rush_origin(each, 7) for each in ARENAS], ids=ZONES)
def test_each_grade_begins_exactly_at_its_points(place):
    for lower, grade in pairwise(Grade):
        points = points_for(grade, place)
        assert (grade_of(points - 1, place), grade_of(points, place)) == (lower, grade)
        assert next_grade(points - 1, place) is grade
    assert (grade_of(0, place), next_grade(10**9, place)) == (Grade.E, None)
