"""A run of Descent. It adds the draft to a campaign: picks and forks, their prizes, feats, and an end."""

from dataclasses import replace
from itertools import islice

from game import clock_seed
from game.campaigns.campaign import Campaign, Deal
from game.campaigns.descent.hardships import HARDSHIPS
from game.campaigns.descent.run.draft import STARTING_LIVES, Draft, Pick
from game.campaigns.descent.run.forks import Fork
from game.campaigns.descent.stages import stage_of
from game.campaigns.loadout import Loadout
from game.jobs import Job
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level, Origin
from game.rules.state import Outcome
from game.sessions import lives
from game.sessions.attempt import Attempt
from game.sessions.campaign import CampaignSession
from game.sessions.passage import Passage
from game.sessions.results import GameOverResult, WinResult
from game.sessions.run.choices import Choice, after_choice, outcomes
from game.sessions.run.collection import collection_of, found_mark, usual_setup, won_mark
from game.sessions.run.feats import FIRST_FEAT_LEVEL, Played, reached_in
from game.sessions.run.sharing import run_command
from game.storage.profile import Profile
from game.storage.runs.history import PastRun
from game.storage.saved_games import SavedGame, Scorecard

_MOST_DEALT_AHEAD = 19  # every trade, and passing
_MOST_UNLOCK_CARDS = 3  # on one way down


