"""The sound and the rumble of each event that has just one. `cues.py` chooses for the rest."""

from game.rules import events
from game.ui.sound.effects import Effect

Rumble = tuple[float, int]
"""Strength, and milliseconds."""

EFFECTS: dict[type, Effect] = {
    events.Bumped: Effect.BUMP,
    events.ExitOpened: Effect.EXIT_OPEN,
    events.ChainRose: Effect.CHAIN_UP,
    events.ChainBroke: Effect.CHAIN_LOST,
    events.NearMiss: Effect.NEAR_MISS,
    events.Froze: Effect.FROST,
    events.Thawed: Effect.THAW,
    events.ItemRefused: Effect.MENU_DENY,
    events.Caught: Effect.CAUGHT,
    events.Escaped: Effect.WIN,
    events.BlazeReady: Effect.BLAZE_READY,
    events.BlazeRefused: Effect.BLAZE_EMPTY,
    events.Blazed: Effect.BLAZE,
    events.BlazeEnded: Effect.BLAZE_OUT,
    events.Dashed: Effect.DASH,
    events.DashRefused: Effect.DASH_REFUSED,
    events.Dazed: Effect.DAZE,
    events.FellBack: Effect.FALL_BACK,
    events.Pressed: Effect.PRESS,
    events.QueenWoke: Effect.QUEEN_WAKES,
    events.QueenStruck: Effect.QUEEN_STRUCK,
    events.QueenLeft: Effect.QUEEN_LEAVES,
    events.LanternRefused: Effect.BEACON_REFUSES,
    events.Enraged: Effect.ENRAGE,
    events.Rekindled: Effect.REKINDLE,
    events.SparksReturned: Effect.SPARKS_RETURN,
    events.HedgeBurnt: Effect.HEDGE_BURN,
    events.Turned: Effect.TURNSTILE,
    events.Breached: Effect.FLOOD,
    events.BossWounded: Effect.BOSS_WOUNDED,
    events.BossFell: Effect.BOSS_FALL,
    events.Snuffed: Effect.BOSS_SNUFF,
    events.Revived: Effect.REVIVED,
    events.Stole: Effect.STOLEN,
    events.TookLead: Effect.LEAD_CHANGE,
    events.Lunged: Effect.BOSS_CHARGE,
    events.LungeReady: Effect.BLAZE_READY,
    events.TimeUp: Effect.TIME_UP,
    events.QueueDazed: Effect.DAZE,
    events.FeverBegan: Effect.FEVER_BEGINS,
}
# These come from the side that the hunter is on, however far off it is.
HUNTER_EFFECTS: dict[type, Effect] = {
    events.Returned: Effect.HUNTER_RETURNS,
    events.BossPawed: Effect.BOSS_PAW,
    events.BossCharged: Effect.BOSS_CHARGE,
    events.BossCrashed: Effect.BOSS_CRASH,
    events.BossRecovered: Effect.BOSS_ROAR,
}
# These fade with their cell's distance.
FLOOR_EFFECTS: dict[type, Effect] = {
    events.FloorCracked: Effect.SLAB_CRACK,
    events.FloorFell: Effect.SLAB_FALL,
    events.FloorRose: Effect.SLAB_RISE,
}
SILENT = {
    events.CharmFired,  # `charm_cues.py` has these
    events.KeptWhole,  # its delivery is heard
    events.BossMoved,  # each boss's look has the sounds of its own moves
    events.EmberDrifted,  # the water is heard
    events.Preyed,  # the scattering or the catch is heard
    events.Searched,
    events.Swept,  # the sound of a renewal's beginning lasts through it
    events.Regrown,
    events.QueueLost,  # a catch is heard, and tiring is quiet
    events.TurnedRound,  # the blaze is heard
    events.WallsChanged,  # the hammer, the blaze or the crash that did it is heard instead
    events.LanternLit,  # heard when the moth that lights it lands
    events.MothsArrived,  # far away, and during the delivery's notes
}
VICTIM_RUMBLE: Rumble = (0.7, 220)  # of a theft
LANTERN_RUMBLE: Rumble = (0.5, 140)
BEACON_RUMBLE: Rumble = (0.9, 600)
HAMMER_RUMBLE: Rumble = (0.7, 140)
RUMBLES: dict[type, Rumble] = {
    events.Caught: (1.0, 350),
    events.NearMiss: (0.3, 80),
    events.ExitOpened: (0.3, 120),
    events.Escaped: (0.4, 250),
    events.Scattered: (0.55, 160),
    events.BlazeReady: (0.25, 90),
    events.Blazed: (0.6, 260),
    events.BlazeEnded: (0.3, 100),
    events.Burned: (0.9, 150),
    events.Dashed: (0.45, 110),
    events.DashRefused: (0.15, 50),
    events.Dazed: (0.7, 90),
    events.QueenWoke: (0.3, 200),
    events.QueenStruck: (0.8, 260),
    events.QueenLeft: (0.4, 300),
    events.LanternRefused: (0.25, 70),
    events.LanternWentOut: (0.5, 220),
    events.Enraged: (0.7, 400),
    events.Rekindled: (0.2, 80),
    events.HedgeBurnt: (0.45, 140),
    events.HedgeTrampled: (0.5, 120),
    events.FloorCracked: (0.2, 60),
    events.FloorFell: (0.35, 120),
    events.HunterFell: (0.5, 160),
    events.Turned: (0.35, 90),
    events.Breached: (0.6, 500),
    events.BossPawed: (0.35, 600),
    events.BossCharged: (0.6, 400),
    events.BossCrashed: (1.0, 300),
    events.BossRecovered: (0.4, 250),
    events.BossWounded: (1.0, 500),
    events.BossFell: (1.0, 1800),
    events.Snuffed: (0.5, 300),
    events.RenewalBegan: (0.2, 700),
    events.CountedDown: (0.25, 60),
    events.TimeUp: (0.8, 400),
    events.QueueBurned: (1.0, 450),
    events.FeverBegan: (0.6, 600),
    events.Revived: (0.45, 180),
    events.Stole: (0.3, 90),
    events.TookLead: (0.35, 200),
    events.Lunged: (0.6, 300),
    events.LungeReady: (0.25, 90),
    events.Preyed: (0.5, 140),
}
