"""Which view draws each goal."""

from game.rules.level import GoalKind
from game.rules.replay import Run
from game.ui.level.goals.beacon import BeaconView
from game.ui.level.goals.climb import ClimbView
from game.ui.level.goals.queen import QueenView
from game.ui.level.goals.view import GoalView
from game.ui.level.goals.vigil import VigilView
from game.ui.level.moths.delivery import Deliveries

_VIEWS = {
    GoalKind.QUEEN: QueenView,
    GoalKind.VIGIL: VigilView,
    GoalKind.BEACON: BeaconView,
    GoalKind.CLIMB: ClimbView,
}


def goal_view(run: Run, deliveries: Deliveries) -> GoalView:
    return _VIEWS.get(run.level.goal, GoalView)(run, deliveries)
