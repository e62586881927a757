"""Several seats as they are seen, heard and felt."""

import math
from dataclasses import replace
from functools import cache, partial
from itertools import combinations

import numpy
import pygame
import pytest

from game.campaigns.party.levels import coop_level, hunt_level, scramble_level
from game.campaigns.rush.arenas import ARENAS, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.computer.strengths import Strength
from game.formats.replay_file import parse_commands
from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.rules import events
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.modes import DEFAULT_IDENTITIES, Party, PartyMode
from game.rules.replay import Replay, Run
from game.rules.space import CELL_UNITS, centre
from game.rules.state import Score, Train
from game.sessions.party.cup import Cup
from game.ui.draw import theme
from game.ui.draw.seat_looks import SEAT_LOOKS, seat_badge
from game.ui.draw.sprites import sprite
from game.ui.level.audio.cues import Cues
from game.ui.level.camera import flame_spot
from game.ui.level.frame import Frame
from game.ui.level.hud.advice import offers
from game.ui.level.hud.goals import goal_look
from game.ui.level.labels import label_pixels, put_tag
from game.ui.level.moths.train_motion import chain_of
from game.ui.level.party.marks import tag_pixels
from game.ui.level.sizes import CORRIDORS, THIN_WALLS
from game.ui.navigation.destinations import HelpPage
from game.ui.scenes.help.pages import SHEETS
from game.ui.sound.effects import SEATS, Effect
from game.work import finish
from tests.support import party
from tests.support.screen import SIZE, screen_of
from tests.ui.level.stage import Listener, hall

HD = (1280, 720)
LOOKS = list(SEAT_LOOKS.values())


@cache
def arena(number=0):
    return finish(deal_arena(rush_origin(ARENAS[number], 7)))


def replay(level, *seats):
    seats += ("",) * (len(level.party.starts) - len(seats))
    return Replay(level, tuple(tuple(parse_commands(each + " 900."))[:900] for each in seats), lives=3)


def change(show, seat, **fields):
    players = list(show.run.state.players)
    players[seat] = players[seat]._replace(**fields)
    show.run.state = show.run.previous = show.run.state._replace(players=tuple(players))


