"""Charms as they are seen and heard in a level."""

from dataclasses import replace

import numpy
import pytest

from game.campaigns.catalogue import DESCENT
from game.rules import events
from game.rules.charm import MAX_CHARMS
from game.rules.charms.catalogue import CHARMS, build_named, with_charms
from game.rules.space import centre
from game.ui.draw import theme
from game.ui.level.audio.charm_cues import VOICES
from game.ui.widgets.charms import charm_colour
from game.work import finish
from tests.benchmarks import charms as benchmark
from tests.support.pixels import patch, shows_sprite
from tests.ui.level.boss.test_every_boss_on_screen import flashing_share
from tests.ui.level.stage import MOTH_WING, TUNING, hall

STILL = {"reduced_motion": True, "enemy_routes": False}
ROWS = list(CHARMS.values())
BUILDS = [tuple(ROWS[first : first + MAX_CHARMS]) for first in range(0, len(ROWS), MAX_CHARMS)]


def holding(row, *names, **fields):
    return with_charms(hall(row, **fields), [build_named(names)])


def fire(shown, charm, cell, **fields):
    happened = [events.CharmFired(0, charm.name, centre(cell), **fields)]
    shown.view.react(happened)
    shown.scene._cues.react(happened)


def test_every_charm_is_unseen_until_it_fires_and_then_shows_its_icon_on_a_note_of_its_own(stage):
    level, notes = hall("XS      m9"), set()
    bare = stage(level, "", (480, 360), **STILL).frames(0).pixels()
    for build in BUILDS:
        shown = stage(with_charms(level, [build]), "", (480, 360), **STILL).frames(0)
        assert numpy.array_equal(shown.pixels(), bare)
        for charm in build:
            shown.view.update(2, 0)
            fire(shown, charm, (2, 6))
            assert shown.frames(0).count(charm_colour(charm), (2.9, 6), 3) > 25, charm.name
            assert shown.speaker.pitches[-1][0] is VOICES[charm.family]
            notes.add(shown.speaker.pitches[-1])
    assert len(notes) == len(CHARMS)


def test_a_burst_has_a_ring_at_its_true_reach_and_a_streak_to_what_it_struck(stage):
    shown, charm = stage(holding("XS           m9", "bell"), "", **STILL), CHARMS["bell"]
    fire(shown, charm, (2, 8), reach_cells=4, targets=(centre((2, 11)),))
    shown.frames(0)
    lit = [col for col in (3.7, 4.05, 4.5, 6, 10.4, 11.5) if shown.count(charm_colour(charm), (2, col), 0.2)]
    assert lit == [4.05, 10.4]


def test_a_hunter_that_is_burnt_from_afar_leaves_its_ash_where_it_stood(stage):
    level = holding("XS****   M  m9", "flashpoint", tuning=replace(TUNING, wake_ticks=900))
    shown = stage(level, "60R 1.*", **STILL).until(lambda state: state.tally.burns).frames(40)
    assert shows_sprite(shown, (2, 10), "ash", 0.8)


def test_a_charm_that_fires_all_the_time_is_soon_small_and_seldom_heard(stage):
    shown = stage(holding("XS" + " m" * 12 + "9", "lodestone"), "260R", (480, 360), **STILL)
    colour, areas = charm_colour(CHARMS["lodestone"]), []
    for _ in range(12):
        areas.append((abs(shown.frames(22).pixels() - colour).sum(axis=2) < 20).sum())
    assert 0 < max(areas[6:]) < max(areas[:3]) / 2
    assert min(numpy.diff(shown.speaker.frames_of(VOICES[CHARMS["lodestone"].family]))) >= 30


def test_new_moths_fly_to_the_train_from_where_they_hatched(stage):
    shown = stage(holding("XSmm        9", "brood"), "36R", **STILL).frames(90)
    fire(shown, CHARMS["brood"], (2, 5), moths=(centre((2, 10)),))
    assert shown.frames(1).count(MOTH_WING, (2, 10)) > 8
    assert shown.frames(40).count(MOTH_WING, (2, 10)) == 0


@pytest.mark.parametrize(
    ("name", "row", "commands", "spot"),
    [
        ("pearls", "XSmmmmmm    9", "108R", (2, 8.5)),
        ("wildfire", "XS****mmmm  9", "120R 1.*", (2, 10)),
        ("exact", "XSmmm     3", "48R", (1.7, 11.4)),
        ("hoard", "XS****   m9", "60R", (1.4, 7.6)),
        ("relay", "XSm1          9", "120R", (1.4, 11.4)),
    ],
)
def test_marks_light_up_moths_lanterns_and_the_flame(stage, name, row, commands, spot):
    def seen(level):
        return patch(stage(level, commands, **STILL).frames(190), spot, 0.6)

    level = holding(row, name)
    unmarked = with_charms(level, [(replace(CHARMS[name], marks=None),)])
    assert (abs(seen(level) - seen(unmarked)).sum(axis=1) > 60).mean() > 0.08


@pytest.mark.parametrize("names", [("offering", "foxglove"), ("exact",), ("homecoming",)])
def test_the_hud_s_worth_of_a_train_is_what_it_then_pays(stage, names):
    shown = stage(holding("XSmmm   3", *names), "120R", **STILL).frames(60)
    promise = shown.app.window.surface.copy()
    points = shown.until(lambda state: state.tally.moths, draws=False).run.state.points
    shown.app.window.surface.blit(promise)
    assert shown.hud_says(f"+{points:,}".replace(",", " "))
    assert shown.count(theme.GOLD, (2, 9)), "the picture is from before the delivery"


def test_a_wild_build_does_not_flash(stage):
    level = finish(DESCENT.deal(DESCENT.origin(3, 11))).level
    level = replace(level, tuning=replace(level.tuning, blaze_sparks=8, moth_sparks=1))
    wild = benchmark.build("brood=1 wingdust=1 lodestone=5 wildfire=4 tinder=95 glass=99")
    replay, firings = benchmark.played(with_charms(level, [wild]))
    assert firings > 50
    assert flashing_share(stage, replay) < 1 / 5
