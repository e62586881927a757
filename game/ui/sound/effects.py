"""The names of the effects and interludes."""

from enum import Enum
from typing import Literal, get_args

Interlude = Literal["blaze", "enraged", "breath", "fever"]
"""A short loop that stands in for the tune. Its file is in assets/music, with the tunes."""

INTERLUDES: tuple[Interlude, ...] = get_args(Interlude)


class Effect(Enum):
    """A short sound. The value is the stem of its file in assets/sounds."""

    MENU_MOVE = "menu_move"
    MENU_CONFIRM = "menu_confirm"
    MENU_BACK = "menu_back"
    MENU_ADJUST = "menu_adjust"
    MENU_DENY = "menu_deny"
    TYPE = "type"
    PAUSE = "pause"

    CARVE = "carve"
    STEP = "step"
    BUMP = "bump"
    SPARK_1 = "spark_1"
    SPARK_2 = "spark_2"
    SPARK_3 = "spark_3"
    SPARK_4 = "spark_4"
    SPARK_5 = "spark_5"
    CHAIN_UP = "chain_up"
    CHAIN_LOST = "chain_lost"
    GEM = "gem"
    KEY = "key"
    EXIT_OPEN = "exit_open"

    ITEM = "item"
    GATE_SHUT = "gate_shut"
    GATE_OPEN = "gate_open"
    HAMMER = "hammer"
    FROST = "frost"
    THAW = "thaw"
    DOOR_SHUT = "door_shut"
    DOOR_OPEN = "door_open"

    MINOTAUR = "minotaur"
    AMBUSHER = "ambusher"
    SENTRY = "sentry"
    FLANKER = "flanker"
    NEAR_MISS = "near_miss"
    HEARTBEAT = "heartbeat"
    CAUGHT = "caught"

    MOTH_1 = "moth_1"
    MOTH_2 = "moth_2"
    MOTH_3 = "moth_3"
    MOTH_4 = "moth_4"
    MOTH_5 = "moth_5"
    DELIVERY_1 = "delivery_1"
    DELIVERY_2 = "delivery_2"
    DELIVERY_3 = "delivery_3"
    DELIVERY_4 = "delivery_4"
    DELIVERY_5 = "delivery_5"
    DELIVERY_6 = "delivery_6"
    DELIVERY_7 = "delivery_7"
    DELIVERY_8 = "delivery_8"
    DELIVERY_9 = "delivery_9"
    DELIVERY_10 = "delivery_10"
    DELIVERY_11 = "delivery_11"
    DELIVERY_12 = "delivery_12"
    DELIVERY_13 = "delivery_13"
    DELIVERY_14 = "delivery_14"
    DELIVERY_15 = "delivery_15"
    DELIVERY_16 = "delivery_16"
    LANTERN_LIT = "lantern_lit"
    BIG_TRAIN = "big_train"
    TAIL_WARNING = "tail_warning"
    SCATTER = "scatter"

    CHARM_TRAIN = "charm_train"
    CHARM_BLAZE = "charm_blaze"
    CHARM_DASH = "charm_dash"
    CHARM_LANTERN = "charm_lantern"
    CHARM_CURSE = "charm_curse"
    BONUS_ADDS = "bonus_adds"
    BONUS_MULTIPLIES = "bonus_multiplies"
    TOTAL_LANDS = "total_lands"

    DASH = "dash"
    DASH_REFUSED = "dash_refused"
    DAZE = "daze"
    FALL_BACK = "fall_back"
    PRESS = "press"

    QUEEN_WAKES = "queen_wakes"
    QUEEN_CALLS = "queen_calls"
    QUEEN_STRUCK = "queen_struck"
    QUEEN_LEAVES = "queen_leaves"
    LANTERN_LOW = "lantern_low"
    LANTERN_OUT = "lantern_out"
    DAWN = "dawn"
    BEACON_REFUSES = "beacon_refuses"
    BEACON_LIT = "beacon_lit"

    BLAZE_READY = "blaze_ready"
    BLAZE = "blaze"
    BLAZE_EMPTY = "blaze_empty"
    BLAZE_ENDING = "blaze_ending"
    BLAZE_OUT = "blaze_out"
    BURN_1 = "burn_1"
    BURN_2 = "burn_2"
    BURN_3 = "burn_3"
    BURN_4 = "burn_4"
    HUNTER_RETURNS = "hunter_returns"
    ENRAGE = "enrage"
    REKINDLE = "rekindle"

    HEDGE_BURN = "hedge_burn"
    SLAB_CRACK = "slab_crack"
    SLAB_FALL = "slab_fall"
    SLAB_RISE = "slab_rise"
    HUNTER_FALLS = "hunter_falls"
    TURNSTILE = "turnstile"
    FLOOD = "flood"
    WATER_NEAR = "water_near"
    DOUSED = "doused"
    THIEF = "thief"
    KEY_DROP = "key_drop"
    SPARKS_RETURN = "sparks_return"

    BRINE_WAVE = "brine_wave"
    BOSS_ROAR = "boss_roar"
    BOSS_PAW = "boss_paw"
    BOSS_CHARGE = "boss_charge"
    BOSS_CRASH = "boss_crash"
    BOSS_STIR = "boss_stir"
    BOSS_WOUNDED = "boss_wounded"
    BOSS_PHASE = "boss_phase"
    BOSS_SNUFF = "boss_snuff"
    BOSS_FALL = "boss_fall"
    BRAMBLE_SPROUT = "bramble_sprout"
    BRAMBLE_CREAK = "bramble_creak"
    BRAMBLE_ROOTS = "bramble_roots"
    BRAMBLE_LASH = "bramble_lash"
    MARROW_GULP = "marrow_gulp"
    MARROW_SNAP = "marrow_snap"
    MARROW_CLATTER = "marrow_clatter"
    MARROW_RATTLE = "marrow_rattle"
    MARROW_SHRIEK = "marrow_shriek"
    FURNACE_ROARS = "furnace_roars"
    SLAGJAW_BANKED = "slagjaw_banked"

    ASTERION_REACHES = "asterion_reaches"
    ASTERION_GAZES = "asterion_gazes"

    RENEWAL = "renewal"
    SLEEPER_WAKES = "sleeper_wakes"
    SLEEPER_BURNS_1 = "sleeper_burns_1"
    SLEEPER_BURNS_2 = "sleeper_burns_2"
    SLEEPER_BURNS_3 = "sleeper_burns_3"
    SLEEPER_BURNS_4 = "sleeper_burns_4"
    QUEUE_BURNT = "queue_burnt"
    FEVER_BEGINS = "fever_begins"
    PACE_UP = "pace_up"
    PACE_DOWN = "pace_down"
    CLOCK_TICK = "clock_tick"
    CLOCK_LAST = "clock_last"
    TIME_UP = "time_up"
    GRADE = "grade"
    NEW_BEST = "new_best"
    UNLOCK = "unlock"

    SEAT_1 = "seat_1"
    SEAT_2 = "seat_2"
    SEAT_3 = "seat_3"
    SEAT_4 = "seat_4"
    SEAT_LEFT = "seat_left"
    COUNT = "count"
    GO = "go"
    STOLEN = "stolen"
    REVIVED = "revived"
    LEAD_CHANGE = "lead_change"
    ROUND_WON = "round_won"

    WIN = "win"
    TALLY = "tally"
    STAR = "star"
    EXTRA_LIFE = "extra_life"
    RECORD = "record"
    GAME_OVER = "game_over"
    VICTORY = "victory"

    DRAW = "draw"
    ERASE = "erase"
    PLACE = "place"

    @property
    def file_name(self) -> str:
        return f"{self.value}.pages"


