"""What a level can teach: each prompt, when it is needed, and what acts on it. `lesson_picker.py` chooses."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from game.language import N_
from game.maze.search import breadth_first
from game.rules import events
from game.rules.goals import targets
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.player.trains import first_in_danger, moth_points
from game.rules.rush.pace import pace_multiplier
from game.rules.sleepers.trail import queue_points
from game.rules.space import TICKS_PER_SECOND, nearest_cell
from game.rules.state import Activity, Hunter, Player, State, boss_in
from game.ui.input.actions import Action
from game.ui.level.camera import Spot, spot_of
from game.ui.level.queries import (
    most_charged,
    most_laden,
    nearest_hedge,
    nearest_slab,
    nearest_turnstile,
)

_WANDERING_TICKS = 2 * TICKS_PER_SECOND  # without a moth, before the player is pointed to one
_TRAIN_WORTH_GUARDING = 4
_QUEUE_WORTH_BURNING = 5
_NEAR_STEPS = 7  # a hunter can be reached before a blaze is out, and there is just time to read of the dash
READING_TICKS = 3 * TICKS_PER_SECOND
_FACT_TICKS = 4 * TICKS_PER_SECOND
_PATIENCE_TICKS = 8 * TICKS_PER_SECOND

Subject = Callable[[Level, State], Spot | None]
"""Finds what a lesson points at in the maze."""


@dataclass(frozen=True)
class Lesson:
    name: str  # in `Profile.met` once it is learnt
    icon: str
    words: str
    is_needed: Callable[[Level, State], bool]
    subject: Subject
    acted_on_by: tuple[type[events.Event], ...]
    control: Action | None = None
    least_ticks: int = 0  # on show, for a lesson that a player could act on without having understood it
    most_ticks: float = math.inf  # on show, for a lesson that a player need never act on
    is_urgent: bool = (
        False  # it takes any other's place, and gives it back, unlearnt, once the need has passed
    )


def _has_set_out(level: Level, state: State) -> bool:
    return most_laden(state).train.moths > 0 or state.clock >= _WANDERING_TICKS


def _closest(state: State, cells: Iterable[Spot]) -> Spot | None:
    """To the flame with the longest train."""
    flame = spot_of(most_laden(state).runner.at)
    return min(cells, key=lambda cell: math.dist(cell, flame), default=None)


def _next_target(level: Level, state: State) -> Spot | None:
    return _closest(state, targets(level, state))


def _has_much_to_lose(level: Level, state: State) -> bool:
    return most_laden(state).train.moths >= _TRAIN_WORTH_GUARDING or any(
        first_in_danger(state, seat) is not None for seat in range(len(state.players))
    )


def _tail(level: Level, state: State) -> Spot | None:
    moths = moth_points(most_laden(state))
    return spot_of(moths[-1]) if moths else None


def _hunter_near(state: State, player: Player, hunters: Iterable[Hunter]) -> Spot | None:
    flame = nearest_cell(player.runner.at)
    for hunter in hunters:
        found = breadth_first(state.world.maze, flame, nearest_cell(hunter.at), limit=_NEAR_STEPS)
        if hunter.activity is Activity.HUNTING and found.distance is not None:
            return spot_of(hunter.at)
    return None


def _prey(level: Level, state: State) -> Spot | None:
    return _hunter_near(state, most_charged(state), state.hunters)


def _threat(level: Level, state: State) -> Spot | None:
    """A hunter that a flame has the moths to dash through, and no blaze to meet."""
    player, hunters = most_laden(state), (each for each in state.hunters if not each.kind.is_goal)
    return _hunter_near(state, player, hunters) if player.can_dash and not player.can_blaze else None


def _could_burn(subject: Subject) -> Callable[[Level, State], bool]:
    return lambda level, state: most_charged(state).has_full_meter and subject(level, state) is not None


# A campaign says, by name, which of its levels teaches each of these.
_BASICS = (
    Lesson(
        "lesson-delivering",
        "lantern_lit",
        N_("Gather moths, and lead them to a lantern"),
        _has_set_out,
        _next_target,
        (events.LanternLit,),
    ),
    Lesson(
        "lesson-trains",
        "train",
        N_("A longer train pays more, but a hunter can break it"),
        _has_much_to_lose,
        _tail,
        (events.Delivered, events.Scattered),
        least_ticks=READING_TICKS,
        most_ticks=_PATIENCE_TICKS,
    ),
    Lesson(
        "lesson-dashing",
        "dash",
        N_("Dash through the hunter. It costs two moths"),
        lambda level, state: _threat(level, state) is not None,
        _threat,
        (events.Dashed,),
        Action.ITEM,
        most_ticks=2 * _PATIENCE_TICKS,
        is_urgent=True,
    ),
    Lesson(
        "lesson-blazing",
        "blaze",
        N_("Blaze, then touch the hunter to burn it"),
        _could_burn(_prey),
        _prey,
        (events.Blazed,),
        Action.BLAZE,
    ),
)
LESSONS = {lesson.name: lesson for lesson in _BASICS}
# A player may come to any level without these, so each level with a dash teaches them until they are learnt.
WITH_THE_DASH = LESSONS["lesson-dashing"], LESSONS["lesson-trains"]


def _lesson(icon: str, words: str, subject: Subject, used: type[events.Event]) -> Lesson:
    def is_needed(level: Level, state: State) -> bool:
        return state.clock > 0 and subject(level, state) is not None

    name = f"lesson-{icon}"
    return Lesson(name, icon, words, is_needed, subject, (used,), None, READING_TICKS, _PATIENCE_TICKS)


def _flame_in_the_dark(level: Level, state: State) -> Spot | None:
    player = most_laden(state)
    is_growing = level.light_cells and player.stats.moth_light_units and player.train.moths
    return spot_of(player.runner.at) if is_growing else None


# These belong to no one level: each is taught wherever its twist is first met.
TWIST_LESSONS = (
    replace(
        _lesson(
            "hedge", N_("Blaze past a dry hedge to burn a way through"), nearest_hedge, events.HedgeBurnt
        ),
        is_needed=_could_burn(nearest_hedge),
        control=Action.BLAZE,
    ),
    _lesson(
        "slab", N_("A cracked slab falls in behind you, and cuts hunters off"), nearest_slab, events.FloorFell
    ),
    _lesson("turnstile", N_("Push through a turnstile. Hunters cannot"), nearest_turnstile, events.Turned),
    _lesson("glare", N_("The longer your train, the further you see"), _flame_in_the_dark, events.Gathered),
)


def _thief(level: Level, state: State) -> Spot | None:
    thieves = (each for each in state.hunters if each.kind.carries_key and each.is_present)
    return next((spot_of(thief.at) for thief in thieves), None)


def _boss(level: Level, state: State) -> Spot | None:
    boss = boss_in(state)
    return spot_of(boss.at) if boss and boss.is_present and not level.boss else None


def _spare_lantern(level: Level, state: State) -> Spot | None:
    has_leisure = most_laden(state).stats.moth_sparks and not level.boss_phases
    if not has_leisure or most_laden(state).train.moths < _TRAIN_WORTH_GUARDING:
        return None
    lanterns = zip(level.lanterns, state.tally.needs, strict=True)
    return _closest(state, (lantern.cell for lantern, needs in lanterns if needs))


def _queen(level: Level, state: State) -> Spot | None:
    return spot_of(state.queen.runner.at) if state.queen and state.queen.is_following else None


def _neediest_lantern(goal: GoalKind) -> Subject:
    def subject(level: Level, state: State) -> Spot | None:
        needs, cell = max(zip(state.tally.needs, level.lantern_numbers, strict=True), default=(0, None))
        return cell if needs and level.goal is goal else None

    return subject


# Likewise for the goals. After these, `advice.py` says what to do at each moment.
GOAL_LESSONS = (
    replace(
        _lesson("thief", N_("The thief has the key. Gather sparks, then blaze"), _thief, events.BlazeReady),
        acted_on_by=(events.BlazeReady, events.Blazed),
    ),
    _lesson(
        "drop",
        N_("Water is coming. Where it is deep, it puts you out"),
        lambda it, _: it.breach,
        events.Breached,
    ),
    _lesson("queen", N_("She is slow, and the hunters want her. Stay close"), _queen, events.QueenLeft),
    _lesson(
        "dawn",
        N_("The lanterns burn their moths. Keep them all fed"),
        _neediest_lantern(GoalKind.VIGIL),
        events.Delivered,
    ),
    _lesson(
        "beacon",
        N_("The beacon takes only a train that fills its ring"),
        _neediest_lantern(GoalKind.BEACON),
        events.LanternLit,
    ),
    _lesson("boss_pip", N_("Dodge its charge, and burn it while it is stunned"), _boss, events.BossPawed),
    _lesson("lantern", N_("Here a lantern turns moths into sparks"), _spare_lantern, events.Delivered),
)


def _arena_target(level: Level, state: State) -> Spot | None:
    """A moth until the train is long enough, and then a lantern."""
    is_long = most_laden(state).train.moths >= level.tuning.pace_train
    return _closest(
        state, (lantern.cell for lantern in level.lanterns) if is_long else state.lying(Loot.MOTH)
    )


def _renewed_half(level: Level, state: State) -> Spot | None:
    halves = zip(level.lanterns, state.rush.renewals, strict=False)
    return next((lantern.cell for lantern, renewal in halves if renewal.beats_left), None)


def _queue_head(level: Level, state: State) -> Spot | None:
    return next(map(spot_of, reversed(queue_points(state.rush.queue))), None)


def _arena_fact(name: str, icon: str, words: str, is_needed: Callable[[Level, State], bool]) -> Lesson:
    """There is nothing to point at or to act on, so it stays just long enough to read."""
    return Lesson(name, icon, words, is_needed, lambda *_: None, (), None, READING_TICKS, _FACT_TICKS)


ARENA_LESSONS = (
    Lesson(
        "lesson-pace",
        "lantern_lit",
        N_("Gather moths until their number turns green, then pass a lantern"),
        lambda level, state: state.clock > 0,
        _arena_target,
        (events.Delivered,),
        least_ticks=READING_TICKS,
        most_ticks=3 * _PATIENCE_TICKS,
    ),
    _lesson(
        "moth_resting",
        N_("A delivery renews the other half, with fresh moths"),
        _renewed_half,
        events.Regrown,
    ),
    Lesson(
        "lesson-queue",
        "sleeper",
        N_("Sleepers follow your trail. Keep running, and never turn back"),
        lambda level, state: bool(state.rush.queue.along) and state.rush.queue.fuse_along is None,
        _queue_head,
        (),
        least_ticks=READING_TICKS,
        most_ticks=_FACT_TICKS,
        is_urgent=True,
    ),
    Lesson(
        "lesson-burning-queue",
        "flame_blazing",
        N_("Blaze to turn round and burn them all. A longer queue pays far more"),
        lambda level, state: (
            len(state.rush.queue.along) >= _QUEUE_WORTH_BURNING and state.players[0].can_blaze
        ),
        _queue_head,
        (events.TurnedRound,),
        Action.BLAZE,
        least_ticks=1,
        is_urgent=True,
    ),
    LESSONS["lesson-blazing"],
    *WITH_THE_DASH,
    _arena_fact(
        "lesson-fading",
        "tool_wait",
        N_("The pace multiplies your pay, but it fades: keep delivering"),
        lambda level, state: pace_multiplier(level.tuning, state.rush.pace) > 1,
    ),
)
