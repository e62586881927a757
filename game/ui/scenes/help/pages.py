"""What How to play says. The cards of items come from their looks."""

from typing import NamedTuple

from game.language import N_
from game.rules.hunter_kind import HunterKind
from game.rules.loot import ITEMS
from game.ui.level.looks.bosses import BOSS_LOOKS
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.navigation.destinations import HelpPage
from game.ui.scenes.help import mode_pages
from game.ui.scenes.help.card import MOTH, Card, alone

CARDS_PER_PAGE = 5

UNMET = Card(alone("padlock"), N_("Not met yet"), N_("It waits deeper in the labyrinth."))

_GATHERING = (
    Card(
        alone("flame"),
        N_("You"),
        N_("Hold a direction to run. Press a turn early and it is remembered. Nothing moves until you do."),
    ),
    Card(
        alone(MOTH),
        N_("Moths"),
        N_("They rest in the corridors, drawn to your light. Touch one and it follows you."),
    ),
    Card(
        ((MOTH, -38, 6, 22), (MOTH, -20, -4, 24), (MOTH, -1, 5, 26), ("flame", 28, 0, 42)),
        N_("The train"),
        N_("Every moth is worth more than the one before: a long train pays best, if you can keep it."),
    ),
    Card(
        ((MOTH, 20, -20, 22), (MOTH, 38, 0, 22), (MOTH, 22, 20, 22), ("minotaur", -18, 0, 50)),
        N_("Scattering"),
        N_("A hunter that reaches your train breaks it there. Gather the moths again nearby."),
    ),
    Card(
        alone("lantern_lit"),
        N_("Lanterns"),
        N_("Pass one to deliver your train. Light them all and the exit opens, but the hunters are enraged."),
    ),
)
_DASH = (
    Card(
        (("dash", -14, 0, 76), ("flame", 16, 0, 44)),
        N_("The dash"),
        N_("From level 2 of Descent, press {dash} to run at double speed for a moment. You can steer."),
    ),
    Card(
        (("dash_wings", 0, 0, 80), ("flame", 0, 0, 46)),
        N_("Two moths"),
        N_("You wear wings while you can pay. Bring in eight or more with no dash, and they pay double."),
    ),
    Card(
        (("dash", 4, 6, 90), ("minotaur", -14, 0, 44), ("flame", 32, 4, 36)),
        N_("Through a hunter"),
        N_("It is dazed for a second, and harmless. No dash passes a boss's charge or deep water."),
    ),
    Card(
        (("minotaur", -16, 0, 46), ("tool_wait", 26, 0, 34)),
        N_("A breath"),
        N_("The hunters press, then fall back while the music is hushed. They still catch what they touch."),
    ),
    Card(
        alone("hammer"),
        N_("No items"),
        N_("Descent has none. In Classic, which has no dash, {dash} uses the item that you carry."),
    ),
)
_BLAZE = (
    Card(
        (("spark", -30, 0, 26), ("spark", 0, 0, 26), ("spark", 30, 0, 26)),
        N_("Sparks"),
        N_("They charge your meter, and so does a near miss."),
    ),
    Card(
        alone("blaze"),
        N_("The blaze"),
        N_("With a full meter, press {blaze} and the hunters flee. Keep it for a corner."),
    ),
    Card(
        (("flame_blazing", -20, 0, 60), ("ash", 26, 8, 42)),
        N_("Burning"),
        N_("Touch a hunter while you blaze. Each pays double the last, and soon comes back."),
    ),
    Card(
        alone("minotaur"),
        N_("A catch"),
        N_("It costs a life and your train. You come back at the last lantern lit, and all waits for you."),
    ),
    Card(
        alone("star"),
        N_("Stars"),
        N_("One for escaping, one for beating par, one for delivering a train of the length shown."),
    ),
)
_RUN = (
    Card(
        alone("talisman"),
        N_("Charms"),
        N_("Every second level, take one of three. You hold six. Pause shows what each does."),
    ),
    Card(
        (("ambusher", -20, 0, 46), ("star", 24, 0, 36)),
        N_("Forks"),
        N_("Twice in a zone the way splits. The perilous way adds a hazard to one level, for a prize."),
    ),
    Card(
        alone("flame"),
        N_("Lives"),
        N_("Bosses and prizes give them. The last one ends the run, but you may carry on, unranked."),
    ),
    Card(
        alone("padlock"),
        N_("Feats"),
        N_("Each unlocks a charm for later runs. They are listed under Extras, in your collection."),
    ),
    Card(
        (("flame_candle", -20, 0, 46), ("flame_wisp", 22, 0, 46)),
        N_("Flames and depths"),
        N_("Stars unlock flames, each with a charm to start with. Each win opens a harder depth."),
    ),
)
_GOALS = (
    Card(
        alone(HUNTER_LOOKS[HunterKind.THIEF].sprite),
        HUNTER_LOOKS[HunterKind.THIEF].heading,
        N_("It runs off with a key, and only scatters your train. Corner it, blaze and touch it."),
    ),
    Card(
        (("spark", -28, 8, 22), ("blaze", 0, 0, 40), ("spark", 28, 8, 22)),
        N_("Sparks come back"),
        N_("Against a thief or a boss they return after every blaze, so a miss costs only time."),
    ),
    Card(
        (("lantern", -16, 0, 50), ("blaze", 24, 4, 34)),
        N_("Spare lanterns"),
        N_("Against a thief or a boss you need not light them, but each moth delivered charges your meter."),
    ),
    Card(
        alone("drop"),
        N_("The flood"),
        N_("It spreads along every corridor. Light the lantern to open the exit, and get there first."),
    ),
    Card(
        (("drop", -20, 0, 44), ("flame_blazing", 20, 0, 56)),
        N_("Deep water"),
        N_("Shallow water is a warning. Deep water puts you out, unless you are blazing."),
    ),
)
_MORE_GOALS = (
    Card(
        alone("queen"),
        N_("The queen"),
        N_("Touch her, and lead her to the exit. If her thread turns red, you are leaving her behind."),
    ),
    Card(
        (("queen", -18, 0, 50), ("minotaur", 26, 4, 42)),
        N_("Her dust"),
        N_("A hunter that reaches her drives her back, and costs no life. Her dust dazes all that are near."),
    ),
    Card(
        (("lantern_lit", -20, 0, 46), ("dawn", 24, 0, 44)),
        N_("The vigil"),
        N_("Each lantern burns its moths one by one. Feed it before its ring is empty."),
    ),
    Card(
        alone("dawn"),
        N_("The dawn"),
        N_("It opens the exit, and comes on only while every lantern is alight."),
    ),
    Card(
        (("beacon", 0, -10, 74),),
        N_("The beacon"),
        N_("It takes one very long train, or nothing. Its ring shows your train against what it needs."),
    ),
)
_BOSSES = (
    Card(
        alone("minotaur"),
        N_("The bestiary"),
        N_("It is in your collection, and shows how each hunter searches and how each boss is fought."),
    ),
    Card(
        (("minotaur", -20, 0, 40), ("route", 22, 0, 40)),
        N_("Red arrows"),
        N_("They are a near hunter's next steps. Settings can show its whole route, and its search."),
    ),
    Card(
        alone(BOSS_LOOKS["cistern"].sprite),
        N_("Five fights"),
        N_("A boss ends each zone, and each is beaten in its own way. Watch it, and go for what is gold."),
    ),
    Card(
        alone("hazard"),
        N_("Red floor"),
        N_("A red frame fills, and then that floor hurts. Neither a dash nor a blaze gets through."),
    ),
    Card(
        (("boss_pip", -30, 0, 32), ("boss_pip", 0, 0, 32), ("boss_pip_lost", 30, 0, 32)),
        N_("Three wounds"),
        N_("After each it has a new trick. The last ends the level, and wins you lives."),
    ),
)
_CLASSIC = (
    Card(
        alone("key"),
        N_("Keys"),
        N_("Take them all and the exit opens. Markers at the edge point to what is off screen."),
    ),
    Card(
        alone("spark"),
        N_("Sparks"),
        N_("Take them without a break to raise your multiplier. Near misses pay too."),
    ),
    Card(alone("gem"), N_("Gems"), N_("They lie in dead ends. Get a good lead before you go in.")),
    Card(
        alone("minotaur"),
        N_("A catch"),
        N_("It costs a life, and the level starts again. Restarting by choice is free."),
    ),
    Card(
        alone("star"),
        N_("Stars"),
        N_("One for escaping, one for beating par, one for every gem. They add up over your runs."),
    ),
)
_HAZARDS = (
    Card(
        alone("barrier"),
        N_("Doors"),
        N_("They open and shut on a beat, and never on anyone. The lamps count it down."),
        "doors",
    ),
    Card(
        alone("glare"),
        N_("Darkness"),
        N_("You see by your own light, and remember where you have been. Watch for eyes."),
        "darkness",
    ),
)
_TWISTS = (
    Card(
        alone("hedge"),
        N_("Dry hedges"),
        N_("Blaze past one and it burns for good. The new way is open to the hunters too."),
        "hedges",
    ),
    Card(
        alone("slab"),
        N_("Cracked slabs"),
        N_("One falls in behind you, never under you, and takes any hunter on it. It soon rises again."),
        "cracks",
    ),
    Card(
        alone("turnstile"),
        N_("Turnstiles"),
        N_("Run through, and its arms swing a quarter round. To a hunter they are walls."),
        "turnstiles",
    ),
    Card(
        ((MOTH, -34, 4, 24), (MOTH, -14, -4, 26), ("flame", 20, 0, 50)),
        N_("Moth light"),
        N_("In the dark each moth of your train lights a little further. A lit lantern shines for good."),
        "moth-light",
    ),
)
_ITEMS = tuple(
    Card(alone(look.sprite), look.title, look.hint, loot.value)
    for loot, look in LOOT_LOOKS.items()
    if loot in ITEMS
)
_CHAPTERS = {
    HelpPage.LANTERNS: (N_("Moths and lanterns"), _GATHERING),
    HelpPage.DASH: (N_("Dash and breath"), _DASH),
    HelpPage.BLAZE: (N_("Blaze and stars"), _BLAZE),
    HelpPage.RUN: (N_("Charms and runs"), _RUN),
    HelpPage.GOALS: (N_("Goals"), _GOALS),
    HelpPage.MORE_GOALS: (N_("More goals"), _MORE_GOALS),
    HelpPage.BOSSES: (N_("Hunters and bosses"), _BOSSES),
    HelpPage.RUSH: (N_("Rush"), mode_pages.RUSH),
    HelpPage.COOP: (N_("Co-op"), mode_pages.COOP),
    HelpPage.SCRAMBLE: (N_("Scramble"), mode_pages.SCRAMBLE),
    HelpPage.HUNT: (N_("Hunt"), mode_pages.HUNT),
    HelpPage.ITEMS: (N_("Items and hazards"), _ITEMS + _HAZARDS),
    HelpPage.TWISTS: (N_("Twists"), _TWISTS),
    HelpPage.CLASSIC: (N_("Classic"), _CLASSIC),
}


class Sheet(NamedTuple):
    """As much of a chapter as fits on the screen."""

    chapter: HelpPage
    title: str
    cards: tuple[Card, ...]


SHEETS = [
    Sheet(chapter, title, cards[first : first + CARDS_PER_PAGE])
    for chapter, (title, cards) in _CHAPTERS.items()
    for first in range(0, len(cards), CARDS_PER_PAGE)
]
