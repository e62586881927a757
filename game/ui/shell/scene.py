"""`Scene`, which is what the loop needs of every screen, and `MenuScene`, a screen that has a menu."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import Any, ClassVar

import pygame
from pygame import FRect

from game.jobs import Job
from game.language import _
from game.rules.replay import Replay
from game.sessions.session import Session
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.theme import Colour
from game.ui.input.actions import Action, Clicked, Context, Input, action_of
from game.ui.navigation.transitions import BACK, Transition
from game.ui.shell.app import App
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import ROW_HEIGHT, Entry, Menu, width_for
from game.ui.widgets.prompts import BAND_HEIGHT, Prompt, draw_prompts

MENU_TUNE = "menu"
PAGE_SIZE = 910, 656  # of a panel that fills the smallest window
FRAME_MARGIN = 28
TITLE_HEIGHT = 92
FRAME_HEIGHT = TITLE_HEIGHT + 22
_TALLEST_PANEL = 660
_NOTE_SIZE, _NOTE_HEIGHT, _TALLEST_NOTE = 16, 56, 76
_TALLY_SECONDS = 0.07  # between two ticks


class Music(Enum):
    """What a scene that has no tune of its own does with the one that is playing."""

    UNCHANGED = auto()
    QUIETER = auto()
    SILENT = auto()


class Scene(ABC):
    name: ClassVar[str]
    context: ClassVar[Context] = Context.MENU
    # An overlay is drawn on a blurred still of the scene below, and only while something changes.
    is_overlay: ClassVar[bool] = True
    is_level: ClassVar[bool] = False  # whether this is the scene that `Close.LEVEL` means
    shows_run: ClassVar[bool] = False  # if so, notices keep to the band below the maze
    opens_mazes: ClassVar[bool] = False  # if so, a dropped level or maze is its own to handle
    aside_width = 0.0  # kept clear to the right of the panel that `draw_frame` draws
    tune: str | Music = Music.UNCHANGED  # takes effect whenever the scene comes to the top

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def handle(self, received: Input) -> Transition | None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self, seconds: float) -> Transition | None:
        return None

    def draw_backdrop(self, canvas: Canvas) -> None:
        """What shows behind an overlay."""
        self.draw(canvas)

    def is_animating(self) -> bool:
        return not self.is_overlay

    def job(self) -> Job[Any] | None:
        """Work to do in this frame's spare time."""
        return session.next_job() if (session := self.next_session()) else None

    def next_session(self) -> Session | None:
        """The one that the player seems about to start. Its level is dealt meanwhile."""
        return None

    def on_top(self) -> None:  # noqa: B027 (optional)
        """Called when the scene opens, and whenever the one above it closes."""

    def on_hidden(self) -> None:  # noqa: B027 (optional)
        """Called when a scene that fills the window opens on this one, with no overlay between them."""

    def on_closed(self) -> None:  # noqa: B027 (optional)
        """Let go of whatever points back at the scene, so that its pictures are freed at once."""

    def before_quit(self) -> Transition | None:
        """A transition to make instead of quitting, such as to a question about unsaved work."""
        return None

    def rescue(self) -> Replay | None:
        """After an unexpected error: save what can be saved, and return the run in progress."""
        return None

    def wants_back(self, received: Input) -> bool:
        if action_of(received) is Action.BACK or (
            isinstance(received, Clicked) and received.button == pygame.BUTTON_RIGHT
        ):
            self.app.speaker.play(Effect.MENU_BACK)
            return True
        return False

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("select")), (Action.BACK, _("back"))]

    def draw_prompts(self, canvas: Canvas, fill: Colour | None = None) -> None:
        draw_prompts(canvas, self.app.controls, self.prompts(), fill)

    def draw_frame(self, canvas: Canvas, title: str, size: tuple[float, float] = PAGE_SIZE) -> FRect:
        """A titled panel in the middle, and the prompts. Returns the room inside, below the title."""
        box = canvas.centred(*size).move(-self.aside_width / 2, -BAND_HEIGHT / 3)
        canvas.panel(box, radius=22)
        title_at = box.centerx, box.top + 48
        canvas.text(title, title_at, theme.TITLE, align=CENTRE, bold=True, max_width=box.width - 40)
        self.draw_prompts(canvas)
        return box.inflate(-2 * FRAME_MARGIN, -FRAME_HEIGHT).move_to(top=box.top + TITLE_HEIGHT)


class MenuScene(Scene):
    """A scene with a menu. Unless it has its own `draw`, that is in a panel, below a title and a header."""

    title = ""  # marked with `N_`, or already translated
    width = 560.0
    header_height = 0.0
    row_height = ROW_HEIGHT
    on_back: Transition = BACK

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app.speaker, self.row_height)
        self.seconds = self._seconds_before = 0.0  # spent on top of the stack

    @abstractmethod
    def entries(self) -> list[Entry]: ...

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        """The part between the title and the menu."""

    def has_just_passed(self, moment_seconds: float) -> bool:
        """In the latest update, and so only once."""
        return self._seconds_before <= moment_seconds < self.seconds

    def play_tally(self, from_seconds: float, until_seconds: float) -> None:
        """Call after each update, for the ticking of a score that is being counted up."""
        before, now = self._seconds_before, self.seconds
        if from_seconds <= before < until_seconds and before // _TALLY_SECONDS != now // _TALLY_SECONDS:
            self.app.speaker.play(Effect.TALLY)

    def handle(self, received: Input) -> Transition | None:
        return self.on_back if self.wants_back(received) else self.menu.handle(received, self.entries())

    def update(self, seconds: float) -> Transition | None:
        self._seconds_before, self.seconds = self.seconds, self.seconds + seconds
        self.menu.update(seconds)
        return None

    def draw(self, canvas: Canvas) -> None:
        entries = self.entries()
        # Long words widen the panel, and it never narrows again, or it would jump as they change.
        wanted = min(width_for(canvas, entries) + 2 * FRAME_MARGIN, PAGE_SIZE[0] - self.aside_width)
        self.width = max(self.width, wanted)
        inside, notes = self.width - 2 * FRAME_MARGIN, [entry.note for entry in entries if entry.note]
        heights = [canvas.paragraph_height(note, _NOTE_SIZE, inside, _TALLEST_NOTE) for note in notes]
        note_height = max(_NOTE_HEIGHT, *(height + 11 for height in heights)) if notes else 0
        fixed = FRAME_HEIGHT + self.header_height + note_height
        rows_height = min(len(entries), (_TALLEST_PANEL - fixed) // ROW_HEIGHT) * ROW_HEIGHT
        room = self.draw_frame(canvas, _(self.title), (self.width, fixed + rows_height))
        self.draw_header(canvas, FRect(room.topleft, (room.width, self.header_height)))
        rows = FRect(room.left, room.top + self.header_height, room.width, rows_height)
        self.menu.draw(canvas, rows, entries)
        note_at = room.centerx, room.bottom - note_height + 24
        canvas.paragraph(
            self.menu.current(entries).note,
            note_at,
            room.width,
            _NOTE_SIZE,
            align=CENTRE,
            max_height=_TALLEST_NOTE,
        )
