"""The bar above the map: its title, the stars won, and the choice of difficulty and campaign."""

from pygame import FRect

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS
from game.campaigns.names import difficulty_name
from game.language import _
from game.rules.level import Difficulty
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position
from game.ui.scenes.level_map.progress import Progress
from game.ui.widgets.menu import cycled

BAR_HEIGHT = 68
_BOX_WIDTH, _BOX_HEIGHT, _GAP, _MARGIN = 122, 42, 8, 20

Choice = Difficulty | Campaign


def choices(progress: Progress) -> list[Choice]:
    """Each difficulty, and then the next campaign if there is another."""
    following = cycled(list(CAMPAIGNS.values()), progress.campaign, 1)
    return [*Difficulty, *([following] if len(CAMPAIGNS) > 1 else [])]


def choice_at(at: Position, width: float, progress: Progress) -> int | None:
    boxes = _boxes(width, len(choices(progress)))
    return next((place for place, box in enumerate(boxes) if box.collidepoint(at)), None)


def draw_bar(canvas: Canvas, progress: Progress, chosen: int | None) -> None:
    canvas.panel(FRect(-9, -9, canvas.width + 18, BAR_HEIGHT + 9), theme.NIGHT, theme.RULE, 1)
    title = _("{campaign} levels").format(campaign=_(progress.campaign.title))
    y = BAR_HEIGHT / 2
    x = _MARGIN + canvas.text(title, (_MARGIN, y), theme.LARGE, bold=True)
    canvas.sprite("star", (x + 36, y), 28)
    canvas.digits(str(progress.total_stars), (x + 56, y), theme.BODY, theme.GOLD)
    offered = choices(progress)
    for place, (choice, box) in enumerate(zip(offered, _boxes(canvas.width, len(offered)), strict=True)):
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


def _boxes(width: float, count: int) -> list[FRect]:
    left = width - _MARGIN + _GAP - count * (_BOX_WIDTH + _GAP)
    top = (BAR_HEIGHT - _BOX_HEIGHT) / 2
    return [FRect(left + place * (_BOX_WIDTH + _GAP), top, _BOX_WIDTH, _BOX_HEIGHT) for place in range(count)]
