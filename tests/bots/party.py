"""Measures Party with bots: `python -m tests.bots.party`.

The game was tuned on seeds below 1000, so the default seeds are fresh ones. Each seed takes the next arena.
Rounds are of the shortest length, but for `hunt`.
"""

import argparse
from collections import Counter
from copy import deepcopy
from functools import lru_cache
from math import sqrt
from operator import sub
from statistics import mean, stdev

from game.campaigns.catalogue import DESCENT
from game.campaigns.party.levels import RoundOptions, coop_level, hunt_level, scramble_level
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.matches.match import Match
from game.rules.events import Caught, Dashed, Delivered, Stole
from game.rules.modes import PartyMode
from game.rules.party.standings import leading_team
from game.rules.state import Outcome
from game.sessions.party.cup import Cup
from game.sessions.party.rounds import deal_round
from game.sessions.party.setup import ROUND_SECONDS
from game.sessions.run.choices import computers_choice
from game.work import finish
from tests.bots.descent_players import Careful, play
from tests.bots.party_players import Follower, play_coop, play_round

GENTLE, STEADY, FIERCE = Strength
LIVES = 3
SHORTEST = RoundOptions(seconds=min(ROUND_SECONDS))


@lru_cache(8)
def arena(seed, number=0):
    return finish(deal_round(None, seed, number)).level


def play_computers(level, strengths, seed):
    return play_round(level, [ComputerPlayer(level, seat, each, seed) for seat, each in enumerate(strengths)])


def play_next_round(cup, seed, strengths):
    number = len(cup.rounds)
    while len(cup.rounds) == number:
        run = play_computers(cup.level_in(arena(seed, number)), strengths, f"{seed}/{number}/{cup.turn}").run
        cup.count(run.level, run.state)
    return cup


def play_cup(cup, seed, strengths, has_picks=True):
    while not cup.champions:
        if has_picks and cup.pick:
            cup.take(computers_choice(cup.pick))
        play_next_round(cup, seed, strengths)
    return cup


def wins_from_behind(cup):
    """For each round that one of two players began with fewer wins, whether they won it."""
    lead, outcomes = 0, []
    for played in cup.rounds:
        swing = (0 in played.winners) - (1 in played.winners)
        outcomes += [swing * lead < 0] * bool(lead)
        lead += swing
    return outcomes


def share(samples):
    """With its standard error."""
    return f"{mean(samples):.1%} ± {stdev(samples) / sqrt(len(samples)):.1%}"


def seats(seeds):
    sums = Counter()
    for seed in seeds:
        played = play_computers(scramble_level(arena(seed), 4, SHORTEST), [STEADY] * 4, seed)
        run = played.run
        sums.update(leading_team(run.level, run.state.players) or ["dead heat"])
        late = [clock for clock, _ in played.leads[1:] if 2 * clock > run.state.clock]
        sums.update(played.events, changed=len(played.leads) > 1, changed_late=bool(late))
    each = Counter({name: total / len(seeds) for name, total in sums.items()})
    print(
        "wins by seat:", *(f"{each[seat]:.1%}" for seat in range(4)), f"dead heats: {each['dead heat']:.1%}"
    )
    print(f"the lead changes in {each['changed']:.0%}, and in the second half in {each['changed_late']:.0%}")
    print(
        "a round has", *(f"{each[kind]:.1f} {kind.__name__}" for kind in (Stole, Dashed, Delivered, Caught))
    )


def hunt_seats(seeds):
    cups = (play_next_round(Cup(4, seed, 1, PartyMode.HUNT, SHORTEST), seed, [STEADY] * 4) for seed in seeds)
    wins = Counter(cup.champions for cup in cups)
    print(
        "wins by seat, and dead heats:", *(f"{wins[team] / len(seeds):.1%}" for team in (*zip(range(4)), ()))
    )


def strengths(seeds):
    """Mixed cups for two, first to three, with the pick. The stronger one takes each seat in turn."""
    for strong, weak in ((FIERCE, STEADY), (STEADY, GENTLE)):
        wins = 0
        for seed in seeds:
            table = [strong if seat == seed % 2 else weak for seat in range(2)]
            wins += seed % 2 in play_cup(Cup(2, seed, options=SHORTEST), seed, table).champions
        print(f"{strong.name} beats {weak.name} in {wins} of {len(seeds)} cups", flush=True)


def comebacks(seeds):
    """Two Steady players play a mixed cup's first round, and then the rest both without and with the pick."""
    table, comes_back, from_behind = [STEADY] * 2, {False: [], True: []}, {False: [], True: []}
    for seed in seeds:
        begun = Cup(2, seed, options=SHORTEST)
        while not play_next_round(begun, seed, table).pick:  # a dead heat leaves nobody behind
            pass
        for has_picks in (False, True):
            cup = play_cup(deepcopy(begun), seed, table, has_picks)
            comes_back[has_picks].append(begun.pick.seat in cup.champions)
            from_behind[has_picks] += wins_from_behind(cup)
    for has_picks, name in enumerate(("without", "with")):
        print(f"{name} the pick, the first round's loser wins {share(comes_back[has_picks])} of cups,")
        print(f"  and whoever is behind wins {share(from_behind[has_picks])} of rounds")
    print("the difference in cups:", share(list(map(sub, comes_back[True], comes_back[False]))))


def hunt(seeds):
    for count in (2, 4):
        turns = {"follower": [], **{strength.name: [] for strength in Strength}}
        for seed in seeds:
            level = hunt_level(arena(seed), count, 0)
            for name, played in turns.items():
                minotaur = (
                    Follower() if name == "follower" else ComputerPlayer(level, 0, Strength[name], seed)
                )
                flames = [ComputerPlayer(level, seat, STEADY, seed) for seat in range(1, count)]
                turn = play_round(level, [minotaur, *flames])
                played.append((turn.points[0], mean(turn.points[1:]), turn.events[Caught]))
        for name, played in turns.items():
            own, flame, catches = map(mean, zip(*played, strict=True))
            ahead = mean(mine[0] > other[0] for mine, other in zip(played, turns["follower"], strict=True))
            print(
                f"{count} seats, {name}: {own:,.0f} to a flame's {flame:,.0f}, {catches:.1f} catches,",
                f"beats the follower's score in {ahead:.0%}",
                flush=True,
            )


def coop(seeds):
    for first in range(1, DESCENT.last_story_level, DESCENT.levels_per_zone):
        alone, together = [], []
        for number in range(first, first + DESCENT.levels_per_zone):
            for seed in seeds:
                level, name = finish(DESCENT.deal(DESCENT.origin(number, seed))).level, f"{seed}/{number}"
                alone.append(play(Match(level, LIVES), Careful(name)).won)
                state = play_coop(coop_level(level, 2), [Careful(name), Careful(f"{name}/partner")], LIVES)
                together.append(state.outcome is Outcome.WON)
        print(
            f"levels {first}–{number}: one finishes {sum(alone)}, two {sum(together)}, of {len(alone)}",
            flush=True,
        )


PARTS = {
    "seats": (seats, 400),
    "strengths": (strengths, 50),
    "hunt-seats": (hunt_seats, 400),
    "comebacks": (comebacks, 200),
    "hunt": (hunt, 12),
    "coop": (coop, 1),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--seeds", type=int, help="in place of each part's own number")
    parser.add_argument("--first-seed", type=int, default=9200)
    options = parser.parse_args()
    for name in options.parts:
        measure, count = PARTS[name]
        print(f"{name}, {options.seeds or count} seeds:", flush=True)
        measure(range(options.first_seed, options.first_seed + (options.seeds or count)))


if __name__ == "__main__":
    main()
