"""A level in play. It only connects the controls, the run, the view and the sound."""

from typing import Any

from game.jobs import Job
from game.rules.level import Loot
from game.rules.playback import Playback
from game.rules.replay import Replay
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Outcome
from game.sessions.sharing import origin_text
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Clicked, Context, Input, Interrupted, Press, action_of
from game.ui.input.seats import Seat
from game.ui.level import hud
from game.ui.level.cues import Cues
from game.ui.level.level_view import ENDING_SECONDS, LevelView
from game.ui.navigation.destinations import GameOver, Map, Pause, Play, Watch, Win, with_initials
from game.ui.navigation.transitions import Transition, push
from game.ui.shell.app import App
from game.ui.shell.pacing import TickClock
from game.ui.shell.scene import Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.notices import draw_banner
from game.ui.widgets.prompts import Prompt, draw_prompts

_ITEM_PROMPTS = {
    Loot.GATE: "drop a gate behind you",
    Loot.HAMMER: "break the wall you face",
    Loot.FROST: "freeze the hunters",
}
_LEVEL_HINTS = {
    (
        "classic",
        2,
    ): "Pick up the gate. Drop it to shut the corridor behind you, and watch the Minotaur re-route.",
    ("classic", 8): "Frost stops every hunter for a moment. You carry one item at a time.",
}
_BANNER_TICKS = TICKS_PER_SECOND // 2  # from the first move, so it is gone before any hunter wakes


class LevelScene(Scene):
    name = "level"
    context = Context.PLAY
    is_overlay = False
    is_level = True

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.session = play.session
        self._deal = self.session.deal
        self._seat = Seat(app.controls)
        self._clock = TickClock()
        self._best_run = app.profile.ghost_for(self.session.level_to_play())
        self._begin_attempt(None, carve=not play.again)
        self.tune = self.view.theme.key
        if self.view.terrain.is_carving:
            app.speaker.play(Effect.CARVE)

    def on_top(self) -> None:
        self.view.apply(self.app.settings)
        self.session.note_assists()
        if self.run.level.hunters != self.session.level_to_play().hunters and not self.run.state.clock:
            self._begin_attempt(self.view.explored)  # calm mode was switched before the first move

    def handle(self, received: Input) -> Transition | None:
        match received:
            case Press(Action.PAUSE) | Interrupted() | Clicked() if not self.run.is_over:
                return push(Pause(self.session, self.run))
            case _ if self.run.is_over:
                self._wants_pause |= action_of(received) is Action.PAUSE or isinstance(received, Interrupted)
            case Press(Action.MAP):
                return push(Map(self.run, bytes(self.view.explored) if self.view.explored else None))
            case Press(Action.SHOW) if self.session.offers_proof:
                return push(Watch(self._deal.proof_replay(), "One way out"))
            case Press(action) if action is not Action.ITEM:
                self.view.terrain.finish_carving()
        return None

    def job(self) -> Job[Any] | None:
        return self.session.pending_job()

    def update(self, seconds: float) -> Transition | None:
        for _ in range(self._clock.ticks_for(seconds, self.app.settings.speed_percent / 100)):
            if not self.run.is_over:
                self._tick()
        self.view.ghost = self._ghost.run if self._ghost and self.app.settings.ghost else None
        self.view.update(seconds, self._clock.blend)
        if self.view.seconds_since_end < ENDING_SECONDS:
            return None
        if self._afterwards:
            return self._afterwards
        wants_pause = self._wants_pause
        self._begin_attempt(self.view.explored)
        self.app.controls.forget_held()  # or keys still held from the chase would start the new attempt
        return push(Pause(self.session, self.run)) if wants_pause else None

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._clock.blend, None)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._clock.blend, self._standing())
        draw_prompts(canvas, self.app.controls, self._prompts(), self.view.theme.void)
        if (
            self.run.state.clock < _BANNER_TICKS
            and not self.view.terrain.is_carving
            and (words := self._banner())
        ):
            flame_is_high = self.view.camera.to_screen(self.run.level.start)[1] < canvas.surface.height / 2
            draw_banner(
                canvas, words, canvas.height - 88 if flame_is_high else hud.HEIGHT + 6, self.view.theme.edge
            )

    def rescue(self) -> Replay:
        return self.run.replay()

    def _begin_attempt(self, explored: bytearray | None, carve: bool = False) -> None:
        app = self.app
        self.run = self.session.start_attempt()
        self.view = LevelView(
            self.run, app.settings, Canvas(app.window.surface), carve=carve, explored=explored
        )
        self._cues = Cues(self.run, app.speaker, self._seat.rumble)
        best = self._best_run
        self._ghost = Playback.unseen(best) if best and best.level == self.run.level else None
        self._scorecard = self.session.scorecard
        self._wants_pause: bool = False
        self._afterwards: Transition | None = None

    def _tick(self) -> None:
        run, session = self.run, self.session
        happened = run.advance(self._seat.take_command())
        if self._ghost and run.state.clock and not self._ghost.is_finished:
            self._ghost.advance()
        self.view.react(happened)
        self._cues.react(happened)
        if run.state.outcome is Outcome.WON:
            self._afterwards = push(Win(session, session.note_win(run)))
        elif run.state.outcome is Outcome.CAUGHT and not session.note_catch():
            final = self._scorecard
            self._afterwards = push(with_initials(session, final, GameOver(session, final)))

    def _standing(self) -> hud.Standing:
        if self.app.settings.endless_lives:
            return hud.Standing(self._scorecard.score)
        return hud.Standing(
            self._scorecard.score, self._scorecard.lives - (self.run.state.outcome is Outcome.CAUGHT)
        )

    def _prompts(self) -> list[Prompt]:
        state, prompts = self.run.state, list[Prompt]()
        if not state.clock:
            prompts += [(Action.LEFT, ""), (Action.UP, ""), (Action.DOWN, ""), (Action.RIGHT, "run")]
        if state.players[0].item:
            prompts.append((Action.ITEM, _ITEM_PROMPTS[state.players[0].item]))
        if self.session.offers_proof:
            prompts.append((Action.SHOW, "show me"))
        return [*prompts, (Action.MAP, "map"), (Action.PAUSE, "pause")]

    def _banner(self) -> str:
        origin, campaign = self.run.level.origin, self.session.campaign
        if self.session.offers_proof:
            return f"Stuck? This level can be won. Press {self.app.controls.label(Action.SHOW)} to watch how."
        if self.session.catches:
            return ""
        if not origin:
            return self._deal.remark
        if campaign and origin.number in range(1, campaign.last_story_level + 1, campaign.levels_per_zone):
            return self.view.theme.hint + (f"  Seed {origin.seed}." if origin.number == 1 else "")
        return _LEVEL_HINTS.get((origin.campaign, origin.number)) or origin_text(origin)
