"""Turns a level for one into a level for several. Starts and lots are drawn from the level's own seed."""

from dataclasses import replace
from itertools import islice

from game.campaigns.rush.deal import four_places
from game.maze.dice import Dice
from game.maze.grid import Cell
from game.maze.search import indices_in, rings
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.modes import Identity, Party, PartyMode
from game.rules.space import CELL_UNITS, TICKS_PER_SECOND
from game.rules.tuning import Tuning

_FURTHEST_START_STEPS = 3  # from the level's own, in Co-op
_NEAR_START = 3, 10
_SCRAMBLE_HUNTER_SPEED_UNITS = 76
_MINOTAUR_SPEED_UNITS = 67  # too slow to run a flame down, so it must aim its lunges


def coop_level(level: Level, seats: int) -> Level:
    """The flames start side by side, where there is room."""
    maze, taken = level.maze, {level.exit, *level.cracks, *level.lantern_numbers}
    taken.update(hunter.cell for hunter in level.hunters)
    near = islice(rings(maze, [level.start]), 1, _FURTHEST_START_STEPS + 1)
    cells = (divmod(index, maze.width) for ring in near for index in indices_in(ring))
    free = [cell for cell in cells if cell not in taken and level.loot.get(cell, Loot.SPARK) is Loot.SPARK]
    starts = [level.start, *free, *[level.start] * seats][:seats]
    return replace(level, party=_drawn(level, PartyMode.COOP, starts))


def with_identities(level: Level, identities: tuple[Identity, ...]) -> Level:
    return replace(level, party=replace(level.party, identities=identities)) if level.party else level


def scramble_level(arena: Level, seats: int) -> Level:
    """The Minotaur and the arena's own hunter, from opposite corners: rivals are danger enough."""
    first, second, *_ = arena.hunters
    hunters = first, replace(second, kind=arena.hunters[-1].kind)
    tuning = replace(
        _round_tuning(arena),
        rush_ticks=60 * TICKS_PER_SECOND,
        top_pace=16 * seats,
        pace_train=1,
        pace_per_multiplier=16 * seats,
        pace_per_gear=16 * seats,
        catch_pace_percent=0,  # the pace is shared, so one flame's mishap must not cost the others
        scatter_pace=0,
    )
    return replace(
        arena,
        hunters=tuple(replace(hunter, speed_units=_SCRAMBLE_HUNTER_SPEED_UNITS) for hunter in hunters),
        tuning=tuning,
        sleepers=(),
        party=_drawn(arena, PartyMode.SCRAMBLE, four_places(arena, _NEAR_START)[:seats]),
    )


def hunt_level(arena: Level, seats: int, minotaur: int) -> Level:
    """The starts go round with the turn, so over a match every seat has each of them once."""
    hunter = replace(arena.hunters[0], speed_units=_MINOTAUR_SPEED_UNITS)
    places = [hunter.cell, *four_places(arena, _NEAR_START)]
    lots = tuple((seat - minotaur) % seats for seat in range(seats))
    tuning = replace(
        _round_tuning(arena),
        rush_ticks=45 * TICKS_PER_SECOND,
        top_pace=0,
        moth_spacing_units=2 * CELL_UNITS // 3,  # a longer train is easier to cut from the side
        blaze_ticks=150,
        flee_percent=85,
        burnt_ticks=120,
        burn_points=1000,
    )
    party = Party(PartyMode.HUNT, tuple(places[lot] for lot in lots), lots, minotaur)
    return replace(arena, hunters=(hunter,), tuning=tuning, sleepers=(), party=party)


def _round_tuning(arena: Level) -> Tuning:
    return replace(
        arena.tuning,
        ready_ticks=0,
        pace_fade_ticks=0,
        rekindle_ticks=60,
        plenty_moths=12,
        fever_ticks=0,
        fever_pace=0,
    )


def _drawn(level: Level, mode: PartyMode, starts: list[Cell]) -> Party:
    dice = Dice("party", *((level.origin.number, level.origin.seed) if level.origin else ()))
    lots = list(range(len(starts)))
    dice.shuffle(starts)
    dice.shuffle(lots)
    return Party(mode, tuple(starts), tuple(lots))
