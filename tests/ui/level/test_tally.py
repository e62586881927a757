"""The tally at a lantern: its sums, its notes, and what it must never cover."""

import random
from dataclasses import replace

import numpy
import pygame
import pytest

from game.rules import events
from game.rules.charms.catalogue import CHARMS, with_charms
from game.ui.draw.text import score_text
from game.ui.level.actors.hunters import draw_hunters
from game.ui.level.frame import Frame
from game.ui.level.labels import boxes_round
from game.ui.level.moths.delivery import Deliveries
from game.ui.level.tally import pictures
from game.ui.level.tally.place import Place
from game.ui.sound.effects import Effect
from tests.support.drawn import Play, drawn
from tests.ui.level.stage import TUNING, hall

BONUS_SOUNDS = Effect.BONUS_ADDS, Effect.BONUS_MULTIPLIES, Effect.TOTAL_LANDS
HUGE = {"offering": 99, "blindfold": 99, "foxglove": 20, "glass": 40}  # hundreds of millions


def holding(level, **powers):
    return with_charms(level, [tuple(replace(CHARMS[name], power=power) for name, power in powers.items())])


def alone(shown, draw):
    """What this draws, on a clear surface."""
    surface = pygame.Surface(shown.app.window.surface.size, pygame.SRCALPHA)
    draw(
        Frame(
            surface,
            shown.view.camera,
            shown.run,
            shown.scene._blend(),
            shown.view._seconds,
            shown.view._lively,
        )
    )
    return surface


def tally_of(shown):
    return alone(shown, lambda frame: shown.view._tallies.draw(frame, shown.view._hud.score_at))


@pytest.mark.parametrize("seed", range(25))
def test_the_last_sum_of_any_build_makes_its_points_and_the_score_gets_them_all(seed):
    dice = random.Random(seed)
    build = tuple(dice.sample([each for each in CHARMS.values() if each.on_count], 6))
    moths, tuning = (
        dice.randint(1, 20),
        replace(TUNING, moth_points=dice.choice([100, 25]), whole_train_moths=9),
    )
    level = with_charms(hall("XS" + "m" * moths + "3", tuning=tuning), [build])
    play = Play(level).until(events.Delivered, "1R")
    (event,), deliveries = play.happened(events.Delivered), Deliveries(play)
    deliveries.begin(event)
    (delivery,), sums, to_come = deliveries.shown, [], []
    while deliveries.shown:
        deliveries.update(1 / 60)
        _, worth, multiplier = delivery.factors(delivery.landed, delivery.beats_passed)
        sums.append(int(worth * multiplier))
        to_come += deliveries.points_to_come()
    assert (sums, sums[-1]) == (sorted(sums), event.points)
    assert (to_come, to_come[0], to_come[-1]) == (sorted(to_come, reverse=True), event.points, 0)
    assert len(sums) < 6 * 60


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_each_bonus_changes_the_plates_in_turn_on_a_higher_note(stage, monkeypatch, reduced_motion):
    plates, plate = [], pictures.plate
    monkeypatch.setattr(pictures, "plate", lambda words, *rest: plates.append(words) or plate(words, *rest))
    level = holding(hall("XSmmm 9  "), foxglove=2, offering=6, blindfold=5)
    shown, sums = stage(level, "96R", (480, 360), reduced_motion=reduced_motion).frames(60), []
    for _ in range(40):
        shown.frames(3)
        sums.append(tuple(plates[-2:]))
    assert list(dict.fromkeys(sums))[-5:] == [
        ("100", "3"),
        ("150", "4"),
        ("450", "4"),
        ("450", "9"),
        ("450", "18"),
    ]
    adds, multiplies, lands = BONUS_SOUNDS
    heard = [each for each in shown.speaker.pitches if each[0] in BONUS_SOUNDS]
    assert heard == [(adds, 0), (adds, 2), (multiplies, 4), (lands, 0)]
    assert shown.run.state.points == 450 * 18


def test_with_no_charms_it_is_over_in_two_seconds_with_no_sound_but_the_moths(stage):
    shown = stage(hall("XSmmmmm 9  "), "120R").until(lambda state: state.tally.moths)
    assert tally_of(shown.frames(45)).get_bounding_rect().height < 1.2 * shown.view.camera.cell
    assert (shown.frames(60).hud_says("1 500"), shown.speaker.among(BONUS_SOUNDS)) == (True, [])


