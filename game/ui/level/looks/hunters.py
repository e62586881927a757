"""How each hunter looks, sounds and is described: a row each. The maps, help and workshop read it too."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.language import N_
from game.rules.hunter_kind import HunterKind
from game.ui.draw.theme import GOLD, Colour
from game.ui.sound.effects import Effect

Coat = tuple[str, Colour]
"""A sprite, and its main colour."""


@dataclass(frozen=True, eq=False)
class HunterLook:
    title: str
    heading: str  # of its card, and in the bestiary
    caught_by: str  # on the game over screen
    sprite: str  # with the groups that `actors/poses.py` moves
    colour: Colour
    route_mark: str  # SVG that points right, on a cell 100 wide; whole routes differ by this
    cry: Effect
    hint: str
    coats: Mapping[str, Coat] = field(default_factory=dict)  # by zone, where its own hue would not stand out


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
        (200, 80, 255),
        '<path d="M-6-8L9 0-6 8z"/>',
        Effect.AMBUSHER,
        N_("An ambusher: it runs for the cells ahead of you. Double back to fool it."),
        dict.fromkeys(("crypt", "abyss"), ("ambusher_pink", (255, 122, 203))),
    ),
    HunterKind.SENTRY: HunterLook(
        N_("Owl"),
        N_("The Owl"),
        N_("Caught by the Owl"),
        "sentry",
        (30, 184, 255),
        '<circle r="6" fill="none" stroke-width="3.4"/>',
        Effect.SENTRY,
        N_("A sentry: asleep at its post until you come near by corridor. Snatch and run."),
        dict.fromkeys(("cistern", "foundry"), ("sentry_green", (42, 235, 72))),
    ),
    HunterKind.FLANKER: HunterLook(
        N_("Serpent"),
        N_("The Serpent"),
        N_("Caught by the Serpent"),
        "flanker",
        (130, 230, 50),
        '<rect x="-9" y="-3" width="18" height="6" rx="3"/>',
        Effect.FLANKER,
        N_("A flanker: it avoids the Minotaur's route, and comes from your other side."),
        {"thicket": ("flanker_pink", (245, 66, 196))},
    ),
    HunterKind.THIEF: HunterLook(
        N_("Thief"),
        N_("The Thief"),
        N_("Caught by the Thief"),
        "thief",
        GOLD,  # it is a goal, and must not pass for a hunter
        '<path d="M-8 0L0-8 8 0 0 8z"/>',
        Effect.THIEF,
        N_("It keeps just out of your reach. It scatters a train, but cannot catch you."),
    ),
    HunterKind.BOSS: HunterLook(
        N_("Great Minotaur"),  # `bosses.py` gives each zone's boss its own name and sprite
        N_("The great Minotaurs"),
        N_("Caught by {name}"),
        "boss_cistern",
        (255, 96, 30),
        '<path d="M-8-9L2 0-8 9H0L10 0 0-9z"/>',
        Effect.BOSS_ROAR,
        N_("It charges down straight corridors. Step aside, and burn it while it is stunned."),
    ),
}
