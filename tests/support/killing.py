"""Work that is killed halfway. It is apart from the tests, as a child on Windows must import it."""

import multiprocessing
import time
from contextlib import suppress
from dataclasses import replace

from game.rules.level import Origin
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame, Scorecard

CAN_FORK = "fork" in multiprocessing.get_all_start_methods()


def killed_during(work, home, seconds):
    """Runs `work(announce, home)` in a child, and kills it some time after it first speaks.

    Returns all that it said.
    """
    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    heard, told = context.Pipe(duplex=False)
    child = context.Process(target=work, args=(told.send, home))
    child.start()
    told.close()
    said = [heard.recv()]
    time.sleep(seconds)
    child.kill()
    child.join()
    with heard, suppress(EOFError, OSError):
        while True:
            said.append(heard.recv())
    return said


def save_score(profile, score):
    with profile.one_save():
        profile.saved_games.save(
            SavedGame(Origin(1, 1), Scorecard(3, score, run=str(score % 10) * 5000), "slot")
        )
        profile.high_scores.sign("", str(score % 1000))
    profile.settings.update(lambda old: replace(old, window_width=score % 1000))


def keep_saving(announce, home):
    profile = Profile(home)
    while True:
        score = profile.saved_games.all()[0].scorecard.score + 1
        announce(score)
        save_score(profile, score)


def launch(announce, home):
    announce(0)
    Profile(home)
    announce(1)
