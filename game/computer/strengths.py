"""How well the computer plays. Its weaknesses are a person's: it sees late, turns wrongly and hesitates."""

from enum import Enum
from typing import NamedTuple


class Skill(NamedTuple):
    late_ticks: int  # how old its sight of the hunters and the other flames is
    wrong_turn_percent: int  # of junctions
    train: int  # the moths that it gathers in an arena, if the hunters let it
    foresight_steps: int  # how far it will go to cut across a train, or ahead of a flame
    pause_percent: int  # of junctions, at which it hesitates when it has rivals


class Strength(Enum):
    GENTLE = Skill(late_ticks=24, wrong_turn_percent=20, train=5, foresight_steps=0, pause_percent=60)
    STEADY = Skill(late_ticks=12, wrong_turn_percent=8, train=8, foresight_steps=3, pause_percent=30)
    FIERCE = Skill(late_ticks=0, wrong_turn_percent=0, train=12, foresight_steps=8, pause_percent=0)

    @property
    def skill(self) -> Skill:
        return self.value
