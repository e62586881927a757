"""Menu entries that several scenes share."""

from collections.abc import Callable
from dataclasses import replace

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS
from game.campaigns.classic.daily import is_daily
from game.language import _
from game.rules.level import Origin
from game.sessions.session import Session
from game.sessions.sharing import level_title, share_text
from game.sessions.single_level import SingleLevelSession
from game.storage.bests import Best
from game.storage.ghosts import richest_name
from game.storage.profile import Profile
from game.ui.draw.text import clock_text, score_text
from game.ui.navigation.destinations import Ask, Play, Watch
from game.ui.navigation.transitions import LEAVE_LEVEL, Destination, Transition, push, swap
from game.ui.shell.app import App
from game.ui.widgets.menu import Entry, cycled


def link(label: str, destination: Destination, value: str = "", note: str = "") -> Entry:
    return Entry(label, lambda: push(destination), value=value, note=note)


def leave(session: Session) -> Entry:
    """The entry that closes the level in play, and the scenes on top of it."""
    label = _("Quit to menu") if session.campaign else _("Leave this maze")
    return Entry(_("Back to the lobby") if session.seats > 1 else label, lambda: LEAVE_LEVEL)


def leave_in_mid_level(app: App, session: Session) -> Entry:
    """`leave`, with a note of what is kept."""
    if app.profile.why_progress_unsaved:
        note = _("Not saved yet: closing Labyrun would lose progress.")
    else:
        note = _("Nothing is lost: Continue goes on from this very moment.") if session.keeps_attempt else ""
    return replace(leave(session), note=note)


def campaign_choice(shown: Campaign, choose: Callable[[Campaign], None], note: str = "") -> list[Entry]:
    """No entry while there is only one campaign."""
    campaigns = list(CAMPAIGNS.values())
    entry = Entry(
        _("Campaign"), adjust=lambda by: choose(cycled(campaigns, shown, by)), value=_(shown.title), note=note
    )
    return [entry] if len(campaigns) > 1 else []


def copy_seed(app: App, origin: Origin | None) -> list[Entry]:
    return [Entry(_("Copy seed and level"), lambda: app.copy_text(share_text(origin)))] if origin else []


def offer_level(
    profile: Profile, prepared: SingleLevelSession, origin: Origin, best: Best | None
) -> Transition:
    """Start one level. If it has a record, `prepared` is on that run's maze, which may not be `origin`."""
    if not best:
        return push(Play(prepared))
    answers = [(_("Play"), lambda: swap(Play(prepared)))]
    if best.origin != origin:
        other = SingleLevelSession(profile, CAMPAIGNS[origin.campaign], origin)
        answers.append((_("Play this campaign's maze instead"), lambda: swap(Play(other))))
    quickest, richest = profile.ghosts.load(best.replay), profile.ghosts.load(richest_name(best.replay))
    if quickest:
        label = _("Watch my best run") if richest in (None, quickest) else _("Watch my best time")
        answers.append((label, lambda: swap(Watch(quickest, _("Your best run")))))
    if richest and richest != quickest:
        answers.append((_("Watch my best score"), lambda: swap(Watch(richest, _("Your best score")))))
    if is_daily(origin):
        detail = _("Your best time is {time}.").format(time=clock_text(best.ticks))
    else:
        detail = _("Your best time is {time}, on seed {seed}.").format(
            time=clock_text(best.ticks), seed=best.origin.seed
        )
    if best.score is not None:
        detail += " " + _("Your best score there is {score}.").format(score=score_text(best.score))
    return push(Ask(level_title(origin), detail, tuple(answers), prepared.job))
