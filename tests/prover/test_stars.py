from game.campaigns.custom import prove_if_possible
from game.prover.stars.planner import prove_stars
from game.rules.replay import Replay
from game.rules.scoring import stars
from game.work import finish
from tests.support.drawn import drawn


def test_it_passes_a_lantern_by_until_the_train_is_long_enough_for_the_star():
    level = drawn(
        """
        #########
        #Sm1mmmX#
        ## # ####
        ##   ####
        #########
        """,
        star_train=4,
        par_ticks=2000,
    )
    end = Replay.solo(level, finish(prove_stars(level, 2000))).final_state()
    assert (len(stars(level, end)), end.tally.longest_train) == (3, 4)


def test_it_finds_nothing_where_a_hunter_or_a_wall_bars_the_only_way():
    assert finish(prove_stars(drawn("#Smm    M  2X#"), 2000)) is None
    assert finish(prove_stars(drawn("#Smm #2X#"), 2000)) is None


def test_it_keeps_to_its_limit():
    level = drawn("#Smm   2X#")
    assert (len(finish(prove_stars(level, 84))), finish(prove_stars(level, 83))) == (84, None)


def test_a_designed_level_with_lanterns_gets_a_proof_and_a_par():
    dealt = finish(prove_if_possible(drawn("#Smm   2X#", star_train=2)))
    assert len(stars(dealt.level, dealt.proof_replay().final_state())) == 3
    assert dealt.level.par_ticks > len(dealt.proof)
