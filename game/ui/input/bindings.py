"""Which controls do what, and how that may be changed."""

import string
from dataclasses import dataclass, replace

from game.language import N_, _
from game.storage.settings import Settings
from game.ui.input.actions import Action, Context, Control, Device
from game.ui.input.names import PAD_BUTTONS, is_known

_EVERYWHERE = Context.PLAY | Context.MENU | Context.WORKSHOP
_OUTSIDE_PLAY = Context.MENU | Context.WORKSHOP
SLOTS = {Device.KEYBOARD: 2, Device.PAD: 1}


@dataclass(frozen=True)
class Binding:
    title: str
    contexts: Context
    keys: tuple[str, ...]
    buttons: tuple[str, ...]


DEFAULTS = {
    # Translators: this and the next three are directions.
    Action.UP: Binding(N_("Up"), _EVERYWHERE, ("UP", "W"), ("dpad-up",)),
    Action.DOWN: Binding(N_("Down"), _EVERYWHERE, ("DOWN", "S"), ("dpad-down",)),
    Action.LEFT: Binding(N_("Left"), _EVERYWHERE, ("LEFT", "A"), ("dpad-left",)),
    Action.RIGHT: Binding(N_("Right"), _EVERYWHERE, ("RIGHT", "D"), ("dpad-right",)),
    Action.ITEM: Binding(N_("Dash, use item"), Context.PLAY, ("SPACE", "E"), ("a",)),
    Action.BLAZE: Binding(N_("Blaze"), Context.PLAY, ("F", "LSHIFT"), ("b",)),
    Action.MAP: Binding(N_("Map"), Context.PLAY, ("TAB", "M"), ("x",)),
    Action.SHOW: Binding(N_("Show me"), Context.PLAY, ("H",), ("y",)),
    Action.RESTART: Binding(N_("Restart"), Context.PLAY, ("R",), ("select",)),
    Action.PAUSE: Binding(N_("Pause"), Context.PLAY, ("ESCAPE", "P"), ("start",)),
    Action.CONFIRM: Binding(N_("Confirm"), _OUTSIDE_PLAY, ("RETURN", "SPACE"), ("a",)),
    Action.BACK: Binding(N_("Back"), _OUTSIDE_PLAY, ("ESCAPE", "BACKSPACE"), ("b",)),
    Action.WORKSHOP_MENU: Binding(N_("Workshop menu"), Context.WORKSHOP, ("TAB", "M"), ("start",)),
    Action.ERASE: Binding(N_("Erase, step"), Context.WORKSHOP, ("X", "DELETE"), ("x",)),
    Action.PREVIOUS_TOOL: Binding(N_("Prior tool, slower"), Context.WORKSHOP, ("Q",), ("lb",)),
    Action.NEXT_TOOL: Binding(N_("Next tool, faster"), Context.WORKSHOP, ("E",), ("rb",)),
    Action.NEXT_GROUP: Binding(N_("Next set of tools"), Context.WORKSHOP, ("R",), ("l3",)),
    Action.UNDO: Binding(N_("Undo"), Context.WORKSHOP, ("Z",), ("select",)),
    Action.REDO: Binding(N_("Redo"), Context.WORKSHOP, ("Y",), ("r3",)),
    Action.ZOOM_IN: Binding(N_("Zoom in"), Context.WORKSHOP, ("EQUALS", "KP_PLUS"), ("rt",)),
    Action.ZOOM_OUT: Binding(N_("Zoom out"), Context.WORKSHOP, ("MINUS", "KP_MINUS"), ("lt",)),
    Action.PLAY_DRAFT: Binding(N_("Play draft, finish"), Context.WORKSHOP, ("P", "F5"), ("y",)),
}

# These work whatever is remapped, so nobody can lock themselves out of the menus.
_STICK = {(Device.PAD, f"stick-{way}"): Action(way) for way in ("up", "down", "left", "right")}
_FIXED_IN_PLAY = _STICK | {(Device.KEYBOARD, "ESCAPE"): Action.PAUSE, (Device.PAD, "start"): Action.PAUSE}
_FIXED_IN_MENUS = _STICK | {
    **{(Device.KEYBOARD, way.upper()): Action(way) for way in ("up", "down", "left", "right")},
    **{(Device.PAD, f"dpad-{way}"): Action(way) for way in ("up", "down", "left", "right")},
    (Device.KEYBOARD, "RETURN"): Action.CONFIRM,
    (Device.KEYBOARD, "KP_ENTER"): Action.CONFIRM,
    (Device.KEYBOARD, "ESCAPE"): Action.BACK,
    (Device.PAD, "a"): Action.CONFIRM,
    (Device.PAD, "b"): Action.BACK,
    (Device.PAD, "start"): Action.PAUSE,
}
_FIXED_IN_WORKSHOP = _FIXED_IN_MENUS | {(Device.PAD, "start"): Action.WORKSHOP_MENU}
# Keys go by position, so Num Lock makes no difference. These give way to any remapping.
NUMBER_PAD = {
    (Device.KEYBOARD, f"KP{digit}"): action
    for digit, action in ((8, Action.UP), (2, Action.DOWN), (4, Action.LEFT), (6, Action.RIGHT))
}
RESERVED = {(Device.KEYBOARD, "F11"), (Device.KEYBOARD, "F3")}


