"""A pack's levels in play, their proofs, and the pack that comes with the game."""

from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files

from game.campaigns.campaign import Deal
from game.campaigns.custom import prove_if_possible
from game.errors import InputError
from game.formats.sharing.pack_file import MAX_PROOF_TICKS, Pack, PackLevel, load_pack
from game.jobs import Job
from game.language import _
from game.rules.events import Event
from game.rules.level import Level
from game.rules.replay import Replay
from game.rules.state import Command, Outcome
from game.sessions.my_levels.recounting import recount
from game.sessions.results import GameOverResult, LevelResult, Result, WinResult
from game.sessions.session import CATCHES_BEFORE_SHOW_ME
from game.sessions.sharing import name_of_level
from game.sessions.single_level import CustomSession
from game.storage.profile import Profile
from game.work import Work, finish

TRIALS = "trials"


def trials() -> Pack:
    """In the player's language. The catalogue takes its titles and hints from the pack's file."""
    pack = finish(load_pack((files("labyrun_assets") / "packs" / f"{TRIALS}.pack").read_bytes()))
    levels = (
        replace(each, level=replace(each.level, title=_(each.level.title)), hint=_(each.hint))
        for each in pack.levels
    )
    return replace(pack, title=_(pack.title), levels=tuple(levels))


class PackSession(CustomSession):
    """One level of a pack, or a level by itself, just as its file has it. It starts with no wait."""

    def __init__(
        self, profile: Profile, levels: Sequence[PackLevel], place: int = 0, calm: bool = False
    ) -> None:
        self.levels, self.place, chosen = levels, place, levels[place]
        super().__init__(profile, Deal(chosen.level, None), calm)
        self._proving = Job(_with_proof(chosen))
        self.hint = f"{name_of_level(chosen.level)}\n{chosen.hint}" if chosen.hint else ""

    @property
    def deal(self) -> Deal:
        return self._proving.result or super().deal

    @property
    def offers_proof(self) -> bool:
        return self.catches >= CATCHES_BEFORE_SHOW_ME and bool(self.deal.proof)

    def following(self) -> "PackSession | None":
        if self.place + 1 == len(self.levels):
            return None
        session = PackSession(self._profile, self.levels, self.place + 1, self.is_always_calm)
        session.recorder = self.recorder
        return session

    def pending_job(self) -> Job[Deal]:
        """Only a player who has been caught needs the proof."""
        return self._proving if self.catches else self.job

    def settle(self, happened: list[Event]) -> Result | None:
        result = super().settle(happened)
        if isinstance(result, WinResult):
            return LevelResult(result.run, result.assisted, result.former_best)
        return None if isinstance(result, GameOverResult) else result  # the next try starts at once


def winning_part(level: Level, commands: tuple[Command, ...]) -> Work[tuple[Command, ...]]:
    """The commands up to the win, if they win with no catch and a pack can hold them. Otherwise none."""
    try:
        state = (yield from recount(Replay.solo(level, commands[:MAX_PROOF_TICKS]))).state
    except InputError:
        return ()
    return commands[: state.tick] if state.outcome is Outcome.WON else ()


def _with_proof(chosen: PackLevel) -> Work[Deal]:
    """The pack's own if it is sound, or else a prover's. The level keeps the par that it has."""
    proof = yield from winning_part(chosen.level, chosen.proof)
    return Deal(chosen.level, proof or (yield from prove_if_possible(chosen.level)).proof)
