"""Ways to draft, and playing a whole run with one through `game.api`."""

import random
from collections import Counter
from dataclasses import dataclass, field

from game import api
from game.rules.charm import MAX_CHARMS
from game.rules.events import CharmFired
from tests.bots.bosses.fighter import Fighter
from tests.bots.descent_players import play
from tests.bots.runs.styles import Stylish, style_for

PATIENCE_TICKS = 6 * 60 * 60  # in one level. Running out of it loses the run.
PLANS = {  # what each wants, the most wanted first. Four or more of its first six are of its family.
    "train": "caravan pearls lodestone bodyguard stinger brood foxglove homecoming retinue hoard dust reflex",
    "blaze": "reflex pyre trophy grudge tinder bodyguard stinger flashpoint chrysalis wildfire foxglove",
    "dash": "swoop daredevil feather thunderclap rime bodyguard foxglove boomerang reflex pearls brand flint",
    "lantern": "offering relay exact express refuge bodyguard foxglove bell reflex watchfire moult stinger",
}


def at_random(dice, offers, held):
    """The charm to take, and the one to drop."""
    return dice.choice(offers), dice.choice(held) if len(held) == MAX_CHARMS else None


def nothing(dice, offers, held):
    return None, None


def for_plan(wanted):
    def rank(name):
        return wanted.index(name) if name in wanted else len(wanted) + (name == "glass")

    def draft(dice, offers, held):
        best, worst = min(offers, key=rank), max(held, key=rank)
        if len(held) < MAX_CHARMS:
            return best, None
        return (best, worst) if rank(best) < rank(worst) else (None, None)

    return draft


DRAFTERS = {"nothing": nothing, "random": at_random} | {
    name: for_plan(wanted.split()) for name, wanted in PLANS.items()
}


@dataclass
class RunResult:
    outcome: str = "stuck"
    level: int = 1
    score: int = 0
    ticks: int = 0
    charms: list = field(default_factory=list)  # at the end
    levels: list = field(default_factory=list)  # each one's charms, points, catches and ticks
    events: Counter = field(default_factory=Counter)
    firings: Counter = field(default_factory=Counter)  # by charm

    def note(self, happened):
        for event in happened:
            if type(event) is CharmFired:
                self.firings[event.charm] += 1


def bot_for(match, seed, style):
    return Fighter(seed) if match.observe()["boss"] else Stylish(seed, style)


def play_run(drafter, seed, depth=0, prove=True):
    """Every drafter takes a perilous way for a life, and no other."""
    run, dice = api.start_run(seed=seed, depth=depth, prove=prove), random.Random(seed)
    result = RunResult()
    while run.outcome == "unfinished":
        seen = run.observe()
        if run.offers:
            charm, drop = DRAFTERS[drafter](dice, run.offers, seen["charms"])
            run.pick(charm, drop=drop)
        elif run.fork:
            run.go(perilous=run.fork["prize"] == "life")
        else:
            match = run.match
            match.on_tick = result.note
            game = play(
                match, bot_for(match, f"{seed}/{seen['level']}", style_for(seen["charms"])), PATIENCE_TICKS
            )
            result.ticks += game.ticks
            result.events += game.events
            result.levels.append((seen["charms"], game.score, game.events["caught"], game.ticks))
            if match.outcome == "unfinished":
                break
    seen = run.observe()
    result.outcome = run.outcome.replace("unfinished", "stuck")
    result.level, result.score, result.charms = seen["level"], seen["score"], seen["charms"]
    return result
