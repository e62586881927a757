"""The boss of drawn levels and of edition 1's replays: a bull of its zone, with words for every moment."""

from game.language import N_, _
from game.rules.goals import is_exit_open
from game.rules.level import Level
from game.rules.state import Activity, Hunter, State, boss_in
from game.ui.draw import theme
from game.ui.draw.theme import Colour
from game.ui.level.boss.body import draw_charger, draw_lane, draw_ward, preload_poses
from game.ui.level.boss.fight_look import FightLook
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined, put_label
from game.ui.level.looks.bosses import boss_look
from game.ui.level.queries import is_shrugging, is_stirring, longest_blaze, most_charged
from game.work import Work


class Edition1Look(FightLook):
    aim = N_("Stun and burn {name}")

    def draw_body(self, frame: Frame, boss: Hunter) -> None:
        state, spot = frame.state, frame.hunters[boss.id]
        if boss.activity is not Activity.STUNNED and longest_blaze(state):
            draw_ward(frame, spot, is_shrugging(state, boss))
        draw_charger(frame, boss)
        if label := _label(state, boss):
            put_label(frame, outlined(label[0], label_pixels(frame.camera), label[1]), spot, 1)

    def draw_floor(self, frame: Frame, boss: Hunter) -> None:
        if boss.is_present:
            draw_lane(frame, boss)

    def preload(self, level: Level, cell: int) -> Work[None]:
        return preload_poses(level, cell)

    def aim_in(self, level: Level) -> str:
        return _(self.aim).format(name=_(boss_look(level).name))

    def prompt(self, level: Level, state: State) -> str:
        boss = boss_in(state)
        if not boss or is_exit_open(level, state.tally):
            return _("The exit is open") if state.tally.exit_announced else _("It falls!")
        is_blazing, is_charged = most_charged(state).blaze.ticks_left, most_charged(state).has_full_meter
        match boss.activity:
            case Activity.PAWING | Activity.CHARGING:
                return _("Get out of its lane!")
            case Activity.STUNNED if is_blazing:
                return _("Touch it now!")
            case Activity.STUNNED if is_stirring(state, boss):
                return _("It stirs: get clear!")
            case Activity.STUNNED if is_charged:
                return _("Stunned: blaze now, and touch it!")
            case Activity.STUNNED:
                return _("Stunned, but you need more sparks")
            case Activity.BURNT:
                return _("It will be back. Be ready") if is_charged else _("It will be back. Gather sparks")
        if is_blazing:
            return _("It burns only while it is stunned")
        return _("Let it see you down a straight corridor") if is_charged else _("Gather sparks")


def _label(state: State, boss: Hunter) -> tuple[str, Colour] | None:
    player = most_charged(state)
    if boss.activity is not Activity.STUNNED:
        return (_("STUN IT FIRST"), theme.ICE) if is_shrugging(state, boss) else None
    if player.blaze.ticks_left:
        return _("TOUCH IT"), theme.WHITE
    if is_stirring(state, boss):
        return _("IT STIRS"), theme.DANGER
    return (_("BLAZE NOW"), theme.GOLD) if player.can_blaze else (_("GATHER SPARKS"), theme.INK)