def bound(settings: Settings, action: Action, device: Device) -> tuple[str, ...]:
    """The player's choice, or the default where they made none that can be used."""
    return tuple(_all_bound(settings, device)[action])


def meanings(settings: Settings, context: Context) -> dict[Control, Action]:
    chosen = {
        (device, name): action
        for device in Device
        for action, names in _all_bound(settings, device).items()
        if context in DEFAULTS[action].contexts
        for name in names
    }
    return NUMBER_PAD | chosen | _fixed(context)


def refusal(action: Action, control: Control) -> str | None:
    """Why this control cannot be given to this action, if it cannot."""
    if control in RESERVED or not is_known(control):
        return _("That one cannot be remapped.")
    # A direction may take over a menu control for play; the menus then keep their own meaning for it.
    contexts = DEFAULTS[action].contexts
    foremost = next(context for context in Context if context in contexts)
    fixed = _fixed(foremost).get(control, action)
    return (
        None
        if fixed is action
        else _("That one always means {action}.").format(action=_(DEFAULTS[fixed].title))
    )


def rebound(settings: Settings, action: Action, slot: int, control: Control) -> tuple[Settings, list[Action]]:
    """Bind a control.

    Other actions that had it are returned. Each gets the control that it replaced, if that clashes with
    nothing, and keeps at least one.
    """
    device, name = control
    names = _all_bound(settings, device)
    mine = names[action]
    freed = mine[slot] if slot < len(mine) else None
    if name in mine:
        if freed:
            mine[mine.index(name)] = freed
            mine[slot] = name
    else:
        mine[slot : slot + 1] = [name]
    clashing = [other for other in _rivals(action) if name in names[other]]
    for other in clashing:
        place = names[other].index(name)
        del names[other][place]
        if freed and _is_free_for(other, (device, freed), names):
            names[other].insert(place, freed)
        if not names[other]:
            names[other].append(_spare(other, device, names))
    chosen = {
        each.value: tuple(names[each]) for each in DEFAULTS if tuple(names[each]) != _default(each, device)
    }
    # Keep the bindings of actions that only a later release knows.
    stored = settings.keys if device is Device.KEYBOARD else settings.buttons
    known = {each.value for each in DEFAULTS}
    chosen |= {name: controls for name, controls in stored.items() if name not in known}
    if device is Device.KEYBOARD:
        return replace(settings, keys=chosen), clashing
    return replace(settings, buttons=chosen), clashing


def _all_bound(settings: Settings, device: Device) -> dict[Action, list[str]]:
    """A default gives way to a choice, which may have been made before the default's action existed."""
    stored = settings.keys if device is Device.KEYBOARD else settings.buttons
    chosen = {
        action: list(names[: SLOTS[device]])
        for action in DEFAULTS
        if (names := stored.get(action.value)) and all(is_known((device, name)) for name in names)
    }
    found = {}
    for action, binding in DEFAULTS.items():
        rivals = (other for other in chosen if DEFAULTS[other].contexts & binding.contexts)
        taken = {name for rival in rivals for name in chosen[rival]}
        found[action] = chosen.get(action) or [name for name in _default(action, device) if name not in taken]
    for action, controls in found.items():
        if not controls:
            controls.append(_spare(action, device, found))
    return found


def _default(action: Action, device: Device) -> tuple[str, ...]:
    return DEFAULTS[action].keys if device is Device.KEYBOARD else DEFAULTS[action].buttons


def _spare(action: Action, device: Device, names: dict[Action, list[str]]) -> str:
    """An unused control, for an action that lost its last one."""
    others = tuple(string.ascii_uppercase + string.digits) if device is Device.KEYBOARD else PAD_BUTTONS
    candidates = (*_default(action, device), *others)
    return next(name for name in candidates if _is_free_for(action, (device, name), names))


def _is_free_for(action: Action, control: Control, names: dict[Action, list[str]]) -> bool:
    is_taken = any(control[1] in names[each] for each in (action, *_rivals(action)))
    return not is_taken and not refusal(action, control)


def _rivals(action: Action) -> list[Action]:
    """The actions that share a context with this one, and so cannot share a control."""
    contexts = DEFAULTS[action].contexts
    return [
        other for other, binding in DEFAULTS.items() if other is not action and binding.contexts & contexts
    ]


def _fixed(context: Context) -> dict[Control, Action]:
    if context is Context.WORKSHOP:
        return _FIXED_IN_WORKSHOP
    return _FIXED_IN_PLAY if context is Context.PLAY else _FIXED_IN_MENUS