class RunSession(CampaignSession):
    most_deals_kept = _MOST_DEALT_AHEAD + 5

    def __init__(self, profile: Profile, campaign: Campaign, game: SavedGame, calm: bool = False) -> None:
        super().__init__(profile, campaign, game, calm)
        self.has_ended = game.has_ended
        self._ahead: dict[int, list[Job[Deal]]] = {}  # by level, for this draft
        is_older = self._is_from_earlier_edition
        self._take(game.draft or Draft(game.origin.seed, usual_setup(profile), is_older_game=is_older))

    @property
    def game(self) -> SavedGame:
        return replace(super().game, draft=self.draft, has_ended=self.has_ended)

    @property
    def depth(self) -> int:
        return self.draft.setup.depth

    @property
    def due(self) -> Pick | Fork | None:
        """The choice to make before the level. An attempt that was left in mid-level finishes first."""
        return None if self._unfinished else self._due

    @property
    def peril(self) -> Fork | None:
        return self.draft.peril(self.origin.number)

    def choose(self, choice: Choice) -> None:
        self._profile.met.add(set(map(found_mark, self._pick.offers)))
        self._take(after_choice(self.draft, self.origin.number, self._pick, choice))
        self.save()

    def take_way(self, is_perilous: bool) -> None:
        self._take(self.draft.forked(self.origin.number, is_perilous))
        self.save()

    def job_after(self, choice: Choice) -> Job[Deal] | None:
        """The dealing that this choice would most likely lead to, if that can be told yet."""
        draft = after_choice(self.draft, self.origin.number, self._pick, choice)
        return next(iter(self._jobs(draft, self.origin.number, most=1)), None)

    def job_by_way(self, is_perilous: bool) -> Job[Deal]:
        return self._jobs(self.draft.forked(self.origin.number, is_perilous), self.origin.number, most=1)[0]

    def share_lines(self) -> list[str] | None:
        is_whole_run = self.keeps_records and self.is_saved_game and not self.is_bare
        return [run_command(self.origin, self.draft.setup)] if is_whole_run else None

    def next_job(self) -> Job[Deal]:
        return self.pending_job() if self.due else self.job

    def pending_job(self) -> Job[Deal]:
        """The next level is dealt for each choice that may come before it."""
        if not (self.due or self.job.is_done):
            return self.job
        number = self.origin.number if self.due else self._after(self._dealer.key)[0].number
        if number not in self._ahead:
            self._ahead[number] = self._jobs(self.draft, number, _MOST_DEALT_AHEAD) or [self.job]
        jobs = self._ahead[number]
        return next((job for job in jobs if not job.is_done), jobs[0])

    def passage(self) -> Passage | None:
        """An unlock waits for a way down that has nothing else to show."""
        sprites = {HARDSHIPS[name].sprite for name in self._dealer.key[1].all_hardships}
        passage = self._passage([kind for kind in HunterKind if kind.value in sprites])
        if not passage or passage.card_marks or self.due or not self.keeps_records:
            return passage
        return replace(passage, unlocked=collection_of(self._profile).unannounced[:_MOST_UNLOCK_CARDS])

    def start_attempt(self) -> Attempt:
        run = super().start_attempt()
        self.is_bare = not (run.level.charms or self._dealer.key[1].hardships)
        self._profile.met.add(set(map(found_mark, self.draft.build())))
        if self.has_ended:
            self.has_ended = False
            self.save()
        return run

    def record(self, final: Scorecard, origin: Origin) -> PastRun:
        """As the history has it, if it ended with this score at this level."""
        is_won = self.journey.final_score is not None
        today = clock_seed.utc_today()
        return PastRun(final.run, origin, today, final.score, final.assisted, is_won, self.draft)

    @property
    def _pick(self) -> Pick:
        assert isinstance(self._due, Pick), "a choice follows an offer"
        return self._due

    def _take(self, draft: Draft) -> None:
        """Makes it the run's, and settles whatever the player is not asked about."""
        number = self.origin.number
        due = draft.due(number, self.seats)
        if isinstance(due, Pick) and not due.offers:
            self._take(draft.picked(number, due, None))
        elif isinstance(due, Fork) and self._is_newcomer():
            self._take(draft.forked(number, is_perilous=False))
        else:
            self.draft, self._due, self._ahead = draft, due, {}
            self._dealer.key = self.origin, self._loadout(draft, number)

    def _is_newcomer(self) -> bool:
        """In the first zone, and yet to meet its boss."""
        boss_level = self.campaign.levels_per_zone
        names = {stage_of(boss_level).boss, HunterKind.BOSS.value}  # in this edition, and in the first
        return self.origin.number < boss_level and names.isdisjoint(self._profile.met.names())

    def _loadout(self, draft: Draft, number: int) -> Loadout:
        return draft.loadout(number)

    def _jobs(self, draft: Draft, number: int, most: int) -> list[Job[Deal]]:
        origin = replace(self.origin, number=number)
        drafts = islice(outcomes(draft, number), most)
        return [self._dealer.job_for((origin, self._loadout(each, number))) for each in drafts]

    def _move_to_next_level(self) -> None:
        super()._move_to_next_level()
        self._take(self.draft)

    def _fresh_scorecard(self, level: Level) -> Scorecard:
        """For carrying on after the last life."""
        return Scorecard(STARTING_LIVES[self.origin.difficulty], ranked=False)

    def _rewarded(self, result: WinResult) -> WinResult:
        reward = self.draft.reward(self.origin.number)
        after = lives.after_win(result.before, result.run.state.points * reward.points_times, result.assisted)
        return replace(result, after=lives.with_more(after, reward.lives), points_times=reward.points_times)

    def _count_attempt(self, run: Attempt) -> None:
        super()._count_attempt(run)
        number = self.origin.number
        if self.keeps_records and number >= FIRST_FEAT_LEVEL:
            last_won = number if run.state.outcome is Outcome.WON else number - 1
            perils_won = sum(level <= last_won for level in self.draft.perils)
            self._profile.feats.add(reached_in(Played(run, self.journey.clean_wins, perils_won)))

    def _lose_life(self, run: Attempt, caught_by: HunterKind | None) -> GameOverResult | None:
        game_over = super()._lose_life(run, caught_by)
        if game_over and self._enter_history(game_over.final, self.origin):
            self._end()
        return game_over

    def _settle_win(self, result: WinResult) -> WinResult:
        origin, result = self.origin, super()._settle_win(result)
        if origin.number == self.campaign.last_story_level and self._enter_history(result.after, origin):
            self._profile.met.add({won_mark(self.depth)})
        return result

    def _settle_climb(self, result: WinResult) -> None:
        if self.journey.is_climb_due:
            self._enter_history(result.after, replace(self.origin, number=self.campaign.last_story_level))
        super()._settle_climb(result)

    def _enter_history(self, final: Scorecard, origin: Origin) -> bool:
        """Returns whether the run counts."""
        if counts := self.keeps_records and self.is_saved_game and final.ranked:
            self._profile.past_runs.add(self.record(final, origin))
        return counts

    def _end(self) -> None:
        """So that Saved games does not fill with lost runs, each gives way to a later one that got as far."""
        self.has_ended = True
        self.save()
        for other in self._profile.saved_games.all():
            if other.slot != self.game.slot and _gives_way(other, self.origin):
                self._profile.saved_games.forget(other.slot)


def _gives_way(game: SavedGame, lost_at: Origin) -> bool:
    """Never one that was carried on, reached the ending, or began before there were runs."""
    is_outdone = game.origin.difficulty is lost_at.difficulty and game.origin.number <= lost_at.number
    is_kept = game.journey.final_score is not None or not game.draft or game.draft.is_older_game
    return game.has_ended and is_outdone and not is_kept
