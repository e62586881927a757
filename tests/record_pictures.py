"""Records the manual's pictures from the real game: `python -m tests.record_pictures [NAME ...]`.

A proof or the computer plays in the real scenes, on fixed seeds.
"""

import math
import os
import sys
import tempfile
from itertools import combinations
from pathlib import Path

import pygame
from PIL import Image

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.run.draft import Draft, Hand
from game.campaigns.rush.arenas import ARENAS_BY_ZONE
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.formats.level_file import dump_level
from game.prover.stars.pilot import way_through_hunter
from game.rules.charms.catalogue import build_named
from game.rules.events import BossPawed, Delivered
from game.rules.modes import PartyMode
from game.rules.player.trains import moth_points
from game.rules.scoring import Stars
from game.rules.space import CELL_UNITS, nearest_cell
from game.rules.state import UNFINISHED, Activity, Command
from game.sessions.games import free_play, resume
from game.storage.bests import Best
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame, Scorecard
from game.ui.level.hud.lessons import ARENA_LESSONS, GOAL_LESSONS, TWIST_LESSONS
from game.ui.navigation.destinations import Lobby, Play, Workshop
from game.work import finish
from tests.support.driver import FRAME_SECONDS, Driver, level
from tests.support.rush import rush

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SEED = 7
DASH_SEED, BOSS_SEED, CHARMS_SEED = 60, 14, 1  # on these, there is a train at the moment that is shown
PICK_SEED = 7
BUILD = build_named(["lodestone", "wildfire", "pearls", "trophy", "chrysalis", "caravan"])
STILL_SIZE, LOOP_SIZE = (960, 540), (800, 450)
LOOP_FRAMES, FRAMES_PER_LOOP_FRAME = 95, 4
LEAD_IN_TICKS = 135


def picture(driver):
    surface = driver.app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def skip_lessons(home):
    Profile(home).met.add({lesson.name for lesson in (*ARENA_LESSONS, *GOAL_LESSONS, *TWIST_LESSONS)})


def play_until(driver, is_the_moment, choose=None):
    """Undrawn, which is much quicker. `choose` stands in for a solo player's hands."""
    scene = driver.scene
    if choose:
        scene._take_commands = lambda: [choose(scene.run.state)]
    while not is_the_moment(scene.run.state):
        assert not scene.run.is_over, "the moment never came"
        scene.update(FRAME_SECONDS)


def still(driver, name, frames=10):
    driver.frames(frames)
    picture(driver).save(PICTURES / f"{name}.jpg", quality=82, subsampling=0, optimize=True)


def follow_proof(driver, moment):
    """Plays the level's proof up to a tick, which `moment` picks from each tick and event of that proof."""
    driver.until("level")
    driver.tap("blaze")  # any press ends a boss's entrance
    driver.frames(30)  # the level fades in
    deal, first_tick = driver.scene.session.deal, driver.scene.run.state.tick
    tick = moment([(run.state.tick, event) for run, events in deal.proof_replay().play() for event in events])
    play_until(
        driver,
        lambda state: state.tick - first_tick >= tick,
        lambda state: deal.proof[state.tick - first_tick],
    )


def record_charms(home):
    """A loop: a blaze with six charms, and the richest delivery as it is counted out."""

    def play(app):
        return Play(free_play(app.profile, DESCENT, DESCENT.origin(7, CHARMS_SEED), build=BUILD))

    def before_delivery(events):
        _, tick = max((event.points, tick) for tick, event in events if isinstance(event, Delivered))
        return tick - LEAD_IN_TICKS

    skip_lessons(home)
    with Driver(play, LOOP_SIZE) as driver:
        follow_proof(driver, before_delivery)
        frames = []
        for _ in range(LOOP_FRAMES):
            driver.frames(FRAMES_PER_LOOP_FRAME)
            frames.append(picture(driver))
    milliseconds = round(1000 * FRAME_SECONDS * FRAMES_PER_LOOP_FRAME)
    frames[0].save(
        PICTURES / "charms.webp",
        save_all=True,
        append_images=frames[1:],
        duration=milliseconds,
        quality=45,
        method=6,
        kmax=0,  # no key frames, which would double its size
    )


def record_pick(home):
    """A made-up run that holds four charms, with a pick due."""
    draft = Draft(PICK_SEED, hands=(Hand(tuple(charm.name for charm in BUILD[:4]), picks_made=3),))
    game = SavedGame(DESCENT.origin(9, PICK_SEED), Scorecard(5), draft=draft.forked(8, is_perilous=False))
    with Driver(lambda app: Play(resume(app.profile, game)), STILL_SIZE) as driver:
        driver.until("pick")
        still(driver, "pick", frames=90)


def record_boss(home):
    """Its last charge."""
    skip_lessons(home)
    with Driver(level(6, BOSS_SEED, DESCENT), STILL_SIZE) as driver:
        follow_proof(driver, lambda events: max(tick for tick, event in events if type(event) is BossPawed))
        still(driver, "boss", frames=30)


