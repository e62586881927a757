"""A campaign, level after level, saved after every win and every catch."""

from dataclasses import replace

from game.campaigns.campaign import Campaign, Deal
from game.formats.level_file import MAX_LEVEL_NUMBER
from game.jobs import Job
from game.rules.hunter_kind import HunterKind
from game.rules.level import Origin
from game.rules.replay import Run
from game.rules.scoring import Stars
from game.sessions import journey, lives
from game.sessions.attempt import Attempt
from game.sessions.dealing import fetch
from game.sessions.session import Result, Session
from game.sessions.unfinished import put_aside, take_up
from game.storage.high_scores import HighScore
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import SavedGame, Scorecard
from game.work import Work


def new_game(origin: Origin) -> SavedGame:
    """Not stored until a session saves it."""
    return SavedGame(origin, lives.fresh_scorecard())


class CampaignSession(Session):
    goes_on = True
    is_saved_game = True
    keeps_records = True  # stars, best runs and high scores
    campaign: Campaign

    def __init__(self, profile: Profile, campaign: Campaign, game: SavedGame, calm: bool = False) -> None:
        super().__init__(profile, Job(self._deal_and_take_up()), calm)
        # An earlier edition's levels can no longer be dealt, so its game goes on in this one's.
        self.origin = replace(game.origin, edition=campaign.edition)
        self.campaign, self.scorecard, self.journey = campaign, game.scorecard, game.journey
        self.last_saved = game
        self.last_won: Job[Deal] | None = None
        self.has_ended_story = False  # with the level last won
        self._unfinished = game.unfinished
        self._next_job = Job(self._fetch(self._next_origin()))

    @property
    def game(self) -> SavedGame:
        return SavedGame(self.origin, self.scorecard, self.last_saved.slot, self._unfinished, self.journey)

    @property
    def score_table(self) -> Category | None:
        return Category.of(self.origin) if self.keeps_records else None

    @property
    def restart_costs_life(self) -> bool:
        return self._is_at_stake() and not self._waives_restart()

    @property
    def keeps_attempt(self) -> bool:
        return self.is_saved_game and self._is_at_stake()

    def pending_job(self) -> Job[Deal]:
        return self._next_job if self.job.is_done else self.job

    def start_attempt(self) -> Attempt:
        """An attempt that was left in mid-level goes on instead."""
        if self.run and self._is_at_stake():
            self.note_assists()
            return self.run
        return super().start_attempt()

    def note_catch(self, by: HunterKind | None = None) -> bool:
        with self._profile.one_save():
            has_life_left = super().note_catch(by)
            if self.run and self.run.is_over:
                self._count_attempt(self.run)
            self._save_attempt()
        return has_life_left

    def note_restart(self) -> bool:
        has_life_left = super().note_restart()
        if self.run and self._is_at_stake():
            with self._profile.one_save():
                self._count_attempt(self.run)
                if self._waives_restart():
                    self.scorecard = replace(self.scorecard, assisted=True)
                else:
                    has_life_left = self._lose_life(caught_by=None)
                self.run = None
                self._save_attempt()
        return has_life_left

    def note_break(self) -> None:
        super().note_break()
        if self._is_at_stake():
            self._save_attempt()

    def note_retry_won(self, stars: Stars) -> None:
        """Of the level last won."""
        if (number := self.origin.number - 1) in self.journey.won:
            self.journey = journey.after_win(self.journey, number, 0, stars)
            self.save()

    def save(self) -> None:
        """Makes this the game last played. If another window has taken it further, that is what stays."""
        if self.is_saved_game:
            self._profile.saved_games.save(self.game, last_seen=self.last_saved)
            self.last_saved = self.game

    def _is_on_journey(self) -> bool:
        """Where a level can be left for nothing, attempts go uncounted, so no journey is kept."""
        return self.campaign.restart_costs_life and self.origin.number <= self.campaign.last_story_level

    def _count_attempt(self, attempt: Run) -> None:
        if self._is_on_journey():
            self.journey = journey.after_attempt(self.journey, attempt.state)

    def _is_at_stake(self) -> bool:
        """Whether there is an attempt that may not be given up for nothing."""
        return self.campaign.restart_costs_life and self.run is not None and self.run.is_under_way

    def _waives_restart(self) -> bool:
        """Calm mode starts and ends only with a new attempt, so switching it must not cost a life."""
        settings = self._profile.settings.value
        is_calm_run = self.run is not None and not any(each.kind.catches for each in self.run.level.hunters)
        return settings.endless_lives or settings.calm or is_calm_run

    def _save_attempt(self) -> None:
        self._unfinished = put_aside(self.run) if self.run and self._is_at_stake() else None
        self.save()

    def _deal_and_take_up(self) -> Work[Deal]:
        deal = yield from self._fetch(self.origin)
        if self._unfinished:
            self.run = yield from take_up(self._unfinished, deal.level, self.seats)
            self.catches = self.run.state.lives.lost if self.run else 0
        return deal

    def _fetch(self, origin: Origin) -> Work[Deal]:
        """A first level is quick to deal, and the menus deal many that are never played."""
        keep = self.is_saved_game and origin.number > 1
        return (yield from fetch(self._profile, self.campaign, origin, keep))

    def _settle_game_over(self) -> Scorecard:
        final = super()._settle_game_over()
        if final.score > self.scorecard.score:
            self._enter_high_score(final)
        return final

    def _settle_win(self, result: Result) -> Result:
        life_points = self.campaign.extra_life_points
        result = self._keep_best(result) if self.keeps_records else result
        scorecard = self.scorecard = lives.with_extra_lives(result.before, result.after, life_points)
        self._enter_high_score(scorecard)
        self._count_attempt(result.run)
        if self._is_on_journey():
            moths = result.run.state.tally.moths
            self.journey = journey.after_win(self.journey, self.origin.number, moths, result.stars)
        self.last_won = self.job
        self.has_ended_story = self.origin.number == self.campaign.last_story_level
        self.origin, self._unfinished = self._next_origin(), None
        self.job, self._next_job = self._next_job, Job(self._fetch(self._next_origin()))
        self.save()
        return replace(
            result,
            after=scorecard,
            next_life_at=lives.next_life_at(scorecard.score, life_points),
            ends_story=self.has_ended_story,
        )

    def _enter_high_score(self, scorecard: Scorecard) -> None:
        if self.keeps_records:
            line = HighScore(scorecard.run, "", scorecard.score, self.origin, scorecard.assisted)
            self._profile.high_scores.add(line)

    def _next_origin(self) -> Origin:
        return replace(self.origin, number=min(MAX_LEVEL_NUMBER, self.origin.number + 1))
