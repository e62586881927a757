"""What How to play says. The cards of hunters and items come from their looks."""

from game.rules.hunter_kind import HunterKind
from game.rules.loot import ITEMS
from game.ui.level.boss_looks import BOSS_LOOKS
from game.ui.level.goal_looks import BOSSES_PAGE, CLASSIC_PAGE, GOALS_PAGE, LANTERNS_PAGE
from game.ui.level.looks import HUNTER_LOOKS, LOOT_LOOKS
from game.ui.scenes.help.card import MOTH, Card, alone
from game.ui.scenes.help.mode_cards import MODE_CHAPTERS

CARDS_PER_PAGE = 5

UNMET = Card(alone("padlock"), "Not met yet", "It waits deeper in the labyrinth.")

_GATHERING = (
    Card(
        alone("flame"),
        "You",
        "Hold a direction to run. Press a turn early and it is remembered. Nothing moves until you do.",
    ),
    Card(
        alone(MOTH),
        "Moths",
        "They rest in the corridors, drawn to your light. Touch one and it follows you.",
    ),
    Card(
        ((MOTH, -38, 6, 22), (MOTH, -20, -4, 24), (MOTH, -1, 5, 26), ("flame", 28, 0, 42)),
        "The train",
        "Every moth is worth more than the one before: a long train pays best, if you can keep it.",
    ),
    Card(
        ((MOTH, 20, -20, 22), (MOTH, 38, 0, 22), (MOTH, 22, 20, 22), ("minotaur", -18, 0, 50)),
        "Scattering",
        "A hunter that reaches your train breaks it there. Gather the moths again nearby.",
    ),
    Card(
        alone("lantern_lit"),
        "Lanterns",
        "Pass one to deliver your train. Light them all and the exit opens, but the hunters are enraged.",
    ),
)
_GOALS = (
    Card(alone(HUNTER_LOOKS[HunterKind.THIEF].sprite), "The Thief", HUNTER_LOOKS[HunterKind.THIEF].hint),
    Card(
        (("spark", -28, 8, 22), ("blaze", 0, 0, 40), ("spark", 28, 8, 22)),
        "Sparks come back",
        "Against a thief or a boss they return after every blaze, so a miss costs only time.",
    ),
    Card(
        (("lantern", -16, 0, 50), ("blaze", 24, 4, 34)),
        "Spare lanterns",
        "Against a thief or a boss you need not light them, but each moth delivered charges your meter.",
    ),
    Card(
        alone("drop"),
        "The flood",
        "It spreads along every corridor. Reach the exit first, with as many moths as you dare.",
    ),
    Card(
        (("drop", -20, 0, 44), ("flame_blazing", 20, 0, 56)),
        "Deep water",
        "Shallow water is a warning. Deep water puts you out, unless you are blazing.",
    ),
)
_BOSSES = (
    Card(
        alone(BOSS_LOOKS["cistern"].sprite),
        "The great Minotaurs",
        "One guards the end of each zone, and fights with that zone's twist.",
    ),
    Card(
        (("lane", -32, 0, 32), ("lane", 0, 0, 32), ("lane", 32, 0, 32)),
        "The charge",
        "When it sees you down a straight corridor, it paws the ground. Get out of the marked lane.",
    ),
    Card(
        (("star", -24, 4, 24), ("star", 0, -8, 30), ("star", 24, 4, 24)),
        "The crash",
        "It breaks the wall that it hits, and lies stunned until its ring runs out.",
    ),
    Card(
        alone("flame_blazing"),
        "The wound",
        "Blaze and touch it while it is stunned. At any other time it shrugs you off.",
    ),
    Card(
        (("boss_pip", -30, 0, 32), ("boss_pip", 0, 0, 32), ("boss_pip_lost", 30, 0, 32)),
        "The fall",
        "Each wound takes a pip, and brings it back quicker. The last one opens the exit.",
    ),
)
_CLASSIC = (
    Card(
        alone("key"),
        "Keys",
        "Take them all and the exit opens. Markers at the edge point to what is off screen.",
    ),
    Card(
        alone("spark"), "Sparks", "Take them without a break to raise your multiplier. Near misses pay too."
    ),
    Card(alone("gem"), "Gems", "They lie in dead ends. Get a good lead before you go in."),
    Card(
        alone("minotaur"),
        "A catch",
        "It costs a life, and the level starts again. Restarting by choice is free.",
    ),
    Card(
        alone("star"),
        "Stars",
        "One for escaping, one for beating par, one for every gem. They add up over your runs.",
    ),
)
_SEARCHES = Card(
    (("minotaur", -20, 0, 40), ("wave", 20, 0, 44)),
    "Waves and dots",
    "A wave is a hunter's search, spreading until it finds you. The dots are the route that it found.",
)
_HAZARDS = (
    Card(
        alone("barrier"),
        "Doors",
        "They open and shut on a beat, and never on anyone. The lamps count it down.",
        "doors",
    ),
    Card(
        alone("glare"),
        "Darkness",
        "You see by your own light, and remember where you have been. Watch for eyes.",
        "darkness",
    ),
)
_TWISTS = (
    Card(
        alone("hedge"),
        "Dry hedges",
        "Blaze past one and it burns for good. The new way is open to the hunters too.",
        "hedges",
    ),
    Card(
        alone("slab"),
        "Cracked slabs",
        "One falls in behind you, never under you, and takes any hunter on it. It soon rises again.",
        "cracks",
    ),
    Card(
        alone("turnstile"),
        "Turnstiles",
        "Run through, and its arms swing a quarter round. To a hunter they are walls.",
        "turnstiles",
    ),
    Card(
        ((MOTH, -34, 4, 24), (MOTH, -14, -4, 26), ("flame", 20, 0, 50)),
        "Moth light",
        "In the dark each moth of your train lights a little further. A lit lantern shines for good.",
        "moth-light",
    ),
)