def record_classic(home):
    skip_lessons(home)
    with Driver(level(5, SEED), STILL_SIZE) as driver:
        follow_proof(driver, lambda events: events[-1][0] // 3)
        still(driver, "classic")


def head_on_dash(level):
    """A player who ignores the hunters until one stands in the way, and then dashes through it."""
    computer = ComputerPlayer(level, strength=Strength.FIERCE)

    def choose(state):
        heading = state.players[0].runner.heading
        if way_through_hunter(state) is heading and state.players[0].can_dash:
            return Command((heading,), action=True)
        return computer.command(state._replace(hunters=()))

    return choose


def is_mid_dash(state):
    player = state.players[0]
    is_any_dazed = any(hunter.activity is Activity.DAZED for hunter in state.hunters)
    return is_any_dazed and player.dash_ticks_left and len(set(map(nearest_cell, moth_points(player)))) >= 6


def record_descent(home):
    """A dash through a hunter, with the train strung out behind."""
    skip_lessons(home)
    with Driver(level(7, DASH_SEED, DESCENT), STILL_SIZE) as driver:
        driver.until("level")
        driver.frames(30)  # the level fades in
        play_until(driver, is_mid_dash, head_on_dash(driver.scene.run.level))
        still(driver, "descent", frames=15)


def record_rush(home):
    """A long queue, half of which has burnt."""

    def is_burning(state):
        return (
            state.rush.queue.fuse_along is not None
            and state.rush.burnt >= 12
            and len(state.rush.queue.along) >= 12
        )

    skip_lessons(home)
    with Driver(rush(3, SEED), STILL_SIZE) as driver:
        driver.until("level")
        driver.frames(30)  # the level fades in
        computer = ComputerPlayer(driver.scene.run.level, strength=Strength.FIERCE)
        play_until(driver, is_burning, computer.command)
        still(driver, "rush", frames=1)


def record_party(home):
    """Scramble, when all four have trains and none hides another."""

    def is_clear(state):
        gaps = (math.dist(one.runner.at, other.runner.at) for one, other in combinations(state.players, 2))
        are_busy = all(each.train.moths >= 3 and not each.blaze.ticks_left for each in state.players)
        return are_busy and state.points and min(gaps) > 3 * CELL_UNITS

    with Driver(Lobby(PartyMode.SCRAMBLE, SEED), STILL_SIZE) as driver:
        driver.app.seating.occupants[1:] = [Strength.STEADY] * 3
        driver.scene.plan.setup.arena = ARENAS_BY_ZONE["cistern"]
        driver.tap("confirm")
        driver.until("level")
        driver.scene._computers[0] = ComputerPlayer(driver.scene.run.level, 0, Strength.STEADY)
        play_until(driver, is_clear)
        still(driver, "party")


def record_cup(home):
    """The champion of a cup of Scramble."""
    with Driver(Lobby(PartyMode.SCRAMBLE, SEED), STILL_SIZE) as driver:
        driver.app.seating.occupants[1:] = [Strength.STEADY] * 3
        driver.tap("confirm")
        while driver.name != "champion":
            driver.until("level")
            driver.scene._computers[0] = ComputerPlayer(driver.scene.run.level, 0, Strength.FIERCE)
            play_until(driver, lambda state: state.outcome is not UNFINISHED)
            driver.until("standings")
            driver.scene.update(2)  # past its count, which ignores presses
            driver.tap("confirm")
        still(driver, "cup", frames=150)


def record_map(home):
    """A made-up game that has reached the second boss."""
    profile, every_star = Profile(home), Stars.ESCAPE | Stars.PAR | Stars.CHALLENGE
    for number in range(1, 12):
        stars = every_star if number % 3 else Stars.ESCAPE | Stars.PAR
        profile.bests.add(Best(DESCENT.origin(number, SEED), False, 2400, stars, 12_300, "none"))
    profile.saved_games.save(SavedGame(DESCENT.origin(12, SEED), Scorecard(3)))
    with Driver(size=STILL_SIZE) as driver:
        driver.choose("Levels")
        while not driver.scene.job().is_done:
            driver.frames()
        still(driver, "map", frames=40)


def record_workshop(home):
    file = home / "my-maze.level"
    file.write_bytes(dump_level(finish(DESCENT.deal(DESCENT.origin(3, SEED))).level))
    with Driver(Workshop(file), STILL_SIZE) as driver:
        driver.tap("3")  # the goals
        driver.frames(10)
        while (proving := driver.scene.job()) and not proving.is_done:
            driver.frames()
        still(driver, "workshop")


RECORDERS = {
    "charms": record_charms,
    "pick": record_pick,
    "boss": record_boss,
    "classic": record_classic,
    "descent": record_descent,
    "rush": record_rush,
    "party": record_party,
    "cup": record_cup,
    "map": record_map,
    "workshop": record_workshop,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or RECORDERS:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LABYRUN_HOME=folder)
            RECORDERS[name](Path(folder))
