"""The whole maze on one screen. The game waits meanwhile."""

from game.ui.app import App
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Clicked, Context, Input, Press
from game.ui.scene import Scene
from game.ui.transitions import BACK, Map, Transition
from game.ui.view.chart import Chart
from game.ui.widgets.prompts import draw_prompts


class MapScene(Scene):
    name = "map"
    context = Context.PLAY

    def __init__(self, app: App, shown: Map) -> None:
        super().__init__(app)
        self._run, self._explored = shown.run, shown.explored
        self._charts: dict[tuple[int, int], Chart] = {}

    def handle(self, received: Input) -> Transition | None:
        """Closing it resumes the chase, so a drifting stick or a stray key must not."""
        match received:
            case Press(Action.MAP | Action.ITEM | Action.PAUSE) | Press(_, (_, "RETURN" | "b")) | Clicked():
                return BACK
        return None

    def draw(self, canvas: Canvas) -> None:
        level, state = self._run.level, self._run.state
        room = max(1, canvas.pixels(canvas.width - 70)), max(1, canvas.pixels(canvas.height - 140))
        look = theme.theme_named(level.theme, self.app.settings.high_contrast)
        if room not in self._charts:
            self._charts = {room: Chart(level, state, look, room, self._explored)}
        chart = self._charts[room]
        frame = canvas.centred(chart.image.width / canvas.unit, chart.image.height / canvas.unit).move(0, 14)
        canvas.panel(frame.inflate(20, 20), look.void)
        icon = max(22, min(52, 0.8 * frame.width / level.maze.width))
        chart.draw(canvas.surface, canvas.to_pixels(frame), state, canvas.pixels(icon))
        canvas.text(
            look.name if level.origin else "Map",
            (frame.centerx, frame.top - 42),
            theme.LARGE,
            align=CENTRE,
            bold=True,
        )
        draw_prompts(canvas, self.app.controls, [(Action.MAP, "close")])
