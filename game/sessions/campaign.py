"""A campaign, level after level, saved after every win and every catch."""

from collections.abc import Iterable
from dataclasses import replace

from game.campaigns.campaign import Campaign, Deal
from game.campaigns.loadout import BARE, Loadout
from game.jobs import Job
from game.language import _
from game.rules.hunter_kind import HunterKind
from game.rules.level import Origin
from game.rules.limits import MAX_SWARM
from game.rules.scoring import Stars
from game.sessions import lives
from game.sessions.attempt import Attempt, put_aside, take_up
from game.sessions.climb import ClimbSession
from game.sessions.passage import Passage, passage_to, zone_mark
from game.sessions.results import Ending, GameOverResult, WinResult
from game.sessions.session import Dealer, Session, fetch
from game.sessions.single_level import RetrySession
from game.storage.high_scores import HighScore
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import SavedGame, Scorecard, merged, pack_explored
from game.work import Work

Request = tuple[Origin, Loadout]


class CampaignSession(Session):
    goes_on = True
    restarts_at_once = False
    # A game from the command line is saved only on winning level 1, or any two levels: a friend's one
    # shared level should not take the place of the player's own game under Continue.
    is_saved_game = True
    most_deals_kept = 2
    campaign: Campaign
    _dealer: Dealer[Request]

    def __init__(self, profile: Profile, campaign: Campaign, game: SavedGame, calm: bool = False) -> None:
        # An earlier edition's levels can no longer be dealt, so its game goes on in this one's.
        origin = replace(game.origin, edition=campaign.edition)
        dealer = Dealer(lambda key: Job(self._deal(*key)), (origin, BARE), self._after, self.most_deals_kept)
        super().__init__(profile, dealer, calm)
        self.campaign, self.scorecard, self.journey = campaign, game.scorecard, game.journey
        self.last_saved, self._unfinished = game, game.unfinished
        self._explored_before = game.explored
        self._last_won: tuple[int, Job[Deal]] | None = None
        self._is_from_earlier_edition = game.origin != origin
        self._table = Category.of(game.origin)  # in which its score was last entered

    @property
    def origin(self) -> Origin:
        return self._dealer.key[0]

    @property
    def game(self) -> SavedGame:
        explored = pack_explored(*self._explored) if self._explored else self._explored_before
        return replace(
            self.last_saved,
            origin=self.origin,
            scorecard=self.scorecard,
            unfinished=self._unfinished,
            journey=self.journey,
            explored=explored,
        )

    @property
    def depth(self) -> int:
        return 0

    @property
    def score_table(self) -> Category | None:
        return self._table if self.keeps_records else None

    @property
    def restart_costs_life(self) -> bool:
        return self._at_stake() is not None and not self._waives_restart()

    @property
    def keeps_attempt(self) -> bool:
        run = self._at_stake()
        return self.is_saved_game and run is not None and run.is_recorded_whole

    @property
    def onward(self) -> Session:
        return self

    @property
    def ending(self) -> Ending | None:
        campaign, journey = self.campaign, self.journey
        if journey.final_score is None and campaign.last_story_level not in journey.won:
            return None
        score = self.scorecard.score if journey.final_score is None else journey.final_score
        return Ending(campaign, journey, score, None if campaign.length else self.origin.number)

    @property
    def has_news(self) -> bool:
        is_due = self._is_from_earlier_edition and bool(self.campaign.news)
        return is_due and _news_mark(self.campaign) not in self._profile.met.names()

    @property
    def has_attempt_waiting(self) -> bool:
        return bool(self._unfinished and self._unfinished.level)

    def passage(self) -> Passage | None:
        return self._passage(more_hunters=())

    def retry(self) -> Session:
        assert self._last_won, "a retry follows a win"
        number, job = self._last_won
        if self._is_old(job.result):
            job = Job(self._fetch(replace(self.origin, number=number), BARE))

        def add_stars(stars: Stars) -> None:
            if number in self.journey.won:
                self.journey = self.journey.after_win(number, 0, stars)
                self.save()

        return RetrySession(self._profile, self, job, add_stars)

    def note_resume(self) -> None:
        """Lives that another window has spent on this level meanwhile are gone here too."""
        stored = self._profile.saved_games.get(self.game.slot)
        if stored and stored.origin.number == self.origin.number:
            self.scorecard = merged(self.game, stored, self.last_saved).scorecard
        super().note_resume()

    def note_break(self) -> None:
        super().note_break()
        if self._at_stake():
            self._save_attempt()
        elif self.game.explored != self.last_saved.explored:
            self.save()

    def restart(self) -> GameOverResult | None:
        super().restart()
        if not (run := self._at_stake()):
            return None
        is_free, self.run, self.remark = self._waives_restart(), None, ""
        with self._profile.one_save(ends_level=True):
            if not is_free:
                return self._lose_life(run, caught_by=None)
            self.scorecard = replace(self.scorecard, assisted=True)
            self._count_attempt(run)
            self._save_attempt()
        return None

    def save(self) -> None:
        if self.is_saved_game:
            self._profile.saved_games.save(self.game, last_seen=self.last_saved)
            self.last_saved = self.game

    def climb(self) -> Session | None:
        if not (finale := self.campaign.finale):
            return None
        origin, swarm = finale.origin(1, self.origin.seed, self.origin.difficulty), self.journey.moths
        return ClimbSession(self._profile, self, finale, origin, min(swarm, MAX_SWARM), self._settle_climb)

    def skip_climb(self) -> None:
        self.journey = replace(self.journey, is_climb_due=False)
        self.save()

    def note_ending_seen(self) -> None:
        if self.journey.is_ending_due:
            self.journey = replace(self.journey, is_ending_due=False)
            self.save()

    def note_news_seen(self) -> None:
        """The zones that the game reached under its earlier edition need no card."""
        zones = map(self.campaign.zone_of, range(1, self.origin.number + 1))
        self._profile.met.add({_news_mark(self.campaign), *map(zone_mark, zones)})

    def _passage(self, more_hunters: Iterable[HunterKind]) -> Passage | None:
        is_story_over = self.ending is not None and self.ending.is_due
        if not self.campaign.has_shaft or is_story_over or self.has_news or self._unfinished:
            return None
        return passage_to(self._profile, self.campaign, self.origin.number, self.journey, more_hunters)

    def _after(self, request: Request) -> Request:
        origin, loadout = request
        return replace(origin, number=min(self.campaign.last_level, origin.number + 1)), loadout

    def _move_to_next_level(self) -> None:
        self._dealer.move_on()

    def _deal(self, origin: Origin, loadout: Loadout) -> Work[Deal]:
        """An attempt from an earlier edition goes on at once, without this edition's level or its proof."""
        if not self._unfinished or origin != self.origin:
            return (yield from self._fetch(origin, loadout))
        run = yield from take_up(self._unfinished, None, self.explored)
        if run and self._is_old(run) and len(run.state.players) == self.seats:
            deal = Deal(run.level, proof=None)
        else:
            deal = yield from self._fetch(origin, loadout)
            run = run or (yield from take_up(self._unfinished, deal.level, self.explored))
        if run:
            self.run, self.catches = run, run.state.lives.lost
        else:
            self._unfinished = None
            self.remark = _("This level has changed since you left it, so it starts afresh, at no cost.")
        return deal

    def _is_old(self, holder: Deal | Attempt | None) -> bool:
        """Whether its level is from an earlier edition."""
        origin = holder.level.origin if holder else None
        return origin is not None and origin.edition < self.campaign.edition

    def _fetch(self, origin: Origin, loadout: Loadout) -> Work[Deal]:
        """A first level is quick to deal, and the menus deal many that are never played."""
        return fetch(self._profile, self.campaign, origin, loadout, self.is_saved_game and origin.number > 1)

    def _next_attempt(self) -> Attempt:
        """An attempt that was left in mid-level goes on instead."""
        return self._at_stake() or super()._next_attempt()

    def _at_stake(self) -> Attempt | None:
        """The attempt, if it may not be given up for nothing."""
        return self.run if self.campaign.restart_costs_life and self.run and self.run.is_under_way else None

    def _waives_restart(self) -> bool:
        """Calm mode starts and ends only with a new attempt, so switching it must not cost a life."""
        settings = self._profile.settings.value
        level = self.run and self.run.level
        is_calm_run = level and (level.is_calm or not any(each.kind.catches for each in level.hunters))
        return settings.endless_lives or settings.calm or bool(is_calm_run)

    def _save_attempt(self) -> None:
        run = self._at_stake()
        self._unfinished = put_aside(run) if run else None
        if not run and self._is_old(self.job.result):
            self._dealer.forget()  # the next attempt is in this edition's maze
        self.save()

    def _is_on_journey(self) -> bool:
        """Where a level can be left for nothing, attempts go uncounted, so no journey is kept."""
        return self.campaign.restart_costs_life and self.origin.number <= self.campaign.last_story_level

    def _count_attempt(self, run: Attempt) -> None:
        if self._is_on_journey():
            self.journey = self.journey.after_attempt(run.state)

    def _lose_life(self, run: Attempt, caught_by: HunterKind | None) -> GameOverResult | None:
        banked = self.scorecard.score
        game_over = super()._lose_life(run, caught_by)
        if game_over and game_over.final.score > banked:
            self._enter_high_score(game_over.final, run.level.origin)
        if not self._at_stake():
            self._count_attempt(run)
        self._save_attempt()
        return game_over

    def _settle_win(self, result: WinResult) -> WinResult:
        result, number = self._rewarded(super()._settle_win(result)), self.origin.number
        self.scorecard = scorecard = result.after
        self.is_saved_game |= number == 1 or self._last_won is not None
        self._enter_high_score(scorecard, result.run.level.origin)
        self._count_attempt(result.run)
        if self._is_on_journey():
            self.journey = self.journey.after_win(number, result.run.state.tally.moths, result.stars)
        if number == self.campaign.last_story_level:
            has_climb = self.campaign.finale is not None
            self.journey = replace(
                self.journey, final_score=scorecard.score, is_ending_due=True, is_climb_due=has_climb
            )
        self._last_won, self._unfinished, self.remark = (number, self.job), None, ""
        self._move_to_next_level()
        self.save()
        return result

    def _rewarded(self, result: WinResult) -> WinResult:
        """With the lives that the win has earned."""
        if not (points := self.campaign.extra_life_points):
            return result
        after = lives.with_extra_lives(result.before, result.after, points)
        return replace(result, after=after, next_life_at=lives.next_life_at(after.score, points))

    def _settle_climb(self, result: WinResult) -> None:
        """Only the first counts. Its points go to the line that the last fight entered."""
        if not self.journey.is_climb_due:
            return
        self.scorecard, moths = result.after, result.run.state.tally.moths
        self.journey = replace(
            self.journey, final_score=result.after.score, climb_moths=moths, is_climb_due=False
        )
        self._enter_high_score(result.after, replace(self.origin, number=self.campaign.last_story_level))
        self.save()

    def _enter_high_score(self, scorecard: Scorecard, origin: Origin | None) -> None:
        """An attempt from an earlier edition scores in that edition's table."""
        if self.keeps_records and scorecard.ranked:
            origin = origin or self.origin
            self._table = Category.of(origin)
            line = HighScore(scorecard.run, "", scorecard.score, origin, scorecard.assisted, self.depth)
            self._profile.high_scores.add(line)


def _news_mark(campaign: Campaign) -> str:
    return f"news-{campaign.key}-{campaign.edition}"
