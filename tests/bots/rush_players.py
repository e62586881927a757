"""Model players of Rush, built on Descent's careful one and with its limits. Tune the game, never these."""

from collections import Counter
from dataclasses import dataclass

from tests.bots.descent_players import FAR, LATE_TICKS, Careful, cell_of, map_of

LAST_CALL_TICKS = 360  # with this long to go, any train is taken to a lantern
LAST_BLAZE_TICKS = 240  # and any queue is burnt
MINUTE_TICKS = 3600
NEAR_CELLS = 5
CELLS_PER_SLEEPER = 0.75


def cells(listed):
    return tuple(map(tuple, listed))


def lanterns(seen):
    return cells(lantern["cell"] for lantern in seen["lanterns"])


class Eight(Careful):
    """The careful bot. It makes for the nearest moth or sleeper, delivers at eight, and burns a queue of 24.

    It remembers where it has been, and so where its queue will be.
    """

    train, queue, is_late = 8, 24, True

    def __init__(self, seed):
        super().__init__(seed)
        self.trail, self.seen = [], None

    def goals(self, seen):
        if seen["trains"][0] >= (1 if seen["ticks_left"] < LAST_CALL_TICKS else self.train):
            return self.lanterns(seen)
        return self.moths(seen) + self.for_queue(seen) or self.lanterns(seen)

    def moths(self, seen):
        return cells(seen["moths"])

    def lanterns(self, seen):
        return lanterns(seen)

    def for_queue(self, seen):
        if not self.queue or seen["blazing"][0]:
            return ()
        if len(seen["queue"]) < self.queue:
            return cells(seen["sleepers"])
        return cells(seen["sparks"])

    def pounces(self, seen):
        enough = 1 if seen["ticks_left"] < LAST_BLAZE_TICKS else self.queue
        return self.blazes and seen["charge"][0] == 1 and self.queue > 0 and enough <= len(seen["queue"])

    def choose(self, seen, earlier):
        self.seen = seen
        self.note(seen)
        return super().choose(seen, earlier)

    def note(self, seen):
        if self.trail[-1:] != [cell_of(seen["player"])]:
            self.trail = [*self.trail[-80:], cell_of(seen["player"])]

    def hazard_test(self, here, earlier):
        queue, ticks = self.seen["queue"], self.seen["cell_ticks"]
        if not queue:
            return lambda cell, moves: False
        ages = {cell: age for age, cell in reversed(list(enumerate(reversed(self.trail))))}
        head = ages.get(cell_of(queue[0]), 0)
        tail = max(ages.get(cell_of(queue[-1]), 0), head + CELLS_PER_SLEEPER * len(queue))
        harmless = min(self.seen["queue_harmless"]) // ticks
        return lambda cell, moves: moves >= harmless and head - 1 <= ages.get(cell, FAR) + moves <= tail + 1

    def dashes_at_queue(self, seen):
        near = map_of(tuple(seen["tiles"])).steps_from((cell_of(seen["player"]),), 2)
        live = (at for at, ticks in zip(seen["queue"], seen["queue_harmless"], strict=True) if not ticks)
        return self.is_cornered and seen["can_dash"] and any(cell_of(at) in near for at in live)


class TrainsOnly(Eight):
    """It never looks for a sleeper, and keeps its blaze for a corner."""

    queue = 0


class QueuesOnly(Eight):
    """It looks for moths only to renew a half that has too few sleepers or sparks left."""

    def goals(self, seen):
        is_spent = len(seen["sleepers"]) + len(seen["queue"]) < self.queue or not seen["sparks"]
        if is_spent:
            return lanterns(seen) if seen["trains"][0] else self.moths(seen) or lanterns(seen)
        return self.for_queue(seen) or cells(seen["sparks"])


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


class NeverBlazes(TrainsOnly):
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

    def for_queue(self, seen):
        return ()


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
        if seen["score"] > self.score and not seen["blazing"][0]:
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

    def for_queue(self, seen):
        return ()


class SleepsUntilFever(Eight):
    """Stands still until the clock has raised the pace for it."""

    def choose(self, seen, earlier):
        return super().choose(seen, earlier) if seen["ticks_left"] < MINUTE_TICKS else (None, False)


@dataclass
class Result:
    score: int
    events: Counter
    first_minute: int  # its points
    last_minute: int
    first_cell_ticks: int
    last_cell_ticks: int
    most_burnt: int  # in one blaze


class _Playing:
    """A match, with what a result needs counted as it goes."""

    def __init__(self, match):
        self.match, self.events = match, Counter()
        self.burnt = self.most_burnt = 0
        self.seen = self.latest = match.observe()

    def step(self, way=None, **buttons):
        happened = self.match.step(way, **buttons)
        self.events.update(happened)
        self.burnt = self.burnt * ("blazed" not in happened) + happened.count("burned")
        self.most_burnt = max(self.most_burnt, self.burnt)
        return happened

    def move(self, way, **buttons):
        """To the next centre. Returns whether the flame was its own to steer all the way."""
        ticks = self.seen["cell_ticks"]
        is_even = not (buttons.get("dash") or self.seen["dash_ticks"])  # if so, it need not look on each tick
        for tick in range(1, 2 * ticks):
            happened = self.step(way, **buttons if tick == 1 else {})
            if "caught" in happened or "turned_round" in happened:
                self.wait_for("rekindled" if "caught" in happened else "queue_burned")
                return False
            if tick == max(1, 2 * ticks - LATE_TICKS):
                self.latest = self.match.observe()
            is_even &= "pace_changed" not in happened
            if tick >= ticks or not is_even:
                self.seen = self.match.observe()
                if all(type(part) is int for part in self.seen["player"]):
                    break
        return True

    def wait_for(self, event):
        while self.match.outcome == "unfinished" and event not in self.step():
            pass
        self.seen = self.latest = self.match.observe()


def play(match, bot):
    """To the end, choosing at each cell's centre. The pace changes how long a move takes."""
    playing = _Playing(match)
    first = earlier = playing.seen
    scores = {}  # by the whole minutes left, as the next one began
    while match.outcome == "unfinished":
        seen = playing.seen
        scores[seen["ticks_left"] // MINUTE_TICKS] = seen["score"]
        way, blaze = bot.choose(seen, earlier if bot.is_late else seen)
        route = [] if blaze else bot.dash_route(seen, earlier if bot.is_late else seen)
        dash, earlier = bool(route) or (not blaze and bot.dashes_at_queue(seen)), playing.latest
        for place, each in enumerate(route or [way]):
            bot.note(playing.seen)
            if not playing.move(each, blaze=blaze, dash=dash and not place):
                earlier = playing.latest
                break
    last = match.observe()
    minutes = scores.get(2, 0), last["score"] - scores.get(1, 0)
    return Result(
        last["score"], playing.events, *minutes, first["cell_ticks"], last["cell_ticks"], playing.most_burnt
    )
