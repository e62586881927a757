"""One tick of the game.

`step` is a pure function of a level, a state and a command. It knows no clock, screen or
random source, so play, replays, proofs, ghosts and bots differ only in where commands come from.
"""

from game.maze.flood import flood
from game.rules.doors import swing_doors
from game.rules.events import Caught, Escaped, Event
from game.rules.hunting import move_hunters
from game.rules.items import use_item, wear_off
from game.rules.level import Level
from game.rules.running import move_runner
from game.rules.scoring import gather, note_near_miss, time_bonus
from game.rules.space import centre, gap
from game.rules.state import Command, Outcome, State
from game.rules.tactics import Searcher


def step(level: Level, state: State, command: Command, search: Searcher = flood) -> tuple[State, list[Event]]:
    """`search` is the enemies' breadth-first search; the prover passes one that remembers its answers."""
    events: list[Event] = []
    tick, clock, runner, hunters, ground, haul, score, outcome = state
    if outcome is not Outcome.UNFINISHED:
        return state, events

    runner = move_runner(ground.maze, level.tuning, runner, command, events)
    if clock or runner.moving:  # time stands still while the player reads the maze
        clock += 1
    ground = wear_off(ground, clock, events)
    if command.use_item and clock:
        ground, haul = use_item(level, ground, haul, runner, clock, events)
    haul, score = gather(level, haul, score, runner, clock, events)
    if level.doors:
        ground = swing_doors(level, ground, runner, hunters, clock, events)
    hunters = move_hunters(level, ground, hunters, runner, clock, search, events)
    return _judge(
        level, State(tick + 1, clock, runner, hunters, ground, haul, score, outcome), events
    ), events


def _judge(level: Level, state: State, events: list[Event]) -> State:
    """Escape, catch or near miss. A dead heat at the exit goes to the player."""
    tuning, score = level.tuning, state.score
    if state.haul.keys == len(level.keys) and state.runner.at == centre(level.exit):
        events.append(Escaped())
        points = score.points + tuning.escape_points + time_bonus(level, state.clock)
        return state._replace(score=score._replace(points=points), outcome=Outcome.WON)

    threat_units = tuning.clear_units
    for index, hunter in enumerate(state.hunters):
        units = gap(state.ground.maze, state.runner.at, hunter.at, tuning.clear_units)
        if units < tuning.catch_units:
            events.append(Caught(index))
            return state._replace(outcome=Outcome.CAUGHT)
        if units < threat_units and state.is_awake(hunter):
            threat_units = units
    score = note_near_miss(tuning, score, threat_units, events)
    return state if score is state.score else state._replace(score=score)
