"""The ways on from a level that has stopped: into it again, or to the next."""

from game.language import _
from game.sessions.results import Ending
from game.sessions.session import Session
from game.ui.input.actions import Action, Input, Press
from game.ui.navigation.destinations import Play, Scores, Watch
from game.ui.navigation.transitions import Transition, swap_level
from game.ui.scenes.menu_entries import leave, link
from game.ui.shell.app import App
from game.ui.widgets.menu import Entry


def play_again(session: Session) -> Transition:
    session.move_on()
    return swap_level(Play(session, again=True))


def leads_to_ending(session: Session) -> bool:
    """Whether going on from a win in this session does."""
    ending = session.onward.ending if session.onward else None
    return ending is not None and ending.is_due


def next_level(session: Session) -> list[Entry]:
    """No entry outside a campaign."""
    if not (onward := session.onward):
        return []
    label = _("Into the daylight") if leads_to_ending(session) else _("Next level")
    return [Entry(label, lambda: swap_level(Play(onward)))]


def back_to_campaign(session: Session) -> list[Entry]:
    """From a retry, which the player may give up at any time."""
    return [] if session.goes_on else next_level(session)


def after_the_story(session: Session, ending: Ending) -> list[Entry]:
    entries = []
    if ending.next_level:
        level = _("Level {number}").format(number=ending.next_level)
        entries.append(Entry(_("Go on"), lambda: swap_level(Play(session)), value=level))
    if session.score_table:
        entries.append(link(_("High scores"), Scores(session.score_table, session.scorecard.run)))
    return [*entries, leave(session)]


def show_me(session: Session) -> list[Entry]:
    return (
        [link(_(_("Show me")), Watch(session.deal.proof_replay(), _(_("One way out"))))]
        if session.offers_proof
        else []
    )


def asks_for_restart(app: App, received: Input) -> bool:
    """The Restart control works in the menus round a level too, unless they have another use for it."""
    return (
        isinstance(received, Press)
        and received.action is None
        and app.controls.action_in_play(received.control) is Action.RESTART
    )
