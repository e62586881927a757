"""Turns pygame's events into inputs for the scene, and keeps track of what is held."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import pygame

from game.maze.grid import Direction
from game.storage.settings import Settings
from game.ui.input import names
from game.ui.input.actions import (
    DIRECTION_OF,
    Action,
    Clicked,
    Context,
    Control,
    Device,
    Dropped,
    Input,
    Interrupted,
    MouseMoved,
    MouseReleased,
    Press,
    Scrolled,
    Typed,
)
from game.ui.input.bindings import bound, meanings
from game.ui.input.pads import Pads

_REPEAT_DELAY_SECONDS = 0.38
_REPEAT_SECONDS = 0.09
_DEAF_AFTER_FOCUS_SECONDS = 0.15  # regaining focus sends a fresh press for all that is held
_KEYBOARD = -1  # in place of a pad's instance id
_ENTER = (Device.KEYBOARD, "RETURN")
_ERASE = (Device.KEYBOARD, "BACKSPACE")


class Controls:
    def __init__(self, settings: Settings) -> None:
        self.context = Context.MENU
        self.device = Device.KEYBOARD  # the one last used, for prompts
        self.pixels_per_unit = 1.0  # of mouse positions
        self._pads = Pads()
        self._pad_in_use = _KEYBOARD
        self._held: list[tuple[int, Control]] = []  # oldest first
        self._tapped: list[Control] = []  # since the last tick, even if already let go
        self._held_over: set[tuple[int, Control]] = set()
        self._repeating: Control | None = None
        self._repeat_in = self._deaf_for = 0.0
        self._lost_focus = False
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        self._labels: dict[tuple[Action, Context, Device], str] = {}
        self._meanings = {context: meanings(settings, context) for context in Context}

    def read(self, events: Iterable[pygame.Event], seconds: float) -> Iterator[Input]:
        """Lazily, so that each input is read in the context that the one before it left."""
        self._deaf_for -= seconds
        for event in events:
            yield from self._keyboard_and_mouse(event)
            for instance, name, is_down in self._pads.read(event):
                yield from self._change(instance, (Device.PAD, name), is_down)
            pulled = event.type == pygame.JOYDEVICEREMOVED and event.instance_id == self._pad_in_use
            if pulled and self.device is Device.PAD:
                self.device = Device.KEYBOARD
                yield Interrupted()
        for instance, name, is_down, leads in self._pads.read_sticks(self._settings.dead_zone_percent / 100):
            # A diagonal is two directions in a maze, but only its leading one in a menu.
            yield from self._change(
                instance, (Device.PAD, name), is_down, leads or self.context is Context.PLAY
            )
        yield from self._repeats(seconds)

    def take_directions(self) -> tuple[Direction, ...]:
        """What to steer by on this tick: at most two directions, the newer first."""
        held = [control for _, control in self._held]
        controls = [control for control in held if control not in self._tapped] + self._tapped
        self._tapped = []
        actions = map(self.in_play, reversed(controls))
        return tuple(dict.fromkeys(DIRECTION_OF[action] for action in actions if action in DIRECTION_OF))[:2]

    def in_play(self, control: Control) -> Action | None:
        return self._meanings[Context.PLAY].get(control)

    def is_held(self, action: Action) -> bool:
        return any(self._meanings[self.context].get(control) is action for _, control in self._held)

    def forget_held(self) -> None:
        """Whatever is down counts for nothing until it is pressed again."""
        self._held, self._tapped = [], []

    def enter(self, context: Context) -> None:
        """A new scene: what was pressed for the old one neither repeats nor steers."""
        self.context, self._repeating, self._tapped = context, None, []
        self._held_over = {each for each in self._held if each[0] == _KEYBOARD and each[1] != _ENTER}
        (pygame.key.start_text_input if context is Context.TEXT else pygame.key.stop_text_input)()

    def label(self, action: Action) -> str:
        """The name of a control that does this now, on the device last used."""
        question = action, self.context, self.device
        if question not in self._labels:
            meaning = self._meanings[self.context]
            preferred = [(self.device, name) for name in bound(self._settings, action, self.device)]
            usable = (
                each for each in (*preferred, *meaning) if each[0] is self.device and names.is_known(each)
            )
            self._labels[question] = names.label(
                next((each for each in usable if meaning.get(each) is action), preferred[0])
            )
        return self._labels[question]

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self._settings.rumble and self.device is Device.PAD:
            self._pads.rumble(self._pad_in_use, strength, milliseconds)

    def close(self) -> None:
        self._pads.close()

    def _keyboard_and_mouse(self, event: pygame.Event) -> Iterator[Input]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                control = Device.KEYBOARD, names.key_name(event.scancode)
                yield from self._change(_KEYBOARD, control, event.type == pygame.KEYDOWN)
            case pygame.TEXTINPUT if not self._held_over:  # or a key held from before would repeat as text
                yield Typed(event.text)
            case pygame.MOUSEMOTION:
                pygame.mouse.set_visible(True)
                buttons = frozenset(number for number, is_down in enumerate(event.buttons, 1) if is_down)
                yield MouseMoved(self._in_units(event.pos), buttons)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self.device = Device.KEYBOARD
                yield Clicked(self._in_units(event.pos), event.button)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                yield MouseReleased(event.button)
            case pygame.MOUSEWHEEL if event.y:
                yield Scrolled(self._in_units(pygame.mouse.get_pos()), event.y)
            case pygame.DROPFILE:
                yield Dropped(Path(event.file))
            case pygame.KEYMAPCHANGED:
                names.printed_on_keys.cache_clear()
                self._labels.clear()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._held, self._repeating, self._lost_focus = [], None, True
                self._held_over.clear()
                yield Interrupted()
            case pygame.WINDOWFOCUSGAINED if self._lost_focus:
                self._deaf_for, self._lost_focus = _DEAF_AFTER_FOCUS_SECONDS, False

    def _change(self, source: int, control: Control, is_down: bool, speaks: bool = True) -> Iterator[Press]:
        self._held = [each for each in self._held if each != (source, control)]
        self._held_over.discard((source, control))
        if not is_down:
            if control == self._repeating:
                self._repeating = None
            return
        self._held.append((source, control))
        self._tapped = [*self._tapped[-3:], control]
        self.device = control[0]
        pygame.mouse.set_visible(self.context is not Context.PLAY and self.device is Device.KEYBOARD)
        if control[0] is Device.PAD:
            self._pad_in_use = source
        if speaks and self._deaf_for <= 0:
            action = self._meanings[self.context].get(control)
            repeats = action in DIRECTION_OF or (control == _ERASE and self.context is Context.TEXT)
            if repeats and self.context is not Context.PLAY:
                self._repeating, self._repeat_in = control, _REPEAT_DELAY_SECONDS
            yield Press(action, control)

    def _repeats(self, seconds: float) -> Iterator[Press]:
        if self._repeating:
            if self._repeat_in <= 0:
                self._repeat_in = _REPEAT_SECONDS
                yield Press(self._meanings[self.context].get(self._repeating), self._repeating, repeat=True)
            self._repeat_in -= seconds

    def _in_units(self, position: tuple[int, int]) -> tuple[float, float]:
        return position[0] / self.pixels_per_unit, position[1] / self.pixels_per_unit
