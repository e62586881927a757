"""How each hunter and each piece of loot looks, sounds and is described: a row each.

The level, the maps, the help cards and the workshop's palette all read these tables.
"""

from dataclasses import dataclass

from game.language import N_
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.loot import Loot
from game.ui.draw import theme
from game.ui.draw.theme import Colour
from game.ui.sound.effects import Effect


@dataclass(frozen=True)
class HunterLook:
    title: str
    heading: str  # of its card in How to play
    caught_by: str  # on the game over screen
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
        N_("Minotaur"),
        N_("The Minotaur"),
        N_("Caught by the Minotaur"),
        "minotaur",
        (255, 78, 108),
        '<circle r="7.5"/><circle r="3" fill="#ffe3e8"/>',
        Effect.MINOTAUR,
        N_("Always takes the shortest way to you. Lead it round a loop to get past."),
    ),
    HunterKind.AMBUSHER: HunterLook(
        N_("Fox"),
        N_("The Fox"),
        N_("Caught by the Fox"),
        "ambusher",
        (204, 124, 255),
        '<path d="M-6-8L9 0-6 8z"/>',
        Effect.AMBUSHER,
        N_("An ambusher: it runs for the cells ahead of you. Double back to fool it."),
    ),
    HunterKind.SENTRY: HunterLook(
        N_("Owl"),
        N_("The Owl"),
        N_("Caught by the Owl"),
        "sentry",
        (110, 184, 255),
        '<circle r="6" fill="none" stroke-width="3.4"/>',
        Effect.SENTRY,
        N_("A sentry: asleep at its post until you come near by corridor. Snatch and run."),
    ),
    HunterKind.FLANKER: HunterLook(
        N_("Serpent"),
        N_("The Serpent"),
        N_("Caught by the Serpent"),
        "flanker",
        (190, 242, 70),
        '<rect x="-9" y="-3" width="18" height="6" rx="3"/>',
        Effect.FLANKER,
        N_("A flanker: it avoids the Minotaur's route, and comes from your other side."),
    ),
    HunterKind.THIEF: HunterLook(
        N_("Thief"),
        N_("The Thief"),
        N_("Caught by the Thief"),
        "thief",
        (255, 196, 64),
        '<path d="M-8 0L0-8 8 0 0 8z"/>',
        Effect.THIEF,
        N_("It runs off with a key, and only scatters your train. Corner it, blaze and touch it."),
    ),
    HunterKind.BOSS: HunterLook(
        N_("Great Minotaur"),  # `boss_looks.py` gives each zone's its own name and sprite
        N_("The great Minotaurs"),
        N_("Caught by {name}"),
        "boss_cistern",
        (255, 96, 30),
        '<path d="M-8-9L2 0-8 9H0L10 0 0-9z"/>',
        Effect.BOSS_ROAR,
        N_("It charges down straight corridors. Step aside, and burn it while it is stunned."),
    ),
}

SHOWN_IN_THE_DARK = frozenset({Loot.KEY})
LOOT_LOOKS = {
    Loot.KEY: LootLook(
        N_("Key"), "key", theme.GOLD, 0.68, Effect.KEY, N_("Every key is needed to open the exit.")
    ),
    Loot.GEM: LootLook(
        N_("Gem"), "gem", theme.MINT, 0.5, Effect.GEM, N_("Worth a detour: all the gems earn a star.")
    ),
    Loot.SPARK: LootLook(
        N_("Spark"),
        "spark",
        (255, 226, 160),
        0.3,
        Effect.SPARK_1,
        N_("They lie in runs. Take them without a break."),
    ),
    Loot.MOTH: LootLook(
        N_("Moth"),
        "moth_resting",
        (214, 216, 255),
        0.58,
        Effect.MOTH_1,
        N_("Touch one and it joins your train."),
    ),
    Loot.GATE: LootLook(
        N_("Gate"),
        "gate",
        theme.INK,
        0.46,
        Effect.ITEM,
        N_("Shuts the corridor behind you for a few seconds. You carry one item at a time."),
        N_("drop a gate behind you"),
    ),
    Loot.HAMMER: LootLook(
        N_("Hammer"),
        "hammer",
        theme.INK,
        0.46,
        Effect.ITEM,
        N_("Breaks the inner wall that you face, for hunters as well as for you."),
        N_("break the wall you face"),
    ),
    Loot.FROST: LootLook(
        N_("Frost"),
        "frost",
        theme.ICE,
        0.46,
        Effect.ITEM,
        N_("Stops every hunter for a moment. They still catch you if you touch them."),
        N_("freeze the hunters"),
    ),
}


def good_train(level: Level) -> int:
    """The length at which a train turns gold: it earns the star, or in an arena raises the pace."""
    if level.party:
        return 0  # a seat's train keeps its own colour
    return level.tuning.pace_train if level.rules.has_pace else level.star_train