SPARKS = (Effect.SPARK_1, Effect.SPARK_2, Effect.SPARK_3, Effect.SPARK_4, Effect.SPARK_5)
# Each of these series rises in pitch.
MOTHS = (Effect.MOTH_1, Effect.MOTH_2, Effect.MOTH_3, Effect.MOTH_4, Effect.MOTH_5)
DELIVERIES = tuple(Effect(f"delivery_{number}") for number in range(1, 17))
BURNS = (Effect.BURN_1, Effect.BURN_2, Effect.BURN_3, Effect.BURN_4)
SLEEPER_BURNS = tuple(Effect(f"sleeper_burns_{number}") for number in range(1, 5))  # an octave apart
SEATS = (Effect.SEAT_1, Effect.SEAT_2, Effect.SEAT_3, Effect.SEAT_4)

# These come so often that a missing one goes unnoticed, so they give way to all the others.
FREQUENT = frozenset(
    {
        *SPARKS,
        *MOTHS,
        Effect.MENU_MOVE,
        Effect.MENU_ADJUST,
        Effect.TYPE,
        Effect.STEP,
        Effect.BUMP,
        Effect.DOOR_SHUT,
        Effect.DOOR_OPEN,
        Effect.SLAB_RISE,
        Effect.SLEEPER_WAKES,
        Effect.TALLY,
        Effect.DRAW,
        Effect.ERASE,
    }
)
