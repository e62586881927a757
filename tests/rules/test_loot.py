from random import Random

from game.rules.loot import Loot, LyingLoot


def test_lying_loot_reads_like_a_dict_and_leaves_earlier_states_alone():
    random, cells = Random(1), [(row, col) for row in range(30) for col in range(30)]
    first = dict.fromkeys(random.sample(cells, 600), Loot.SPARK)
    history = [(LyingLoot({}), {}), (LyingLoot(first), first)]
    for _ in range(60):
        lying, plain = history[-1]
        if plain and random.random() < 0.85:
            taken = random.choice(list(plain))
            history.append((lying.without(taken), {cell: plain[cell] for cell in plain if cell != taken}))
        else:
            laid, loot = random.sample(cells, 5), random.choice((Loot.MOTH, Loot.SPARK))
            history.append((lying.with_laid(laid, loot), plain | dict.fromkeys(laid, loot)))
    for lying, plain in history:
        assert (list(lying.items()), list(lying), len(lying)) == (
            list(plain.items()),
            list(plain),
            len(plain),
        )
        assert lying == plain
        assert [lying.get(cell) for cell in cells] == [plain.get(cell) for cell in cells]
        moths = sorted(cell for cell in plain if plain[cell] is Loot.MOTH)
        assert (lying.cells_with(Loot.MOTH), lying.has_any(Loot.MOTH)) == (moths, bool(moths))
