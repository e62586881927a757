"""How far a player has come in one campaign at one difficulty."""

from dataclasses import dataclass

from game.campaigns.campaign import Campaign
from game.rules.level import Difficulty, GoalKind, Origin
from game.rules.scoring import Stars
from game.storage.bests import Best, Bests
from game.storage.rows import Category
from game.storage.saved_games import SavedGame


@dataclass(frozen=True)
class Progress:
    campaign: Campaign
    difficulty: Difficulty
    seed: int
    bests: dict[int, Best]  # in the present edition
    earlier_bests: dict[int, Best]  # each from the latest other edition in which the level was won
    won: dict[int, Stars]  # in any edition, with charms or without
    open_until: int

    @property
    def last_shown(self) -> int:
        """The endless levels show a row at a time, and their first row always."""
        furthest = max(self.campaign.last_story_level + 1, self.open_until, *self.won)
        return min(self.campaign.last_level, furthest + -furthest % self.campaign.levels_per_zone)

    @property
    def total_stars(self) -> int:
        return sum(map(len, self.won.values()))

    def is_open(self, number: int) -> bool:
        return number <= self.open_until or number in self.won

    def is_beaten_boss(self, number: int) -> bool:
        return number in self.won and self.campaign.goal_of(number) is GoalKind.BOSS

    def stars(self, number: int) -> Stars:
        return self.won.get(number, Stars.NONE)

    def own_origin(self, number: int) -> Origin:
        """This campaign's maze."""
        return self.campaign.origin(number, self.seed, self.difficulty)

    def origin(self, number: int) -> Origin:
        """The maze that holds the level's record, if it has one."""
        return self.bests[number].origin if number in self.bests else self.own_origin(number)


def usual_difficulty(games: list[SavedGame]) -> Difficulty:
    """That of the game last played."""
    return games[0].origin.difficulty if games else Difficulty.NORMAL


def read_progress(
    records: Bests, games: list[SavedGame], campaign: Campaign, difficulty: Difficulty, fresh_seed: int
) -> Progress:
    """On the seed of the campaign's game last played, or with none on `fresh_seed`."""
    seed = next((game.origin.seed for game in games if game.origin.campaign == campaign.key), fresh_seed)
    *earlier, bests = editions = [
        records.by_level(Category(campaign.key, edition, difficulty), seed)
        for edition in range(1, campaign.edition + 1)
    ]
    won = records.run_stars(campaign.key, difficulty)
    for number, best in (each for edition in editions for each in edition.items()):
        won[number] = won.get(number, Stars.NONE) | best.stars
    reached = [
        game.origin.number
        for game in games
        if game.origin.campaign == campaign.key and game.origin.difficulty is difficulty
    ]
    open_until = max(reached, default=1)
    while open_until in won and open_until < campaign.last_level:
        open_until += 1
    earlier_bests = {number: best for edition in earlier for number, best in edition.items()}
    return Progress(campaign, difficulty, seed, bests, earlier_bests, won, open_until)
