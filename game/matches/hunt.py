"""A round of Hunt between two programs: one steers the flame, and the other the Minotaur."""

from game.campaigns.party.levels import hunt_level
from game.errors import InputError
from game.matches.match import BaseMatch, after_ticks, holding
from game.rules.level import Level

_FLAME_SEAT, _MINOTAUR_SEAT = 0, 1


class Hunt(BaseMatch):
    def __init__(self, arena: Level) -> None:
        super().__init__(hunt_level(arena, 2, _MINOTAUR_SEAT), lives=None, seats=2)

    def legal_moves(self, who: str) -> list[str]:
        """For "flame" or "minotaur". Only the flame gets through a turnstile."""
        state = self.run.state
        if who == "flame":
            return self._ways_from(state.world.flame_maze, state.players[_FLAME_SEAT].runner.at)
        if who == "minotaur":
            return self._ways_from(state.world.maze, state.hunters[0].at)
        raise InputError(f'the players of a Hunt are "flame" and "minotaur", not {who!r:.40}')

    def step(
        self,
        flame: str | None = None,
        minotaur: str | None = None,
        *,
        blaze: bool = False,
        dash: bool = False,
        lunge: bool = False,
        ticks: int = 1,
    ) -> list[str]:
        """Each holds its direction for so many ticks. A button is pressed on the first tick only."""
        runs, chases = holding(flame), holding(minotaur)
        first = runs._replace(action=bool(dash), blaze=bool(blaze)), chases._replace(action=bool(lunge))
        return self._play(first, (runs, chases), after_ticks(ticks))
