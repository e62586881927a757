"""Choosing a campaign's level or an arena to remix."""

from game.campaigns.campaign import Campaign, Deal
from game.campaigns.catalogue import CAMPAIGNS, CLIMB
from game.campaigns.names import zone_name
from game.campaigns.rush.arenas import ARENAS, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.clock_seed import seed_from_clock
from game.jobs import Job
from game.language import N_, _, pgettext
from game.maze.dice import MAX_SEED_DIGITS, parse_seed
from game.ui.navigation.destinations import AskText
from game.ui.navigation.transitions import BACK, Transition, push
from game.ui.shell.app import App
from game.ui.widgets.menu import Entry, cycled
from game.ui.workshop.destinations import Remix
from game.ui.workshop.dialog import Dialog
from game.work import Work

_SOURCES: tuple[Campaign | None, ...] = (*CAMPAIGNS.values(), CLIMB, None)  # None is Rush


class RemixScene(Dialog):
    name = "workshop-remix"
    title = N_("Remix")

    def __init__(self, app: App, remix: Remix) -> None:
        super().__init__(app, remix)
        self._campaign, self._number, self._seed = _SOURCES[0], 1, seed_from_clock()

    def entries(self) -> list[Entry]:
        campaign, number = self._campaign, self._number
        name = campaign.level_name(number) if campaign else zone_name(ARENAS[number - 1].zone)
        ask_seed = AskText(_("Seed"), "1234567890-", self._set_seed, max_length=MAX_SEED_DIGITS)
        idea = _(campaign.hints.get(number, "")) if campaign and name else ""
        return [
            Entry(_("Remix it"), self._remix, note=_("It becomes your own level, to change as you like.")),
            Entry(
                pgettext("source", "From"),
                adjust=self._adjust_source,
                value=_(campaign.title) if campaign else _("Rush"),
            ),
            Entry(
                _("Level {number}").format(number=number) if campaign else _("Arena"),
                adjust=self._adjust_number,
                value=name or zone_name(campaign.zone_of(number) if campaign else ""),
                note=idea,
            ),
            Entry(_("Seed"), lambda: push(ask_seed), value=str(self._seed)),
            Entry(_("Back"), lambda: BACK),
        ]

    def _adjust_source(self, by: int) -> None:
        self._campaign, self._number = cycled(_SOURCES, self._campaign, by), 1

    def _adjust_number(self, by: int) -> None:
        count = self._campaign.last_story_level if self._campaign else len(ARENAS)
        self._number = (self._number - 1 + by) % count + 1

    def _set_seed(self, text: str) -> Transition:
        self._seed = parse_seed(text) if text else seed_from_clock()
        return BACK

    def _remix(self) -> Transition:
        self.editor.remix(Job(_dealt(self._campaign, self._number, self._seed)))
        return BACK


def _dealt(campaign: Campaign | None, number: int, seed: int) -> Work[Deal]:
    if campaign:
        return (yield from campaign.deal(campaign.origin(number, seed)))
    return Deal((yield from deal_arena(rush_origin(ARENAS[number - 1], seed))), None)
