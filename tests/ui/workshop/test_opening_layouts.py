from tests.campaigns.test_furnishing import CHASE
from tests.support.maker import Maker


def test_a_maze_chase_layout_opens_with_its_own_hunters_and_nothing_to_save(tmp_path):
    (tmp_path / "chase.lay").write_text(CHASE)
    with Maker() as maker:
        maker.drop(tmp_path / "chase.lay")
        maker.settle()
        assert [hunter.cell for hunter in maker.level.hunters] == [(5, 5), (5, 9)]
        assert maker.level.lanterns
        assert maker.editor.draft.saved_level == maker.level
