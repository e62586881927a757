"""The whole maze on one screen. The game waits meanwhile."""

from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Clicked, Context, Input, Press
from game.ui.level.hud.minimap import MapImage
from game.ui.navigation.destinations import Map
from game.ui.navigation.transitions import BACK, Transition
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.prompts import draw_prompts


class MapScene(Scene):
    name = "map"
    context = Context.PLAY

    def __init__(self, app: App, shown: Map) -> None:
        super().__init__(app)
        self._run, self._explored = shown.run, shown.explored
        self._map_images: dict[tuple[int, int], MapImage] = {}

    def handle(self, received: Input) -> Transition | None:
        """Only a few controls close the map, so that a drifting stick cannot resume the chase."""
        match received:
            case Press(Action.MAP | Action.ITEM | Action.PAUSE) | Clicked():
                return BACK
            case Press(_, (_, "RETURN" | "KP_ENTER" | "b")):
                return BACK
        return None

    def draw(self, canvas: Canvas) -> None:
        level, state = self._run.level, self._run.state
        room = max(1, canvas.pixels(canvas.width - 70)), max(1, canvas.pixels(canvas.height - 140))
        look = theme.theme_named(level.theme, self.app.settings.high_contrast)
        if room not in self._map_images:
            self._map_images = {room: MapImage(level, state, look, room, self._explored)}
        map_image = self._map_images[room]
        image = map_image.image
        frame = canvas.centred(image.width / canvas.unit, image.height / canvas.unit).move(0, 14)
        canvas.panel(frame.inflate(20, 20), look.void)
        icon = max(22, min(52, 0.8 * frame.width / level.maze.width))
        map_image.draw(canvas.surface, canvas.to_pixels(frame), state, canvas.pixels(icon))
        map_image.draw_needs(canvas.surface, canvas.to_pixels(frame), state, canvas.pixels(icon))
        title = look.name if level.origin and not level.rules.is_climb else _("Map")
        canvas.text(title, (frame.centerx, frame.top - 42), theme.LARGE, align=CENTRE, bold=True)
        draw_prompts(canvas, self.app.controls, [(Action.MAP, _("close"))])
