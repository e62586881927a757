"""What every mode shares: the level that is on, attempts at it, assists, lives and recording.

A scene starts an attempt, advances it a tick at a time, and passes each tick's events to `settle`.
"""

from collections.abc import Callable, Hashable, Set
from dataclasses import replace
from functools import lru_cache
from typing import Any, Generic, TypeVar

from game.campaigns.calm import calmed
from game.campaigns.campaign import Campaign, Deal
from game.campaigns.loadout import BARE, Loadout
from game.jobs import Job
from game.maze.grid import Maze
from game.rules.events import Caught, Event
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level, Origin
from game.rules.modes import Identity
from game.rules.replay import Replay
from game.rules.scoring import stars
from game.rules.state import Outcome
from game.sessions import lives
from game.sessions.attempt import Attempt
from game.sessions.encounters import EncounterLog, foe_name
from game.sessions.passage import Passage
from game.sessions.recorder import Recorder
from game.sessions.results import Ending, GameOverResult, LevelResult, Result, WinResult
from game.storage.bests import Best
from game.storage.ghosts import ghost_name, richest_name
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import Scorecard, unpack_explored
from game.work import Work

CATCHES_BEFORE_SHOW_ME = 2
Key = TypeVar("Key", bound=Hashable)


class Dealer(Generic[Key]):
    """Deals the level to play now, and behind it the next.

    A key says which level, as an origin or a round's number does. With no `after`, there is only one.
    """

    def __init__(
        self,
        deal: Callable[[Key], Job[Deal]],
        key: Key,
        after: Callable[[Key], Key] = lambda key: key,
        most_kept: int = 2,
    ) -> None:
        self.key, self._after, self._deal, self._most_kept = key, after, deal, most_kept
        self.forget()

    @property
    def job(self) -> Job[Deal]:
        return self.job_for(self.key)

    def pending_job(self) -> Job[Deal]:
        return self.job_for(self._after(self.key)) if self.job.is_done else self.job

    def move_on(self) -> None:
        self.key = self._after(self.key)

    def forget(self) -> None:
        """Whatever is asked for next is dealt afresh."""
        self.job_for: Callable[[Key], Job[Deal]] = lru_cache(self._most_kept)(self._deal)