def test_it_neither_stops_play_nor_covers_a_pixel_of_a_hunter(stage, monkeypatch):
    monkeypatch.setattr(Place, "_clearest", lambda *_: (0, -1, 0))  # in the hunter's way
    picture = "###########\n#X        #\n####### # #\n#Smmm9  # #\n####### # #\n#######   #\n###########"
    level = drawn(picture.replace("#X       ", "#X  M    "), speed=30, tuning=TUNING)
    shown, crossings = stage(holding(level, **HUGE), "60R", (640, 480)), 0
    for step in range(1, 34):
        shown.frames(6)
        assert shown.run.state.tick == pytest.approx(6 * step, abs=1)
        hunters = alone(shown, lambda frame: draw_hunters(frame, lambda _: True))
        solid = pygame.surfarray.array_alpha(hunters) == 255
        assert numpy.array_equal(shown.pixels()[solid], pygame.surfarray.array3d(hunters)[solid])
        crossings += (pygame.surfarray.array_alpha(tally_of(shown))[solid] > 0).any()
    assert crossings > 3


def open_floor():
    rows = "X" + " " * 10, *[" " * 11] * 3, " Smmm9     ", *[" " * 11] * 4
    return drawn("\n".join(["#" * 13, *(f"#{row}#" for row in rows), "#" * 13]), tuning=TUNING)


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("way", "UD")
def test_it_gets_out_of_the_way_of_a_flame_that_stops_on_it(stage, way, reduced_motion):
    level = holding(open_floor(), **HUGE)
    shown, covered = stage(level, f"48R 24{way} 200.", (480, 360), reduced_motion=reduced_motion), []

    def note(frame):
        shown.view._tallies.draw(frame, shown.view._hud.score_at)
        (flame,) = boxes_round(frame, frame.flames)
        covered.append(flame.collidelist(frame.labels) >= 0 if frame.labels else None)

    shown.until(lambda state: state.tally.moths)
    for _ in range(20):
        alone(shown.frames(6), note)
    assert covered[-8:] == [False] * 8


def test_a_hunter_s_route_shows_through_it(stage, monkeypatch):
    level = holding(open_floor(), **HUGE)
    shown = stage(level, "48R 200.", (480, 360)).until(lambda state: state.tally.moths).frames(1).frames(40)
    red = 255, 0, 0
    monkeypatch.setattr(shown.view._hunter_routes, "draw", lambda frame: frame.surface.fill(red))
    solid = pygame.surfarray.array_alpha(tally_of(shown)) == 255
    assert set(map(tuple, shown.frames(0).pixels()[solid].tolist())) == {red}


@pytest.mark.parametrize(
    ("rows", "way"), [(["9mmS" + " " * 14], "L"), ([" " * 18] * 9 + [" " * 14 + "Smm9"], "R")]
)
def test_hundreds_of_millions_fit_in_a_corner_of_a_small_window_and_reach_the_score(stage, rows, way):
    picture = "\n".join(["#" * 20, *(f"#{row}#" for row in rows), "#" * 20]).replace(" ", "X", 1)
    shown = stage(holding(drawn(picture, tuning=TUNING), **HUGE), "40" + way, (800, 600), reduced_motion=True)
    shown.until(lambda state: state.tally.moths)
    view, points = shown.view.camera.viewport, shown.run.state.points
    boxes = [tally_of(shown.frames(15)).get_bounding_rect() for _ in range(9)]
    assert points > 10**8
    assert all(view.contains(box) and box.width for box in boxes)
    hud = shown.frames(60).view._hud
    assert score_text(points) in [reading.value for reading in hud._shown]


def test_the_total_flies_to_the_score(stage):
    shown = stage(hall("XSmm 9  "), "70R").until(lambda state: state.tally.moths)
    (delivery,) = shown.view._moths.deliveries.shown
    shown.until(lambda _: delivery.flown > 0.93)
    x, y = tally_of(shown).get_bounding_rect().center
    assert (x, y) == pytest.approx(shown.view._hud.score_at(0), abs=40)
    assert x > 0.6 * shown.app.window.surface.width


def test_quick_deliveries_hurry_each_other_on_and_the_level_waits_for_the_last(stage):
    shown = stage(holding(hall("Sm1m1m1mmX"), **HUGE), "120R", (480, 360))
    most = 0
    while not shown.view.has_ended:
        most = max(most, sum(each.flown < 0 for each in shown.frames(6).view._moths.deliveries.shown))
    assert (most, shown.view._moths.deliveries.points_to_come()) == (3, [0])
    assert len(shown.speaker.frames_of(Effect.TOTAL_LANDS)) == 4
