"""Gymnasium environments, as an optional extra. Importing this registers them; docs/gym.md is the manual."""

import gymnasium

from game.gym.arrays import PLANES, STATUS
from game.gym.envs import ACTIONS

__all__ = ["ACTIONS", "PLANES", "STATUS"]

gymnasium.register("Labyrun/Descent-v0", "game.gym.envs:DescentEnv")
gymnasium.register("Labyrun/Rush-v0", "game.gym.envs:RushEnv")