class Session:
    goes_on = False  # whether a win leads to another level
    keeps_records = True  # stars, best runs, high scores and the bestiary's
    is_bare = True  # of charms and hardships. Any other win keeps only its stars.
    restarts_at_once = True  # whether Restart needs no second thought, as no score rides on the attempt
    has_rival = False  # whether the ghost is a friend's, and so shows whatever the settings say
    campaign: Campaign | None = None
    seats = 1
    identities: tuple[Identity, ...] = ()  # of a party at this sitting, by seat

    def __init__(self, profile: Profile, dealer: Dealer[Any], calm: bool = False) -> None:
        self._profile, self._dealer, self.is_always_calm = profile, dealer, calm
        self.scorecard = lives.fresh_scorecard()
        self.run: Attempt | None = None
        self.catches = 0  # on this level
        self.remark = ""  # why this attempt is not the one that the player left
        self.hint = ""  # its maker's, for the start of every attempt
        self.recorder: Recorder | None = None
        self._encounters = EncounterLog(profile.encounters)
        self._explored: tuple[Maze, bytearray] | None = None
        self._explored_before = ""  # in an earlier sitting; packed

    @property
    def job(self) -> Job[Deal]:
        """The dealing of the level to play."""
        return self._dealer.job

    @property
    def deal(self) -> Deal:
        assert self.job.result, "the level is still being dealt"
        return self.job.result

    @property
    def offers_proof(self) -> bool:
        return self.catches >= CATCHES_BEFORE_SHOW_ME and bool(self.job.result and self.job.result.proof)

    @property
    def restart_costs_life(self) -> bool:
        return False

    @property
    def keeps_attempt(self) -> bool:
        """Whether the attempt would go on from where it stands, if the player left now and came back."""
        return False

    @property
    def seats_to_go_on(self) -> int:
        """With any other number of players the level starts again, at the cost of a restart."""
        return self.seats

    @property
    def score_table(self) -> Category | None:
        """Where this mode's scores are ranked, if they are."""
        return None

    @property
    def onward(self) -> "Session | None":
        """After a win, the session that plays the campaign's next level, if there is a campaign."""
        return None

    @property
    def ending(self) -> Ending | None:
        """Once the story's last level has been won."""
        return None

    @property
    def has_news(self) -> bool:
        """Whether the player has yet to hear what the campaign's present edition has changed."""
        return False

    @property
    def has_attempt_waiting(self) -> bool:
        """Whether one was left in mid-level, and stored with its maze."""
        return False

    def passage(self) -> Passage | None:
        """The way down to the level to play, if its campaign has one and nothing else comes first."""
        return None

    def retry(self) -> "Session":
        """After a win, the session that plays the same level again."""
        return self

    def is_high_score(self, scorecard: Scorecard) -> bool:
        table = self._profile.high_scores.table(self.score_table) if self.score_table else []
        return any(line.run == scorecard.run for line in table)

    def best_score_at(self, clock: int) -> int | None:
        """What the best run had scored by then, in a mode that races it."""
        return None

    def ghost_for(self, level: Level) -> Replay | None:
        """The run to race, in a level that `level_to_play` gave."""
        return self._profile.ghost_for(level)

    def share_lines(self) -> list[str] | None:
        """What gives a friend the same game, where the level's seed alone would not."""
        return None

    def next_job(self) -> Job[Deal]:
        """The dealing that a player who went on now would most likely wait for."""
        return self.job

    def pending_job(self) -> Job[Deal]:
        """The dealing to get on with: of this level, and then of the next."""
        return self._dealer.pending_job()

    def level_to_play(self) -> Level:
        calm = self.is_always_calm or self._profile.settings.value.calm
        return calmed(self.deal.level) if calm else self.deal.level

    def explored(self, level: Level) -> bytearray | None:
        """Which cells of a dark level have been seen, in any attempt at it. The caller marks them.

        Every run in an arena starts in the dark, so that their scores compare.
        """
        if not level.light_cells or level.rules.is_timed:
            return None
        if not self._explored or self._explored[0] != level.maze:
            self._explored = level.maze, unpack_explored(level.maze, self._explored_before)
        return self._explored[1]

    def lessons_learnt(self) -> Set[str]:
        return self._profile.met.names()

    def note_lesson(self, name: str) -> None:
        self._profile.met.add({name})

    def start_attempt(self) -> Attempt:
        is_first = self.run is None
        run = self.run = self._next_attempt()
        if (run.outlasts_catches or is_first) and not self.goes_on:
            self.scorecard = self._fresh_scorecard(run.level)
        if self.recorder:
            self.recorder.run = run
        self.note_resume()
        self._profile.met.add(_things_in(run.level))
        return run

    def note_resume(self) -> None:
        """Call whenever play resumes. An assist that was on at any moment of an attempt marks it."""
        if self.run:
            self.run.is_assisted |= self._is_assisted()
            self.run.set_lives_left(self._lives_in_play(self.run.level))

    def note_break(self) -> None:
        """Call when play stops in mid-level, and so may never go on: on pausing, and on quitting."""
        self._encounters.save()
        self._record()

    def settle(self, happened: list[Event]) -> Result | None:
        """Call after every tick. It saves at once, before any celebration.

        With no result, play goes on: in a new attempt, if this one is over.
        """
        run = self.run
        assert run, "a tick follows a start"
        if self.keeps_records:
            self._encounters.count(run, happened)
        is_caught = run.level.rules.has_lives and run.state.lives.lost > run.previous.lives.lost
        if not (is_caught or run.is_over):
            return None
        self._record()
        with self._profile.one_save(ends_level=run.is_over):
            self._encounters.save()
            if run.state.outcome is Outcome.FINISHED:
                return self._settle_time_up(run)
            if run.state.outcome is Outcome.WON:
                after = lives.after_win(self.scorecard, run.state.points, run.is_assisted)
                earned, self.catches = stars(run.level, run.state), 0
                return self._settle_win(WinResult(run, earned, run.is_assisted, self.scorecard, after))
            self.catches += 1
            hunter = next(event.hunter for event in happened if isinstance(event, Caught))
            return self._lose_life(run, None if hunter is None else run.state.hunter(hunter).kind)

    def restart(self) -> GameOverResult | None:
        """Gives up the attempt."""
        self._encounters.save()
        self._record()
        return None

    def move_on(self) -> None:
        """Call before another go. A mode whose every go is in a new maze turns to it."""

    def save(self) -> None:
        """Makes this the game last played, in a mode that has saved games."""

    def climb(self) -> "Session | None":
        """Once the story has been won, a new session of the level that leads to its ending, if it has one."""
        return None

    def skip_climb(self) -> None:
        """Until then, or a win, the climb comes before the ending."""

    def note_ending_seen(self) -> None:
        """Until then, the ending comes before any more levels."""

    def note_news_seen(self) -> None:
        """Until then, the news comes before any level."""

    def _record(self) -> None:
        if self.recorder:
            self.recorder.write()

    def _next_attempt(self) -> Attempt:
        level = self.level_to_play()
        return Attempt(level, self._lives_in_play(level), self.seats)

    def _is_assisted(self) -> bool:
        return self.is_always_calm or self._profile.settings.value.assisted

    def _lives_in_play(self, level: Level) -> int | None:
        is_endless = self._profile.settings.value.endless_lives or not level.rules.has_lives
        return None if is_endless else self.scorecard.lives

    def _lose_life(self, run: Attempt, caught_by: HunterKind | None) -> GameOverResult | None:
        """After the last, the level waits with fresh lives and no score."""
        final = self.scorecard
        cost = run.catch_cost if run is self.run else 1  # a restart has put the attempt away
        left = lives.after_catch(final, self._profile.settings.value.endless_lives, cost)
        self.scorecard = left or self._fresh_scorecard(run.level)
        if run.outlasts_catches:  # where a catch costs no points, the last attempt's count too
            final = lives.after_win(final, run.state.points, run.is_assisted)
        return None if left else GameOverResult(run, final, caught_by)

    def _fresh_scorecard(self, level: Level) -> Scorecard:
        return lives.fresh_scorecard(level.lives)

    def _settle_time_up(self, run: Attempt) -> Result:
        return LevelResult(run, run.is_assisted)

    def _settle_win(self, result: WinResult) -> WinResult:
        """Stores what this mode keeps of a win, and adds to the result what this mode knows."""
        run, origin = result.run, result.run.level.origin
        if not (self.keeps_records and origin):
            return result
        if not self.is_bare:
            self._profile.bests.add_stars(origin, result.stars)
            return result
        state, ghosts = run.state, self._profile.ghosts
        former_best = self._profile.bests.get(origin, result.assisted)
        name = ghost_name(origin, run.level, result.assisted)
        if run.is_recorded_whole:
            ghosts.keep_if_quicker(name, run.replay())
            # The best score is seldom the quickest run, so both are kept.
            if run.level.moths and state.points > ((former_best.score or 0) if former_best else -1):
                ghosts.keep_if_richer(richest_name(name), run.replay(), state.points)
        self._profile.bests.add(Best(origin, result.assisted, state.clock, result.stars, state.points, name))
        return replace(result, former_best=former_best)


def _things_in(level: Level) -> set[str]:
    hunters = {foe_name(level, hunter.kind) for hunter in level.hunters}
    loot = {loot.value for loot in set(level.loot.values())}
    hazards = {
        "doors": level.doors,
        "darkness": level.light_cells,
        "hedges": level.hedges,
        "cracks": level.cracks,
        "turnstiles": level.turnstiles,
        "moth-light": level.light_cells and level.stats.moth_light_units,
    }
    return hunters | loot | {name for name, is_present in hazards.items() if is_present}


def fetch(
    profile: Profile, campaign: Campaign, origin: Origin, loadout: Loadout = BARE, keep: bool = False
) -> Work[Deal]:
    """From the disk, if it has been dealt before. With `keep`, it is stored there for next time."""
    if not (deal := profile.deals.load(origin, loadout)):
        deal = yield from campaign.deal_with(origin, loadout)
        if keep:
            profile.deals.keep(origin, deal, loadout)
    return deal
