"""Where a scene can send the player. The workshop keeps its own destinations in its own package."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.campaigns.campaign import Deal
from game.campaigns.descent.run.draft import Pick
from game.campaigns.rush.arenas import Arena
from game.jobs import Job
from game.message import Message
from game.rules.level import Level
from game.rules.modes import PartyMode
from game.rules.replay import Replay, Run
from game.sessions.passage import Passage
from game.sessions.results import Ending, GameOverResult, Moment, RoundResult, RushResult, WinResult
from game.sessions.run.choices import Choice
from game.sessions.run.session import RunSession
from game.sessions.session import Session
from game.storage.rows import Category
from game.storage.rush_runs import RushRun
from game.storage.saved_games import Scorecard
from game.ui.navigation.runs import RunSummary
from game.ui.navigation.transitions import BACK, Destination, Transition, push, swap

if TYPE_CHECKING:  # not loaded until there is a party or a bot
    from game.bots.processes import BotProcess
    from game.bots.referee import Attempt
    from game.sessions.party.rounds import CupSession
    from game.sessions.party.setup import Setup


class Page(Destination, Enum):
    """The destinations whose scenes take no arguments."""

    MENU = auto()
    NEW_GAME = auto()
    SAVED_GAMES = auto()
    LEVELS = auto()
    RUSH = auto()
    DAILY_RUSH = auto()
    LOOKS = auto()
    BESTIARY = auto()
    CHARMS = auto()
    PAST_RUNS = auto()
    ENTER_SEED = auto()
    SETTINGS = auto()
    CONTROL_SETTINGS = auto()
    SCREEN_AND_SOUND = auto()
    ASSISTS = auto()
    REMAP = auto()


class HelpPage(Enum):
    """The chapters of How to play, in order."""

    LANTERNS = auto()
    DASH = auto()
    BLAZE = auto()
    RUN = auto()
    GOALS = auto()
    MORE_GOALS = auto()
    BOSSES = auto()
    RUSH = auto()
    COOP = auto()
    SCRAMBLE = auto()
    HUNT = auto()
    ITEMS = auto()
    TWISTS = auto()
    CLASSIC = auto()


class Help(Destination, Message):
    page: HelpPage = HelpPage.LANTERNS


class Play(Destination, Message):
    session: Session
    again: bool = False  # a retry, so the maze is not carved in view again

    def route(self, transition: Transition) -> Transition:
        session = self.session
        if session.has_news:
            return push(News(session, transition))
        if (ending := session.ending) and ending.is_due:
            return replace(transition, open=story_end(session, ending))
        if isinstance(session, RunSession) and session.due:
            return replace(transition, open=GoOn(session)).routed()
        if session.job.is_done:
            return transition
        if self.again:  # the session has moved on, so calling the wait off cannot return to its last run
            return Transition(transition.close, Loading(session.job, push(self)))
        return push(Loading(session.job, transition))


class GoOn(Destination, Message):
    """With a game: by way of the shaft after a win, and from a menu if it has a choice or something new."""

    session: Session
    is_after_win: bool = False

    def route(self, transition: Transition) -> Transition:
        session, passage = self.session, self.session.passage()
        due = session.due if isinstance(session, RunSession) else None
        if not passage or not (self.is_after_win or due or passage.is_opening_due or passage.card_marks):
            return replace(transition, open=Play(session)).routed()
        if isinstance(session, RunSession) and isinstance(due, Pick):
            return replace(transition, open=_pick_in(session, due))
        shaft = Shaft(session, passage)
        return replace(transition, open=Opening(shaft) if passage.is_opening_due else shaft)


class PickCharm(Destination, Message):
    """`on_choice` is called at once, and its transition is made after the charm has flown to its place."""

    pick: Pick
    on_choice: Callable[[Choice], Transition]
    is_party: bool = False  # then the pick's seat has its own look and devices, or is a computer's
    zone: str = ""  # for the colours and the tune
    note: str = ""  # why there is a pick
    job_after: Callable[[Choice], Job[Any] | None] = lambda choice: None  # to get on with meanwhile
    on_leave: Transition | None = None  # with none, Back only points at Pass


def _pick_in(run: RunSession, pick: Pick) -> PickCharm:
    def choose(choice: Choice) -> Transition:
        run.choose(choice)
        return swap(GoOn(run, is_after_win=True))

    zone = run.campaign.zone_of(run.origin.number - 1)
    return PickCharm(pick, choose, run.seats > 1, zone, job_after=run.job_after, on_leave=BACK)


class Shaft(Destination, Message):
    session: Session
    passage: Passage


class Opening(Destination, Message):
    then: Shaft | None = None  # None goes back


class Loading(Destination, Message):
    """The way to wait for a level, outside the shaft. No scene asks for it: `Play` does."""

    job: Job[Any]
    then: Transition


class News(Destination, Message):
    """What a new edition has changed. Like `Loading`, it is `Play` that asks for it."""

    session: Session
    then: Transition


class Pause(Destination, Message):
    session: Session
    run: Run
    to_restart: bool = False  # the cursor starts on Restart


class Map(Destination, Message):
    run: Run
    explored: bytes | None  # in a dark level, a byte for each cell: whether it has been seen


class Win(Destination, Message):
    session: Session
    result: WinResult


class GameOver(Destination, Message):
    session: Session
    result: GameOverResult


class Victory(Destination, Message):
    session: Session
    ending: Ending


class Climb(Destination, Message):
    """The card from which the climb is played or skipped."""

    session: Session
    ending: Ending


class Finale(Destination, Message):
    """In place of `Victory`, for a game with a journey to tell."""

    session: Session
    ending: Ending


class RushOver(Destination, Message):
    session: Session
    result: RushResult


class RushScores(Destination, Message):
    arena: Arena
    latest: RushRun | None = None  # whose line is highlighted


class Lobby(Destination, Message):
    mode: PartyMode | None = None  # None is a cup of mixed modes
    seed: int | None = None
    calm: bool = False
    on_begin: Callable[[Session], None] | None = None
    arena: Level | None = None  # a drawn one, for every round


class PartyOptions(Destination, Message):
    setup: "Setup"


class Standings(Destination, Message):
    session: "CupSession"
    result: RoundResult


class Highlight(Destination, Message):
    moment: Moment
    then: Standings


class Champion(Destination, Message):
    session: "CupSession"


class Initials(Destination, Message):
    final: Scorecard
    then: Destination | None = None  # None goes back


class Scores(Destination, Message):
    category: Category
    run: str = ""  # the run whose line is highlighted


class Watch(Destination, Message):
    replay: Replay
    title: str


class WatchBot(Destination, Message):
    process: "BotProcess"  # whose attempt at the first seed has been dealt
    seeds: Sequence[int]
    on_report: Callable[["Attempt"], None]


class Workshop(Destination, Message):
    path: Path | None = None
    remix: Job[Deal] | None = None  # the dealing of a level to begin from


class Ask(Destination, Message):
    """A question. Each answer's transition is made with the question still on top of the stack."""

    title: str
    detail: str
    answers: tuple[tuple[str, Callable[[], Transition]], ...]
    job: Job[Any] | None = None  # to get on with while the player decides


class AskText(Destination, Message):
    """A line to type, on the keyboard or on screen. `accept` raises InputError to refuse it."""

    title: str
    characters: str  # the keys shown on screen
    accept: Callable[[str], Transition]
    text: str = ""
    any_character: bool = False  # whether a keyboard may type others
    max_length: int = 40


def with_initials(session: Session, final: Scorecard, then: Destination) -> Destination:
    """Ask for initials before going on to `then`, if this run is among the high scores."""
    return Initials(final, then) if session.is_high_score(final) else then


def game_over(session: Session, result: GameOverResult) -> Destination:
    scene: Destination = GameOver(session, result)
    if isinstance(session, RunSession):
        scene = RunSummary(session.record(result.final, session.origin), session, result)
    return with_initials(session, result.final, scene)


def story_end(session: Session, ending: Ending) -> Destination:
    """The finale asks for initials itself, after its figures."""
    journey, victory = ending.journey, Victory(session, ending)
    if journey.is_climb_due:
        return Climb(session, ending)
    if journey.won:
        return Finale(session, ending)
    return with_initials(session, session.scorecard, victory) if journey.is_ending_due else victory
