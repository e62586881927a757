"""Brinehorn: the bull, its lane, and the wave that its crash sends out."""

from typing import ClassVar

from game.language import N_
from game.rules.level import Level
from game.rules.state import Hunter
from game.ui.level.boss.body import draw_charger, draw_lane, preload_poses
from game.ui.level.boss.fight_look import FightLook, Move
from game.ui.level.frame import Frame
from game.ui.sound.effects import Effect
from game.work import Work


class BrinehornLook(FightLook):
    aim = N_("Draw its charge, step aside, and burn it")
    prompts = (
        N_("Dodge its charge. Follow the sparks, and blaze"),
        N_("Let the wave go by"),
        N_("It charges twice"),
    )
    moves: ClassVar = {"wave": Move(Effect.FLOOD, (0.5, 500))}

    def draw_body(self, frame: Frame, boss: Hunter) -> None:
        draw_charger(frame, boss)

    def draw_floor(self, frame: Frame, boss: Hunter) -> None:
        draw_lane(frame, boss)

    def preload(self, level: Level, cell: int) -> Work[None]:
        return preload_poses(level, cell)