def pages(blaze_control: str) -> list[tuple[str, tuple[Card, ...]]]:
    """Each with its title. A chapter takes as many pages as it needs."""
    hunters = tuple(
        Card(alone(look.sprite), f"The {look.title}", look.hint, "" if kind.leads else kind.value)
        for kind, look in HUNTER_LOOKS.items()
        if not kind.is_goal  # they are with their goals
    )
    items = tuple(
        Card(alone(look.sprite), look.title, look.hint, loot.value)
        for loot, look in LOOT_LOOKS.items()
        if loot in ITEMS
    )
    chapters = {
        LANTERNS_PAGE: _GATHERING,
        "Blaze and stars": _daring(blaze_control),
        GOALS_PAGE: _GOALS,
        BOSSES_PAGE: _BOSSES,
        **MODE_CHAPTERS,
        "Hunters": (_SEARCHES, *hunters),
        "Items and hazards": items + _HAZARDS,
        "Twists": _TWISTS,
        CLASSIC_PAGE: _CLASSIC,
    }
    return [
        (title, cards[first : first + CARDS_PER_PAGE])
        for title, cards in chapters.items()
        for first in range(0, len(cards), CARDS_PER_PAGE)
    ]


def _daring(blaze_control: str) -> tuple[Card, ...]:
    return (
        Card(
            (("spark", -30, 0, 26), ("spark", 0, 0, 26), ("spark", 30, 0, 26)),
            "Sparks",
            "They charge your meter, and so does a near miss.",
        ),
        Card(
            alone("blaze"),
            "The blaze",
            f"With a full meter, press {blaze_control} and the hunters flee. Keep it for a corner.",
        ),
        Card(
            (("flame_blazing", -20, 0, 60), ("ash", 26, 8, 42)),
            "Burning",
            "Touch a hunter while you blaze. Each pays double the last, and soon comes back.",
        ),
        Card(
            alone("minotaur"),
            "A catch",
            "It costs a life and your train. You come back at the last lantern lit, safe for a moment.",
        ),
        Card(
            alone("star"),
            "Stars",
            "One for escaping, one for beating par, one for delivering a train of the length shown.",
        ),
    )
