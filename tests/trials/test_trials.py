from game.rules.space import TICKS_PER_SECOND
from game.sessions.my_levels.packs import trials, winning_part
from game.work import finish
from tests.support.drawn import drawn
from tests.trials.search import quickest_win

TRIALS = trials().levels


def test_there_are_at_least_twenty_each_with_its_own_title_and_hint():
    titles, hints = {each.level.title for each in TRIALS}, {each.hint for each in TRIALS}
    assert len(titles - {""}) == len(hints - {""}) == len(TRIALS) >= 20


def test_a_catch_starts_each_again_at_once():
    assert {each.level.lives for each in TRIALS} == {1}


def test_each_proof_wins_with_no_catch_in_10_to_40_seconds_and_gold_is_within_a_tenth_of_it():
    for each in TRIALS:
        ticks, (gold, silver, bronze) = len(each.proof), each.level.medal_ticks
        assert finish(winning_part(each.level, each.proof)) == each.proof, each.level.title
        assert 10 <= ticks / TICKS_PER_SECOND <= 40, each.level.title
        assert ticks <= gold <= 1.1 * ticks < silver < bronze, each.level.title


def test_the_search_passes_the_nearest_key_and_spends_spare_moths():
    keys = drawn("K.....S.K.....X").by_descents_rules()
    assert len(quickest_win(keys)) == (6 + 14) * 12
    moths = drawn("Smm.......X").by_descents_rules()
    assert len(quickest_win(moths)) <= 10 * 12 - 18  # what one dash saves


def test_the_search_finds_nothing_where_a_hunter_bars_the_only_way():
    assert quickest_win(drawn("S.....M.X").by_descents_rules(), width=4) == ()
