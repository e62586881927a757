"""The state in which a level starts."""

from game.errors import InputError
from game.language import _
from game.maze.grid import DOWN
from game.rules.level import GoalKind, Level
from game.rules.loot import LyingLoot
from game.rules.modes import Party
from game.rules.space import Point, centre
from game.rules.state import (
    Activity,
    Hunter,
    Lives,
    Outcome,
    Player,
    Queen,
    Runner,
    Rush,
    Score,
    State,
    Tally,
    Train,
)
from game.rules.tuning import MAX_RUN_TICKS
from game.rules.world import Water, World, with_ways


def initial_state(level: Level, seats: int = 1, lives: int | None = 1) -> State:
    hunters = tuple(
        Hunter(
            centre(start.cell),
            DOWN,
            number,
            start.kind,
            start.speed_units,
            Activity.ASLEEP if start.kind.sleeps else Activity.WAKING,
            level.tuning.wake_ticks,
        )
        for number, start in enumerate(level.hunters)
    )
    if level.boss and level.boss.pack_joins_after:
        hunters = tuple(
            each if each.kind.is_boss else each._replace(activity=Activity.GONE) for each in hunters
        )
    check_seats(level, seats)
    starts = map(centre, level.party.starts if level.party else (level.start,) * seats)
    players = tuple(_first_player(level, seat, at) for seat, at in enumerate(starts))
    tally = Tally(
        needs=_first_needs(level),
        exit_announced=level.goal in (GoalKind.KEYS, GoalKind.FLOOD, GoalKind.CLIMB)
        and not (level.keys or level.lanterns),
    )
    first_lives = Lives(lives if level.rules.has_lives else None)
    queen = Queen(Runner(centre(level.queen))) if level.queen else None
    fight = level.boss.begin(level) if level.boss else None
    world, loot = _first_world(level), LyingLoot(level.loot)
    return State(
        0,
        0,
        players,
        hunters,
        world,
        loot,
        tally,
        first_lives,
        Outcome.UNFINISHED,
        Rush(asleep=frozenset(level.sleepers)),
        queen,
        fight,
    )


def check_seats(level: Level, seats: int) -> None:
    if level.party and seats != len(level.party.starts):
        raise InputError(
            _("this is a Party level for {count} seats, not {seats}").format(
                count=len(level.party.starts), seats=seats
            )
        )


def _first_player(level: Level, seat: int, at: Point) -> Player:
    stats, build = level.stats, level.build_of(seat)
    for charm in build:
        stats = charm.stats(stats, charm.power) if charm.stats else stats
    is_out = seat == level.minotaur_seat
    player = Player(Runner(at), Train(0, (at,)), stats, counters=(0,) * len(build), is_out=is_out)
    return _in_party(level.party, seat, player) if level.party else player


def _in_party(party: Party, seat: int, player: Player) -> Player:
    """With its handicap and carried points. The Minotaur and its partner cannot harm each other."""
    stats = player.stats._replace(
        moth_points=party.pay_for(seat, player.stats.moth_points),
        burn_points=party.pay_for(seat, player.stats.burn_points),
    )
    player = player._replace(
        stats=stats, score=Score(party.carried_points[seat] if party.carried_points else 0)
    )
    if party.are_partners(seat, party.minotaur):
        return player._replace(stats=stats._replace(blaze_sparks=0), safe_until=MAX_RUN_TICKS)
    return player


def _first_needs(level: Level) -> tuple[int, ...]:
    """A vigil's lanterns start part full, the first the least, so that they fail one after another."""
    if level.goal is not GoalKind.VIGIL:
        return tuple(lantern.needs for lantern in level.lanterns)
    count = len(level.lanterns)
    return tuple(each.needs * (count - place) // (count + 2) for place, each in enumerate(level.lanterns))


def _first_world(level: Level) -> World:
    return with_ways(
        World(
            level.maze,
            level.maze,
            level.maze,
            shut_doors=frozenset(level.doors_due_shut(0)),
            hedges=frozenset(level.hedges),
            cracks=frozenset(level.cracks),
            turnstiles=level.turnstiles,
            water=Water(level.tuning.breach_ticks),
        )
    )
