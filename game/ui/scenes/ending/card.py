"""The card before the climb: the whole swarm, waiting. One press starts the climb, and another skips it."""

from game.language import _, ngettext
from game.sessions.session import Session
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Clicked, Input, action_of
from game.ui.navigation.destinations import Climb, Play
from game.ui.navigation.transitions import Transition, swap_level
from game.ui.scenes.ending.swarm import FLIGHT_SECONDS, draw_swarm
from game.ui.shell.app import App
from game.ui.shell.scene import Music, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.prompts import Prompt

_IGNORE_INPUT_SECONDS = 0.5  # a press sooner than this was meant for what came before


class ClimbCardScene(Scene):
    name = "climb-card"
    tune = Music.SILENT
    is_overlay = False
    is_level = True  # it opens in place of one

    def __init__(self, app: App, climb: Climb) -> None:
        super().__init__(app)
        self._game, self._moths, self._seconds = climb.session, climb.ending.journey.moths, 0.0
        self._climb = climb.session.climb()
        app.speaker.play(Effect.BOSS_SNUFF)

    def next_session(self) -> Session | None:
        return self._climb

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def handle(self, received: Input) -> Transition | None:
        if self._seconds < _IGNORE_INPUT_SECONDS:
            return None
        if self.wants_back(received):
            self._game.skip_climb()
            return swap_level(Play(self._game))
        if self._climb and (action_of(received) is Action.CONFIRM or isinstance(received, Clicked)):
            return swap_level(Play(self._climb))
        return None

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("climb")), (Action.BACK, _("skip"))]

    def draw(self, canvas: Canvas) -> None:
        settings, x, zone = self.app.settings, canvas.width / 2, theme.theme_named("abyss")
        canvas.surface.fill(zone.void)
        perch = complex(x, canvas.height / 2 + 48)
        canvas.glow((x, perch.imag), 330, theme.dimmed(zone.glow, 0.3))
        seconds = FLIGHT_SECONDS if settings.reduced_motion else 1.5 + self._seconds
        draw_swarm(canvas, settings, self._moths, complex(x, canvas.height), perch, seconds)
        canvas.text(_("The Climb"), (x, 62), theme.HUGE, align=CENTRE, bold=True)
        words = ngettext(
            "The dark is rising. Lead {count} moth up to the daylight.",
            "The dark is rising. Lead all {count} moths up to the daylight.",
            self._moths,
        )
        canvas.text(words.format(count=score_text(self._moths)), (x, 120), theme.BODY, theme.QUIET, CENTRE)
        self.draw_prompts(canvas, theme.NIGHT)
