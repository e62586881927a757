"""A campaign level, in words."""

from game.campaigns.catalogue import CAMPAIGNS, CLASSIC
from game.campaigns.classic.daily import is_daily
from game.rules.level import Difficulty, Origin


def share_text(origin: Origin) -> str:
    """What a friend types to get the very same level. Classic's works in every release."""
    words = ["labyrun play"]
    if origin.campaign != CLASSIC.key:
        words.append(f"--campaign {origin.campaign} --edition {origin.edition}")
    words.append(f"--level {origin.number} --seed {origin.seed}")
    if origin.difficulty is not Difficulty.NORMAL:
        words.append(f"--difficulty {origin.difficulty.value}")
    return " ".join(words)


def level_title(origin: Origin) -> str:
    return "Daily maze" if is_daily(origin) else f"Level {origin.number}"


def origin_text(origin: Origin) -> str:
    if is_daily(origin):
        date = str(origin.seed)
        return f"{level_title(origin)}  ·  {date[:-4]}-{date[-4:-2]}-{date[-2:]}"
    parts = [f"Level {origin.number}", origin.difficulty.value.title(), f"Seed {origin.seed}"]
    if len(CAMPAIGNS) > 1 and origin.campaign in CAMPAIGNS:
        parts.insert(0, CAMPAIGNS[origin.campaign].title)
    return "  ·  ".join(parts)
