"""A level, an arena, a Rush's result or a party's mode, in words."""

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS, CLASSIC, CLIMB
from game.campaigns.classic.daily import is_daily
from game.campaigns.names import difficulty_name, short_zone_name
from game.campaigns.rush.arenas import RUSH, arena_of
from game.campaigns.rush.grades import grade_of
from game.language import N_, _, ngettext
from game.rules.level import Difficulty, Level, Origin
from game.rules.modes import PartyMode
from game.storage.rush_runs import RushRun

MODE_TITLES = {PartyMode.COOP: N_("Co-op"), PartyMode.SCRAMBLE: N_("Scramble"), PartyMode.HUNT: N_("Hunt")}
MODE_SUMMARIES = {
    PartyMode.COOP: N_("Play Descent together. A caught flame is an ember until a partner touches it."),
    PartyMode.SCRAMBLE: N_("Bring moths to a lantern. Dash through a rival's train to take it."),
    PartyMode.HUNT: N_("Take turns as the Minotaur, who scores by cutting the flames' trains."),
}


def share_text(origin: Origin) -> str:
    """What a friend types to get the very same level. Classic's works in every release."""
    if origin.campaign == RUSH:
        return f"labyrun rush --zone {arena_of(origin).zone} --seed {origin.seed} --edition {origin.edition}"
    words = ["labyrun play"]
    if origin.campaign != CLASSIC.key:
        words.append(f"--campaign {origin.campaign} --edition {origin.edition}")
    words.append(f"--level {origin.number} --seed {origin.seed}")
    if origin.difficulty is not Difficulty.NORMAL:
        words.append(f"--difficulty {origin.difficulty.value}")
    return " ".join(words)


def rush_result_lines(run: RushRun, is_daily_rush: bool = False, streak: int = 0) -> list[str]:
    """To paste to a friend, who can paste it all back in to play the same maze."""
    arena = arena_of(run.origin)
    heading = [
        _("Labyrun Daily Rush {day}").format(day=run.day) if is_daily_rush else _("Labyrun Rush"),
        short_zone_name(arena.zone),
    ]
    figures = [
        _("Grade {grade}").format(grade=grade_of(run.score, run.origin).name),
        ngettext("{count:,} point", "{count:,} points", run.score).format(count=run.score),
        _("longest train {count}").format(count=run.longest_train),
    ]
    figures += [_("with assists")] * run.assisted
    figures += [streak_text(streak)] * (streak > 1)
    return [" · ".join(heading), " · ".join(figures), share_text(run.origin)]


def streak_text(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


def campaign_title(campaign: Campaign, edition: int) -> str:
    """The present edition goes without saying."""
    if edition == campaign.edition:
        return _(campaign.title)
    return _("{campaign}, edition {number}").format(campaign=_(campaign.title), number=edition)


def level_title(origin: Origin) -> str:
    if origin.campaign == CLIMB.key:
        return _(CLIMB.title)
    return _("Daily maze") if is_daily(origin) else _("Level {number}").format(number=origin.number)


def place_text(origin: Origin) -> str:
    """Which level this is, for a screen where nobody has asked for its seed."""
    if origin.campaign == RUSH:
        return "  ·  ".join([_("Rush"), short_zone_name(arena_of(origin).zone)])
    if is_daily(origin):
        date = str(origin.seed)
        # Translators: a date in figures. The month and the day have two each.
        day = _("{year}-{month}-{day}").format(year=date[:-4], month=date[-4:-2], day=date[-2:])
        return f"{level_title(origin)}  ·  {day}"
    parts = [level_title(origin), difficulty_name(origin.difficulty)]
    if origin.campaign in CAMPAIGNS:
        parts.insert(0, campaign_title(CAMPAIGNS[origin.campaign], origin.edition))
    return "  ·  ".join(parts)


def origin_text(origin: Origin) -> str:
    """With its seed, unless that is the date."""
    if origin.campaign != RUSH and is_daily(origin):
        return place_text(origin)
    return "  ·  ".join([place_text(origin), _("Seed {seed}").format(seed=origin.seed)])


def name_of_level(level: Level) -> str:
    return level.title or (place_text(level.origin) if level.origin else _("Untitled"))
