"""A boss in a level file: its name, and whatever cells and numbers its class has as fields."""

import dataclasses
from typing import Any, get_type_hints

from game.errors import InputError
from game.formats.document import Fields, check_names, field, number, shown
from game.formats.floor_fields import cell_from
from game.language import _
from game.maze.grid import Cell
from game.rules.boss import Boss
from game.rules.tuning import MAX_RUN_TICKS


def boss_to_fields(boss: Boss) -> dict[str, Any]:
    return {"name": boss.name} | dataclasses.asdict(boss)


def boss_from_fields(fields: Fields) -> Boss:
    from game.rules.bosses.kinds import BOSSES  # not needed at launch

    if (name := field(fields, "name", str)) not in BOSSES:
        raise InputError(
            _("a boss's name must be one of {choices}, not {name}").format(
                choices=", ".join(BOSSES), name=shown(name)
            )
        )
    kind = BOSSES[name]
    names, types = [each.name for each in dataclasses.fields(kind)], get_type_hints(kind)
    check_names(fields, ("name", *names), _("a boss"))
    return kind(**{name: _value(fields, name, types[name]) for name in names})


def _value(fields: Fields, name: str, kind: object) -> int | Cell:
    if kind is int:
        return number(fields, name, 1, MAX_RUN_TICKS)
    return cell_from(field(fields, name, list), _('a boss\'s "{name}"').format(name=name))
