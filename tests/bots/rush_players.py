"""Model players of Rush, built on Descent's careful one and with its limits. Tune the game, never these."""

from collections import Counter
from dataclasses import dataclass

from tests.bots.descent_players import LATE_TICKS, Careful, cell_of, map_of

LAST_CALL_TICKS = 360  # with this long to go, any train is taken to a lantern
NEAR_CELLS = 5


def cells(listed):
    return tuple(map(tuple, listed))


def lanterns(seen):
    return cells(lantern["cell"] for lantern in seen["lanterns"])


class Eight(Careful):
    """The careful bot: it gathers the nearest moths, and heads for a lantern with eight."""

    train, is_late = 8, True

    def goals(self, seen):
        enough = 1 if seen["ticks_left"] < LAST_CALL_TICKS else self.train
        return (self.moths(seen) if seen["trains"][0] < enough else ()) or self.lanterns(seen)

    def moths(self, seen):
        return cells(seen["moths"])

    def lanterns(self, seen):
        return lanterns(seen)


class AtOnce(Eight):
    train = 1


class Fourteen(Eight):
    train = 14


class Thirty(Eight):
    """It does not steer round lanterns, so it often delivers a shorter train on its way."""

    train = 30


class StrictThirty(Thirty):
    """It keeps off the lanterns until it has thirty."""

    def threats(self, maze, here, earlier):
        found = super().threats(maze, here, earlier)
        if self.errand == lanterns(earlier):
            return found
        return [*found, (dict.fromkeys(lanterns(earlier), 1.4), 0)]


class NeverBlazes(Eight):
    blazes = False


class Sharp(Eight):
    """No delay and no wrong turns."""

    is_late = False

    def __init__(self, seed):
        super().__init__(seed)
        self.dice.random = lambda: 1


class SharpFourteen(Sharp):
    train = 14


class CirclesALantern(Eight):
    """Keeps within five cells of one lantern, and delivers whatever turns up there."""

    def moths(self, seen):
        row, col = lanterns(seen)[0]
        return tuple((r, c) for r, c in seen["moths"] if max(abs(r - row), abs(c - col)) <= NEAR_CELLS)

    def lanterns(self, seen):
        return lanterns(seen)[:1]


class Shuttles(Eight):
    """Runs from one lantern to the other, with the first moth and any more that lie in its way."""

    train, bound_for = 1, 0

    def lanterns(self, seen):
        if cell_of(seen["player"]) == lanterns(seen)[self.bound_for]:
            self.bound_for = 1 - self.bound_for
        return (lanterns(seen)[self.bound_for],)

    def goals(self, seen):
        lantern = self.lanterns(seen)
        return lantern if seen["trains"][0] else self.moths(seen) or lantern


class Burns(Eight):
    """Gathers sparks, and blazes to burn all that it can. It delivers only to make sparks grow back."""

    def quarry(self, seen):
        return tuple(cell_of(at) for at in seen["enemies"] if at)

    def goals(self, seen):
        if seen["blazing"][0] or seen["charge"][0] == 1:
            return self.quarry(seen) or lanterns(seen)
        return cells(seen["sparks"]) or lanterns(seen)

    def choose(self, seen, earlier):
        direction, blaze = super().choose(seen, earlier)
        around = map_of(tuple(seen["tiles"])).steps_from((cell_of(seen["player"]),), 4)
        return direction, blaze or (seen["charge"][0] == 1 and any(c in around for c in self.quarry(seen)))


class FarmsAHunter(Burns):
    def quarry(self, seen):
        return tuple(cell_of(at) for at in seen["enemies"][:1] if at)


class StandsStill(Eight):
    def choose(self, seen, earlier):
        return None, seen["charge"][0] == 1


class GetsCaught(Eight):
    """Runs into a hunter after each delivery, for the moment of safety and the slower pace."""

    score, is_bound_for_hunter = 0, False

    def goals(self, seen):
        if seen["score"] > self.score:
            self.score, self.is_bound_for_hunter = seen["score"], True
        if "rekindled" in seen["events"]:
            self.is_bound_for_hunter = False
        hunters = tuple(cell_of(at) for at in seen["enemies"] if at)
        return hunters if self.is_bound_for_hunter and hunters else super().goals(seen)

    def threats(self, maze, here, earlier):
        return [] if self.is_bound_for_hunter else super().threats(maze, here, earlier)


class IgnoresHunters(Eight):
    """A catch costs no life, so it takes them as they come."""

    def threats(self, maze, here, earlier):
        return []


class HauntsTwists(Eight):
    """Hides by a turnstile, or lures hunters over cracks, and leaves only with a train that it came by."""

    def moths(self, seen):
        here = cell_of(seen["player"])
        haunts = cells(seen["cracks"]) + tuple(tuple(cell) for arm in seen["arms"] for cell in arm)
        return tuple(cell for cell in haunts if cell != here)


@dataclass
class Result:
    score: int
    events: Counter


def play(match, bot):
    """To the end, choosing at each cell's centre. The pace changes how long a move takes."""
    events = Counter()
    earlier = latest = seen = match.observe()
    while match.outcome == "unfinished":
        direction, blaze = bot.choose(seen, earlier if bot.is_late else seen)
        earlier, ticks, is_pace_new = latest, seen["cell_ticks"], False
        for tick in range(1, ticks + 1):
            happened = match.step(direction, blaze=blaze and tick == 1)
            events.update(happened)
            if tick == 2 * ticks - LATE_TICKS:
                latest = match.observe()
            if "caught" in happened:
                while match.outcome == "unfinished" and "rekindled" not in match.step(None):
                    pass
                earlier = latest = match.observe()
                break
            is_pace_new |= "pace_changed" in happened
            if is_pace_new and all(type(part) is int for part in match.observe()["player"]):
                break
        seen = match.observe()
    return Result(seen["score"], events)
