"""Plays the pilot's moves through the real rules, and backs up to try again when caught, cut or stuck."""

from dataclasses import replace

from game.maze.dice import Dice
from game.maze.grid import Cell
from game.maze.search import bits
from game.prover.effort import Effort
from game.prover.simulation import Simulation
from game.prover.stars.errands import errands
from game.prover.stars.pilot import next_command
from game.rules.goals import challenge
from game.rules.level import Level
from game.rules.space import CELL_UNITS, locate, nearest_cell
from game.rules.start import initial_state
from game.rules.state import Command, Outcome, State
from game.work import Work

_BACK_UP_MOVES = 6
_STUCK_MOVES = 48  # with nothing to show for them
_LEAST_HEADWAY_STEPS = 6  # in those moves; doors and long ways are slow, but not stuck
_MOST_SETBACKS = 30
_COSTLY_CUT_MOTHS, _CUT_MOVES = 3, 4  # losing so many in so few moves is worth backing up for
_TRIES_TO_KEEP_TRAIN = 5


def prove_stars(
    level: Level,
    most_ticks: int,
    uses_twists: bool = False,
    effort: Effort | None = None,
    is_hasty: bool = False,
) -> Work[tuple[Command, ...] | None]:
    """A run of at most `most_ticks` with no catch, that earns any third star. None if it finds none.

    With `uses_twists`, only a run that uses the level's hedges, cracks or turnstiles will do.
    If `is_hasty`, any win will do, and the train is not guarded: among many hunters that finds far more.
    """
    level = replace(level, star_train=0) if is_hasty else level
    least_twists = uses_twists and bool(level.hedges or level.cracks or level.turnstiles)
    simulation, dice = Simulation(level, effort), Dice("stars")
    states, moves = [initial_state(level)], list[list[Command]]()
    cells = list(level.maze.open_cells())
    detour: Cell | None = None
    setbacks = setbacks_here = detour_until = furthest = 0
    while states[-1].tick < most_ticks and setbacks <= _MOST_SETBACKS:
        detour = detour if len(moves) < detour_until else None
        command = next_command(level, states[-1], detour, simulation.searches, is_hasty)
        yield
        state, commands = yield from _play(simulation, states[-1], command)
        states.append(state)
        moves.append(commands)
        done, asked = challenge(level, state.tally)
        is_won = state.outcome is Outcome.WON and not state.lives.lost
        if is_won and done >= asked and state.tick <= most_ticks:
            proof = tuple(command for move in moves for command in move)
            return proof if state.tally.twists_used >= least_twists else None
        is_stuck = len(moves) > _STUCK_MOVES and _is_no_further(simulation, states[-_STUCK_MOVES], state)
        tries_here = setbacks_here if len(moves) < furthest + _BACK_UP_MOVES else 0
        is_fussy = tries_here < _TRIES_TO_KEEP_TRAIN and setbacks < _MOST_SETBACKS // 2
        is_fussy &= not (is_hasty or (level.boss and level.boss.risks_train))
        is_cut = is_fussy and _moths(states[-_CUT_MOVES:][0]) - _moths(state) >= _COSTLY_CUT_MOTHS
        if is_cut or is_stuck or state.lives.lost or state.outcome is not Outcome.UNFINISHED:
            setbacks, setbacks_here = setbacks + 1, tries_here + 1
            furthest = max(furthest, len(moves)) if tries_here else len(moves)
            kept = max(
                0, len(moves) - _BACK_UP_MOVES * (1 + setbacks_here // 2) - is_stuck * _STUCK_MOVES // 2
            )
            detour, detour_until = dice.pick(cells), kept + _BACK_UP_MOVES
            del moves[kept:], states[kept + 1 :]
            yield
    return None


def _is_no_further(simulation: Simulation, before: State, state: State) -> bool:
    boss = simulation.level.boss
    if _progress(state) != _progress(before) or (boss and boss.headway(state) != boss.headway(before)):
        return False
    was, now = (_steps_to_errand(simulation, each) for each in (before, state))
    return was - now < _LEAST_HEADWAY_STEPS


def _steps_to_errand(simulation: Simulation, state: State) -> int:
    walls = state.world.walls
    here = bits(walls, [nearest_cell(state.players[0].runner.at)])
    return simulation.searches.nearest(walls, errands(simulation.level, state), here)[0]


def _moths(state: State) -> int:
    return state.players[0].train.moths + state.tally.moths


def _progress(state: State) -> object:
    player, tally = state.players[0], state.tally
    queen = state.queen and state.queen.runner.at
    return (
        player.train.moths,
        player.blaze.sparks,
        tally.moths,
        tally.keys,
        tally.wounds,
        state.fight and tally.burns,  # a wound may take several
        tally.night_ticks,
        queen,
    )


def _play(simulation: Simulation, state: State, command: Command) -> Work[tuple[State, list[Command]]]:
    """On to the next centre, or a wait as long as that takes. A button is pressed on its first tick only."""
    commands = []
    for _ in range(CELL_UNITS // state.players[0].stats.run_speed_units):
        state = simulation.step(state, command)
        commands.append(command)
        runner = state.players[0].runner
        if state.outcome is not Outcome.UNFINISHED or (runner.moving and not locate(runner.at)[1]):
            break
        command = Command(command.held) if command.blaze or command.action else command
        yield
    return state, commands
