"""A bot's results beside the computer players': as a table, or as lines of JSON."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from game.bots.messages import Result
from game.bots.referee import Attempt
from game.rules.space import TICKS_PER_SECOND

BOT = "bot"
_MOST_SEEDS_LISTED = 12


def results_of(attempt: Attempt) -> dict[str, Result]:
    """By player. A bot that failed keeps the score that it had."""
    assert attempt.match
    result = Result.of(attempt.match)
    return {BOT: result._replace(outcome="error") if attempt.error else result, **attempt.computers}


def json_lines(attempt: Attempt) -> Iterator[dict[str, object]]:
    thinking = {"moves": attempt.moves, "think_ms": round(1000 * attempt.think_seconds, 1)}
    for player, result in results_of(attempt).items():
        line = {"seed": attempt.seed, "player": player, **result._asdict()}
        yield line | thinking if player == BOT else line


def ending_of(attempt: Attempt) -> str:
    outcome = results_of(attempt)[BOT].outcome
    if outcome != "error" and not attempt.has_moved:
        return "never moved"
    return {"error": "failed", "unfinished": "ran out of ticks"}.get(outcome, outcome)


class Table:
    def __init__(self, bot_name: str) -> None:
        self._bot_name = bot_name
        self._results: dict[str, list[Result]] = defaultdict(list)
        self.seeds, self._moves, self._think_seconds = 0, 0, 0.0
        self._lost_seeds: dict[str, list[int]] = defaultdict(list)  # by how they ended

    def add(self, attempt: Attempt) -> None:
        for player, result in results_of(attempt).items():
            self._results[player].append(result)
        self.seeds += 1
        self._moves += attempt.moves
        self._think_seconds += attempt.think_seconds
        if (ending := ending_of(attempt)) not in ("won", "finished"):
            self._lost_seeds[ending].append(attempt.seed)

    def lines(self, *, can_win: bool) -> Iterator[str]:
        rows = {
            self._bot_name if name == BOT else name.capitalize(): _row(results, can_win)
            for name, results in self._results.items()
        }
        width = max(map(len, rows))
        yield " " * width + "".join(f"{heading:>13}" for heading in rows[self._bot_name])
        for name, row in rows.items():
            yield name.ljust(width) + "".join(f"{figure:>13}" for figure in row.values())
        yield ""
        thought_ms = 1000 * self._think_seconds / max(1, self._moves)
        yield f"Figures are means. {self._bot_name} thought for {thought_ms:.2f} ms a move."
        for ending, seeds in self._lost_seeds.items():
            yield f"It {'was caught' if ending == 'caught' else ending} on {_listed(seeds)}."
        if "never moved" in self._lost_seeds:
            yield "move() must return one of match.legal_moves(). None, or a way into a wall, only waits."


def _row(results: list[Result], can_win: bool) -> dict[str, str]:
    scores, wins = [each.score for each in results], [each.ticks for each in results if each.outcome == "won"]
    row = {"score": f"{fmean(scores):,.0f}", "catches": f"{fmean(each.catches for each in results):.1f}"}
    if not can_win:
        return row | {"best score": f"{max(scores):,}"}
    return {
        "won": f"{len(wins)}/{len(results)}",
        **row,
        "stars": f"{fmean(each.stars for each in results):.1f}",
        "time to win": f"{fmean(wins) / TICKS_PER_SECOND:.1f} s" if wins else "-",
    }


def _listed(seeds: Sequence[int]) -> str:
    """As --seeds takes them."""
    more = f" and {len(seeds) - _MOST_SEEDS_LISTED} more" if len(seeds) > _MOST_SEEDS_LISTED else ""
    return f"seed{'s' * (len(seeds) > 1)} {','.join(map(str, seeds[:_MOST_SEEDS_LISTED]))}{more}"
