"""Menu entries that several scenes share."""

from collections.abc import Callable

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS
from game.rules.level import Origin
from game.sessions.session import Session
from game.sessions.sharing import share_text
from game.sessions.single_level import SingleLevelSession
from game.storage.bests import Best
from game.storage.profile import Profile
from game.storage.settings import RANGES
from game.ui.draw.text import clock_text, score_text
from game.ui.navigation.destinations import Ask, Play, Watch
from game.ui.navigation.transitions import LEAVE_LEVEL, Destination, Transition, push, swap
from game.ui.shell.app import App
from game.ui.widgets.menu import Entry, cycled


def link(label: str, destination: Destination, value: str = "", note: str = "") -> Entry:
    return Entry(label, lambda: push(destination), value=value, note=note)


def leave(session: Session) -> Entry:
    """The entry that closes the level in play, and the scenes on top of it."""
    return Entry("Quit to menu" if session.campaign else "Leave this maze", lambda: LEAVE_LEVEL)


def campaign_choice(shown: Campaign, choose: Callable[[Campaign], None]) -> list[Entry]:
    """No entry while there is only one campaign."""
    campaigns = list(CAMPAIGNS.values())
    entry = Entry("Campaign", adjust=lambda by: choose(cycled(campaigns, shown, by)), value=shown.title)
    return [entry] if len(campaigns) > 1 else []


def copy_seed(app: App, origin: Origin | None) -> list[Entry]:
    return [Entry("Copy seed and level", lambda: app.copy_text(share_text(origin)))] if origin else []


def offer_level(profile: Profile, origin: Origin, best: Best | None) -> Transition:
    """Start one level. If it has a record, first offer that run's maze, which may be of another seed."""

    def play(chosen: Origin) -> Play:
        return Play(SingleLevelSession(profile, CAMPAIGNS[chosen.campaign], chosen))

    if not best:
        return push(play(origin))
    answers = [("Play", lambda: swap(play(best.origin)))]
    if best.origin != origin:
        answers.append(("Play this campaign's maze instead", lambda: swap(play(origin))))
    if replay := profile.ghosts.load(best.replay):
        answers.append(("Watch my best run", lambda: swap(Watch(replay, "Your best run"))))
    detail = f"Your best time is {clock_text(best.ticks)}, on seed {best.origin.seed}."
    if best.score is not None:
        detail += f" Your best score there is {score_text(best.score)}."
    return push(Ask(f"Level {origin.number}", detail, tuple(answers)))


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
