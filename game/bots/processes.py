"""Starts and ends the workers, and shares the seeds among them."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import wait

from game.bots.messages import Ended, Terms
from game.bots.referee import Attempt
from game.bots.worker import serve

_VANISHED = "Its process crashed, or overran --think inside a single call to a library."


class BotProcess:
    """It plays one seed at a time. After a crash or an overrun, the next seed gets a new process."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._process: multiprocessing.process.BaseProcess | None = None

    def begin(self, seed: int) -> Attempt:
        """Any seed that is still being played is given up."""
        if not self._process or not self.attempt.is_over:
            self.close()
            self._start()
        self.attempt: Attempt = Attempt(seed, self._terms.max_ticks)
        self._send(seed)
        return self.attempt

    def receive(self) -> None:
        """Waits for one report, and gives it to the attempt."""
        try:
            report = self.connection.recv()
        except (EOFError, ConnectionError):
            report = Ended(_VANISHED, is_last=True)
        if isinstance(report, Ended) and report.is_last:
            self.close()
        self.attempt.take(report)

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._process = None
            self.connection.close()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # as Windows must, so that all systems behave alike
        self.connection, workers_end = context.Pipe()
        os.environ.setdefault("PYTHONHASHSEED", "0")  # so that a set of directions has one order every time
        # The worker inherits this. Otherwise a Ctrl-C while it starts would make it print a traceback.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            process = context.Process(target=serve, args=(workers_end,))
            process.start()
            self._process = process
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
        workers_end.close()
        self._send(self._terms)

    def _send(self, message: Terms | int) -> None:
        with suppress(ConnectionError):  # `receive` reports a process that has gone
            self.connection.send(message)


def play_seeds(
    terms: Terms, seeds: Sequence[int], processes: int, on_report: Callable[[Attempt], None]
) -> Generator[Attempt, None, None]:
    """Each attempt once it is over, in the seeds' order. `on_report` gets the earliest one that is not.

    Close the generator to end the processes.
    """
    bots = [BotProcess(terms) for _ in range(min(processes, len(seeds)))]
    waiting, begun, busy = deque(seeds), deque[Attempt](), list[BotProcess]()
    try:
        while waiting or begun:
            for bot in bots:
                if waiting and bot not in busy:
                    begun.append(bot.begin(waiting.popleft()))
                    busy.append(bot)
            ready = wait([bot.connection for bot in busy])
            for bot in busy:
                if bot.connection in ready:
                    bot.receive()
            busy = [bot for bot in busy if not bot.attempt.is_over]
            while begun and begun[0].is_over:
                yield begun.popleft()
            if begun:
                on_report(begun[0])
    finally:
        for bot in bots:
            bot.close()
