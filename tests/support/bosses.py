"""Each boss's level as Descent deals it, and moments from its proof. Each is worked out once."""

from functools import cache

from game.campaigns.catalogue import DESCENT
from game.rules.space import centre
from game.rules.start import initial_state
from game.rules.state import IDLE, Outcome, Runner, Train
from game.rules.step import step
from tests.bots.bosses.kinds import LEVELS

SEED = 7
_MOST_SLICES = 150_000  # a proof takes about one a tick


def dealt(number):
    """Dealing goes on until it has a proof, so a fight that cannot be proven would hang the tests."""
    work = DESCENT.deal(DESCENT.origin(number, SEED))
    try:
        for _ in range(_MOST_SLICES):
            next(work)
    except StopIteration as end:
        return end.value
    raise AssertionError(f"level {number} finds no proof")


@cache
def boss_deal(name):
    return dealt(LEVELS[name])


@cache
def proof_states(name):
    """From before its first tick to after its last."""
    deal = boss_deal(name)
    return [initial_state(deal.level), *deal.proof_replay().states()]


def phase_start(name, wounds):
    return next(state for state in proof_states(name) if state.clock and state.tally.wounds == wounds)


def standing_on(state, cell):
    """With the flame put on that cell, with no train and no blaze."""
    player, at = state.players[0], centre(cell)
    blaze = player.blaze._replace(ticks_left=0)
    player = player._replace(runner=Runner(at), train=Train(0, (at,)), blaze=blaze, dash_ticks_left=0)
    return state._replace(players=(player,))


def played_on(level, state, ticks, command=lambda state: IDLE):
    """Each state and its events, until the run ends or so many ticks have passed."""
    for _ in range(ticks):
        if state.outcome is not Outcome.UNFINISHED:
            return
        state, happened = step(level, state, [command(state)])
        yield state, happened
