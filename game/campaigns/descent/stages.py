"""Thirty levels, thirty ideas. A row gives the shape of a level, and the seed fills it in."""

from game.campaigns.corridors.set_pieces import Avenue, Fence, Ring, Rock
from game.campaigns.descent.stage import Stage
from game.campaigns.descent.zones import LAST_STORY_LEVEL, LEVELS_PER_ZONE, ZONES, zone_of
from game.campaigns.twisting import Twist
from game.language import N_
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind

BULL, FOX, OWL = HunterKind.MINOTAUR, HunterKind.AMBUSHER, HunterKind.SENTRY
SERPENT, THIEF, BOSS = HunterKind.FLANKER, HunterKind.THIEF, HunterKind.BOSS
NW, N, NE = (0, 0), (0, 50), (0, 100)
W, MIDDLE, E = (50, 0), (50, 50), (50, 100)
SW, S, SE = (100, 0), (100, 50), (100, 100)
_CORNERS = Rock((0, 0, 20, 12)), Rock((0, 88, 20, 100)), Rock((80, 0, 100, 12)), Rock((80, 88, 100, 100))

# fmt: off
STAGES = (
    # The Cistern. `first_level.py` draws level 1; its row serves the endless levels.
    Stage(N_("First Light"), N_("A line of moths leads to each lantern."),
          GoalKind.LANTERNS, (11, 7), (BULL,), 44, star_train=8, start=W, exit=SW,
          pieces=(Ring(MIDDLE),), lanterns=((N, 5), (E, 6), (S, 7))),
    Stage(N_("The Narrow Bridge"), N_("One bridge, and the Minotaur wants it too. Dash through him."),
          GoalKind.LANTERNS, (13, 8), (BULL,), 66, star_train=8, start=SW, exit=W,
          pieces=(Fence((0, 0, 100, 49), gates=(MIDDLE,)),), lanterns=((NE, 7), (NW, 6), (SE, 7))),
    Stage(N_("Kindling"), N_("Sparks ring the well. One lap, and you can blaze."),
          GoalKind.LANTERNS, (15, 8), (BULL,), 68, star_train=9, start=S, exit=N,
          pieces=(Ring(MIDDLE, has_sparks=True),), lanterns=((SW, 7), (NW, 8), (E, 9)),
          tuning={"blaze_sparks": 12}),
    Stage(N_("Light Fingers"), N_("A thief has the key. Tire it out, then blaze."),
          GoalKind.THIEF, (15, 9), (BULL, THIEF), 70, star_train=9, start=SW, exit=NW,
          pieces=(Avenue(50), Avenue(50, is_upright=True)), lanterns=((N, 6),), marks=(SE,)),
    Stage(N_("Spillway"), N_("The water comes from the left, and spills over three dams."),
          GoalKind.FLOOD, (17, 9), (BULL,), 68, star_train=14, start=(40, 0), exit=NE, marks=(NW,),
          lanterns=(((50, 100), 11),),
          pieces=(Fence((0, 0, 100, 25), ((100, 25),)), Fence((0, 0, 100, 50), ((0, 50),)),
                  Fence((0, 0, 100, 75), ((100, 75),))), tuning={"water_step_ticks": 48}),
    Stage(N_("Brinehorn"), N_("Draw its charge, step aside, and burn it."),
          GoalKind.BOSS, (17, 10), (BOSS,), 70, star_train=9, start=S, exit=N,
          boss="brinehorn"),
    # The Thicket
    Stage(N_("The Long Hedge"), N_("A dry hedge parts the garden. Go round it, or burn through."),
          GoalKind.LANTERNS, (19, 10), (BULL, FOX), 80, star_train=10, start=SW, exit=SE,
          pieces=(Fence((0, 0, 100, 50), (N,), is_hedge=True),), lanterns=((NW, 7), (E, 8), ((80, 70), 7))),
    Stage(N_("The Old Queen"), N_("Wake the queen in her bower, and lead her home."),
          GoalKind.QUEEN, (19, 11), (BULL, FOX), 84, star_train=10, start=W, exit=SW,
          pieces=(Ring((30, 80)),), marks=(NE,)),
    Stage(N_("Bonfire"), N_("The beacon takes a very long train, or nothing."),
          GoalKind.BEACON, (20, 11), (BULL, FOX), 78, star_train=17, start=SW, exit=NE,
          pieces=(Ring((40, 50)), *_CORNERS[1:3]), lanterns=(((70, 50), 14),)),
    Stage(N_("Dry Dam"), N_("Only hedges hold the water back. Burn one, and it follows you through."),
          GoalKind.FLOOD, (21, 11), (BULL, FOX), 78, star_train=16, start=(100, 15), exit=NW, marks=(SW,),
          lanterns=(((20, 20), 13),),
          pieces=(Fence((0, 0, 50, 100), ((50, 100), (50, 85)), is_hedge=True),),
          tuning={"water_step_ticks": 42}),
    Stage(N_("Owl Light"), N_("Two thieves lie up in two gardens, and an owl sleeps by each."),
          GoalKind.THIEF, (22, 11), (BULL, OWL, OWL, THIEF, THIEF), 84, star_train=10, start=S, exit=N,
          pieces=(Ring((30, 15)), Ring((70, 85))), lanterns=((MIDDLE, 7),), marks=(NW, SE)),
    Stage(N_("Old Bramble"), N_("Ring it with moths, and set the ring alight."),
          GoalKind.BOSS, (21, 12), (BOSS, FOX), 88, star_train=16, start=SW, exit=N,
          boss="bramble"),
    # The Crypt
    Stage(N_("Thin Floor"), N_("Every bridge to the tomb is cracked. Drop whoever follows you."),
          GoalKind.LANTERNS, (23, 12), (BULL, FOX, SERPENT), 80, star_train=10, start=SW, exit=SE,
          pieces=(Fence((20, 28, 80, 72), (N, S, W, E), Twist.CRACKS), Ring(MIDDLE)),
          lanterns=(((30, 10), 6), ((30, 50), 9), ((30, 90), 7))),
    Stage(N_("The Wake"), N_("A lantern gutters at each end of the nave. Feed both until dawn."),
          GoalKind.VIGIL, (24, 12), (BULL, FOX, SERPENT), 78, star_train=10, start=S, exit=N,
          pieces=(Avenue(50),), lanterns=(((30, 15), 9), ((30, 85), 9)), tuning={"dawn_ticks": 1800}),
    Stage(N_("Rising Damp"), N_("The water wells up in the middle. Wind your way outwards."),
          GoalKind.FLOOD, (23, 13), (BULL, SERPENT), 80, star_train=16, start=(50, 50), exit=SE,
          marks=((50, 65),),
          lanterns=((E, 13),),
          pieces=(Fence((20, 20, 80, 80), ((35, 20), (65, 20))),),
          tuning={"water_step_ticks": 46}),
    Stage(N_("Procession"), N_("Lead the queen the length of the cross. She flies over the pits."),
          GoalKind.QUEEN, (25, 12), (BULL, FOX, SERPENT), 80, star_train=10, start=W, exit=(70, 0),
          pieces=(*_CORNERS, Ring(MIDDLE)), marks=(E,)),
    Stage(N_("Alms"), N_("Six small lanterns, and each would take your whole train."),
          GoalKind.LANTERNS, (24, 13), (BULL, FOX, SERPENT), 76, star_train=10, start=S, exit=(60, 50),
          pieces=(Ring((50, 25)), Ring((50, 75))),
          lanterns=(((100, 25), 2), (W, 3), ((0, 25), 2), ((0, 75), 3), (E, 2), ((100, 75), 3))),
    Stage(N_("Marrow"), N_("Dash through its train, and drop it through the floor."),
          GoalKind.BOSS, (25, 13), (BOSS, SERPENT, FOX), 79, star_train=12, start=S, exit=N,
          boss="marrow"),
    # The Foundry
    Stage(N_("Clocking In"), N_("Turnstiles swing shut behind you. Lose the pack in them."),
          GoalKind.LANTERNS, (26, 13), (BULL, FOX, SERPENT), 81, star_train=10, start=SW, exit=(100, 35),
          pieces=(Ring(MIDDLE),), lanterns=(((20, 25), 7), ((10, 70), 8), ((90, 70), 8))),
    Stage(N_("Night Shift"), N_("Three furnaces to feed, and the doors keep their own time."),
          GoalKind.VIGIL, (27, 13), (BULL, FOX, SERPENT), 80, star_train=10, start=N, exit=S,
          pieces=(Fence((0, 33, 100, 67), ((10, 33), (90, 33), (10, 67), (90, 67)), Twist.DOORS),),
          lanterns=(((25, 25), 9), (MIDDLE, 9), ((75, 75), 9)), twists=Twist.DOORS,
          tuning={"gutter_ticks": 210, "dawn_ticks": 1980}),
    Stage(N_("Quench"), N_("The sluices open on the right. Water runs under a turnstile."),
          GoalKind.FLOOD, (26, 14), (BULL, FOX, SERPENT), 78, star_train=18, start=(35, 100), exit=NW,
          marks=(NE,),
          lanterns=(((40, 0), 15),),
          pieces=(Fence((0, 0, 100, 78), ((100, 78), (80, 78))), Fence((0, 0, 100, 50), ((0, 50), (20, 50))),
                  Fence((0, 0, 100, 22), ((100, 22), (80, 22)))), tuning={"water_step_ticks": 40}),
    Stage(N_("Wage Thieves"), N_("Three thieves, and a door to corner each against."),
          GoalKind.THIEF, (27, 14), (BULL, SERPENT, THIEF, THIEF, THIEF), 86, star_train=10,
          start=S, exit=N,
          pieces=(Avenue(50), Ring((25, 25)), Ring((75, 75))), lanterns=(((50, 30), 7), ((50, 70), 8)),
          marks=((75, 5), (0, 45), (60, 95)), twists=Twist.DOORS),
    Stage(N_("Cold Furnace"), N_("No sparks. Your train is the fuel, and your only defence."),
          GoalKind.BEACON, (28, 14), (BULL, FOX), 84, star_train=17, start=W, exit=E,
          pieces=(Ring((40, 50)), *_CORNERS), lanterns=(((70, 50), 15),), tuning={"blaze_sparks": 0}),
    Stage(N_("Slagjaw"), N_("Feed the furnace, and bank its charge into the fire."),
          GoalKind.BOSS, (27, 15), (BOSS, FOX), 72, star_train=15, start=S, exit=N,
          boss="slagjaw"),
    # The Abyss
    Stage(N_("Lights Out"), N_("Your train is your light, and each lantern keeps some of it."),
          GoalKind.LANTERNS, (29, 14), (BULL, FOX, SERPENT, OWL), 88, star_train=10, start=W, exit=(100, 30),
          pieces=(Ring((35, 30)), Ring((65, 70))), lanterns=(((0, 35), 7), ((20, 80), 8), ((100, 60), 9))),
    Stage(N_("Four Keys"), N_("Only the thieves' keys shine. Here a blaze lasts twice as long."),
          GoalKind.THIEF, (28, 15), (BULL, FOX, SERPENT, THIEF, THIEF, THIEF, THIEF), 88, star_train=10,
          start=MIDDLE, exit=N,
          pieces=(Avenue(50), Avenue(50, is_upright=True)), lanterns=(((30, 35), 8), ((70, 65), 8)),
          marks=((25, 25), (25, 75), (75, 75), (75, 25)), tuning={"blaze_ticks": 480, "blaze_sparks": 28}),
    Stage(N_("Black Water"), N_("It falls from above, and you hear it before you see it."),
          GoalKind.FLOOD, (29, 15), (BULL, FOX, SERPENT), 86, star_train=15, start=(0, 15), exit=SW,
          marks=(NW,),
          lanterns=(((75, 20), 14),),
          pieces=(Fence((0, 0, 50, 100), ((50, 100), (50, 85), (50, 70))),),
          tuning={"water_step_ticks": 34}),
    Stage(N_("The Last Queen"), N_("Bring her out through the pass, in the dark."),
          GoalKind.QUEEN, (31, 15), (BULL, FOX, SERPENT, OWL), 87, star_train=10, start=NW, exit=W,
          pieces=(Rock((0, 44, 26, 56)), Rock((74, 44, 100, 56)), Ring((50, 82))), marks=(E,),
          twists=Twist.HEDGES),
    Stage(N_("The Long Night"), N_("Every trick of the way down, and three lanterns to keep until dawn."),
          GoalKind.VIGIL, (30, 16), (BULL, FOX, SERPENT), 88, star_train=10, start=S, exit=N,
          pieces=(Ring(MIDDLE),), lanterns=(((70, 30), 10), ((20, 50), 10), ((70, 70), 10)),
          twists=Twist.HEDGES | Twist.CRACKS | Twist.TURNSTILES,
          tuning={"gutter_ticks": 200, "dawn_ticks": 2100}),
    Stage(N_("Asterion"), N_("It snuffs the lanterns as you light them. Be quicker."),
          GoalKind.BOSS, (31, 16), (BOSS, FOX, SERPENT), 72, star_train=15, start=S, exit=N,
          pieces=(Ring(MIDDLE),), boss="asterion"),
)
# fmt: on


def stage_of(number: int) -> Stage:
    """An endless level takes the row of its zone that has the same place in it, so each sixth is a boss."""
    if number <= LAST_STORY_LEVEL:
        return STAGES[number - 1]
    return STAGES[ZONES.index(zone_of(number)) * LEVELS_PER_ZONE + (number - 1) % LEVELS_PER_ZONE]
