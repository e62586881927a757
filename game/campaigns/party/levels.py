"""Turns a level for one into a level for several. Starts and lots are drawn from the level's own seed."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import islice

from game.maze.dice import Dice
from game.maze.grid import Cell
from game.maze.search import distances, indices_in, rings
from game.rules.hunter_kind import HunterKind
from game.rules.level import HunterStart, Level
from game.rules.loot import Loot
from game.rules.modes import Identity, Party, PartyMode
from game.rules.rush.laying import four_places, steady_cells
from game.rules.space import CELL_UNITS, TICKS_PER_SECOND

_FURTHEST_START_STEPS = 3  # from the level's own, where the flames start together
_SCRAMBLE_HUNTER_SPEED_UNITS = 74
_MINOTAUR_SPEED_UNITS = 85  # too slow to run a flame down, so it must aim its lunges


@dataclass(frozen=True)
class RoundOptions:
    seconds: int = 60  # of a Scramble; each turn of a Hunt has half
    hunters: int | None = 2  # in a Scramble, at most; None is all that the arena has
    teams: tuple[int, ...] = ()  # these two are as in a `Party`
    handicaps: tuple[int, ...] = ()


USUAL_OPTIONS = RoundOptions()


def coop_level(level: Level, seats: int) -> Level:
    starts = _side_by_side(level, seats, set(level.maze.open_cells()))
    return replace(level, party=Party(PartyMode.COOP, *_drawn(level, starts)))


def scramble_level(arena: Level, seats: int, options: RoundOptions = USUAL_OPTIONS) -> Level:
    """The pace is shared, so one flame's mishap must not cost the others any."""
    level = _for_rivals(arena, options.seconds)
    tuning = replace(
        level.tuning,
        top_pace=16 * seats,
        pace_train=1,
        pace_per_multiplier=16 * seats,
        pace_per_gear=16 * seats,
        catch_pace_percent=0,
        scatter_pace=0,
    )
    hunters = tuple(replace(each, speed_units=_SCRAMBLE_HUNTER_SPEED_UNITS) for each in arena.hunters)
    starts, lots = _drawn(arena, _rivals_starts(arena, seats))
    party = Party(
        PartyMode.SCRAMBLE,
        starts,
        lots,
        steals_by_dash=True,
        teams=options.teams,
        handicaps=options.handicaps,
    )
    return replace(level, hunters=hunters[: options.hunters], tuning=tuning, party=party)


def hunt_level(arena: Level, seats: int, minotaur: int, options: RoundOptions = USUAL_OPTIONS) -> Level:
    """One turn. The starts go round with the Minotaur, so over a Hunt every seat has each of them once."""
    level = _for_rivals(arena, options.seconds // 2)
    tuning = replace(
        level.tuning,
        top_pace=0,
        blaze_ticks=150,
        flee_percent=85,
        burnt_ticks=120,
        daze_ticks=30,
    )
    places = [_lair(arena), *_rivals_starts(arena, seats - 1)]
    lots = tuple((seat - minotaur) % seats for seat in range(seats))
    starts = tuple(places[lot] for lot in lots)
    party = Party(PartyMode.HUNT, starts, lots, minotaur, teams=options.teams, handicaps=options.handicaps)
    hunter = HunterStart(HunterKind.MINOTAUR, places[0], _MINOTAUR_SPEED_UNITS)
    return replace(level, hunters=(hunter,), tuning=tuning, party=party)


def with_identities(level: Level, identities: tuple[Identity, ...]) -> Level:
    return replace(level, party=replace(level.party, identities=identities)) if level.party else level


def _for_rivals(arena: Level, seconds: int) -> Level:
    """Without Rush's sleepers and fever, which follow one flame and one run's length."""
    tuning = replace(
        arena.tuning,
        rush_ticks=seconds * TICKS_PER_SECOND,
        ready_ticks=0,
        pace_fade_ticks=0,
        fever_ticks=0,
        fever_pace=0,
        rekindle_ticks=60,
        plenty_moths=12,
        moth_spacing_units=2 * CELL_UNITS // 3,  # a longer train is easier to see, and to hit from the side
        burn_points=1000,
        dash_moths=arena.tuning.dash_moths or 2,
    )
    return replace(arena, tuning=tuning, sleepers=(), charms=())


def _rivals_starts(arena: Level, count: int) -> list[Cell]:
    """One in each quarter, near the middle. An arena that was drawn has only its one start to go by."""
    near = arena.maze.height // 3, arena.maze.width // 2 - 2
    quarters = four_places(arena, near) if arena.origin else []
    return quarters[:count] or _side_by_side(arena, count, set(steady_cells(arena)))


def _lair(arena: Level) -> Cell:
    """Its first hunter's, or else as far from the start as can be."""
    if arena.hunters:
        return arena.hunters[0].cell
    steps = distances(arena.maze, arena.start)
    return max(steady_cells(arena), key=lambda cell: steps[arena.maze.index(cell)], default=arena.start)


def _side_by_side(level: Level, count: int, floor: Collection[Cell]) -> list[Cell]:
    """The level's start, and free cells of this floor round it. Where there is no room, flames share it."""
    maze, taken = level.maze, {level.exit, *level.cracks, *level.lantern_numbers}
    taken.update(hunter.cell for hunter in level.hunters)
    taken.update(cell for cell, loot in level.loot.items() if loot is not Loot.SPARK)
    near = islice(rings(maze, [level.start]), 1, _FURTHEST_START_STEPS + 1)
    cells = (divmod(index, maze.width) for ring in near for index in indices_in(ring))
    free = [cell for cell in cells if cell in floor and cell not in taken]
    return [level.start, *free, *[level.start] * count][:count]


def _drawn(level: Level, starts: list[Cell]) -> tuple[tuple[Cell, ...], tuple[int, ...]]:
    """The starts and the lots, by seat."""
    dice = Dice("party", *((level.origin.number, level.origin.seed) if level.origin else ()))
    return tuple(dice.shuffled(starts)), tuple(dice.shuffled(range(len(starts))))
