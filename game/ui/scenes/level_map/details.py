"""What frames the map: a panel with the chosen level's goal and records, and a bar of choices above."""

from pygame import FRect

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS
from game.campaigns.names import difficulty_name
from game.language import _
from game.rules.level import Difficulty, GoalKind, Level
from game.rules.scoring import Stars
from game.sessions.progress import Progress
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas, Position
from game.ui.draw.text import clock_text, score_text
from game.ui.level.looks.bosses import BOSS_LOOKS
from game.ui.scenes.level_map.nodes import NODE_LOOKS, plate
from game.ui.widgets.menu import cycled

PANEL_SIZE = 310, 520
_MARGIN = 22
_EMBLEM_UNITS = 72
BAR_HEIGHT = 68
_BOX_WIDTH, _BOX_HEIGHT, _GAP, _BAR_MARGIN = 122, 42, 8, 20

Choice = Difficulty | Campaign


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
    _draw_goal(canvas, room, box.top + 96, goal, zone, campaign.hints.get(number, "") if name else "")
    for rule in (210, 346):
        canvas.panel(FRect(room.left, box.top + rule, room.width, 2), theme.RULE, None)
    for row, (star, words) in enumerate(zip(Stars, _star_conditions(goal, level), strict=True)):
        y, is_earned = box.top + 238 + 38 * row, star in progress.stars(number)
        canvas.sprite("star" if is_earned else "star_empty", (room.left + 14, y), 28)
        canvas.text(words, (room.left + 40, y), theme.SMALL, theme.INK if is_earned else theme.QUIET)
    if progress.is_open(number):
        _draw_records(canvas, room, box.top + 380, progress, number)
        if progress.is_beaten_boss(number):
            at, words = (room.centerx, box.bottom - 36), _("Beaten. Fight it again!")
            canvas.text(words, at, theme.BODY, theme.EMBER, CENTRE, bold=True, max_width=room.width)
    else:
        canvas.sprite("padlock", (room.centerx, box.top + 398), 44)
        words = _("Win the level before this one to open it.")
        canvas.paragraph(words, (room.centerx, box.top + 448), room.width, align=CENTRE)


def _draw_goal(canvas: Canvas, room: FRect, top: float, goal: GoalKind, zone: theme.Theme, idea: str) -> None:
    """A level with no `idea` of its own is told by its goal's task."""
    look, left = NODE_LOOKS[goal], room.left + _EMBLEM_UNITS + 12
    middle = room.left + _EMBLEM_UNITS / 2, top + 42
    canvas.put(plate(goal, canvas.pixels(_EMBLEM_UNITS), zone, True, False), middle)
    if not look.sprite:
        canvas.sprite("key", middle, 40)
    boss = BOSS_LOOKS[zone.key]
    title = look.title if goal is not GoalKind.BOSS else boss.epithet if idea else boss.name
    width = room.right - left
    canvas.text(_(title), (left, top + 10), theme.BODY, bold=True, max_width=width)
    canvas.paragraph(_(idea or look.task), (left, top + 36), width, theme.TINY, max_height=84)


def _star_conditions(goal: GoalKind, level: Level | None) -> tuple[str, str, str]:
    par = _("Beat par, {time}").format(time=clock_text(level.par_ticks)[:-2]) if level else _("Beat par")
    if goal is GoalKind.KEYS:
        # Translators: a noun: the star for getting out. Not the key.
        return _("Escape"), par, _("Take every gem")
    first = _("Victory") if goal is GoalKind.BOSS else _("Escape")
    if not level:
        return first, par, _("Deliver a long train")
    return first, par, _("Deliver a train of {count}").format(count=level.star_train)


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


def choices(progress: Progress) -> list[Choice]:
    """Each difficulty, and then the next campaign."""
    return [*Difficulty, cycled(list(CAMPAIGNS.values()), progress.campaign, 1)]


def choice_at(at: Position, width: float) -> int | None:
    return next((place for place, box in enumerate(_boxes(width)) if box.collidepoint(at)), None)


def draw_bar(canvas: Canvas, progress: Progress, chosen: int | None) -> None:
    canvas.panel(FRect(-9, -9, canvas.width + 18, BAR_HEIGHT + 9), theme.NIGHT, theme.RULE, 1)
    title = _("{campaign} levels").format(campaign=_(progress.campaign.title))
    y = BAR_HEIGHT / 2
    room = _boxes(canvas.width)[0].left - _BAR_MARGIN - 120  # the stars stand between
    x = _BAR_MARGIN + canvas.text(title, (_BAR_MARGIN, y), theme.LARGE, bold=True, max_width=room)
    canvas.sprite("star", (x + 36, y), 28)
    canvas.digits(str(progress.total_stars), (x + 56, y), theme.BODY, theme.GOLD)
    for place, (choice, box) in enumerate(zip(choices(progress), _boxes(canvas.width), strict=True)):
        if place == chosen:
            canvas.panel(box.inflate(6, 6), theme.EMBER, None, 12)
        canvas.panel(box, theme.RAISED if place == chosen else theme.PANEL, theme.RULE, 9)
        if isinstance(choice, Campaign):
            canvas.text(f"{_(choice.title)} ›", box.center, theme.SMALL, theme.MINT, CENTRE)
        elif choice is progress.difficulty:
            canvas.text(
                f"• {difficulty_name(choice)} •", box.center, theme.SMALL, theme.GOLD, CENTRE, bold=True
            )
        else:
            canvas.text(difficulty_name(choice), box.center, theme.SMALL, theme.QUIET, CENTRE)


def _boxes(width: float) -> list[FRect]:
    count = len(Difficulty) + 1
    left = width - _BAR_MARGIN + _GAP - count * (_BOX_WIDTH + _GAP)
    top = (BAR_HEIGHT - _BOX_HEIGHT) / 2
    return [FRect(left + place * (_BOX_WIDTH + _GAP), top, _BOX_WIDTH, _BOX_HEIGHT) for place in range(count)]
