"""Menu entries that several scenes share, such as the ways on from a level that has stopped."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.campaigns.catalogue import CAMPAIGNS
from game.campaigns.descent.run.setup import Setup
from game.campaigns.names import difficulty_name
from game.campaigns.rush.arenas import RUSH
from game.clock_seed import seed_from_clock
from game.errors import InputError
from game.language import _
from game.rules.level import Difficulty, Origin
from game.rules.replay import Replay
from game.sessions.games import new_game, resume
from game.sessions.results import Ending
from game.sessions.run.collection import has_setup_to_choose
from game.sessions.session import Session
from game.sessions.sharing import campaign_title, level_title, share_text
from game.sessions.single_level import SingleLevelSession
from game.storage.bests import Best
from game.storage.ghosts import richest_name
from game.storage.profile import Profile
from game.ui.draw.text import clock_text, score_text
from game.ui.input.actions import Action, Input, Press
from game.ui.input.clipboard import clipboard_text
from game.ui.navigation.destinations import Ask, GoOn, Play, Scores, Watch
from game.ui.navigation.runs import NewRun
from game.ui.navigation.sharing import Open, Share
from game.ui.navigation.transitions import (
    BACK,
    LEAVE_LEVEL,
    Destination,
    Transition,
    push,
    swap,
    swap_all,
    swap_level,
)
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


def difficulty_choice(shown: Difficulty, choose: Callable[[Difficulty], None], note: str = "") -> Entry:
    name = difficulty_name(shown)
    return Entry(_("Difficulty"), None, lambda by: choose(cycled([*Difficulty], shown, by)), name, note=note)


def sharing(app: App, lines: Sequence[str]) -> Ask:
    """For a result whose replay is not at hand."""

    def copy() -> Transition:
        app.copy_text("\n".join(lines))
        return BACK

    return Ask(_("Share"), "  ·  ".join(lines), ((_("Copy for a friend"), copy), (_("Back"), lambda: BACK)))


def share(
    replay: Replay, assisted: bool, lines: Sequence[str] | None = None, is_result: bool = True
) -> Entry:
    """Leads to a challenge, a GIF and the seed. `lines` take the place of the seed's usual text."""
    origin = replay.level.origin
    if lines is None:
        # The climb is not shared alone. A stranger's level may name any campaign, which must reach no shell.
        lines = [share_text(origin)] if origin and origin.campaign in (*CAMPAIGNS, RUSH) else []
    return link(_("Share"), Share(replay, assisted, lines, is_result))


def open_pasted(app: App) -> Transition | None:
    try:
        return push(Open(clipboard_text()))
    except InputError as error:
        app.notices.add(str(error))
        return None


def offer_level(
    profile: Profile,
    prepared: SingleLevelSession,
    origin: Origin,
    best: Best | None,
    earlier: Best | None = None,
) -> Transition:
    """Start one level. If it has a record, `prepared` is on that run's maze, which may not be `origin`.

    `earlier` is its record in an earlier edition, whose maze can be watched but no longer played.
    """
    if not (best or earlier):
        return push(Play(prepared))
    answers = [(_("Play"), lambda: swap(Play(prepared)))]
    detail = _("This level has been rebuilt. Its stars are still yours.")
    if best:
        if best.origin != origin:
            other = SingleLevelSession(profile, CAMPAIGNS[origin.campaign], origin)
            answers.append((_("Play this campaign's maze instead"), lambda: swap(Play(other))))
        answers += _runs_to_watch(profile, best)
        detail = _record_text(best)
    if earlier:
        title = campaign_title(CAMPAIGNS[origin.campaign], earlier.origin.edition)
        old = Ask(
            title, _record_text(earlier), (*_runs_to_watch(profile, earlier), (_("Back"), lambda: BACK))
        )
        answers.append((_("My records in the old maze"), lambda: swap(old)))
    return push(Ask(level_title(origin), detail, tuple(answers), prepared.job))


def _runs_to_watch(profile: Profile, best: Best) -> list[tuple[str, Callable[[], Transition]]]:
    answers = []
    quickest, richest = profile.ghosts.load(best.replay), profile.ghosts.load(richest_name(best.replay))
    if quickest:
        label = _("Watch my best run") if richest in (None, quickest) else _("Watch my best time")
        answers.append((label, lambda: swap(Watch(quickest, _("Your best run")))))
    if richest and richest != quickest:
        answers.append((_("Watch my best score"), lambda: swap(Watch(richest, _("Your best score")))))
    return answers


def _record_text(best: Best) -> str:
    sentences = [_("Your best time is {time}.").format(time=clock_text(best.ticks))]
    if best.score is not None:
        sentences.append(_("Your best score is {score}.").format(score=score_text(best.score)))
    return " ".join(sentences)


def start_game(profile: Profile, origin: Origin, setup: Setup | None = None) -> Transition:
    session = resume(profile, new_game(origin, setup))
    session.save()
    return swap_all(GoOn(session))  # so that leaving it opens a fresh menu, on Continue


def new_run(profile: Profile, like: Origin) -> Transition:
    """On a fresh seed, by way of the page of flames and depths if there are any to choose from."""
    origin = CAMPAIGNS[like.campaign].origin(1, seed_from_clock(), like.difficulty)
    return push(NewRun(origin)) if has_setup_to_choose(profile) else start_game(profile, origin)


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
    return [Entry(label, lambda: swap_level(GoOn(onward, is_after_win=True)))]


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
    if not session.offers_proof:
        return []
    return [link(_("Show me"), Watch(session.deal.proof_replay(), _("One way out")))]


def asks_for_restart(app: App, received: Input) -> bool:
    """The Restart control works in the menus round a level too, unless they have another use for it."""
    return (
        isinstance(received, Press)
        and received.action is None
        and app.controls.action_in_play(received.control) is Action.RESTART
    )
