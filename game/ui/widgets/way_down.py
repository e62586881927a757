"""A campaign's levels as a row of steps in their zones' colours, lit as far as a game has come."""

from pygame import FRect

from game.campaigns.campaign import Campaign
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas


def draw_way_down(canvas: Canvas, box: FRect, campaign: Campaign, reached: int, flame: str = "flame") -> None:
    """The sprite `flame` stands above the level reached, if any has been."""
    pitch = box.width / campaign.last_story_level
    for number in range(1, campaign.last_story_level + 1):
        step = FRect(box.left + (number - 1) * pitch + 2, box.top, pitch - 4, box.height)
        colour = theme.theme_named(campaign.zone_of(number)).edge if number <= reached else theme.RULE
        canvas.panel(step, colour, None, 4)
    if reached:
        at = box.left + (min(reached, campaign.last_story_level) - 0.5) * pitch, box.top - pitch
        canvas.glow(at, 2 * pitch, theme.dimmed(theme.EMBER, 0.3))
        canvas.sprite(flame, at, 1.9 * pitch)
