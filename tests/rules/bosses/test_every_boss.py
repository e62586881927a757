"""What must hold for every boss."""

import json
import random
from dataclasses import replace
from itertools import count

import pytest

from game.campaigns.calm import calmed
from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.curve import LAST_GROWING_LEVEL, plan_for, size_of
from game.campaigns.descent.deal import next_candidate
from game.campaigns.descent.stages import stage_of
from game.campaigns.descent.zones import LAST_STORY_LEVEL
from game.campaigns.party.levels import coop_level
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.errors import InputError
from game.formats.level_file import dump_level, load_level
from game.formats.replay_file import dump_replay, load_replay
from game.matches.match import Match
from game.maze.grid import DIRECTIONS
from game.rules import events
from game.rules.boss import PHASES
from game.rules.bosses.kinds import BOSSES
from game.rules.goals import targets
from game.rules.limits import check_level
from game.rules.replay import Run
from game.rules.scoring import stars
from game.rules.space import TICKS_PER_SECOND
from game.rules.start import initial_state
from game.rules.state import Activity, Command, Outcome, boss_in
from game.rules.step import step
from game.rules.tuning import WARNING_TICKS
from game.rules.world import Hazard
from game.work import finish
from tests.bots.bosses.kinds import TAUGHT
from tests.bots.descent_players import play
from tests.support.bosses import SEED, boss_deal, dealt, phase_start, played_on, proof_states, standing_on

pytestmark = pytest.mark.parametrize("name", BOSSES)
MINUTE = 60 * TICKS_PER_SECOND
JUNK = [
    None,
    "x",
    -1,
    0,
    1,
    10**12,
    1.5,
    [],
    [0],
    [-1, -1],
    [999, 999],
    [0, 0],
    [[999, 999]],
    [[0, 0]] * 2,
    {},
]


def flailing(seed):
    """Commands that hold a way for a while, and press buttons now and then."""
    dice, held = random.Random(seed), [DIRECTIONS[0]]

    def command(state):
        if dice.random() < 0.08:
            held[0] = dice.choice(DIRECTIONS)
        return Command(tuple(held), dice.random() < 0.01, blaze=dice.random() < 0.01)

    return command


def computers_play(level, seats):
    run = Run(level, seats=seats, lives=None)
    computers, happened = [ComputerPlayer(level, seat, Strength.FIERCE) for seat in range(seats)], set()
    while not run.is_over and run.state.tick < 5 * MINUTE:
        happened.update(map(type, run.advance(*(each.command(run.state) for each in computers))))
    return run.state, happened


def test_the_proof_earns_three_stars_in_45_to_100_seconds_and_ends_at_the_kill(name):
    level, (*_, before, last) = boss_deal(name).level, proof_states(name)
    assert (len(stars(level, last)), last.lives.lost) == (3, 0)
    assert 45 <= last.clock / TICKS_PER_SECOND <= 100
    assert (before.tally.wounds, last.tally.wounds) == (PHASES - 1, PHASES)
    assert not level.rules.has_exit


@pytest.mark.parametrize("lives", [1, 3])
def test_a_kill_on_the_tick_of_a_catch_wins_however_many_lives_are_left(name, lives):
    deal, state = boss_deal(name), proof_states(name)[-2]
    everywhere = Hazard("wave", tuple(deal.level.maze.open_cells()), 0, 0, state.clock + MINUTE)
    world = state.world._replace(hazards=(everywhere,))
    state = state._replace(world=world, lives=state.lives._replace(left=lives))
    assert step(deal.level, state, deal.proof[-1:])[0].outcome is Outcome.WON


