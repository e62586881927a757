"""A level in play. It only connects the controls, the run, the view and the sound."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, cast

from game.campaigns.catalogue import CAMPAIGNS, CLASSIC
from game.campaigns.classic.daily import is_daily
from game.campaigns.classic.zones import HINTS
from game.jobs import Job
from game.language import _, pgettext
from game.rules.replay import Playback, Replay
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Command, Outcome
from game.sessions.my_levels.challenges import ChallengeSession
from game.sessions.results import GameOverResult, LevelResult, Result, RoundResult, RushResult, WinResult
from game.sessions.session import Session
from game.sessions.sharing import level_title
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Clicked, Context, Input, Interrupted, Press, action_of
from game.ui.input.seat_controls import Seat
from game.ui.level.audio.cues import Cues, tune_for
from game.ui.level.boss.card import Entrance
from game.ui.level.hud.advice import offers
from game.ui.level.hud.fields import Standing
from game.ui.level.hud.goals import goal_look
from game.ui.level.hud.lesson_band import draw_lesson
from game.ui.level.hud.lesson_picker import Teacher
from game.ui.level.view import LevelView
from game.ui.navigation.destinations import (
    Finale,
    Highlight,
    Map,
    Pause,
    Play,
    RushOver,
    Standings,
    Watch,
    Win,
    game_over,
)
from game.ui.navigation.sharing import LevelOver, Verdict
from game.ui.navigation.transitions import Destination, Transition, push, swap_level
from game.ui.shell.app import App
from game.ui.shell.pacing import TickClock
from game.ui.shell.scene import Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.prompts import Prompt, draw_prompts

if TYPE_CHECKING:
    from game.sessions.party.rounds import CupSession

_OPENING_TICKS = TICKS_PER_SECOND // 2  # from the first move
_IGNORE_AFTER_WIN_SECONDS = 0.5  # a press sooner than this was meant for the chase
_MOST_GHOST_TICKS = 8  # in one of the player's
_ROUTE_HINT_TICKS = 4 * TICKS_PER_SECOND  # from when the Minotaur wakes


def _way_on(session: Session, result: Result) -> Transition:
    """A game's climb has no screen of results: it leads straight into the sunrise."""
    is_climb = isinstance(result, WinResult) and result.run.level.rules.is_climb
    if is_climb and (game := session.onward) and game.ending:
        return swap_level(Finale(game, game.ending))
    return push(_scene_after(session, result))


def _scene_after(session: Session, result: Result) -> Destination:
    match result:
        case WinResult():
            return Win(session, result)
        case GameOverResult():
            return game_over(session, result)
        case RushResult():
            return RushOver(session, result)
        case RoundResult():
            standings = Standings(cast("CupSession", session), result)
            return Highlight(result.moment, standings) if result.moment else standings
        case LevelResult():
            return (
                Verdict(session, result)
                if isinstance(session, ChallengeSession)
                else LevelOver(session, result)
            )


