"""How each hunter and each piece of loot looks, sounds and is described: a row each.

The level, the maps, the help cards and the workshop's palette all read these tables.
"""

from dataclasses import dataclass

from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.loot import Loot
from game.ui.draw import theme
from game.ui.draw.theme import Colour
from game.ui.sound.effects import Effect


@dataclass(frozen=True)
class HunterLook:
    title: str
    sprite: str  # with the groups that `actors.py` poses
    colour: Colour
    route_mark: str  # SVG that points right, on a cell 100 wide; routes differ in shape as well as colour
    cry: Effect
    hint: str


@dataclass(frozen=True)
class LootLook:
    title: str
    sprite: str
    colour: Colour
    cell_share: float  # its width
    gathered: Effect
    hint: str
    prompt: str = ""  # for an item: what the button does


HUNTER_LOOKS = {
    HunterKind.MINOTAUR: HunterLook(
        "Minotaur",
        "minotaur",
        (255, 78, 108),
        '<circle r="7.5"/><circle r="3" fill="#ffe3e8"/>',
        Effect.MINOTAUR,
        "Always takes the shortest way to you. Lead it round a loop to get past.",
    ),
    HunterKind.AMBUSHER: HunterLook(
        "Fox",
        "ambusher",
        (204, 124, 255),
        '<path d="M-6-8L9 0-6 8z"/>',
        Effect.AMBUSHER,
        "An ambusher: it runs for the cells ahead of you. Double back to fool it.",
    ),
    HunterKind.SENTRY: HunterLook(
        "Owl",
        "sentry",
        (110, 184, 255),
        '<circle r="6" fill="none" stroke-width="3.4"/>',
        Effect.SENTRY,
        "A sentry: asleep at its post until you come near by corridor. Snatch and run.",
    ),
    HunterKind.FLANKER: HunterLook(
        "Serpent",
        "flanker",
        (190, 242, 70),
        '<rect x="-9" y="-3" width="18" height="6" rx="3"/>',
        Effect.FLANKER,
        "A flanker: it avoids the Minotaur's route, and comes from your other side.",
    ),
    HunterKind.THIEF: HunterLook(
        "Thief",
        "thief",
        (255, 196, 64),
        '<path d="M-8 0L0-8 8 0 0 8z"/>',
        Effect.THIEF,
        "It runs off with a key, and only scatters your train. Corner it, blaze and touch it.",
    ),
    HunterKind.BOSS: HunterLook(
        "Great Minotaur",  # `boss_looks.py` gives each zone's its own name and sprite
        "boss_cistern",
        (255, 96, 30),
        '<path d="M-8-9L2 0-8 9H0L10 0 0-9z"/>',
        Effect.BOSS_ROAR,
        "It charges down straight corridors. Step aside, and burn it while it is stunned.",
    ),
}

SHOWN_IN_THE_DARK = frozenset({Loot.KEY})
LOOT_LOOKS = {
    Loot.KEY: LootLook("Key", "key", theme.GOLD, 0.68, Effect.KEY, "Every key is needed to open the exit."),
    Loot.GEM: LootLook(
        "Gem", "gem", theme.MINT, 0.5, Effect.GEM, "Worth a detour: all the gems earn a star."
    ),
    Loot.SPARK: LootLook(
        "Spark", "spark", (255, 226, 160), 0.3, Effect.SPARK_1, "They lie in runs. Take them without a break."
    ),
    Loot.MOTH: LootLook(
        "Moth", "moth_resting", (214, 216, 255), 0.58, Effect.MOTH_1, "Touch one and it joins your train."
    ),
    Loot.GATE: LootLook(
        "Gate",
        "gate",
        theme.INK,
        0.46,
        Effect.ITEM,
        "Shuts the corridor behind you for a few seconds. You carry one item at a time.",
        "drop a gate behind you",
    ),
    Loot.HAMMER: LootLook(
        "Hammer",
        "hammer",
        theme.INK,
        0.46,
        Effect.ITEM,
        "Breaks the inner wall that you face, for hunters as well as for you.",
        "break the wall you face",
    ),
    Loot.FROST: LootLook(
        "Frost",
        "frost",
        theme.ICE,
        0.46,
        Effect.ITEM,
        "Stops every hunter for a moment. They still catch you if you touch them.",
        "freeze the hunters",
    ),
}


def good_train(level: Level) -> int:
    """The length at which a train turns gold: it earns the star, or in an arena raises the pace."""
    if level.party:
        return 0  # a seat's train keeps its own colour
    return level.tuning.pace_train if level.rules.has_pace else level.star_train
