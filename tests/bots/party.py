"""Measures Party with bots: `python -m tests.bots.party`.

The game was tuned on seeds below 1000, so the default seeds are fresh ones. Each seed takes the next arena.
"""

import argparse
from collections import Counter
from functools import lru_cache
from statistics import mean

from game.campaigns.catalogue import DESCENT
from game.campaigns.party.levels import coop_level, hunt_level, scramble_level
from game.campaigns.rush.arenas import ARENAS, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.matches.match import Match
from game.rules.events import Caught, Delivered, Stole
from game.rules.party.standings import leading_team
from game.rules.state import Outcome
from game.work import finish
from tests.bots.descent_players import Careful, play
from tests.bots.party_players import Follower, play_coop, play_round

GENTLE, STEADY, FIERCE = Strength
LIVES = 3
REPORT_ROUNDS = 50


@lru_cache(1)
def arena(seed):
    return finish(deal_arena(rush_origin(ARENAS[seed % len(ARENAS)], seed)))


def scramble(seed, strengths):
    level = scramble_level(arena(seed), len(strengths))
    return play_round(level, [ComputerPlayer(level, seat, each, seed) for seat, each in enumerate(strengths)])


def share_of_win(played, seat):
    return seat in leading_team(played.run.level, played.run.state.players)


def seats(seeds):
    sums = Counter()
    for rounds, seed in enumerate(seeds, 1):
        played = scramble(seed, [STEADY] * 4)
        sums.update({seat: share_of_win(played, seat) for seat in range(4)})
        late = [clock for clock, _ in played.leads[1:] if 2 * clock > played.run.state.clock]
        sums.update(played.events, changed=len(played.leads) > 1, changed_late=bool(late))
        if rounds % REPORT_ROUNDS == 0 or rounds == len(seeds):
            report_seats(sums, rounds)


def report_seats(sums, rounds):
    each = {name: total / rounds for name, total in sums.items()}
    print(f"after {rounds} rounds, wins by seat:", *(f"{each[seat]:.1%}" for seat in range(4)))
    print(f"the lead changes in {each['changed']:.0%}, and in the second half in {each['changed_late']:.0%}")
    print(
        f"a round has {each[Stole]:.1f} thefts, {each[Delivered]:.1f} deliveries, {each[Caught]:.1f} catches"
    )


def strengths(seeds):
    for strong, weak in ((FIERCE, STEADY), (STEADY, GENTLE)):
        for count in (2, 4):
            tables = ([strong if seat == seed % count else weak for seat in range(count)] for seed in seeds)
            wins = mean(
                share_of_win(scramble(seed, table), table.index(strong))
                for seed, table in zip(seeds, tables, strict=True)
            )
            print(f"one {strong.name} against {count - 1} {weak.name} wins {wins:.0%}", flush=True)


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


PARTS = {"seats": (seats, 400), "strengths": (strengths, 16), "hunt": (hunt, 12), "coop": (coop, 1)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--seeds", type=int, help="in place of each part's own number")
    parser.add_argument("--first-seed", type=int, default=9000)
    options = parser.parse_args()
    for name in options.parts:
        measure, count = PARTS[name]
        print(f"{name}, {options.seeds or count} seeds:", flush=True)
        measure(range(options.first_seed, options.first_seed + (options.seeds or count)))


if __name__ == "__main__":
    main()
