"""What Descent's first three levels teach: one prompt each, from the moment of need until it is acted on."""

import math
from collections.abc import Callable, Container
from dataclasses import dataclass

from game.maze.flood import flood
from game.rules import events
from game.rules.goals import targets
from game.rules.level import Level
from game.rules.replay import Run
from game.rules.space import TICKS_PER_SECOND, nearest_cell
from game.rules.state import Hunter, Mode, State
from game.rules.trains import first_in_danger, moth_points
from game.ui.input.actions import Action
from game.ui.level.camera import Spot, spot_of

_WANDERING_TICKS = 2 * TICKS_PER_SECOND  # without a moth, before the player is pointed to one
_TRAIN_WORTH_GUARDING = 4
_BLAZE_STEPS = 7  # near enough to reach before the blaze is out
_READING_TICKS = 3 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Lesson:
    name: str  # in `Profile.met` once it is learnt
    icon: str
    words: str
    is_needed: Callable[[Level, State], bool]
    subject: Callable[[Level, State], Spot | None]  # what to point at in the maze
    acted_on_by: tuple[type[events.Event], ...]
    control: Action | None = None
    least_ticks: int = 0  # on show, for a lesson that a player could act on without having understood it


def _has_set_out(level: Level, state: State) -> bool:
    return state.players[0].train.moths > 0 or state.clock >= _WANDERING_TICKS


def _next_target(level: Level, state: State) -> Spot:
    flame = spot_of(state.players[0].runner.at)
    return min(targets(level, state), key=lambda cell: math.dist(cell, flame))


def _has_much_to_lose(level: Level, state: State) -> bool:
    moths = state.players[0].train.moths
    return moths >= _TRAIN_WORTH_GUARDING or first_in_danger(level.tuning, state) is not None


def _tail(level: Level, state: State) -> Spot | None:
    moths = moth_points(level.tuning, state.players[0].train)
    return spot_of(moths[-1]) if moths else None


def _hunter_within_reach(state: State) -> Hunter | None:
    flame = nearest_cell(state.players[0].runner.at)
    for hunter in state.hunters:
        found = flood(state.world.maze, flame, nearest_cell(hunter.at), limit=_BLAZE_STEPS)
        if hunter.mode is Mode.HUNTING and found.distance is not None:
            return hunter
    return None


def _could_burn(level: Level, state: State) -> bool:
    is_ready = 0 < level.tuning.blaze_sparks <= state.players[0].blaze.sparks
    return is_ready and _hunter_within_reach(state) is not None


def _prey(level: Level, state: State) -> Spot | None:
    hunter = _hunter_within_reach(state)
    return spot_of(hunter.at) if hunter else None


LESSONS = {
    ("descent", 1): Lesson(
        "lesson-delivering",
        "lantern_lit",
        "Gather moths, and lead them to a lantern",
        _has_set_out,
        _next_target,
        (events.LanternLit,),
    ),
    ("descent", 2): Lesson(
        "lesson-trains",
        "train",
        "A longer train pays more, but a hunter can break it",
        _has_much_to_lose,
        _tail,
        (events.Delivered, events.Scattered),
        least_ticks=_READING_TICKS,
    ),
    ("descent", 3): Lesson(
        "lesson-blazing",
        "blaze",
        "Blaze, then touch the hunter to burn it",
        _could_burn,
        _prey,
        (events.Blazed,),
        Action.BLAZE,
    ),
}


class Teacher:
    """Follows one run, and says when its level's lesson is on show."""

    def __init__(self, run: Run, learnt: Container[str]) -> None:
        origin = run.level.origin
        lesson = LESSONS.get((origin.campaign, origin.number)) if origin else None
        self._run, self._lesson = run, lesson if lesson and lesson.name not in learnt else None
        self._ticks_shown = 0
        self._was_acted_on = False

    @property
    def showing(self) -> Lesson | None:
        return self._lesson if self._ticks_shown and not self._run.is_over else None

    @property
    def subject(self) -> Spot | None:
        lesson = self.showing
        return lesson.subject(self._run.level, self._run.state) if lesson else None

    def react(self, happened: list[events.Event]) -> Lesson | None:
        """Call after every tick. Returns the lesson at the moment when it is learnt."""
        if not (lesson := self._lesson):
            return None
        if self._ticks_shown or lesson.is_needed(self._run.level, self._run.state):
            self._ticks_shown += 1
        if self._ticks_shown or not lesson.least_ticks:
            self._was_acted_on |= any(isinstance(event, lesson.acted_on_by) for event in happened)
        if self._was_acted_on and self._ticks_shown >= lesson.least_ticks:
            self._lesson = None
            return lesson
        return None
