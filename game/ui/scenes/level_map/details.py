"""The panel beside the map: the chosen level's name, goal, stars and records."""

from pygame import FRect

from game.language import _
from game.rules.level import GoalKind, Level
from game.rules.scoring import Stars
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas
from game.ui.draw.text import clock_text, score_text
from game.ui.level.looks.bosses import BOSS_LOOKS
from game.ui.scenes.level_map.nodes import NODE_LOOKS, plate
from game.ui.scenes.level_map.progress import Progress

WIDTH, HEIGHT = 310, 520
_MARGIN = 22
_EMBLEM_UNITS = 72


def draw_details(
    canvas: Canvas, box: FRect, progress: Progress, number: int, zone: theme.Theme, level: Level | None
) -> None:
    """`level` is None until it has been dealt."""
    campaign, room = progress.campaign, box.inflate(-2 * _MARGIN, 0)
    goal, name = campaign.goal_of(number), campaign.level_name(number)
    canvas.panel(box, theme.PANEL, theme.mix(theme.PANEL, zone.edge, 0.5), 18)
    place = zone.name if number <= campaign.last_story_level else _("The endless levels")
    numbered = _("Level {number}").format(number=number)
    above = f"{numbered}  ·  {place}" if name else place
    canvas.text(above, (room.left, box.top + 32), theme.SMALL, zone.edge, max_width=room.width)
    canvas.text(_(name) or numbered, (room.left, box.top + 66), theme.LARGE, bold=True, max_width=room.width)
    _draw_goal(canvas, room, box.top + 104, goal, zone)
    for rule in (206, 346):
        canvas.panel(FRect(room.left, box.top + rule, room.width, 2), theme.RULE, None)
    for row, (star, words) in enumerate(zip(Stars, _star_conditions(goal, level), strict=True)):
        y, is_earned = box.top + 238 + 38 * row, star in progress.stars(number)
        canvas.sprite("star" if is_earned else "star_empty", (room.left + 14, y), 28)
        canvas.text(words, (room.left + 40, y), theme.SMALL, theme.INK if is_earned else theme.QUIET)
    if progress.is_open(number):
        _draw_records(canvas, room, box.top + 380, progress, number)
    else:
        canvas.sprite("padlock", (room.centerx, box.top + 398), 44)
        words = _("Win the level before this one to open it.")
        canvas.paragraph(words, (room.centerx, box.top + 448), room.width, align=CENTRE)


def _draw_goal(canvas: Canvas, room: FRect, top: float, goal: GoalKind, zone: theme.Theme) -> None:
    look, left = NODE_LOOKS[goal], room.left + _EMBLEM_UNITS + 12
    middle = room.left + _EMBLEM_UNITS / 2, top + 42
    canvas.put(plate(goal, canvas.pixels(_EMBLEM_UNITS), zone, True, False), middle)
    if not look.sprite:
        canvas.sprite("key", middle, 40)
    title = BOSS_LOOKS[zone.key].name if goal is GoalKind.BOSS else look.title
    canvas.text(_(title), (left, top + 10), theme.BODY, bold=True)
    canvas.paragraph(_(look.task), (left, top + 36), room.right - left, theme.TINY)


def _star_conditions(goal: GoalKind, level: Level | None) -> tuple[str, str, str]:
    par = _("Beat par, {time}").format(time=clock_text(level.par_ticks)[:-2]) if level else _("Beat par")
    if goal is GoalKind.KEYS:
        return _("Escape"), par, _("Take every gem")
    return (
        _("Escape"),
        par,
        _("Deliver a train of {count}").format(count=level.star_train)
        if level
        else _("Deliver a long train"),
    )


def _draw_records(canvas: Canvas, room: FRect, top: float, progress: Progress, number: int) -> None:
    best = progress.bests.get(number)
    records = (
        (_("Best score"), score_text(best.score) if best and best.score is not None else "", theme.GOLD),
        (_("Best time"), clock_text(best.ticks) if best else "", theme.INK),
    )
    for row, (label, value, colour) in enumerate(records):
        canvas.text(label, (room.left, top + 38 * row), theme.SMALL, theme.QUIET)
        canvas.digits(
            value or "–", (room.right, top + 38 * row), theme.BODY, colour if value else theme.FAINT, RIGHT
        )
    if best and best.assisted:
        canvas.text(_("Set with assists"), (room.right, top + 66), theme.TINY, theme.EMBER, RIGHT)
    seed = _("Seed {seed}").format(seed=progress.origin(number).seed)
    canvas.text(seed, (room.left, top + 108), theme.TINY, theme.QUIET, max_width=room.width)
