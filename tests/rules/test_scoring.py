import pytest

from game.rules.events import ChainBroke, ChainRose, ExitOpened, NearMiss
from game.rules.scoring import Stars, stars
from game.rules.state import Activity, Outcome
from game.rules.tuning import Tuning
from tests.support.drawn import Play, drawn


def test_the_exit_opens_with_the_last_key():
    play = Play(drawn("#SKX K#"), "36R")
    assert (play.state.outcome, play.happened(ExitOpened)) == (Outcome.UNFINISHED, [])
    assert play.then("12R 24L").state.outcome is Outcome.WON
    assert len(play.happened(ExitOpened)) == 1


def test_sparks_in_a_row_raise_the_multiplier():
    play = Play(drawn("#S" + "*" * 8 + "$ X#"), "108R")
    assert play.happened(ChainRose) == [ChainRose(0, 2)]
    assert play.state.points == 6 * 10 + 2 * 20 + 2 * 500


def test_a_pause_breaks_the_chain():
    play = Play(drawn("#S" + "*" * 7 + " X#"), "72R 130. 12R")
    assert play.happened(ChainBroke) == [ChainBroke(0)]
    assert play.state.points == 70


def test_loot_pays_once():
    assert Play(drawn("#S*$ X#"), "24R 24L 24R 24L").state.points == 510


def test_a_quicker_escape_scores_more():
    level = drawn("#S    X#", par_ticks=300)
    assert Play(level, "60R").state.points == 1000 + 9 * 25
    assert Play(level, "12R 120. 48R").state.points == 1000 + 7 * 25


@pytest.mark.parametrize(
    ("commands", "earned"),
    [
        ("12R", Stars.NONE),
        ("24R", Stars.ESCAPE | Stars.PAR),
        ("12L 36R", Stars.ESCAPE | Stars.PAR | Stars.CHALLENGE),
        ("12L 12. 36R", Stars.ESCAPE | Stars.PAR | Stars.CHALLENGE),  # exactly on par
        ("12L 13. 36R", Stars.ESCAPE | Stars.CHALLENGE),
    ],
)
def test_stars(commands, earned):
    level = drawn("#$S X#", par_ticks=60)
    assert stars(level, Play(level, commands).state) == earned


def test_a_near_miss_pays_but_teasing_a_hunter_farms_nothing():
    play = Play(drawn("#X" + " " * 60 + "*S  M#"), "12L")
    for _ in range(6):
        while not play.player.score.in_peril:
            play.then("1.")
        play.then("60L")
    assert play.state.outcome is Outcome.UNFINISHED
    assert play.happened(NearMiss) == [NearMiss(0, 150)]
    assert play.state.points == 160


def test_only_eight_near_misses_pay():
    play = Play(drawn("#X" + "*" * 70 + "S  M#"))
    for _ in range(10):
        play.then("60L")
        while not play.player.score.in_peril:
            play.then("1.")
    play.then("60L")
    assert (play.state.outcome, play.player.score.in_peril) == (Outcome.UNFINISHED, False)
    assert len(play.happened(NearMiss)) == 8


def test_a_sleeping_hunter_pays_no_near_miss():
    play = Play(drawn("#X    S*M#"), "12R 40L")
    assert (play.at, play.happened(NearMiss)) == ((0, 3 + 2 / 3), [])
    owl = Play(drawn("#X    S* O#", tuning=Tuning(sentry_hearing_cells=1, near_miss_units=2500)), "12R 40L")
    assert (owl.state.hunters[0].activity, owl.happened(NearMiss)) == (Activity.ASLEEP, [])
    assert Play(play.level, "12R 49. 40L").happened(NearMiss) == [NearMiss(0, 150)]
