"""How each goal is shown and told: a row each. The HUD and the level, pause and win screens read this."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.language import N_
from game.rules.level import GoalKind, Level
from game.rules.modes import PartyMode
from game.rules.state import State
from game.ui.level.hud import advice, fields
from game.ui.level.hud import arena_fields as arena
from game.ui.level.hud.fields import Field
from game.ui.level.looks.bosses import boss_look
from game.ui.navigation.destinations import HelpPage

_FIRST, _LAST = (fields.PLACE, fields.TIME), (fields.LIVES, fields.ITEM)


@dataclass(frozen=True)
class GoalLook:
    aim: Callable[[Level], str]  # said as the level starts, and on the pause screen
    fields: tuple[Field, ...]  # of the HUD, from the left
    help_page: HelpPage
    advice: Callable[[Level, State], str] = lambda level, state: ""  # what to do now
    won: Callable[[Level], str] = lambda level: "Escaped!"
    challenge: str = N_("Train {done}/{asked}")  # what the third star counts


def _counted(count: int, one: str, many: str) -> str:
    return f"the {one}" if count == 1 else f"{count} {many}"


def _descent_fields(goal: Field) -> tuple[Field, ...]:
    return *_FIRST, fields.SCORE, goal, fields.TRAIN, fields.METER, *_LAST


GOAL_LOOKS = {
    GoalKind.KEYS: GoalLook(
        lambda level: f"Take {_counted(len(level.keys), 'key', 'keys')}" if level.keys else "Find the exit",
        (*_FIRST, fields.CHAINED_SCORE, fields.KEYS, fields.GEMS, *_LAST),
        HelpPage.CLASSIC,
        challenge=N_("Gems {done}/{asked}"),
    ),
    GoalKind.LANTERNS: GoalLook(
        lambda level: f"Light {_counted(len(level.lanterns), 'lantern', 'lanterns')}",
        _descent_fields(fields.LANTERNS),
        HelpPage.LANTERNS,
    ),
    GoalKind.THIEF: GoalLook(
        lambda level: f"Burn {_counted(level.key_count - len(level.keys), 'thief', 'thieves')}",
        _descent_fields(fields.KEYS),
        HelpPage.GOALS,
        advice.against_thief,
        lambda level: "Stolen back!",
    ),
    GoalKind.FLOOD: GoalLook(
        lambda level: "Outrun the flood",
        _descent_fields(fields.WATER),
        HelpPage.GOALS,
        advice.against_flood,
        lambda level: "High and dry!",
    ),
    GoalKind.BOSS: GoalLook(
        lambda level: f"Stun and burn {boss_look(level).name}",
        _descent_fields(fields.BOSS),
        HelpPage.BOSSES,
        advice.against_boss,
        lambda level: f"{boss_look(level).name} has fallen!",
    ),
    GoalKind.RUSH: GoalLook(
        lambda level: "Deliver moths until time runs out",
        (arena.ARENA, fields.SCORE, arena.LEAD, arena.CLOCK, arena.PACE, fields.TRAIN, fields.METER),
        HelpPage.RUSH,
        advice.against_time,
    ),
}
_RIVALS_LOOKS = {
    PartyMode.SCRAMBLE: GoalLook(
        lambda level: "Outscore your rivals", (), HelpPage.SCRAMBLE, advice.in_scramble
    ),
    PartyMode.HUNT: GoalLook(lambda level: "Outscore the Minotaur", (), HelpPage.HUNT, advice.in_hunt),
}


def goal_look(level: Level) -> GoalLook:
    """Its goal's row, as its party's mode changes it."""
    look = GOAL_LOOKS[level.goal]
    if not level.party:
        return look
    return _RIVALS_LOOKS.get(level.party.mode) or replace(
        look,
        help_page=HelpPage.COOP,
        advice=lambda it, state: advice.rescue(it, state) or look.advice(it, state),
    )