@pytest.mark.parametrize("wounds", range(PHASES))
def test_under_random_play_every_danger_shows_first_and_there_is_always_a_target(name, wounds):
    level = boss_deal(name).level
    phase = [state for state in proof_states(name)[:-1] if state.tally.wounds == wounds]
    for seed, start in enumerate(phase[:: len(phase) // 8]):
        start = start._replace(lives=start.lives._replace(left=None))
        shown_since = dict.fromkeys([*start.world.hazards, boss_in(start).lane], -WARNING_TICKS)
        for state, _ in played_on(level, start, 400, flailing(seed)):
            boss, hazards = boss_in(state), state.world.hazards
            shown_since = {each: shown_since.get(each, state.clock) for each in (*hazards, boss.lane)}
            deadly = [each for each in hazards if state.clock >= each.hurts_from]
            deadly += [boss.lane] * (boss.activity is Activity.CHARGING and bool(boss.lane))
            assert all(state.clock - shown_since[each] >= WARNING_TICKS for each in deadly)
            if state.clock % 10 == 0:
                assert (cells := targets(level, state))
                assert all(map(level.maze.contains, cells))


@pytest.mark.parametrize("wounds", range(PHASES))
def test_there_is_no_safe_place_to_stand(name, wounds):
    level, start = boss_deal(name).level, phase_start(name, wounds)
    maze = start.world.flame_maze
    sorts = {
        (tuple(maze.ways_out(cell)), cell in level.lantern_numbers, cell in level.cracks): cell
        for cell in maze.open_cells()
        if maze.ways_out(cell)
    }
    for cell in sorts.values():
        ticks = played_on(level, standing_on(start, cell), MINUTE)
        assert any(state.lives.lost for state, _ in ticks), f"{cell} is safe"


def test_its_level_and_its_replay_come_back_from_their_files(name):
    deal = boss_deal(name)
    assert load_level(dump_level(deal.level)) == deal.level
    last, expected = load_replay(dump_replay(deal.proof_replay())).final_state(), proof_states(name)[-1]
    assert last == expected


def damaged_files(name):
    """Junk in each of the boss's fields, and a level without each thing that a fight might lean on."""
    fields = json.loads(dump_level(boss_deal(name).level))
    boss = fields["boss"]
    for key in boss:
        yield fields | {"boss": {other: boss[other] for other in boss if other != key}}
        yield from (fields | {"boss": boss | {key: junk}} for junk in JUNK)
    yield from (fields | {"boss": junk} for junk in (*JUNK, boss | {"horns": 2}))
    yield from ({other: fields[other] for other in fields if other != key} for key in fields)


def test_a_damaged_file_is_refused_clearly_or_else_plays(name):
    refusals = []
    for fields in damaged_files(name):
        try:
            level = load_level(json.dumps(fields).encode())
        except InputError as error:
            refusals.append(str(error))
            continue
        for state, _ in played_on(level, initial_state(level), 300, flailing(0)):
            assert state.clock % 50 or targets(level, state)
    assert any(f"a boss's name must be one of {', '.join(BOSSES)}" in words for words in refusals)
    assert any("horns" in words for words in refusals)


@pytest.mark.parametrize("seats", [2, 4])
def test_computer_players_win_it_in_coop(name, seats):
    state, _ = computers_play(check_level(coop_level(boss_deal(name).level, seats)), seats)
    assert state.outcome is Outcome.WON


def test_in_calm_mode_it_is_fought_and_catches_nobody(name):
    level = check_level(calmed(boss_deal(name).level))
    state, happened = computers_play(level, 1)
    assert (state.outcome, events.BossFell in happened, events.Caught in happened) == (
        Outcome.WON,
        True,
        False,
    )
    for wounds in range(PHASES):
        start = phase_start(name, wounds)
        start = start._replace(hunters=(boss_in(start),))
        assert not any(state.lives.lost for state, _ in played_on(level, start, 900))


def test_a_script_can_win_it_through_the_api(name):
    match = Match(replace(boss_deal(name).level, par_ticks=MINUTE), 9)
    seen = json.loads(json.dumps(match.observe()))
    assert (seen["boss"]["name"], seen["wounds_left"], bool(seen["goals"])) == (name, PHASES, True)
    assert play(match, TAUGHT[name](SEED)).won


def test_it_is_dealt_in_the_endless_levels_and_builds_at_their_largest(name):
    first, largest = (
        next(number for number in count(start) if stage_of(number).boss == name)
        for start in (LAST_STORY_LEVEL + 1, LAST_GROWING_LEVEL)
    )
    assert dealt(first).proof_replay().final_state().tally.wounds == PHASES
    origin = DESCENT.origin(largest, SEED)
    level = check_level(finish(next_candidate(plan_for(origin), origin, count())))
    assert (level.boss.name, level.maze.width, level.maze.height) == (name, *size_of(largest))
