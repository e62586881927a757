"""The careful bot, taught to use charms. Its limits are the same; only what it goes for changes."""

from dataclasses import dataclass

from tests.bots.descent_players import DASH_CELLS, FAR, Careful, cell_of, flames_map, is_quarry

PATIENCE_TICKS = 20 * 60  # with no delivery, after which any train will do
SPARK_STEPS, CHASE_STEPS, POUNCE_STEPS = 5, 7, 3
LAST_CHASE_TICKS = 30
DETOUR_STEPS = 25


@dataclass(frozen=True)
class Style:
    train: int = 0  # it delivers at this length; 0 is as the careful bot does, once it can light a lantern
    is_exact: bool = False
    hunts: bool = False
    never_blazes: bool = False
    dashes_through: bool = False
    swoops: bool = False
    carries_out: bool = False  # it gathers a last train for the exit


def style_for(charms):
    """As a player who has read the lines would."""
    held = set(charms)
    train = 0
    if "caravan" in held or {"pearls", "lodestone"} <= held:
        train = 16
    elif "exact" in held:
        train = 0
    elif held & {"pearls", "pyre", "swoop"}:
        train = 10
    elif "offering" in held and held & {"relay", "express"}:
        train = 3
    return Style(
        train,
        is_exact="exact" in held and not train,
        hunts=bool(held & {"trophy", "pyre", "grudge"}) and "hoard" not in held,
        never_blazes="hoard" in held,
        dashes_through=bool(held & {"daredevil", "brand"}),
        swoops="swoop" in held,
        carries_out="homecoming" in held,
    )


class Stylish(Careful):
    def __init__(self, seed, style):
        super().__init__(seed)
        self.style, self.blazes = style, not style.never_blazes
        self.needs, self.delivered_at, self.earlier = None, 0, None

    def choose(self, seen, earlier):
        self.earlier = earlier
        if (needs := sum(lantern["needs"] for lantern in seen["lanterns"])) != self.needs:
            self.needs, self.delivered_at = needs, seen["tick"]
        self.wanted, self.shunned = self.errands(seen)
        return super().choose(seen, earlier)

    def goals(self, seen):
        return tuple(map(tuple, self.wanted))

    def avoided(self, seen):
        return self.shunned

    def errands(self, seen):
        """Where to go, and where not to."""
        style, moths, goals = self.style, seen["trains"][0], seen["goals"]
        near = flames_map(seen).steps_from((cell_of(seen["player"]),), CHASE_STEPS)
        is_patient = seen["tick"] < self.delivered_at + PATIENCE_TICKS
        unlit = [lantern for lantern in seen["lanterns"] if lantern["needs"]]
        cells = [lantern["cell"] for lantern in unlit]
        if seen["goal"] not in ("lanterns", "beacon", "vigil"):
            return goals, []
        if style.hunts and seen["blaze_ticks"] > LAST_CHASE_TICKS and (prey := self.prey(near)):
            return prey, []
        wants_sparks = (style.hunts or style.never_blazes) and seen["charge"][0] < 1 and is_patient
        if wants_sparks and unlit and seen["goal"] != "vigil":
            sparks = [cell for cell in seen["sparks"] if near.get(tuple(cell), FAR) <= SPARK_STEPS]
            if sparks:
                return sparks, cells if moths else []
        if not unlit:
            is_short = style.carries_out and is_patient and moths < max(9, style.train) and seen["moths"]
            return (seen["moths"], [seen["exit"]]) if is_short else (goals, [])
        if seen["goal"] != "lanterns" or not is_patient:
            return goals, []
        if not style.train:
            exact = [each["cell"] for each in unlit if each["needs"] == moths and style.is_exact]
            return (exact, self.moths_to_miss(seen, exact)) if exact else (goals, [])
        if moths < style.train + 2 * style.swoops and seen["moths"]:
            return seen["moths"], cells if moths else []
        return cells, []

    def moths_to_miss(self, seen, lanterns):
        """All of them, if a way to a lantern leads round them."""
        here, moths = cell_of(seen["player"]), tuple(map(tuple, seen["moths"]))
        steps = flames_map(seen).steps_from(tuple(map(tuple, lanterns)), FAR, moths)
        return seen["moths"] if steps.get(here, FAR) <= DETOUR_STEPS else []

    def prey(self, near):
        pairs = zip(self.earlier["enemies"], self.earlier["hunters"], strict=True)
        return [cell_of(at) for at, hunter in pairs if at and cell_of(at) in near and not is_quarry(hunter)]

    def pounces(self, seen):
        if self.style.hunts and seen["charge"][0] == 1 and seen["goal"] != "thief":
            near = flames_map(seen).steps_from((cell_of(seen["player"]),), POUNCE_STEPS)
            return bool(self.prey(near)) or super().pounces(seen)
        return super().pounces(seen)

    def wants_dash(self, steps):
        self.is_cornered |= self.style.dashes_through and steps <= DASH_CELLS  # so it aims at the hunter
        return super().wants_dash(steps)

    def dash_route(self, seen, earlier):
        return super().dash_route(seen, earlier) or self.swoop(seen)

    def swoop(self, seen):
        """Into a lantern or the exit that is two steps off."""
        takers = [each["cell"] for each in seen["lanterns"] if each["needs"]] or [seen["exit"]]
        takers = tuple(tuple(cell) for cell in takers if cell in self.wanted)
        maze, cell, route = flames_map(seen), cell_of(seen["player"]), []
        steps = maze.steps_from(takers, 2)
        spare = seen["trains"][0] - 2 - (seen["goal"] == "beacon") * self.needs  # after paying for it
        if not (self.style.swoops and seen["can_dash"] and spare >= 3 and steps.get(cell) == 2):
            return []
        while steps[cell]:
            onward = min(maze.ways[cell], key=lambda other: steps.get(other, FAR))
            route.append(maze.ways[cell][onward])
            cell = onward
        return [*route, route[-1]]
