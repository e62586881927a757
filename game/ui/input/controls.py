"""Turns pygame's events into inputs for the scene, and keeps track of what is held."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import pygame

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
from game.ui.input.bindings import NUMBER_PAD, bound, meanings
from game.ui.input.duplicate_pads import Twins
from game.ui.input.keys import key_of, shortcut_of
from game.ui.input.pads import Pads

_REPEAT_DELAY_SECONDS = 0.38
_REPEAT_SECONDS = 0.09
_IGNORE_AFTER_FOCUS_SECONDS = 0.15  # regaining focus sends a fresh press for all that is held
_PRESSES_KEPT = 64  # nothing takes them while a menu is open
_ENTER_KEYS = ("RETURN", "KP_ENTER")
_ERASE = (Device.KEYBOARD, "BACKSPACE")


@dataclass(frozen=True)
class DeviceControl:
    """A key, or a control on one particular pad."""

    control: Control
    pad: int | None = None  # its instance id; None for the keyboard
    shortcut: str = field(default="", compare=False)


class Controls:
    def __init__(self, settings: Settings) -> None:
        self.context = Context.MENU
        self.pad_in_use: int | None = None  # None if the keyboard or the mouse was used last
        self.pixels_per_unit = 1.0  # of mouse positions
        self.held: list[DeviceControl] = []  # oldest first
        self._pads, self._twins = Pads(), Twins()
        self._presses: list[DeviceControl] = []  # that no seat has taken yet, even if already released
        self._held_from_last_scene: set[DeviceControl] = set()
        self._repeating: DeviceControl | None = None
        self._repeat_in_seconds = self._ignore_for_seconds = 0.0
        self._lost_focus = self._is_num_locked = False
        self.apply(settings)

    @property
    def device(self) -> Device:
        """The kind of device used last, which is the one that prompts name."""
        return Device.KEYBOARD if self.pad_in_use is None else Device.PAD

    def family(self, pad: int | None) -> names.PadFamily:
        return self._pads.family(pad)

    def is_plugged(self, pad: int) -> bool:
        return pad in self._pads.plugged

    def is_twin(self, pad: int | None) -> bool:
        """Whether this device only repeats another. Scenes never get such presses, but seats do."""
        return self._twins.is_twin(pad)

    def apply(self, settings: Settings) -> None:
        self.settings = settings
        if settings.rumble:
            self._pads.allow_bluetooth_rumble()
        self._labels: dict[tuple[Action, Context, Device, names.PadFamily], str] = {}
        self._meanings = {context: meanings(settings, context) for context in Context}

    def read(self, events: Iterable[pygame.Event], seconds: float) -> Iterator[Input]:
        """A generator, so that if one input changes the scene, the next is read in the new context."""
        self._ignore_for_seconds -= seconds
        for pad, name in self._twins.advance(seconds, self._pads.plugged):
            yield from self._announce(DeviceControl((Device.PAD, name), pad))
        for event in events:
            yield from self._keyboard_and_mouse(event)
            for pad, name, is_down in self._pads.read(event):
                yield from self._change(DeviceControl((Device.PAD, name), pad), is_down)
            if event.type == pygame.JOYDEVICEREMOVED and event.instance_id == self.pad_in_use:
                self.pad_in_use = None
                yield Interrupted()
        for pad, name, is_down, leads in self._pads.read_sticks(
            self.settings.dead_zone_percent / 100, seconds
        ):
            # A diagonal is two directions in a maze, but only its leading one in a menu.
            counts = leads or self.context is Context.PLAY
            yield from self._change(DeviceControl((Device.PAD, name), pad), is_down, counts)
        yield from self._repeats(seconds)

    def take_presses(self, is_wanted: Callable[[DeviceControl], bool]) -> list[DeviceControl]:
        """Removes and returns a seat's presses, oldest first. Those of other seats stay."""
        taken = [each for each in self._presses if is_wanted(each)]
        self._presses = [each for each in self._presses if each not in taken]
        return taken

    def action_in_play(self, control: Control) -> Action | None:
        return self._meanings[Context.PLAY].get(control)

    def is_held(self, action: Action) -> bool:
        return any(self._meanings[self.context].get(each.control) is action for each in self.held)

    def forget_held(self) -> None:
        """Treat every control as released until it is pressed again."""
        self.held, self._presses = [], []

    def enter(self, context: Context) -> None:
        """Call when the scene changes, so that presses meant for the old one do not reach the new one."""
        self.context, self._repeating, self._presses = context, None, []
        self._held_from_last_scene = {
            each for each in self.held if each.pad is None and each.control[1] not in _ENTER_KEYS
        }
        if context is Context.PLAY:
            pygame.mouse.set_visible(False)
        (pygame.key.start_text_input if context is Context.TEXT else pygame.key.stop_text_input)()

    def label(self, action: Action) -> str:
        """The name of a control that does this now, on the device last used."""
        family = self.family(self.pad_in_use)
        question = action, self.context, self.device, family
        if question not in self._labels:
            meaning = self._meanings[self.context]
            preferred = [(self.device, name) for name in bound(self.settings, action, self.device)]
            usable = (
                each for each in (*preferred, *meaning) if each[0] is self.device and names.is_known(each)
            )
            self._labels[question] = names.label(
                next((each for each in usable if meaning.get(each) is action), preferred[0]), family
            )
        return self._labels[question]

    def rumble_pad(self, pad: int, strength: float, milliseconds: int) -> None:
        if self.settings.rumble:
            self._pads.rumble(pad, strength, milliseconds)

    def close(self) -> None:
        self._pads.close()

    def _keyboard_and_mouse(self, event: pygame.Event) -> Iterator[Input]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                self._is_num_locked = bool(event.mod & pygame.KMOD_NUM)
                key = DeviceControl((Device.KEYBOARD, key_of(event)), shortcut=shortcut_of(event))
                yield from self._change(key, event.type == pygame.KEYDOWN)
            # A key that is still held from the last scene would repeat as text.
            case pygame.TEXTINPUT if not self._held_from_last_scene:
                yield Typed(event.text)
            case pygame.MOUSEMOTION:
                pygame.mouse.set_visible(True)
                buttons = frozenset(number for number, is_down in enumerate(event.buttons, 1) if is_down)
                yield MouseMoved(self._in_units(event.pos), buttons)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self.pad_in_use = None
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
                self.held, self._repeating, self._lost_focus = [], None, True
                self._held_from_last_scene.clear()
                yield Interrupted()
            case pygame.WINDOWFOCUSGAINED if self._lost_focus:
                self._ignore_for_seconds, self._lost_focus = _IGNORE_AFTER_FOCUS_SECONDS, False

    def _change(self, changed: DeviceControl, is_down: bool, counts_as_press: bool = True) -> Iterator[Press]:
        self.held = [each for each in self.held if each != changed]
        self._held_from_last_scene.discard(changed)
        if not is_down:
            if changed == self._repeating:
                self._repeating = None
            if changed.pad is not None:
                self._twins.release(changed.pad, changed.control[1])
            return
        self.held.append(changed)
        if counts_as_press and self._ignore_for_seconds <= 0:
            self._presses = [*self._presses, changed][-_PRESSES_KEPT:]
            if changed.pad is None or self._twins.admit(changed.pad, changed.control[1]):
                yield from self._announce(changed)

    def _announce(self, pressed: DeviceControl) -> Iterator[Press]:
        self.pad_in_use = pressed.pad
        pygame.mouse.set_visible(self.context is not Context.PLAY and self.device is Device.KEYBOARD)
        press = self._press(pressed, repeat=False)
        erases_text = pressed.control == _ERASE and self.context is Context.TEXT
        repeats = (press.action in DIRECTION_OF or erases_text) and self.context is not Context.PLAY
        if repeats and pressed in self.held:
            self._repeating, self._repeat_in_seconds = pressed, _REPEAT_DELAY_SECONDS
        yield press

    def _repeats(self, seconds: float) -> Iterator[Press]:
        if self._repeating:
            if self._repeat_in_seconds <= 0:
                self._repeat_in_seconds = _REPEAT_SECONDS
                yield self._press(self._repeating, repeat=True)
            self._repeat_in_seconds -= seconds

    def _press(self, pressed: DeviceControl, *, repeat: bool) -> Press:
        types_digit = self.context is Context.TEXT and self._is_num_locked and pressed.control in NUMBER_PAD
        action = None if types_digit else self._meanings[self.context].get(pressed.control)
        return Press(action, pressed.control, repeat, pressed.pad, pressed.shortcut)

    def _in_units(self, position: tuple[int, int]) -> tuple[float, float]:
        return position[0] / self.pixels_per_unit, position[1] / self.pixels_per_unit
