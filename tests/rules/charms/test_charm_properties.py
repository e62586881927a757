"""What must hold for any build, in Descent's own levels."""

import random
from functools import cache
from itertools import count

import pytest

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.deal import loaded, next_candidate
from game.campaigns.descent.run.setup import DEPTHS
from game.campaigns.loadout import Loadout
from game.formats.replay_file import dump_replay, load_replay
from game.maze.grid import DIRECTIONS
from game.rules import events
from game.rules.charms.catalogue import CHARMS, build_named
from game.rules.loot import Loot
from game.rules.replay import Run
from game.rules.state import IDLE, Blaze, Command, Outcome, Train
from game.work import finish

NUMBERS = 3, 4, 6, 7, 8, 10, 12, 14, 18, 19, 24, 30  # every goal, twist and boss
GUARDS = "bodyguard reflex refuge stinger watchfire homing"
HUNTING = "tinder stoker flint brand chrysalis pyre", "thunderclap brand feather grudge chrysalis pyre"


@cache
def candidate(number):
    origin = DESCENT.origin(number, 7)
    return finish(next_candidate(plan_for(origin), origin, count()))


def builds(seed, how_many):
    """Dealt from one shuffled pack after another, so that every charm comes up."""
    dice, names = random.Random(seed), []
    while len(names) < how_many:
        pack = dice.sample(sorted(CHARMS), len(CHARMS))
        names += [pack[start : start + 6] for start in range(0, len(pack), 6)]
    return [build_named(each) for each in names[:how_many]]


def wander(run, dice, ticks):
    """Yields each tick's events, for flames that turn at random and mash both buttons."""
    seats = range(len(run.state.players))
    for tick in range(ticks):
        if tick % 12 == 0:
            ways = [dice.choice(DIRECTIONS) for _ in seats]
        yield run.advance(
            *(Command((way,), dice.random() < 0.03, True, dice.random() < 0.05) for way in ways)
        )


def equip(run, moths=12):
    players = (
        each._replace(train=Train(moths, each.train.trail), blaze=Blaze(each.stats.blaze_sparks))
        for each in run.state.players
    )
    run.state = run.state._replace(players=tuple(players))


@pytest.mark.parametrize("number", NUMBERS)
def test_no_tick_runs_away_no_train_outgrows_the_maze_and_the_replay_plays_the_same(number):
    for place, build in enumerate(builds(number, 3)):
        level = loaded(candidate(number), Loadout((build,)))
        run = Run(level, seats=1 + place % 2, lives=None)
        for happened in wander(run, random.Random(place), 500):
            assert len(happened) < 80
            assert sum(player.train.moths for player in run.state.players) <= len(level.moths) + 30
        assert load_replay(dump_replay(run.replay())).final_state() == run.state


def test_new_moths_stop_at_thirty_more_than_the_level_had():
    level = loaded(candidate(7), Loadout((build_named(["retinue", "brood", "overflow"]),)))
    run, most = Run(level, lives=None), 0
    for _ in wander(run, random.Random(1), 6000):
        most = max(most, len(run.state.lying(Loot.MOTH)) + run.state.players[0].train.moths)
    assert most == len(level.moths) + 30


@pytest.mark.parametrize(
    ("number", "build"), list(zip((2, 3, 4, 5, 6, 7, 8, 9), builds("proofs", 8), strict=True))
)
def test_a_level_is_proven_with_its_build_and_its_hardships(number, build):
    loadout = Loadout((build,), DEPTHS[:number])
    deal = finish(DESCENT.deal_with(DESCENT.origin(number, 3), loadout))
    end = deal.proof_replay().final_state()
    assert (deal.level.charms, end.outcome, end.lives.lost) == ((build,), Outcome.WON, 0)


def hunt(burns, build):
    """The points and burns of a flame that is always armed, in a level with no lantern and a shut exit."""
    run, dice = Run(loaded(candidate(8), Loadout((build,))), lives=None), random.Random(2)
    run.state = run.state._replace(tally=run.state.tally._replace(burns=burns))
    while run.state.tally.burns < burns + 2 and run.state.tick < 3000:
        equip(run)
        list(wander(run, dice, 24))
        run.advance(Command(blaze=True))
        at = run.state.players[0].runner.at
        run.state = run.state._replace(hunters=tuple(each._replace(at=at) for each in run.state.hunters))
        run.advance(IDLE)
    return run.state.points, run.state.tally.burns - burns


@pytest.mark.parametrize("build", [*(build_named(each.split()) for each in HUNTING), *builds("limit", 8)])
def test_no_build_earns_without_limit(build):
    """Lanterns fill, so only burns could pay for ever."""
    (early, _), (late, burns) = hunt(0, build), hunt(12, build)
    assert (early > 0, late, burns > 0) == (True, 0, True)


@pytest.mark.parametrize("build", [build_named(GUARDS.split()), *builds("risk", 8)])
def test_no_build_is_safe_standing_still_whatever_it_presses(build):
    run = Run(loaded(candidate(7), Loadout((build,))), lives=1)
    equip(run)
    for _ in wander(run, random.Random(0), 36):
        pass
    while not run.is_over and run.state.tick < 90 * 60:
        run.advance(Command(blaze=True) if run.state.tick % 2 else IDLE)
    assert run.state.outcome is Outcome.CAUGHT


@pytest.mark.parametrize("names", ["feather boomerang", "feather brand chrysalis thunderclap"])
def test_every_dash_takes_a_moth_from_the_train(names):
    run = Run(loaded(candidate(7), Loadout((build_named(names.split()),))), lives=None)
    equip(run)
    dashes = [
        event
        for happened in wander(run, random.Random(0), 300)
        for event in happened
        if isinstance(event, events.Dashed)
    ]
    assert dashes
    assert all(event.flights for event in dashes)
