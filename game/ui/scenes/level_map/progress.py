"""How far a player has come in one campaign at one difficulty."""

from dataclasses import dataclass

from game.campaigns.campaign import Campaign
from game.rules.level import Difficulty, Origin
from game.rules.scoring import Stars
from game.storage.bests import Best, Bests
from game.storage.rows import Category
from game.storage.saved_games import SavedGame


@dataclass(frozen=True)
class Progress:
    campaign: Campaign
    difficulty: Difficulty
    seed: int
    bests: dict[int, Best]
    open_until: int

    @property
    def last_shown(self) -> int:
        """The endless levels show a row at a time, and their first row always."""
        furthest = max(self.campaign.last_story_level + 1, self.open_until, *self.bests)
        return min(self.campaign.last_level, furthest + -furthest % self.campaign.levels_per_zone)

    @property
    def total_stars(self) -> int:
        return sum(len(best.stars) for best in self.bests.values())

    def is_open(self, number: int) -> bool:
        return number <= self.open_until or number in self.bests

    def stars(self, number: int) -> Stars:
        return self.bests[number].stars if number in self.bests else Stars.NONE

    def own_origin(self, number: int) -> Origin:
        """This campaign's maze."""
        return self.campaign.origin(number, self.seed, self.difficulty)

    def origin(self, number: int) -> Origin:
        """The maze that holds the level's record, if it has one."""
        return self.bests[number].origin if number in self.bests else self.own_origin(number)


def read_progress(
    records: Bests, games: list[SavedGame], campaign: Campaign, difficulty: Difficulty, seed: int
) -> Progress:
    bests = records.by_level(Category(campaign.key, campaign.edition, difficulty), seed)
    reached = [
        game.origin.number
        for game in games
        if game.origin.campaign == campaign.key and game.origin.difficulty is difficulty
    ]
    open_until = max(reached, default=1)
    while open_until in bests and open_until < campaign.last_level:
        open_until += 1
    return Progress(campaign, difficulty, seed, bests, open_until)
