"""A level reads at a glance: large actors, gold for the goal alone, few figures, and no seeds."""

import json
import math
from dataclasses import replace

import numpy
import pygame
import pytest

from game.campaigns.party.levels import coop_level, hunt_level, scramble_level
from game.formats.replay_file import parse_commands
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Power
from game.rules.replay import Replay, Run
from game.storage.settings import dump_settings, load_settings
from game.ui.draw import fonts, theme
from game.ui.draw.seat_looks import SEAT_LOOKS
from game.ui.draw.sprites import sprite
from game.ui.level.hud import bar
from game.ui.level.hud.fields import Facts, Standing
from game.ui.level.looks.flames import FLAME_LOOKS, SEAT_FLAMES
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.moths.delivery import Deliveries
from game.ui.navigation.destinations import Page
from tests.support.arenas import ZONES, arena
from tests.support.drawn import drawn
from tests.support.driver import Driver, custom, level
from tests.support.pixels import patch
from tests.support.screen import SIZE, screen_of
from tests.ui.level.stage import TUNING, hall

HD = 1280, 720
HUNTERS = {kind: (7, 4 + 6 * place) for place, kind in enumerate(HunterKind) if not kind.is_boss}
GREENS = range(75, 165)  # degrees of hue, which the eye hardly tells apart
_PEAK = numpy.bartlett(31)
LANTERNS, EXIT = [(1, 16), (13, 10)], (13, 28)


def corridors(kinds=(), lanterns="69", **fields):
    """Level 30's size. Running right takes six moths, fills the meter and lights the first lantern."""
    rows = ["".join(" " if row % 3 == 1 or col % 3 == 1 else "#" for col in range(31)) for row in range(16)]
    rows[1] = f" Smmmmmm****    {lanterns[0]}".ljust(31)
    rows[13] = f" mmmm**** {lanterns[1]}".ljust(28) + "X  "
    hunters = tuple(HunterStart(kind, HUNTERS[kind], 1) for kind in kinds)
    fields = {"tuning": TUNING, "star_train": 4, "has_corridors": True} | fields
    return replace(drawn("\n".join(row.replace(" ", ".") for row in rows), **fields), hunters=hunters)


def in_view(shown):
    """The window, black outside the maze's part of it."""
    pixels, view = shown.pixels(), shown.view.camera.viewport
    pixels[:, : view.top] = pixels[:, view.bottom :] = 0
    return pixels


