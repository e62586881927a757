"""Descent and Rush as Gymnasium environments, over the matches that `api.start` makes."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from game import api
from game.errors import InputError
from game.gym.arrays import Observation, Observer, space_for
from game.matches.match import Match
from game.rules.level import Level
from game.rules.scoring import time_bonus
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Outcome, State
from game.rules.tuning import MAX_RUN_TICKS

if TYPE_CHECKING:  # it loads pygame
    from game.gym.rendering import Renderer

_DIRECTIONS = None, "up", "down", "left", "right"
ACTIONS = tuple((way, button) for button in (None, "dash", "blaze") for way in _DIRECTIONS)
FIRST_DRAWN_SEED = 1_000_000  # so training never meets the lower seeds, which can be kept for testing

_LAST_DRAWN_SEED = 2**31 - 1
_REMEMBERED_DEALS = 128
_CELL_TICKS = 12  # at the usual speed. A step keeps its length when a Rush quickens.
_LONGEST_EPISODE_TICKS = 5 * 60 * TICKS_PER_SECOND
_POINTS_PER_REWARD, _MOTH_REWARD, _CATCH_REWARD, _WIN_REWARD = 1000, 0.1, -1, 10


def earned(level: Level, state: State) -> float:
    """The sum of all rewards so far. It leaves out the time bonus, which only a proven level has."""
    player, has_won = state.players[0], state.outcome is Outcome.WON
    points = player.score.points - (time_bonus(level, state.clock) if has_won else 0)
    return (
        points / _POINTS_PER_REWARD
        + _MOTH_REWARD * (player.train.moths + state.tally.moths)
        + _CATCH_REWARD * state.lives.lost
        + _WIN_REWARD * has_won
    )


class LabyrunEnv(gymnasium.Env[Observation, np.int64]):
    metadata = {"render_modes": ["human", "rgb_array"], "render_fps": 15}  # noqa: RUF012 (Gymnasium's own)

    def __init__(
        self,
        start: Callable[..., Match],
        *,
        ticks_per_step: int | None = 4,
        max_ticks: int = _LONGEST_EPISODE_TICKS,
        prove: bool = False,
        render_mode: str | None = None,
    ) -> None:
        """`start` takes the `seed` and `prove` of `api.start`. Here `prove` is for resets with no seed.

        With no `ticks_per_step`, a step is a cell.
        """
        usual_ticks = _CELL_TICKS if ticks_per_step is None else ticks_per_step
        for name, ticks in (("ticks_per_step", usual_ticks), ("max_ticks", max_ticks)):
            if type(ticks) is not int or not 1 <= ticks <= MAX_RUN_TICKS:
                raise InputError(f"{name} must be a count from 1 to {MAX_RUN_TICKS}, not {ticks!r:.40}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f'render_mode is "human", "rgb_array" or None, not {render_mode!r:.40}')
        self._start, self._proves_all = start, prove
        self._ticks_per_step, self._max_ticks = ticks_per_step, max_ticks
        self.render_mode = render_mode
        self.metadata = self.metadata | {"render_fps": TICKS_PER_SECOND / usual_ticks}
        self._renderer: Renderer | None = None
        self._has_ended, self._earned = True, 0.0
        self._begin(start(seed=0, prove=False))  # every seed's maze is of this one's size
        self.observation_space = space_for(self.match.run.level.maze)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed gives `api.start`'s level. With none it is a new maze, which by default has no proof."""
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(FIRST_DRAWN_SEED, _LAST_DRAWN_SEED))
            self._begin(self._start(seed=seed, prove=self._proves_all))
        else:
            self._begin(_opening(self._start, seed).clone())
        self._has_ended, self._earned = False, 0.0
        if self.render_mode:
            self._show()
        run = self.match.run
        return self._observer.observe(run.state), {"seed": seed, "proven": run.level.par_ticks > 0}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not _is_action(action):
            raise InputError(f"an action is a whole number from 0 to {len(ACTIONS) - 1}, not {action!r:.40}")
        if self._has_ended:
            raise ResetNeeded("the episode is over, or has not begun: call reset()")
        run, (way, button) = self.match.run, ACTIONS[action]
        dash, blaze = button == "dash", button == "blaze"
        if self._ticks_per_step:
            events = self.match.step(way, dash=dash, blaze=blaze, ticks=self._ticks_per_step)
        else:
            events = self.match.step_cell(way, dash=dash, blaze=blaze)
        state, terminated = run.state, run.is_over
        truncated = not terminated and state.tick >= self._max_ticks
        before, self._earned = self._earned, earned(run.level, state)
        self._has_ended = terminated or truncated
        info = {"events": events, "score": state.players[0].score.points, "won": state.outcome is Outcome.WON}
        return self._observer.observe(state), self._earned - before, terminated, truncated, info

    def render(self) -> NDArray[np.uint8] | None:
        """In "human" mode every tick is shown as it is played, so there is nothing to do here."""
        return self._renderer.picture() if self._renderer and self.render_mode == "rgb_array" else None

    def close(self) -> None:
        if self._renderer:
            self._renderer.close()
            self._renderer = self.match.on_tick = None

    def _begin(self, match: Match) -> None:
        self.match, self._observer = match, Observer(match.run.level)

    def _show(self) -> None:
        from game.gym.rendering import Renderer

        self._renderer = self._renderer or Renderer(has_window=self.render_mode == "human")
        self._renderer.follow(self.match)


class DescentEnv(LabyrunEnv):
    def __init__(
        self,
        level: int | str = 1,
        difficulty: str = "normal",
        lives: int = 3,
        charms: Sequence[str] = (),
        **options: Any,
    ) -> None:
        start = partial(api.start, "descent", level=level, difficulty=difficulty, lives=lives, charms=charms)
        super().__init__(start, **options)


class RushEnv(LabyrunEnv):
    def __init__(self, zone: str | None = None, charms: Sequence[str] = (), **options: Any) -> None:
        super().__init__(partial(api.start, "rush", zone=zone, charms=charms), **options)


def _is_action(action: Any) -> bool:
    """Far quicker than asking the space."""
    try:
        return 0 <= operator.index(action) < len(ACTIONS)
    except TypeError:
        return False


@lru_cache(_REMEMBERED_DEALS)
def _opening(start: Callable[..., Match], seed: int) -> Match:
    """A proof takes as long as several episodes, so a seed that comes again is not dealt again."""
    return start(seed=seed, prove=True)
