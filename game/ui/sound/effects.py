"""The names of everything the game can play."""

from enum import Enum

TUNES = ("menu", "cistern", "thicket", "crypt", "foundry", "abyss")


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


SPARKS = (Effect.SPARK_1, Effect.SPARK_2, Effect.SPARK_3, Effect.SPARK_4, Effect.SPARK_5)

# These come so often that a missing one goes unnoticed, so they give way to all the others.
FREQUENT = frozenset(
    {
        *SPARKS,
        Effect.MENU_MOVE,
        Effect.MENU_ADJUST,
        Effect.TYPE,
        Effect.STEP,
        Effect.BUMP,
        Effect.DOOR_SHUT,
        Effect.DOOR_OPEN,
        Effect.TALLY,
        Effect.DRAW,
        Effect.ERASE,
    }
)
