"""How each goal is shown and told: a row each. The HUD and the level, pause and win screens read this."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.rules.level import GoalKind, Level
from game.rules.modes import PartyMode
from game.rules.state import State
from game.ui.level import advice
from game.ui.level import hud_fields as fields
from game.ui.level.arena import hud_fields as arena
from game.ui.level.boss_looks import boss_look
from game.ui.level.hud_fields import Field
from game.ui.level.party import advice as party

CLASSIC_PAGE, LANTERNS_PAGE, GOALS_PAGE, BOSSES_PAGE = "Classic", "Moths and lanterns", "Goals", "Bosses"
RUSH_PAGE, COOP_PAGE, SCRAMBLE_PAGE, HUNT_PAGE = "Rush", "Co-op", "Scramble", "Hunt"
_FIRST, _LAST = (fields.PLACE, fields.TIME), (fields.LIVES, fields.ITEM)


@dataclass(frozen=True)
class GoalLook:
    aim: Callable[[Level], str]  # said as the level starts, and on the pause screen
    fields: tuple[Field, ...]  # of the HUD, from the left
    help_page: str
    advice: Callable[[Level, State], str] = lambda level, state: ""  # what to do now
    won: Callable[[Level], str] = lambda level: "Escaped!"
    challenge: str = "Train"  # what the third star counts


def _counted(count: int, one: str, many: str) -> str:
    return f"the {one}" if count == 1 else f"{count} {many}"


def _descent_fields(goal: Field) -> tuple[Field, ...]:
    return *_FIRST, fields.SCORE, goal, fields.TRAIN, fields.METER, *_LAST


GOAL_LOOKS = {
    GoalKind.KEYS: GoalLook(
        lambda level: f"Take {_counted(len(level.keys), 'key', 'keys')}" if level.keys else "Find the exit",
        (*_FIRST, fields.CHAINED_SCORE, fields.KEYS, fields.GEMS, *_LAST),
        CLASSIC_PAGE,
        challenge="Gems",
    ),
    GoalKind.LANTERNS: GoalLook(
        lambda level: f"Light {_counted(len(level.lanterns), 'lantern', 'lanterns')}",
        _descent_fields(fields.LANTERNS),
        LANTERNS_PAGE,
    ),
    GoalKind.THIEF: GoalLook(
        lambda level: f"Burn {_counted(level.key_count - len(level.keys), 'thief', 'thieves')}",
        _descent_fields(fields.KEYS),
        GOALS_PAGE,
        advice.against_thief,
        lambda level: "Stolen back!",
    ),
    GoalKind.FLOOD: GoalLook(
        lambda level: "Outrun the flood",
        _descent_fields(fields.WATER),
        GOALS_PAGE,
        advice.against_flood,
        lambda level: "High and dry!",
    ),
    GoalKind.BOSS: GoalLook(
        lambda level: f"Stun and burn {boss_look(level).name}",
        _descent_fields(fields.BOSS),
        BOSSES_PAGE,
        advice.against_boss,
        lambda level: f"{boss_look(level).name} has fallen!",
    ),
    GoalKind.RUSH: GoalLook(
        lambda level: "Deliver moths until time runs out",
        (arena.ARENA, fields.SCORE, arena.LEAD, arena.CLOCK, arena.PACE, fields.TRAIN, fields.METER),
        RUSH_PAGE,
        advice.against_time,
    ),
}
_RIVALS_LOOKS = {
    PartyMode.SCRAMBLE: GoalLook(lambda level: "Outscore your rivals", (), SCRAMBLE_PAGE, party.in_scramble),
    PartyMode.HUNT: GoalLook(lambda level: "Outscore the Minotaur", (), HUNT_PAGE, party.in_hunt),
}


def goal_look(level: Level) -> GoalLook:
    """Its goal's row, as its party's mode changes it."""
    look = GOAL_LOOKS[level.goal]
    if not level.party:
        return look
    return _RIVALS_LOOKS.get(level.party.mode) or replace(
        look, help_page=COOP_PAGE, advice=lambda it, state: party.rescue(it, state) or look.advice(it, state)
    )
