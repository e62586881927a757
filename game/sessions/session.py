"""One sitting at the game: which level is on, the lives and score, and what gets saved when."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import deal
from game.jobs import Job
from game.rules.level import Difficulty, Level, Origin
from game.rules.replay import Replay, Run
from game.rules.scoring import Stars, stars
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.records import Best, HighScore
from game.work import Work

CATCHES_BEFORE_SHOW_ME = 2


class Mode(Enum):
    CAMPAIGN = auto()  # level after level, saved as it goes
    FREE = auto()  # the same from the command line; it never replaces a saved campaign
    SINGLE = auto()  # one campaign level, for its records
    CUSTOM = auto()  # a maze from the workshop or a file


@dataclass(frozen=True)
class Result:
    """A won level, as the win scene tells it."""

    run: Run
    stars: Stars
    former_best: Best | None
    before: Progress
    after: Progress


class Session:
    def __init__(
        self,
        profile: Profile,
        mode: Mode,
        progress: Progress,
        work: Work[Deal] | None = None,
        calm: bool = False,
    ) -> None:
        self.mode, self.progress = mode, progress
        self.job = Job(work or deal(progress.origin))
        self.next_job = self._deal_ahead()
        self.run: Run | None = None
        self.catches = 0  # on this level
        self._profile, self._always_calm = profile, calm
        self._attempt_assisted = False
        self.recorder: Callable[[Replay], None] | None = None
        self._has_recorded = False

    @classmethod
    def custom(cls, profile: Profile, work: Work[Deal], calm: bool = False) -> "Session":
        return cls(profile, Mode.CUSTOM, Progress(Origin(1, 0)), work, calm)

    @property
    def goes_on(self) -> bool:
        return self.mode in (Mode.CAMPAIGN, Mode.FREE)

    @property
    def deal(self) -> Deal:
        assert self.job.result, "the level is still being dealt"
        return self.job.result

    @property
    def offers_proof(self) -> bool:
        return self.catches >= CATCHES_BEFORE_SHOW_ME and self.deal.proof is not None

    def pending_job(self) -> Job[Deal] | None:
        return self.next_job if self.job.is_done else self.job

    def level_to_play(self) -> Level:
        calm = self._always_calm or self._profile.settings.value.calm
        return replace(self.deal.level, hunters=()) if calm else self.deal.level

    def start_attempt(self) -> Run:
        self.run = Run(self.level_to_play())
        self._attempt_assisted = self._always_calm
        self.note_assists()
        self._note_met(self.run.level)
        return self.run

    def note_assists(self) -> None:
        """An assist that was on at any moment of an attempt marks it."""
        self._attempt_assisted |= self._profile.settings.value.assisted

    def note_catch(self) -> bool:
        """Returns whether a life is left. If none is, the campaign waits at this level with a fresh score."""
        self.catches += 1
        self.record()
        if self._profile.settings.value.endless_lives:
            self.progress = replace(self.progress, assisted=True)
        elif self.progress.lives > 1:
            self.progress = replace(self.progress, lives=self.progress.lives - 1)
        else:
            self.progress = Progress(self.progress.origin)
            self.save()
            return False
        self.save()
        return True

    def note_win(self, run: Run) -> Result:
        """Saves at once, before any celebration, and turns to the next level."""
        before, assisted, earned = self.progress, self._attempt_assisted, stars(run.level, run.state)
        after = replace(before.after_win(run.state.points), assisted=before.assisted or assisted)
        records, former_best = self._profile.records, None
        if self.mode is not Mode.CUSTOM:
            former_best = records.value.best(before.origin, assisted)
            self._profile.note_win(before.origin, run.replay(), run.state.clock, earned, assisted)
        self.catches = 0
        self.record()
        if self.next_job:
            line = HighScore(after.run, records.value.initials, after.score, before.origin, after.assisted)
            records.update(lambda old: old.with_score(line))
            self.progress = after
            self.job, self.next_job = self.next_job, self._deal_ahead()
            if before.origin.number == 1 and not self._always_calm:
                self._adopt_as_campaign()
            self.save()
        return Result(
            run, earned, former_best, before, after if self.goes_on else replace(before, score=after.score)
        )

    def save(self) -> None:
        """Never sets this campaign back, which another copy of the game may have taken further."""
        progress = self.progress

        def furthest(stored: Progress | None) -> Progress:
            is_same = stored and replace(stored.origin, number=progress.origin.number) == progress.origin
            return (
                stored if stored and is_same and stored.origin.number > progress.origin.number else progress
            )

        if self.mode is Mode.CAMPAIGN:
            self._profile.progress.update(furthest)

    def record(self) -> None:
        """Hand over the latest attempt. One in which nobody moved does not replace an earlier one."""
        if self.recorder and self.run and (self.run.state.clock or not self._has_recorded):
            self.recorder(self.run.replay())
            self._has_recorded = True

    def _adopt_as_campaign(self) -> None:
        progress = self.progress
        self._profile.progress.update(lambda stored: stored or progress)
        if self._profile.progress.value == progress:
            self.mode = Mode.CAMPAIGN

    def _deal_ahead(self) -> Job[Deal] | None:
        return Job(deal(self.progress.after_win(0).origin)) if self.goes_on else None

    def _note_met(self, level: Level) -> None:
        names = {enemy.kind.value for enemy in level.hunters} | {
            loot.value for loot in set(level.loot.values())
        }
        names |= {
            name for name, present in (("doors", level.doors), ("darkness", level.light_cells)) if present
        }
        if not names <= self._profile.records.value.met:
            self._profile.records.update(lambda records: records.with_met(names))


def share_text(origin: Origin) -> str:
    """What a friend types to get the very same level."""
    difficulty = "" if origin.difficulty is Difficulty.NORMAL else f" --difficulty {origin.difficulty.value}"
    return f"labyrun play --level {origin.number} --seed {origin.seed}{difficulty}"


def origin_text(origin: Origin) -> str:
    return f"Level {origin.number}  ·  {origin.difficulty.value.title()}  ·  Seed {origin.seed}"
