"""What How to play says of Rush and of Party's modes."""

from game.language import N_
from game.ui.scenes.help.card import MOTH, Card, alone

RUSH = (
    Card(
        (("flame", -18, 0, 46), ("lantern_lit", 24, 0, 46)),
        N_("Three minutes"),
        N_("Deliver all the moths that you can. The last half minute is a fever, and pays double."),
    ),
    Card(
        ((MOTH, -34, 4, 24), (MOTH, -12, -4, 26), ("star", 22, 0, 38)),
        N_("The pace"),
        N_("It multiplies your pay, and everyone speeds up. A long train builds it. It fades with time."),
    ),
    Card(
        alone("tool_again"),
        N_("Renewal"),
        N_("A delivery carves the other half anew, with fresh moths. Dashes mark walls about to rise."),
    ),
    Card(
        (("sleeper_asleep", -38, 2, 28), ("sleeper", -8, 0, 38), ("flame", 30, 0, 44)),
        N_("Sleepers"),
        N_("Each that you pass follows your trail. Stop or turn back, and they catch you."),
    ),
    Card(
        (("sleeper_harmless", -30, 0, 36), ("flame_blazing", 16, 0, 54)),
        N_("Burn the queue"),
        N_("A blaze turns you round to burn them all. Thirty is the greatest prize."),
    ),
    Card(
        alone("minotaur"),
        N_("A catch"),
        N_("There are no lives. It costs your train, your queue and a third of your pace."),
    ),
)
COOP = (
    Card(
        (("flame", -20, 0, 46), ("flame", 22, 0, 46)),
        N_("Together"),
        N_("You share the lanterns, the score and the lives. The first through the exit wins for all."),
    ),
    Card(
        alone("ember"),
        N_("Embers"),
        N_("A caught flame drops its train and lies as an ember, calling for help."),
    ),
    Card(
        (("flame", -20, 0, 46), ("ember", 24, 4, 40)),
        N_("Rescue"),
        N_("Touch an ember and it is back, safe for a moment. A life goes only when all are out."),
    ),
    Card(
        alone("flame_blazing"),
        N_("Your own blaze"),
        N_("Each flame has its own meter and its own dash, but the hunters flee from any blaze."),
    ),
    Card(
        alone("lantern"),
        N_("The last moths"),
        N_("When none is left resting, a flame with no train can take moths from a partner's."),
    ),
)
SCRAMBLE = (
    Card(
        alone("crown"),
        N_("The lead"),
        N_("The most points when time is up wins the round. The leader wears the crown."),
    ),
    Card(
        ((MOTH, -32, 0, 24), ("flame", 0, 0, 46), (MOTH, 32, 0, 24)),
        N_("Stealing"),
        N_("Dash through a rival's train to take all of it. Bubbles then guard it for a moment."),
    ),
    Card(
        alone("minotaur"),
        N_("The longest train"),
        N_("The Minotaur goes after it. Red sights mark its flame."),
    ),
    Card(
        alone("flame_blazing"),
        N_("The blaze"),
        N_("The hunters flee, and nobody can steal from you while it lasts."),
    ),
    Card(
        alone("ash"),
        N_("A catch"),
        N_("It costs your train. You come back where you started, safe for a moment."),
    ),
)
HUNT = (
    Card(
        alone("minotaur"),
        N_("Your turn"),
        N_("Each player has a turn as the Minotaur. The points add up, and the most wins the round."),
    ),
    Card(
        ((MOTH, 22, -18, 22), (MOTH, 36, 6, 22), ("minotaur", -16, 0, 50)),
        N_("As the Minotaur"),
        N_("Catch flames and scatter trains. The more moths at once, the more they pay."),
    ),
    Card(
        (("lane", -30, 0, 30), ("minotaur", 14, 0, 50)),
        N_("The lunge"),
        N_("Either button gives a burst of speed. It is ready again when the ring round you is full."),
    ),
    Card(
        alone("lantern_lit"), N_("As a flame"), N_("Gather moths and pass a lantern. A long train pays best.")
    ),
    Card(
        alone("flame_blazing"),
        N_("Fighting back"),
        N_("In a blaze the Minotaur is harmless and slower. Touch it to burn it."),
    ),
)
