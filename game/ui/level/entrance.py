"""A boss's entrance. It plays while the level waits for the first move, so it costs no time and no tick."""

from game.rules.replay import Run
from game.ui.draw.canvas import Canvas
from game.ui.level.boss_card import card_for, draw_card
from game.ui.sound.effects import Effect
from game.ui.sound.speaker import Speaker

_FIRST_SECONDS = (0.9, 3.6)  # until the reveal, and in all
_RETRY_SECONDS = (0.0, 1.2)


class Entrance:
    def __init__(self, run: Run, speaker: Speaker, is_first: bool) -> None:
        self._run, self._speaker = run, speaker
        self._reveal_at, self._seconds = _FIRST_SECONDS if is_first else _RETRY_SECONDS
        self._age = 0.0

    @property
    def is_on(self) -> bool:
        return bool(self._run.level.boss_phases) and not self._run.state.clock and self._age < self._seconds

    def skip(self) -> None:
        self._age = self._seconds

    def update(self, seconds: float) -> None:
        if self.is_on:
            before, self._age = self._age, self._age + seconds
            if before <= self._reveal_at < self._age:
                self._speaker.play(Effect.BOSS_ROAR)

    def draw(self, canvas: Canvas, lively: bool) -> None:
        if self.is_on:
            card = card_for(self._run.level, 0)
            draw_card(canvas, card, self._age, self._reveal_at, self._seconds, lively)
