"""What the party's screens have in common: they are read from a couch, and worked by several people."""

from game.language import _
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Colour
from game.ui.input.actions import Action, Input, Press
from game.ui.input.seat_controls import half_action
from game.ui.shell.scene import MenuScene
from game.ui.widgets.prompts import Prompt


def with_dash_keys_confirming(received: Input) -> Input:
    """A keyboard half has no Enter of its own."""
    if isinstance(received, Press) and half_action(received) is Action.ITEM:
        return Press(Action.CONFIRM, received.control, received.repeat)
    return received


class CouchScene(MenuScene):
    """Its prompts are enlarged. It keeps its own text to `theme.SMALL` or larger."""

    def draw_prompts(self, canvas: Canvas, fill: Colour | None = None) -> None:
        super().draw_prompts(canvas.enlarged(), fill)

    def changing_prompts(self) -> list[Prompt]:
        """While the chosen row has a value to change."""
        can_change = self.menu.current(self.entries()).adjust
        return [(Action.LEFT, ""), (Action.RIGHT, _("change"))] if can_change else []
