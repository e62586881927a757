"""The process in which a bot runs. For each seed it deals the level, and then reports each move."""

import faulthandler
import io
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from game.bots.bot_file import BotFile, error_text, stack_text
from game.bots.messages import Dealt, Ended, Moved, Printed, Refused, Result, Terms
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.errors import InputError
from game.matches.match import Match

_MOST_PRINTED_BYTES = 200_000  # in one move, in case it prints in an endless loop
_WATCHDOG_SECONDS = 0.05
_GRACE_SECONDS = 2


def serve(referee: Connection) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # the referee gets Ctrl-C too, and ends this process
    with suppress(OSError):
        os.dup2(2, 1)  # standard output holds the result alone, whatever a C library prints
    with suppress(EOFError, ConnectionError):
        worker = _Worker(referee, referee.recv())
        while True:
            worker.play(referee.recv())


def computer_result(start: Match, strength: Strength, seed: int, max_ticks: int) -> Result:
    match = start.clone()
    run, player = match.run, ComputerPlayer(match.run.level, strength=strength, seed=seed)
    while not run.is_over and run.state.tick < max_ticks:
        run.advance(player.command(run.state))
    return Result.of(match)


class _BotError(Exception):
    """Its text is the report."""


class _Worker:
    def __init__(self, referee: Connection, terms: Terms) -> None:
        self._referee, self._terms, self._bot = referee, terms, BotFile(terms.bot)
        self._output, self._nowhere = _Output(), os.open(os.devnull, os.O_WRONLY)
        # Unbuffered, and one stream for both, so that all that is printed keeps its order.
        sys.stdout = sys.stderr = io.TextIOWrapper(self._output, "utf-8", "replace", "\n", write_through=True)
        self._allowed_seconds, self._deadline, self._lock = 0.0, math.inf, threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    def play(self, seed: int) -> None:
        terms = self._terms
        try:
            with self._bots_turn(max(terms.load_seconds, terms.think_seconds)):
                self._bot.load(seed)
            match = terms.deal.clone() if isinstance(terms.deal, Match) else terms.deal(seed=seed)
            strengths = () if terms.is_watched else Strength
            results = {
                each.name.lower(): computer_result(match, each, seed, terms.max_ticks) for each in strengths
            }
            self._referee.send(Dealt(match, results))
            while not match.run.is_over and match.run.state.tick < terms.max_ticks:
                self._move(match)
            self._referee.send(Ended())
        except _BotError as error:
            self._referee.send(Ended(str(error)))
        except InputError as error:
            self._referee.send(Refused(str(error)))
        except ConnectionError:
            raise
        except Exception:
            sys.stderr = sys.__stderr__  # a fault of the game's, which Python reports as the process ends
            raise

    def _move(self, match: Match) -> None:
        shown = match.clone()
        with self._bots_turn(self._terms.think_seconds):
            started = time.perf_counter()
            move = self._bot.move(shown)
            seconds = time.perf_counter() - started
        self._referee.send(Moved(move, shown.marks if self._terms.is_watched else None, seconds))
        match.play(move)

    @contextmanager
    def _bots_turn(self, seconds: float) -> Iterator[None]:
        """Nothing is sent meanwhile, since a send waits for as long as the window is paused."""
        # A call into C can keep the watchdog from running. Then this ends the process, with no traceback.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, file=self._nowhere, exit=True)
        self._allowed_seconds, self._deadline = seconds, time.monotonic() + seconds
        try:
            yield
        except BaseException as error:  # `sys.exit` too
            raise _BotError(error_text(error)) from None
        finally:
            with self._lock:
                self._end_turn()

    def _end_turn(self) -> None:
        faulthandler.cancel_dump_traceback_later()
        self._deadline = math.inf
        sys.stdout.flush()
        if text := self._output.take():
            self._referee.send(Printed(text))

    def _watch(self) -> None:
        """Ends the process if the bot overruns, or if the referee has been killed."""
        parent = multiprocessing.parent_process()
        while parent and parent.is_alive():
            parent.join(_WATCHDOG_SECONDS)
            with self._lock, suppress(ConnectionError):
                if time.monotonic() > self._deadline:
                    stack = stack_text(sys._current_frames()[threading.main_thread().ident or 0])
                    self._end_turn()
                    limit = f"{self._allowed_seconds:g} seconds, which --think can raise"
                    self._referee.send(Ended(f"It took over {limit}. It was here:\n{stack}", is_last=True))
                    os._exit(1)
        os._exit(1)


class _Output(io.BytesIO):
    """What the bot has printed since it was last taken."""

    def write(self, data: bytes) -> int:  # type: ignore[override]
        return super().write(data) if self.tell() < _MOST_PRINTED_BYTES else len(data)

    def close(self) -> None:
        """A bot may wrap it in a stream of its own, which would close it for the next seed."""

    def fileno(self) -> int:
        return 2

    def take(self) -> str:
        text = self.getvalue().decode(errors="replace")
        is_cut = self.tell() >= _MOST_PRINTED_BYTES
        self.seek(0)
        self.truncate()
        return f"{text}\n(anything more that this move printed is left out)\n" if is_cut else text
