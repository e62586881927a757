"""A campaign, level after level, saved after every win and every catch."""

from dataclasses import replace

from game.campaigns.campaign import Campaign, Deal
from game.formats.level_file import MAX_LEVEL_NUMBER
from game.jobs import Job
from game.rules.level import HunterKind, Origin
from game.sessions import lives
from game.sessions.session import Result, Session
from game.storage.high_scores import HighScore
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import SavedGame


def new_game(origin: Origin) -> SavedGame:
    """Not stored until a session saves it."""
    return SavedGame(origin, lives.fresh_scorecard())


class CampaignSession(Session):
    goes_on = True
    campaign: Campaign

    def __init__(self, profile: Profile, campaign: Campaign, game: SavedGame, calm: bool = False) -> None:
        # An earlier edition's levels can no longer be dealt, so its game goes on in this one's.
        self.origin = replace(game.origin, edition=campaign.edition)
        super().__init__(profile, campaign.deal(self.origin), calm)
        self.campaign, self.scorecard = campaign, game.scorecard
        self.last_saved = game
        self._next_job = Job(campaign.deal(self._next_origin()))

    @property
    def game(self) -> SavedGame:
        return SavedGame(self.origin, self.scorecard, self.last_saved.slot)

    @property
    def score_table(self) -> Category:
        return Category.of(self.origin)

    def pending_job(self) -> Job[Deal]:
        return self._next_job if self.job.is_done else self.job

    def note_catch(self, by: HunterKind | None = None) -> bool:
        has_life_left = super().note_catch(by)
        self.save()
        return has_life_left

    def save(self) -> None:
        """Makes this the game last played. If another window has taken it further, that is what stays."""
        self._profile.saved_games.save(self.game, last_seen=self.last_saved)
        self.last_saved = self.game

    def _settle_win(self, result: Result) -> Result:
        won, scores, life_points = self.origin, self._profile.high_scores, self.campaign.extra_life_points
        result = self._keep_best(result)
        scorecard = self.scorecard = lives.with_extra_lives(result.before, result.after, life_points)
        scores.add(HighScore(scorecard.run, scores.last_initials(), scorecard.score, won, scorecard.assisted))
        self.origin = self._next_origin()
        self.job, self._next_job = self._next_job, Job(self.campaign.deal(self._next_origin()))
        self.save()
        return replace(
            result,
            after=scorecard,
            next_life_at=lives.next_life_at(scorecard.score, life_points),
            ends_story=won.number == self.campaign.last_story_level,
        )

    def _next_origin(self) -> Origin:
        return replace(self.origin, number=min(MAX_LEVEL_NUMBER, self.origin.number + 1))
