"""A campaign level, in words."""

from game.campaigns.catalogue import CAMPAIGNS, CLASSIC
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


def origin_text(origin: Origin) -> str:
    parts = [f"Level {origin.number}", origin.difficulty.value.title(), f"Seed {origin.seed}"]
    if len(CAMPAIGNS) > 1 and origin.campaign in CAMPAIGNS:
        parts.insert(0, CAMPAIGNS[origin.campaign].title)
    return "  ·  ".join(parts)
