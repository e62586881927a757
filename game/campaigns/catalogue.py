"""Every campaign, by the name that files and flags use."""

from game.campaigns.campaign import Campaign, Change, Deal
from game.campaigns.classic import zones as classic_zones
from game.campaigns.descent import zones as descent_zones
from game.campaigns.descent.stages import STAGES, stage_of
from game.campaigns.loadout import BARE, Loadout
from game.language import N_
from game.rules.level import Origin
from game.work import Work


def _deal_classic(origin: Origin) -> Work[Deal]:
    from game.campaigns.classic.deal import deal  # the provers load after the menu's first frame

    return (yield from deal(origin))


def _deal_descent(origin: Origin, loadout: Loadout = BARE) -> Work[Deal]:
    from game.campaigns.descent.deal import deal

    return (yield from deal(origin, loadout))


def _deal_climb(origin: Origin) -> Work[Deal]:
    from game.campaigns.descent.climb import deal

    return (yield from deal(origin))


CLASSIC = Campaign(
    key="classic",
    title=N_("Classic"),
    edition=1,
    zones=tuple(zone.theme for zone in classic_zones.ZONES),
    levels_per_zone=classic_zones.LEVELS_PER_ZONE,
    extra_life_points=25_000,
    deal=_deal_classic,
    summary=N_("Take every key and outrun the hunters to the exit."),
    hints={
        2: N_("Pick up the gate. Drop it to shut the corridor behind you, and watch the Minotaur re-route."),
        8: N_("Frost stops every hunter for a moment. You carry one item at a time."),
    },
)
CLIMB = Campaign(
    key="climb",
    title=N_("The Climb"),
    edition=2,  # Descent's
    zones=(descent_zones.ZONES[-1].theme,),
    levels_per_zone=1,
    deal=_deal_climb,
    length=1,
)
DESCENT = Campaign(
    key="descent",
    title=N_("Descent"),
    edition=2,  # raise it whenever a released seed would give another level
    zones=tuple(zone.theme for zone in descent_zones.ZONES),
    levels_per_zone=descent_zones.LEVELS_PER_ZONE,
    deal=_deal_descent,
    deal_loaded=_deal_descent,
    summary=N_("Lead moths to the lanterns, and blaze when you are cornered."),
    restart_costs_life=True,
    goal_of=lambda number: stage_of(number).goal,
    hunters_of=lambda number: stage_of(number).hunters,
    has_shaft=True,
    finale=CLIMB,
    names=tuple(stage.name for stage in STAGES),
    lessons={1: "lesson-delivering", 2: "lesson-dashing", 3: "lesson-blazing"},
    hints={number: stage.idea for number, stage in enumerate(STAGES, 1)},
    news=(
        Change("lantern_lit", N_("Thirty new levels"), N_("Wide corridors, new goals and five new bosses.")),
        Change(
            "flame",
            N_("A dash, in place of items"),
            N_("The same button dashes through a hunter, for two moths."),
        ),
        Change(
            "talisman",
            N_("Charms"),
            N_("Pick one every second level, and first those you missed. Lives now come from bosses."),
        ),
    ),
)
CAMPAIGNS = {campaign.key: campaign for campaign in (DESCENT, CLASSIC)}  # a new player gets the first


def deal(origin: Origin) -> Work[Deal]:
    return CAMPAIGNS[origin.campaign].deal(origin)
