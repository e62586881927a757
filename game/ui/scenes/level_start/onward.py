"""The ways on from a level that has stopped: into it again, or to the next."""

from game.language import _
from game.sessions.campaign import CampaignSession
from game.sessions.retry import RetrySession
from game.sessions.session import Session
from game.ui.input.actions import Action, Input, Press
from game.ui.navigation.destinations import Finale, Play, Scores, Victory, Watch, with_initials
from game.ui.navigation.transitions import Transition, swap, swap_level
from game.ui.scenes.menu_entries import leave, link
from game.ui.shell.app import App
from game.ui.widgets.menu import Entry


def play_again(session: Session) -> Transition:
    session.move_on()
    return swap_level(Play(session, again=True))


def go_on(won: CampaignSession) -> Transition:
    if won.has_ended_story:
        return swap(with_initials(won, won.scorecard, Finale(won) if won.journey.won else Victory(won)))
    return swap_level(Play(won))


def next_level(won: CampaignSession) -> Entry:
    return Entry(_("Into the daylight") if won.has_ended_story else _("Next level"), lambda: go_on(won))


def after_the_story(won: CampaignSession) -> list[Entry]:
    return [
        Entry(
            _("Go on"),
            lambda: swap_level(Play(won)),
            value=_("Level {number}").format(number=won.origin.number),
        ),
        *([link(_("High scores"), Scores(won.score_table, won.scorecard.run))] if won.score_table else []),
        leave(won),
    ]


def back_to_campaign(session: Session) -> list[Entry]:
    """From a retry, which the player may give up at any time."""
    return [next_level(session.then)] if isinstance(session, RetrySession) else []


def show_me(session: Session) -> list[Entry]:
    return (
        [link(_("Show me"), Watch(session.deal.proof_replay(), _("One way out")))]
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
