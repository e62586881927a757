from game.prover.keys.planner import prove
from game.work import finish
from tests.support.drawn import drawn


def test_the_prover_finds_nothing_where_an_enemy_blocks_the_only_way():
    assert finish(prove(drawn("#S      M  X#"))) is None
    assert finish(prove(drawn("#S # X#"))) is None


def test_the_prover_lures_an_enemy_round_a_loop():
    level = drawn("""
        ###############
        #     #########
        # ### #########
        #S        M  X#
        ###############
    """)
    assert len(finish(prove(level, patience=2))) > 12 * 12
