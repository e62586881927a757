"""A question with a few answers, and one with a line of text. Going back changes nothing."""

from typing import Any

from pygame import FRect

from game.errors import InputError
from game.jobs import Job
from game.language import N_, NC_, _, ngettext
from game.sessions.shared_seed import one_line
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Context, Device, Input, Press, Typed
from game.ui.input.clipboard import asks_to_paste, clipboard_text
from game.ui.navigation.destinations import Ask, AskText
from game.ui.navigation.transitions import BACK, Transition
from game.ui.shell.app import App
from game.ui.shell.scene import FRAME_HEIGHT, FRAME_MARGIN, MenuScene, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.menu import Entry
from game.ui.widgets.prompts import Prompt

_KEYS_PER_ROW = 11
_KEY_SIZE = 54
_TALLEST_DETAIL = 252
_ERASE, _DONE = NC_("letter", "Erase"), N_("Done")


class AskScene(MenuScene):
    name = "ask"
    width = 620

    def __init__(self, app: App, ask: Ask) -> None:
        super().__init__(app)
        self.title, self.detail, self._answers = ask.title, ask.detail, ask.answers
        self._job = ask.job

    def job(self) -> Job[Any] | None:
        return self._job

    def entries(self) -> list[Entry]:
        return [Entry(label, answer) for label, answer in self._answers]

    def draw(self, canvas: Canvas) -> None:
        width = self.width - 2 * FRAME_MARGIN
        self.header_height = canvas.paragraph_height(self.detail, theme.SMALL, width, _TALLEST_DETAIL) + 20
        super().draw(canvas)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        canvas.paragraph(
            self.detail, (box.centerx, box.top + 10), box.width, align=CENTRE, max_height=_TALLEST_DETAIL
        )


class AskTextScene(Scene):
    """The text is typed on the keyboard, or picked from keys on screen."""

    name = "text"
    context = Context.TEXT

    def __init__(self, app: App, ask: AskText) -> None:
        super().__init__(app)
        self._ask, self.text, self._problem = ask, ask.text, ""
        starts = range(0, len(ask.characters), _KEYS_PER_ROW)
        self._rows = [[*ask.characters[start : start + _KEYS_PER_ROW]] for start in starts]
        self._rows.append([_ERASE, _DONE])
        self._done = len(self._rows) - 1, 1
        self._grid = BoxGrid(app.speaker, [len(row) for row in self._rows], self._done)

    def handle(self, received: Input) -> Transition | None:
        match received:
            case Typed(text):
                self._type(text)
                self._grid.chosen = self._done  # so that Enter ends typing
            case Press(_, (Device.KEYBOARD, "BACKSPACE")) | Press(_, (Device.PAD, "x")):
                self._set_text(self.text[:-1])
            case _ if asks_to_paste(received):
                self._paste()
            case Press(Action.PAUSE):
                return self._accept()
            case _ if self.wants_back(received):
                return BACK
            case _ if self._grid.handle(received):
                key = self._rows[self._grid.chosen[0]][self._grid.chosen[1]]
                if key == _DONE:
                    return self._accept()
                self._set_text(self.text[:-1]) if key == _ERASE else self._type(key)
        return None

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("select")), (Action.BACK, _("cancel"))]

    def draw(self, canvas: Canvas) -> None:
        size = _KEYS_PER_ROW * _KEY_SIZE + 50, FRAME_HEIGHT + 112 + len(self._rows) * _KEY_SIZE
        room = self.draw_frame(canvas, self._ask.title, size)
        field = FRect(room.left, room.top, room.width, 58)
        canvas.panel(field, theme.NIGHT, theme.QUIET, 10)
        tail = self.text
        while tail and canvas.text_width(tail, theme.LARGE, bold=True) > field.width - 40:
            tail = tail[max(1, len(tail) - 60) :]
        width = canvas.text(tail, field.center, theme.LARGE, align=CENTRE, bold=True)
        canvas.panel(FRect(field.centerx + width / 2 + 3, field.top + 12, 3, 34), theme.EMBER, None)
        canvas.paragraph(
            self._problem,
            (room.centerx, room.top + 76),
            room.width,
            theme.TINY,
            theme.DANGER,
            CENTRE,
            max_height=42,
        )
        for row, keys in enumerate(self._rows):
            pitch = _KEY_SIZE * (3 if _DONE in keys else 1)
            for col, key in enumerate(keys):
                left = room.centerx + (col - len(keys) / 2) * pitch + 4
                box = FRect(left, room.top + 112 + row * _KEY_SIZE, pitch - 8, _KEY_SIZE - 8)
                label = _(key) if key in (_ERASE, _DONE) else key
                self._grid.draw_button(canvas, (row, col), box, label, theme.BODY)

    def _type(self, text: str) -> None:
        ask = self._ask
        if len(self.text + text) > ask.max_length:
            words = ngettext("At most {count:,} character.", "At most {count:,} characters.", ask.max_length)
            self._refuse(words.format(count=ask.max_length))
        elif text.isprintable() and (ask.any_character or set(text) <= set(ask.characters)):
            self._set_text(self.text + text)
        else:
            self._refuse(_("Use the characters below."))

    def _paste(self) -> None:
        try:
            text = clipboard_text().strip()
        except InputError as error:
            self._refuse(str(error))
        else:
            self._type(text if len(text) > self._ask.max_length else one_line(text))
            self._grid.chosen = self._done

    def _refuse(self, problem: str) -> None:
        self._problem = problem
        self.app.speaker.play(Effect.MENU_DENY)

    def _set_text(self, text: str) -> None:
        self.text, self._problem = text, ""
        self.app.speaker.play(Effect.TYPE)

    def _accept(self) -> Transition | None:
        try:
            transition = self._ask.accept(self.text)
        except InputError as error:
            self._refuse(str(error))
            return None
        self.app.speaker.play(Effect.MENU_CONFIRM)
        return transition
