"""Menu entries that several scenes share."""

from game.rules.level import Origin
from game.storage.settings import RANGES
from game.ui.app import App
from game.ui.session import Mode, Session, share_text
from game.ui.transitions import Destination, back, push
from game.ui.widgets.menu import Entry


def link(label: str, destination: Destination, value: str = "", note: str = "") -> Entry:
    return Entry(label, lambda: push(destination), value=value, note=note)


def leave(session: Session) -> Entry:
    """For a scene that lies on top of a level: closes both."""
    return Entry("Leave this maze" if session.mode is Mode.CUSTOM else "Quit to menu", lambda: back(2))


def copy_seed(app: App, origin: Origin | None) -> list[Entry]:
    return [Entry("Copy seed and level", lambda: app.copy_text(share_text(origin)))] if origin else []


def switch(
    app: App, label: str, setting: str, note: str = "", words: tuple[str, str] = ("Off", "On")
) -> Entry:
    is_on: bool = getattr(app.settings, setting)
    return Entry(
        label, adjust=lambda _: app.change_settings(**{setting: not is_on}), value=words[is_on], note=note
    )


def slider(app: App, label: str, setting: str, step: int, note: str = "") -> Entry:
    (lowest, highest), percent = RANGES[setting], getattr(app.settings, setting)

    def adjust(by: int) -> None:
        app.change_settings(**{setting: max(lowest, min(highest, percent + by * step))})

    return Entry(label, lambda: None, adjust, f"{percent}%", percent / 100, note)