def give_train(show, seat, moths):
    """Straight out to the left of its flame."""
    row, col = show.run.state.players[seat].runner.at
    change(show, seat, train=Train(moths, tuple((row, col - step * CELL_UNITS // 12) for step in range(99))))


def grey(surface):
    return pygame.surfarray.array3d(pygame.transform.grayscale(surface))[:, :, 0].astype(int)


def shows_near(show, image, spot, cells):
    """Whether the solid pixels of a picture are somewhere round a spot, in greyscale."""
    camera = show.view.camera
    box = pygame.Rect(0, 0, camera.cell * cells, camera.cell * cells).move_to(center=camera.to_screen(spot))
    seen = grey(show.app.window.surface.subsurface(box.clip(show.app.window.surface.get_rect())).copy())
    solid = pygame.surfarray.array_alpha(image) > 250
    places = numpy.lib.stride_tricks.sliding_window_view(seen, image.size)
    return abs(places[:, :, solid] - grey(image)[solid]).mean(axis=2).min() < 6


def tag_says(show, words, seat, quarters=4):
    camera = show.view.camera
    return show.label(words, LOOKS[seat].ink, tag_pixels(camera) * quarters // 4 / label_pixels(camera))


def wears_badge(show, seat, spot):
    return shows_near(
        show, seat_badge(DEFAULT_IDENTITIES[seat], tag_pixels(show.view.camera) * 5 // 4), spot, 4
    )


@pytest.mark.parametrize("number", range(len(ARENAS)), ids=[each.zone for each in ARENAS])
def test_flames_and_trains_are_told_apart_in_greyscale(stage, number):
    show = stage(None, replay(scramble_level(arena(number), 4)), reduced_motion=True)
    for seat, start in enumerate(show.frames(0).run.level.party.starts):
        assert [wears_badge(show, each, start) for each in range(4)] == [each == seat for each in range(4)]
    for seat in range(4):
        give_train(show, seat, 6)
    camera, moths = show.frames(0).view.camera, []
    for seat in range(4):
        chain = chain_of(show.run, seat, 1)
        assert show.count(LOOKS[seat].colour, chain[3], 0.4) > 20
        box = pygame.Rect(0, 0, camera.cell // 2, camera.cell // 2).move_to(center=camera.to_screen(chain[3]))
        moths.append(grey(show.app.window.surface.subsurface(box).copy()))
    assert all(abs(one - other).mean() > 25 for one, other in combinations(moths, 2))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_flames_on_one_cell_can_all_be_seen(stage, seats):
    level = scramble_level(arena(), seats)
    show = stage(None, replay(level), reduced_motion=True).frames(0)
    alone = [show.count(LOOKS[seat].colour, level.party.starts[seat], 1.4, 10) for seat in range(seats)]
    for seat in range(seats):
        change(show, seat, runner=show.run.state.players[0].runner)
    together = [
        show.frames(0).count(LOOKS[seat].colour, level.party.starts[0], 3, 10) for seat in range(seats)
    ]
    assert all(now > 0.7 * before > 0 for now, before in zip(together, alone, strict=True))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_tag_in_a_crowd_is_nearest_to_its_own_flame(stage, seats):
    show = stage(None, replay(scramble_level(arena(), seats)), reduced_motion=True).frames(0)
    for seat in range(seats):
        change(show, seat, runner=show.run.state.players[0].runner)
    frame = Frame(show.app.window.surface, show.view.camera, show.run, 1, 0, False)
    flames = [frame.camera.to_screen(spot) for spot in frame.flames]
    for spot in frame.flames:
        put_tag(frame, pygame.Surface((tag_pixels(frame.camera),) * 2), spot)
    assert [min(flames, key=lambda at: math.dist(at, box.center)) for box in frame.labels] == flames


def test_each_flame_shows_the_length_of_its_own_train(stage):
    show = stage(None, replay(scramble_level(arena(), 2), "1R"), reduced_motion=True).frames(2)
    for seat, moths in enumerate((4, 7)):
        give_train(show, seat, moths)
    show.frames(0)
    for seat, moths in enumerate((4, 7)):
        assert (
            math.dist(tag_says(show, str(moths), seat, 5), flame_spot(show.run, 1, seat))
            < 1.5 * CORRIDORS.actor
        )


def test_the_largest_dark_maze_is_all_in_view_with_a_light_for_each_flame(stage):
    maze = Builder(39, 22, ALGORITHMS["kruskal"], Dice(7), 0.8).finished()
    starts = (3, 3), (3, 35), (18, 3), (18, 35)
    level = Level(maze, starts[0], (0, 0), {(0, 20): Loot.MOTH}, theme="abyss", light_cells=3)
    show = stage(
        None,
        replay(replace(level, party=Party(PartyMode.COOP, starts, (0, 1, 2, 3)))),
        HD,
        reduced_motion=True,
    ).frames()
    camera = show.view.camera
    assert camera.shows_all
    assert camera.cell >= 26
    assert show.count(show.view.theme.void, (11, 19), 4, 3) == (4 * camera.cell) ** 2
    for seat, (row, col) in enumerate(starts):
        assert wears_badge(show, seat, (row, col))
        assert show.count(show.view.theme.void, (row + 2, col), 1, 3) < camera.cell**2 / 2


def test_an_ember_calls_until_a_partner_brings_it_back(stage):
    level = coop_level(hall("X S         m9"), 2)
    level = replace(level, party=replace(level.party, starts=((2, 3), (2, 10))))
    show = stage(None, replay(level, "1R 40. 120R"), reduced_motion=True).frames(2)
    change(show, 1, is_out=True, back_at=20)
    ember = sprite("ember", round(show.view.camera.cell * THIN_WALLS.actor), (), LOOKS[1].colour)
    assert shows_near(show.frames(30), ember, (2, 10), 1.2)
    assert tag_says(show, "Help!", 1)
    assert show.speaker.among(SEATS) == [SEATS[1]]
    assert goal_look(level).advice(level, show.run.state).startswith("Jade is an ember")
    show.until(lambda state: not state.players[1].is_out).frames(3)
    assert not shows_near(show, ember, (2, 10), 1.2)
    assert not tag_says(show, "Help!", 1)


def test_the_leader_is_crowned_and_the_longest_train_is_in_the_sights(stage):
    level = scramble_level(arena(), 3)
    show = stage(None, replay(level), reduced_motion=True, enemy_routes=False)
    show.until(lambda state: state.hunters[0].is_awake)
    change(show, 2, score=Score(4200))
    give_train(show, 1, 7)
    spots, camera = [flame_spot(show.run, 1, seat) for seat in range(3)], show.frames(0).view.camera
    crown = sprite("crown", tag_pixels(camera) * 5 // 4)
    assert [shows_near(show, crown, spot, 6) for spot in spots] == [False, False, True]
    assert [show.count(theme.DANGER, spot, 3.3, 20) > 60 for spot in spots] == [False, True, False]
    assert show.hud_says("4 200")
    assert "Jade" in goal_look(level).advice(level, show.run.state)


def test_a_replay_of_rivals_leaves_nothing_of_the_last_picture(stage):
    show = stage(None, replay(scramble_level(arena(), 2)), HD).frames()
    show.app.window.surface.fill((255, 0, 255))
    assert not (show.frames(0).pixels() == (255, 0, 255)).all(axis=2).any()


def test_stolen_moths_fly_from_where_they_were_in_the_thiefs_colour(stage):
    show = stage(None, replay(scramble_level(arena(), 2))).frames()
    give_train(show, 1, 2)
    far = (6, 3)
    assert show.frames(0).count(LOOKS[1].colour, far, 1, 20) == 0
    show.view.react([events.Stole(1, 0, (centre(far),) * 2)])
    assert show.frames(0).count(LOOKS[1].colour, far, 1, 20) > 20
    assert show.frames(40).count(LOOKS[1].colour, far, 1, 20) == 0


@pytest.mark.parametrize(("level_of", "is_marked"), [(scramble_level, True), (hunt_level, False)])
def test_a_train_is_in_bubbles_while_it_cannot_be_stolen(stage, level_of, is_marked):
    level = level_of(arena(), 2, *[0] * (level_of is hunt_level))
    show = stage(None, replay(level), reduced_motion=True, enemy_routes=False)
    give_train(show, 1, 6)

    def whiteness(**fields):
        change(show, 1, safe_until=0, **fields)
        return show.frames(0).count(theme.WHITE, chain_of(show.run, 1, 1)[3], 1, 20)

    clock = show.run.state.clock
    assert (whiteness(guarded_until=clock + 1) > whiteness(guarded_until=clock) + 40) == is_marked


def test_the_steered_minotaur_wears_its_badge_has_no_flame_and_shows_when_it_can_lunge(stage):
    level = hunt_level(arena(), 2, 1)
    show = stage(None, replay(level, "", "200. 1.*"), reduced_motion=True).frames(199)
    spot = show.hunter()
    assert wears_badge(show, 1, spot)
    assert show.count(LOOKS[1].colour, spot, 0.5, 20) == 0
    ready = show.count(theme.FIRE, spot, 1.4)
    assert show.frames(60).count(theme.FIRE, spot, 1.4) < ready / 4
    assert [words for _, words in offers(level, show.run.state, 1)] == ["lunge"]


@pytest.mark.parametrize(
    ("event", "seats"),
    [
        (events.Caught(2, 0), [2]),
        (events.Stole(1, 3, ((0, 0),)), [1, 3]),
        (events.Revived(3, 2), [2, 3]),
        (events.TookLead(2), [2]),
        (events.Burned(2, 0, (0, 0), 0, 1), [1, 2]),
        (events.TimeUp(), [0, 1, 2, 3]),
    ],
)
def test_rumble_goes_to_the_seats_concerned(event, seats):
    felt, run = [], Run(hunt_level(arena(), 4, 1), seats=4)
    rumbles = [partial(lambda seat, *_: felt.append(seat), seat) for seat in range(4)]
    Cues(run, Listener(), *rumbles).react([event])
    assert felt == seats


def test_the_heartbeat_is_felt_by_the_flame_in_danger_alone():
    level = coop_level(hall("XS" + " " * 20 + "m9 M"), 2)
    run = Run(replace(level, party=replace(level.party, starts=((2, 2), (2, 20)))), seats=2)
    felt, speaker = set(), Listener()
    cues = Cues(run, speaker, *(partial(lambda seat, *_: felt.add(seat), seat) for seat in range(2)))
    run.advance(*parse_commands("1R 1."))
    while not felt:
        cues.react(run.advance(*parse_commands("2.")))
    assert (felt, run.state.players[1].is_out) == ({1}, False)
    assert speaker.among({Effect.HEARTBEAT})


def test_each_mode_has_its_help_page():
    levels = coop_level(hall("XS m9"), 2), scramble_level(arena(), 2), hunt_level(arena(), 2, 0)
    assert [goal_look(level).help_page for level in levels] == [
        HelpPage.COOP,
        HelpPage.SCRAMBLE,
        HelpPage.HUNT,
    ]
    assert {HelpPage.COOP, HelpPage.SCRAMBLE, HelpPage.HUNT} <= {sheet.chapter for sheet in SHEETS}


def test_a_round_marks_its_computers_and_tells_a_person_their_own_button(monkeypatch):
    party.hurry_countdown(monkeypatch)
    with party.lobby("hunt", SIZE) as driver:
        driver.app.seating.occupants[1] = Strength.GENTLE
        monkeypatch.setattr(Cup, "minotaur", 0)
        driver.tap("confirm")
        party.count_down(driver)
        assert not screen_of(driver).missing("CPU", "Amber: lunge")
        driver.tap("pause")
        driver.choose("How to play")
        assert driver.scene.cards()[0].title == "Your turn"


@pytest.mark.parametrize(
    ("is_party", "event", "shakes"),
    [
        (False, events.Caught(0, None), True),
        (True, events.Caught(1, None), False),
        (True, events.Caught(0, None), False),
        (True, events.Enraged(), True),
    ],
)
def test_one_seats_event_does_not_shake_a_partys_camera(stage, is_party, event, shakes):
    shown = stage(None, replay(scramble_level(arena(), 2))) if is_party else stage(hall("XS m9"), "1.")
    camera, places = shown.frames().view.camera, set()
    shown.view.react([event])
    for _ in range(10):
        shown.frames()
        places.add((camera.x, camera.y))
    assert (len(places) > 1) == shakes
