"""A whole run that a program plays, level by level. `api.start_run` makes one; docs/bots.md is its manual."""

from typing import Any

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.deal import unproven
from game.campaigns.descent.run.draft import STARTING_LIVES, Draft, Pick
from game.campaigns.descent.run.forks import Fork
from game.errors import InputError
from game.matches.match import Match
from game.rules.level import Difficulty, Level
from game.rules.limits import MAX_LIVES
from game.work import finish


class Descent:
    """At any moment one thing is due: a `pick` of the `offers`, `go` at the `fork`, or the `match`."""

    def __init__(self, draft: Draft, difficulty: Difficulty, is_proven: bool) -> None:
        self._draft, self._difficulty, self._is_proven = draft, difficulty, is_proven
        self._number, self._lives, self._score = 1, STARTING_LIVES[difficulty], 0
        self._match: Match | None = None

    @property
    def outcome(self) -> str:
        """One of "unfinished", "won" and "caught"."""
        self._settle()
        has_won = self._number > DESCENT.last_story_level
        return "won" if has_won else "unfinished" if self._lives else "caught"

    @property
    def offers(self) -> list[str]:
        due = self._due()
        return [charm.name for charm in due.offers] if isinstance(due, Pick) else []

    @property
    def fork(self) -> dict[str, str] | None:
        """The perilous way's hazard and prize."""
        due = self._due()
        return {"hazard": due.hardship, "prize": due.prize.value} if isinstance(due, Fork) else None

    @property
    def match(self) -> Match:
        """The level to play. Once it has ended, the run moves on."""
        if self._due() or self.outcome != "unfinished":
            raise InputError(f"there is no level to play: {self._what_is_due()}")
        self._match = self._match or Match(self._deal(), self._lives)
        return self._match

    def pick(self, charm: str | None, *, drop: str | None = None) -> None:
        """None passes. With six held, `drop` names the one to give up."""
        if not isinstance(due := self._due(), Pick):
            raise InputError(f"nothing is on offer: {self._what_is_due()}")
        self._draft = self._draft.picked(self._number, due, charm, drop)

    def go(self, *, perilous: bool) -> None:
        if not self.fork:
            raise InputError(f"there is no fork here: {self._what_is_due()}")
        self._draft = self._draft.forked(self._number, bool(perilous))

    def observe(self) -> dict[str, Any]:
        """The score and lives are as they were when the level to play began."""
        self._settle()
        charms = list(self._draft.hand(0).charms)
        return {"level": self._number, "lives": self._lives, "score": self._score, "charms": charms}

    def __copy__(self) -> "Descent":
        twin = object.__new__(Descent)
        vars(twin).update(vars(self), _match=self._match and self._match.clone())
        return twin

    def _due(self) -> Pick | Fork | None:
        return self._draft.due(self._number) if self.outcome == "unfinished" else None

    def _what_is_due(self) -> str:
        if self.outcome != "unfinished":
            return "the run is over"
        return "call pick() first" if self.offers else "call go() first" if self.fork else "play the match"

    def _deal(self) -> Level:
        origin = DESCENT.origin(self._number, self._draft.seed, self._difficulty)
        loadout = self._draft.loadout(self._number)
        if self._is_proven:
            return finish(DESCENT.deal_with(origin, loadout)).level
        return finish(unproven(origin, loadout))

    def _settle(self) -> None:
        if not self._match or self._match.outcome == "unfinished":
            return
        state, has_won, self._match = self._match.run.state, self._match.outcome == "won", None
        self._lives = state.lives.left or 0
        if not has_won:
            self._score += state.points
            return
        reward = self._draft.reward(self._number)
        self._score += state.points * reward.points_times
        self._lives = min(MAX_LIVES, self._lives + reward.lives)
        self._number += 1
