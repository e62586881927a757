"""Dealing arenas, the daily one, and grades."""

from itertools import pairwise

import pytest

from game.campaigns.rush.arenas import ARENAS, arena_of, daily_rush, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.campaigns.rush.grades import Grade, grade_of, next_grade, points_for
from game.formats.level_file import fingerprint
from game.rules.limits import check_level
from game.work import finish
from tests.support.arenas import ZONES, arena

# Once released, a change to any of these needs a new edition.
FINGERPRINTS = {
    "cistern": "0acb9aa44290eec3",
    "thicket": "263ef90bfef88cc8",
    "crypt": "19d70c0d96a6a5ba",
    "foundry": "7dd2f3a4036bad4f",
    "abyss": "573dcfe490c774fa",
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


def test_only_the_abyss_is_dark():
    assert [zone for zone in ZONES if arena(zone).light_cells] == ["abyss"]


def test_dealing_can_be_paused_often():
    assert sum(1 for _ in deal_arena(rush_origin(ARENAS[0], 1))) > 500


def test_a_date_names_a_seed_and_a_month_visits_every_arena():
    days = [daily_rush(2027, 1, day) for day in range(1, 32)]
    assert days[4].seed == 20270105
    assert {arena_of(origin) for origin in days} == set(ARENAS)
    assert finish(deal_arena(days[4])).origin == days[4]


@pytest.mark.parametrize("place", ARENAS, ids=ZONES)
def test_each_grade_begins_exactly_at_its_points(place):
    for lower, grade in pairwise(Grade):
        points = points_for(grade, place)
        assert (grade_of(points - 1, place), grade_of(points, place)) == (lower, grade)
        assert next_grade(points - 1, place) is grade
    assert (grade_of(0, place), next_grade(10**9, place)) == (Grade.E, None)
