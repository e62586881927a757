"""How each goal is shown and told: a row each. The HUD and the level, pause and win screens read this."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.language import N_, _, ngettext
from game.rules.level import GoalKind, Level
from game.rules.modes import PartyMode
from game.rules.state import State
from game.ui.level.boss.kinds import fight_look
from game.ui.level.hud import advice, fields
from game.ui.level.hud import arena_fields as arena
from game.ui.level.hud.fields import Field
from game.ui.level.looks.bosses import boss_look
from game.ui.navigation.destinations import HelpPage


@dataclass(frozen=True)
class GoalLook:
    aim: Callable[[Level], str]  # said as the level starts, and on the pause screen
    fields: tuple[Field, ...]  # of the HUD, from the left: five at most
    help_page: HelpPage
    advice: Callable[[Level, State], str] = lambda level, state: ""  # what to do now
    won: Callable[[Level], str] = lambda level: _("Escaped!")
    challenge: str = N_("Train {done}/{asked}")  # what the third star counts


def _take_keys(level: Level) -> str:
    count = len(level.keys)
    return (
        ngettext("Take the key", "Take {count} keys", count).format(count=count)
        if count
        else _("Find the exit")
    )


def _light_lanterns(level: Level) -> str:
    count = len(level.lanterns)
    return ngettext("Light the lantern", "Light {count} lanterns", count).format(count=count)


def _burn_thieves(level: Level) -> str:
    count = level.key_count - len(level.keys)
    return ngettext("Burn the thief", "Burn {count} thieves", count).format(count=count)


def _descent_fields(goal: Field) -> tuple[Field, ...]:
    return fields.time, fields.train, goal, fields.score, fields.lives


GOAL_LOOKS = {
    GoalKind.KEYS: GoalLook(
        _take_keys,
        (fields.time, fields.gems, fields.keys, fields.chained_score, fields.lives),
        HelpPage.CLASSIC,
        challenge=N_("Gems {done}/{asked}"),
    ),
    GoalKind.LANTERNS: GoalLook(
        _light_lanterns,
        _descent_fields(fields.lanterns),
        HelpPage.LANTERNS,
    ),
    GoalKind.THIEF: GoalLook(
        _burn_thieves,
        _descent_fields(fields.keys),
        HelpPage.GOALS,
        advice.against_thief,
        lambda level: _("Stolen back!"),
    ),
    GoalKind.FLOOD: GoalLook(
        lambda level: (
            _("Light the lantern, and outrun the flood") if level.lanterns else _("Outrun the flood")
        ),
        _descent_fields(fields.flood),
        HelpPage.GOALS,
        advice.against_flood,
        lambda level: _("High and dry!"),
    ),
    GoalKind.BOSS: GoalLook(
        lambda level: fight_look(level).aim_in(level),
        _descent_fields(fields.boss),
        HelpPage.BOSSES,
        lambda level, state: fight_look(level).prompt(level, state),
        lambda level: _("{name} has fallen!").format(name=_(boss_look(level).name)),
    ),
    GoalKind.QUEEN: GoalLook(
        lambda level: _("Lead the queen to the exit"),
        _descent_fields(fields.queen),
        HelpPage.MORE_GOALS,
        advice.for_queen,
        lambda level: _("The queen is home!"),
    ),
    GoalKind.VIGIL: GoalLook(
        lambda level: _("Keep the lanterns alight until dawn"),
        _descent_fields(fields.dawn),
        HelpPage.MORE_GOALS,
        advice.in_vigil,
        lambda level: _("Dawn has come!"),
    ),
    GoalKind.BEACON: GoalLook(
        lambda level: _("Light the beacon"),
        _descent_fields(fields.beacon),
        HelpPage.MORE_GOALS,
        advice.for_beacon,
        lambda level: _("The beacon burns!"),
    ),
    GoalKind.CLIMB: GoalLook(
        lambda level: _("Follow the moths up to the daylight"),
        (fields.time, fields.swarm, fields.height, fields.score),
        HelpPage.LANTERNS,
        won=lambda level: _("Daylight!"),
    ),
    GoalKind.RUSH: GoalLook(
        lambda level: _("Deliver moths until time runs out"),
        (arena.pace, fields.train, arena.clock, fields.score, arena.lead),
        HelpPage.RUSH,
        advice.against_time,
    ),
}
_RIVALS_LOOKS = {
    PartyMode.SCRAMBLE: GoalLook(
        lambda level: _("Outscore your rivals"), (), HelpPage.SCRAMBLE, advice.in_scramble
    ),
    PartyMode.HUNT: GoalLook(lambda level: _("Outscore your rivals"), (), HelpPage.HUNT, advice.against_time),
}


def goal_look(level: Level) -> GoalLook:
    """Its goal's row, as its party's mode changes it."""
    look = GOAL_LOOKS[level.goal]
    if level.goal is GoalKind.KEYS and level.moths and level.stats.dash_moths:  # a drawn level, with a train
        look = replace(look, fields=_descent_fields(fields.keys), help_page=HelpPage.DASH)
    if level.goal is GoalKind.FLOOD and level.keys:  # in place of the train, since five is the most
        look = replace(look, fields=(fields.time, fields.keys, fields.flood, fields.score, fields.lives))
    if not (level.moths or level.charms):  # so it can never have a train
        look = replace(look, fields=tuple(field for field in look.fields if field is not fields.train))
    if not level.party:
        return look
    return _RIVALS_LOOKS.get(level.party.mode) or replace(
        look,
        help_page=HelpPage.COOP,
        advice=lambda it, state: advice.rescue(it, state) or look.advice(it, state),
    )
