"""How each piece of loot looks, sounds and is described: a row each."""

from dataclasses import dataclass

from game.language import N_
from game.rules.loot import Loot
from game.ui.draw import theme
from game.ui.draw.theme import Colour
from game.ui.sound.effects import Effect


@dataclass(frozen=True)
class LootLook:
    title: str
    sprite: str
    colour: Colour
    cell_share: float  # its width
    gathered: Effect
    hint: str
    prompt: str = ""  # for an item: what the button does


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
        (255, 140, 60),
        0.32,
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
        # Translators: an item that shuts the corridor behind you.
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