class LevelScene(Scene):
    name = "level"
    context = Context.PLAY
    is_overlay = False
    is_level = shows_run = True
    view: LevelView
    _is_held: bool

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.session = play.session
        self._deal = self.session.deal
        self._seat = Seat(app.controls)
        self._clock = TickClock()
        self._begin_attempt(carve=not play.again)
        if self.view.terrain.is_carving:
            app.speaker.play(Effect.CARVE)

    def on_top(self) -> None:
        self.view.apply(self.app.settings)
        self.session.note_resume()
        now, due = self.run.level, self.session.level_to_play()
        if (now.hunters, now.is_calm) != (due.hunters, due.is_calm) and not self.run.state.clock:
            self._begin_attempt()  # calm mode was switched before the first move

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Press):
            self._entrance.skip()
        match received:
            case Press(Action.ITEM | Action.PAUSE | None) | Clicked() if self._can_skip_win():  # None: Enter
                return self._afterwards
            case Press(Action.PAUSE) | Interrupted() | Clicked() if not self.run.is_over:
                return push(Pause(self.session, self.run))
            case Press(Action.RESTART) if self.session.restarts_at_once and not self._afterwards:
                self.session.restart()
                self._begin_attempt()
                self.app.controls.forget_held()
            case _ if self.run.is_over:
                self._wants_pause |= action_of(received) is Action.PAUSE or isinstance(received, Interrupted)
            case Press(Action.RESTART):
                return push(Pause(self.session, self.run, to_restart=True))
            case Press(Action.MAP):
                return push(Map(self.run, bytes(self.view.explored) if self.view.explored else None))
            case Press(Action.SHOW) if self.session.offers_proof:
                self._is_held = self.run.is_under_way
                return push(Watch(self.session.deal.proof_replay(), _("One way out")))
            case Press(action) if action not in (Action.ITEM, Action.BLAZE):
                self.view.terrain.finish_carving()
        return None

    def job(self) -> Job[Any] | None:
        return self.session.pending_job() if self.view.preload.is_done else self.view.preload

    def update(self, seconds: float) -> Transition | None:
        self._seconds_since_win += seconds * (self.run.state.outcome is Outcome.WON)
        seconds = self.view.burns.after_hit_stop(seconds)
        for _tick in range(self._clock.ticks_for(seconds, self.app.settings.speed_percent / 100)):
            if not self.run.is_over:
                self._tick()
        shows_ghost = self.app.settings.ghost or self.session.has_rival
        self.view.ghost = self._ghost.run if self._ghost and shows_ghost else None
        self.view.subject = self._teacher.subject
        self.view.update(seconds, self._blend())
        self._cues.update(seconds)
        self._entrance.update(seconds)
        if not self.view.has_ended:
            return None
        if self._afterwards:
            return self._afterwards
        wants_pause = self._wants_pause
        self._begin_attempt()
        self.app.controls.forget_held()  # or keys still held from the chase would start the new attempt
        return push(Pause(self.session, self.run)) if wants_pause else None

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._blend(), None)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._blend(), self._standing())
        self._entrance.draw(canvas, not self.app.settings.reduced_motion)
        message = self._message()
        if self._entrance.is_on:  # a boss's card says what to do
            self._draw_prompts(canvas, "")
        elif (lesson := self._teacher.showing) and not message:
            draw_lesson(canvas, self.app.controls, lesson, self.view.theme.void)
        else:
            level = self.run.level
            message = message or goal_look(level).advice(level, self.run.state) * (not self.run.is_over)
            self._draw_prompts(canvas, message)

    def before_quit(self) -> None:
        self.session.note_break()

    def rescue(self) -> Replay:
        return self.run.replay()

    def _begin_attempt(self, carve: bool = False) -> None:
        app = self.app
        self.run = self.session.start_attempt()
        # A continued game may be in mid-run. Like a new attempt, it waits for the player to move.
        self._is_held = self.run.is_under_way
        carve = carve and not self._is_held
        canvas, explored = Canvas(app.window.surface), self.session.explored(self.run.level)
        self.view = LevelView(self.run, app.settings, canvas, carve=carve, explored=explored)
        self.tune = tune_for(self.run)
        self._cues = Cues(self.run, app.speaker, *self._rumbles())
        self._entrance = Entrance(self.run, app.speaker, is_first=carve)
        self._teacher = Teacher(self.run, self.session.lessons_learnt())
        best = None if self._is_held else self.session.ghost_for(self.run.level)
        self._ghost = Playback.unseen(best) if best else None
        self._scorecard = self.session.scorecard
        self._wants_pause: bool = False
        self._seconds_since_win = 0.0
        self._afterwards: Transition | None = None

    def _rumbles(self) -> Sequence[Callable[[float, int], None]]:
        return [self._seat.rumble]

    def _take_commands(self) -> Sequence[Command] | None:
        """One for each seat, or None while the run stands still."""
        command = self._seat.take_command()
        self._is_held &= not command.held
        return None if self._is_held else [command]

    def _tick(self) -> None:
        run = self.run
        if not (commands := self._take_commands()):
            return
        happened = run.advance(*commands)
        self._keep_ghost_level()
        if run.state.lives.is_waiting and not run.previous.lives.is_waiting:
            self.app.controls.forget_held()  # or a key still held from the chase would end the wait
        self.view.react(happened)
        self._cues.react(happened)
        if run.state.tally.exit_announced != run.previous.tally.exit_announced:
            self.tune = tune_for(run)
        if learnt := self._teacher.react(happened):
            self.session.note_lesson(learnt.name)
        if result := self.session.settle(happened):
            if isinstance(result, WinResult) and run.level.boss:
                self.view.boss.prize_lives = result.after.lives - result.before.lives
            self._afterwards = _way_on(self.session, result)

    def _keep_ghost_level(self) -> None:
        """It runs by the player's clock, and hurries through any ticks in which its own stood still."""
        ghost = self._ghost
        for _tick in range(_MOST_GHOST_TICKS):
            if ghost and not ghost.is_finished and ghost.run.state.clock < self.run.state.clock:
                ghost.advance()

    def _can_skip_win(self) -> bool:
        return self._seconds_since_win >= _IGNORE_AFTER_WIN_SECONDS

    def _blend(self) -> float:
        return 1 if self._is_held else self._clock.blend

    def _standing(self) -> Standing:
        if self.run.outlasts_catches:
            best = self.session.best_score_at(self.run.state.clock)
            lives = self.run.state.lives.left
            return Standing(self._scorecard.score, lives and lives + self.view.boss.lives_given, best)
        if self.app.settings.endless_lives:
            return Standing(self._scorecard.score)
        return Standing(
            self._scorecard.score, self._scorecard.lives - (self.run.state.outcome is Outcome.CAUGHT)
        )

    def _draw_prompts(self, canvas: Canvas, message: str) -> None:
        draw_prompts(canvas, self.app.controls, self.prompts(), self.view.theme.void, message)

    def prompts(self) -> list[Prompt]:
        """Each shows only while it is of use, so the line is empty for most of a run."""
        level, state = self.run.level, self.run.state
        if self._can_skip_win() and self.view.boss.is_falling:
            return [(Action.ITEM, _("skip"))]
        prompts = list[Prompt]()
        if not state.clock or state.lives.is_waiting:
            prompts += [
                (Action.LEFT, ""),
                (Action.UP, ""),
                (Action.DOWN, ""),
                (Action.RIGHT, pgettext("verb", "run")),
            ]
        prompts += offers(level, state, 0)
        is_late = 0 < min(level.medal_ticks, default=level.par_ticks) < state.clock
        if self.session.restarts_at_once and (not state.clock or state.lives.is_waiting or is_late):
            prompts.append((Action.RESTART, _("restart")))
        if state.clock and not (self._is_held or state.lives.is_waiting):
            return prompts
        if self.session.offers_proof:
            prompts.append((Action.SHOW, _("show me")))
        if not self.view.camera.shows_all:
            prompts.append((Action.MAP, _("map")))
        return [*prompts, (Action.PAUSE, _("pause"))]

    def _is_first_route_new(self) -> bool:
        level = self.run.level
        is_first = level.origin and (level.origin.campaign, level.origin.number) == ("classic", 1)
        is_drawn = level.hunters and self.app.settings.enemy_routes
        ticks_awake = self.run.state.clock - level.tuning.wake_ticks
        return bool(is_first and is_drawn) and 0 < ticks_awake < _ROUTE_HINT_TICKS

    def _message(self) -> str:
        state = self.run.state
        is_starting = state.clock < _OPENING_TICKS
        if self._is_held:
            return _("All is as you left it. Move to go on.")
        if self.session.offers_proof and (is_starting or state.is_safe()):
            words = _("Stuck? This level can be won. Press {control} to watch how.")
            return words.format(control=self.app.controls.label(Action.SHOW))
        if state.lives.is_waiting:
            return _("Everything waits. Move when you are ready.")
        if self._is_first_route_new():
            return _("The red marks show where the Minotaur will run.")
        if self._teacher.showing or not is_starting:
            return ""
        if self.session.catches:
            return self.session.hint
        return self.session.remark or self.session.hint or self._opening_words()

    def _opening_words(self) -> str:
        origin, aim = self.run.level.origin, goal_look(self.run.level).aim(self.run.level)
        if not origin:
            return self._deal.remark or aim
        if origin.campaign not in CAMPAIGNS:
            return aim
        campaign, number = CAMPAIGNS[origin.campaign], origin.number
        zone_starts = range(1, campaign.last_story_level + 1, campaign.levels_per_zone)
        if campaign is CLASSIC and self.session.campaign and number in zone_starts:
            aim = _(HINTS[self.view.theme.key])
        elif number in campaign.hints and origin.edition == campaign.edition and not is_daily(origin):
            aim = _(campaign.hints[number])
        name = campaign.level_name(number) if origin.edition == campaign.edition else ""
        return "  ·  ".join(filter(None, (level_title(origin), name))) + f"\n{aim}"