def hsv(colours):
    """Hue in degrees, chroma and value, both out of 255."""
    red, green, blue = numpy.moveaxis(colours, -1, 0)
    hue = numpy.degrees(numpy.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360
    return hue, colours.max(axis=-1) - colours.min(axis=-1), colours.max(axis=-1)


def main_hue(colours):
    """The commonest, by amount of colour. A mean would make purple of steel and embers."""
    hue, chroma, _ = hsv(colours.reshape(-1, 3))
    amounts = numpy.bincount(hue.astype(int) % 360, chroma, 360)
    return max(
        range(360), key=lambda middle: amounts.take(range(middle - 15, middle + 16), mode="wrap") @ _PEAK
    )


def is_gold(colours):
    hue, chroma, value = hsv(colours)
    return (abs(hue - 48) < 7) & (chroma > 140) & (value > 200)


def luma(colours):
    return colours @ (0.2126, 0.7152, 0.0722)


def cells_from(shown, xs, ys, spots):
    """For each pixel, how far it is to the nearest of the spots."""
    camera = shown.view.camera
    centres = numpy.array([camera.to_screen(spot) for spot in spots])
    return numpy.hypot(xs[:, None] - centres[:, 0], ys[:, None] - centres[:, 1]).min(axis=1) / camera.cell


def outline(shown, spot):
    """The width and height, in pixels, of the white rim of an actor that stands on plain floor."""
    (x, y), reach = shown.view.camera.to_screen(spot), shown.view.camera.cell
    around = shown.app.window.surface.subsurface(x - reach, y - reach, 2 * reach, 2 * reach)
    whites = pygame.mask.from_threshold(around, (255, 255, 255), (105, 105, 105, 255))
    first, *rest = (box for box in whites.get_bounding_rects() if max(box.size) > 12)  # not a snore
    return first.unionall(rest).size


def open_field(kind, **fields):
    rows = ["." * 31] * 16
    rows[0], rows[4], rows[8] = "X9m" + "." * 28, "." * 8 + "S.****" + "." * 17, "." * 8 + "m" + "." * 22
    field = drawn("\n".join(rows), tuning=TUNING, has_corridors=True, **fields)
    return replace(field, hunters=(HunterStart(kind, (8, 20), 1),))


@pytest.mark.parametrize("kind", HUNTERS)
def test_at_level_thirtys_size_the_flame_and_each_hunter_are_48_pixels_across_with_no_panel(stage, kind):
    shown = stage(open_field(kind), "", HD, high_contrast=True, reduced_motion=True).frames()
    camera = shown.view.camera
    assert (camera.shows_all, camera.viewport.width) == (True, 1280)
    for spot in (shown.flame, shown.hunter()):
        width, height = outline(shown, spot)
        assert min(width, height) >= 48
        assert 1.3 <= width / camera.cell <= 1.5


@pytest.mark.parametrize("zone", ZONES)
def test_no_hunter_has_its_zones_hue(stage, zone):
    ground = main_hue(in_view(stage(corridors(theme=zone), "", HD).frames())[100:1180, 220:480])
    shown = stage(corridors(HUNTERS, theme=zone), "", HD).frames()
    for place, kind in enumerate(HUNTERS):
        head = patch(shown, (shown.hunter(place)[0] - 0.2, shown.hunter(place)[1]), 0.7)
        assert abs((main_hue(head) - ground + 180) % 360 - 180) >= 45, kind
        assert not (main_hue(head) in GREENS and ground in GREENS), kind
        assert numpy.percentile(hsv(head)[1], 75) > 130, kind


@pytest.mark.parametrize("kind", [kind for kind in HUNTERS if kind.catches and not kind.sleeps])
def test_a_fleeing_hunter_keeps_its_size_and_is_much_darker_than_a_moth(stage, kind):
    shown = stage(open_field(kind), "66R 4. 1.*", HD, high_contrast=True, reduced_motion=True).frames(68)
    hunting = outline(shown, shown.hunter())
    shown.frames(40)
    assert outline(shown, shown.hunter()) == pytest.approx(hunting, abs=4)
    hunter, moth = (numpy.median(luma(patch(shown, *at))) for at in ((shown.hunter(), 0.8), ((8, 8), 0.3)))
    assert hunter < moth / 2.5


@pytest.mark.parametrize("zone", ZONES)
@pytest.mark.parametrize(
    ("fields", "commands", "frames", "goals"),
    [
        ({}, "140R", 140, LANTERNS),
        ({}, "240R", 330, LANTERNS[1:]),
        ({"lanterns": "6."}, "240R", 330, [EXIT]),
        ({"goal": GoalKind.THIEF}, "140R 1.*", 200, None),
    ],
    ids=["laden", "one-lit", "exit-open", "thief-and-blaze"],
)
def test_the_goals_are_the_only_gold_and_the_brightest_still_things(
    stage, zone, fields, commands, frames, goals
):
    kinds = [kind for kind in HUNTERS if kind.catches or not goals]
    shown = stage(corridors(kinds, theme=zone, **fields), commands, HD).frames(frames)
    goals, pixels, cell = goals or [shown.hunter(len(kinds) - 1)], in_view(shown), shown.view.camera.cell
    xs, ys = numpy.nonzero(is_gold(pixels))
    assert (cells_from(shown, xs, ys, goals) > 1.4).sum() < 10
    assert all((cells_from(shown, xs, ys, [goal]) < 1).sum() > cell**2 / 8 for goal in goals)

    soft = pygame.transform.box_blur(pygame.surfarray.make_surface(pixels), cell // 2)
    light = luma(pygame.surfarray.array3d(soft))[::4, ::4]
    xs, ys = (4 * each.ravel() for each in numpy.indices(light.shape))
    moving = [shown.flame, (1, shown.flame[1] - 2), *map(shown.hunter, range(len(kinds)))]
    others = light.ravel()[cells_from(shown, xs, ys, moving + goals) > 1.8]
    assert all(light.ravel()[cells_from(shown, xs, ys, [goal]) < 0.7].max() > others.max() for goal in goals)


def redness(shown, col):
    return int((patch(shown, (2, col), 0.9) @ (1, -1, 0)).max())


@pytest.mark.parametrize(
    ("gap", "settings", "marked"),
    [
        (6, {}, [True, False]),
        (14, {}, [False, False]),
        (14, {"whole_routes": True}, [True, True]),
        (6, {"enemy_routes": False, "whole_routes": True}, [False, False]),
    ],
)
def test_only_the_start_of_a_near_hunters_route_shows_unless_more_is_asked_for(stage, gap, settings, marked):
    shown = stage(hall("M" + " " * gap + "S m9X", speed=1), "2R", reduced_motion=True, **settings).frames(90)
    assert [redness(shown, col) > 90 for col in (2.5, 6.5)] == marked


def test_the_start_of_a_route_fades(stage):
    shown = stage(hall("M    S m9X", speed=1), "2R", reduced_motion=True).frames(90)
    assert redness(shown, 2.5) > redness(shown, 3.5) + 20 > redness(shown, 4.5) + 40


@pytest.mark.parametrize("were_on", [False, True])
def test_older_settings_that_showed_routes_show_near_ones_and_those_that_hid_them_still_do(were_on):
    stored = json.dumps({"format": "labyrun-settings", "version": 1, "enemy_routes": were_on})
    settings = load_settings(stored.encode())
    assert (settings.enemy_routes, settings.whole_routes) == (were_on, False)


def test_whole_routes_are_chosen_in_settings_and_stored():
    with Driver(Page.ASSISTS, SIZE) as driver:
        assert screen_of(driver).text("Near")
        driver.choose("Hunter routes")
        assert screen_of(driver).text("Whole")
        assert load_settings(dump_settings(driver.app.settings)).whole_routes
        driver.choose("Hunter routes")
        assert not driver.app.settings.enemy_routes


def test_the_hud_has_at_most_five_fields_in_every_goal_and_mode():
    base = replace(hall("XS$Km9 B"), boss_phases=(Power.NONE,), breach=(2, 1), queen=(2, 3))
    solo = [replace(base, goal=goal) for goal in GoalKind if goal is not GoalKind.RUSH]
    parties = [*(coop_level(each, 4) for each in solo), scramble_level(arena(), 4), hunt_level(arena(), 4, 0)]
    for each in (*solo, arena(), *parties):
        run = Run(each, seats=4 if each.party else 1)
        assert 3 <= len(bar.readings(Facts(each, run.state, Deliveries(run), Standing(0, 3, 0)))) <= 5


def test_the_hud_shows_each_moth_in_the_frame_that_it_is_taken(stage):
    shown, seen = stage(hall("XSm m  m   9"), "90R").frames(0), 0
    for _ in range(80):
        if shown.frames().player.train.moths > seen:
            seen += 1
            assert shown.hud_says(f"+{50 * seen * (seen + 1)}")
    assert seen == 3


def test_the_controls_show_before_the_first_move_and_then_only_when_they_are_of_use():
    with Driver(custom(hall("XS    ****   K")), SIZE) as driver:
        driver.until("level")
        assert not screen_of(driver).missing("run", "pause")
        driver.steer(parse_commands("40R"))
        assert screen_of(driver).missing("run", "pause", "blaze") == ["run", "pause", "blaze"]
        driver.steer(parse_commands("60R"))
        assert screen_of(driver).missing("pause", "blaze") == ["pause"]


def test_the_seed_shows_only_behind_share(monkeypatch):
    said, render = [], pygame.font.Font.render

    class Font(pygame.font.Font):
        def render(self, words, *rest):
            said.append(words)
            return render(self, words, *rest)

    monkeypatch.setattr(pygame.font, "Font", Font)
    fonts.font.cache_clear()
    with Driver(level(1, 918273)) as driver:
        driver.until("level")
        driver.tap("pause")
        driver.choose("Resume")
        driver.win()
        driver.frames(20)
        assert "Share" in said
        assert not [words for words in said if "918273" in words or "labyrun" in words]
        driver.choose("Share")
        driver.frames(20)
        assert [words for words in said if "918273" in words]
    fonts.font.cache_clear()


def test_a_hunter_that_a_blaze_closes_on_is_not_hidden_under_it(stage):
    shown = stage(open_field(HunterKind.MINOTAUR), "66R 1R* 48D 90R", HD, reduced_motion=True)
    shown.until(lambda state: state.players[0].runner.at[0] == 8 * 1200).frames(1)
    shown.until(lambda _: math.dist(shown.flame, shown.hunter()) < 0.75)
    eyes_and_rim = shown.count(theme.WHITE, (8, shown.flame[1] + 1.5), 0.9, 10)
    assert (shown.run.state.tally.burns, eyes_and_rim > 60) == (0, True)
    assert shown.count(theme.WHITE, (8, shown.flame[1] + 2.4), 0.3, 10), "its far side"


def test_two_flames_in_one_cell_can_both_be_seen(stage):
    both = coop_level(open_field(HunterKind.MINOTAUR), 2)
    both = replace(both, party=replace(both.party, starts=((4, 8),) * 2))
    shown = stage(None, Replay(both, (parse_commands("9."),) * 2), HD).frames()
    assert all(shown.count(seat.colour, (4, 8), 2.4, 10) > 200 for seat in list(SEAT_LOOKS.values())[:2])


@pytest.mark.parametrize(
    "look", [look for look in HUNTER_LOOKS.values() if look.coats], ids=lambda look: look.sprite
)
def test_a_hunter_has_the_same_shape_in_every_coat(stage, look):
    def shape(name):
        return pygame.surfarray.array_alpha(sprite(name, 64)).tobytes()

    assert {shape(name) for name, _ in look.coats.values()} == {shape(look.sprite)}


@pytest.mark.parametrize("look", [*FLAME_LOOKS.values(), *SEAT_FLAMES.values()], ids=lambda look: look.title)
def test_no_flame_is_gold(stage, look):
    assert is_gold(pygame.surfarray.array3d(sprite(look.sprite, 54, look.marks)).astype(int)).sum() < 10
