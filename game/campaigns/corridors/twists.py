"""Where each twist stands among corridors: where a set piece asks for it, and then where it matters."""

from collections.abc import Collection

from game.campaigns.carving import can_be_passed_by, has_way_round
from game.campaigns.corridors.carve import way_round
from game.campaigns.corridors.lattice import Lattice, Link
from game.campaigns.twisting import Twist, with_all_shut
from game.maze.dice import Dice
from game.maze.grid import DOWN, LEFT, OPPOSITE, RIGHT, UP, Cell, Maze, Side, beside
from game.rules.level import Door
from game.rules.space import side_of
from game.rules.tuning import Tuning
from game.rules.world import Turnstile, is_partition

WAY_ROUND_STEPS = 30  # a twist or a lantern may cost at most this to avoid
_APART_CELLS = 5


def has_room_for_hedges(lattice: Lattice) -> bool:
    """Whether only one solid cell lies along each link on which a set piece asks for a hedge."""
    asked = (link for link, twist in lattice.twists.items() if twist is Twist.HEDGES)
    return all(len(lattice.cells(link)[1:-1]) == 1 for link in asked)


def hedges(lattice: Lattice, net: Maze, maze: Maze, count: int) -> tuple[Side, ...]:
    """Each is the one solid cell of a short link, and is given by both of its sides."""
    shut = [link for link in lattice.links() if is_partition(maze, (lattice.cell(link[0]), link[1]))]
    chosen = [link for link in shut if lattice.twists.get(link) is Twist.HEDGES]
    others = sorted(
        (link for link in shut if link not in lattice.twists), key=lambda link: -way_round(net, link)
    )
    for link in others:
        if len(chosen) < count and _is_apart(
            _middle(lattice, link), [_middle(lattice, each) for each in chosen]
        ):
            chosen.append(link)
    return tuple(sorted((cell, link[1]) for link in chosen for cell in lattice.cells(link)[:2]))


def plazas(lattice: Lattice, maze: Maze, count: int, dice: Dice) -> tuple[Maze, tuple[Turnstile, ...]]:
    """A junction is widened to two cells by two, and a turnstile stands in the middle of the four."""
    corners = [
        (lattice.cell(node), up, across)
        for node in lattice.nodes()
        for up in (UP, DOWN)
        for across in (LEFT, RIGHT)
    ]
    dice.shuffle(corners)
    chosen: list[Turnstile] = []
    for cell, up, across in corners:
        if (
            len(chosen) == count
            or len(maze.ways_out(cell)) < 3
            or not (maze.can_go(cell, up) and maze.can_go(cell, across))
        ):
            continue
        inner = beside(beside(cell, up), across)
        turnstile = Turnstile((min(cell[0], inner[0]), min(cell[1], inner[1])), dice.below(2) == 0)
        if maze.is_open(beside(inner, up)) or maze.is_open(beside(inner, across)):
            continue
        wider = maze.with_block(inner, solid=False)
        shut = with_all_shut(wider, [*chosen, turnstile])
        is_fair = all(has_way_round(shut, (cell, way), WAY_ROUND_STEPS) for way in (up, across))
        if is_fair and _is_apart(turnstile.cell, [each.cell for each in chosen]):
            maze = wider
            chosen.append(turnstile)
    return maze, tuple(chosen)


def cracks(lattice: Lattice, firm: Maze, count: int, taken: Collection[Cell], dice: Dice) -> tuple[Cell, ...]:
    """`firm` has the other twists shut. They lie in mid-corridor, where a hunter cannot step aside."""
    chosen: tuple[Cell, ...] = ()
    for link, is_asked in _open_links(lattice, firm, Twist.CRACKS, dice):
        cell = _middle(lattice, link)
        if cell in taken or not (is_asked or (len(chosen) < count and _is_apart(cell, chosen))):
            continue
        if is_asked or can_be_passed_by(firm, cell, chosen, WAY_ROUND_STEPS):
            chosen += (cell,)
    return tuple(sorted(chosen))


def doors(lattice: Lattice, firm: Maze, count: int, taken: Collection[Cell], dice: Dice) -> tuple[Door, ...]:
    """They take turns to open. Any that no set piece asked for has a way round with all of them shut."""
    chosen: list[Side] = []
    for link, is_asked in _open_links(lattice, firm, Twist.DOORS, dice):
        cell = _middle(lattice, link)
        side = side_of(cell, link[1] if len(lattice.cells(link)) > 3 else OPPOSITE[link[1]])
        is_wanted = (
            len(chosen) < count and cell not in taken and _is_apart(cell, [each[0] for each in chosen])
        )
        if is_asked or (
            is_wanted and has_way_round(firm.with_sides(shut=[*chosen, side]), side, WAY_ROUND_STEPS)
        ):
            chosen.append(side)
    return tuple(Door(side, number % 2 * Tuning.door_open_ticks) for number, side in enumerate(chosen))


def _open_links(lattice: Lattice, maze: Maze, twist: Twist, dice: Dice) -> list[tuple[Link, bool]]:
    """Each with whether a set piece asks for this twist there. Those come first."""
    links = [
        link
        for link in lattice.links()
        if all(maze.can_go(cell, link[1]) for cell in lattice.cells(link)[:-1])
    ]
    asked = [(link, True) for link in links if lattice.twists.get(link) is twist]
    others = [(link, False) for link in links if link not in lattice.twists]
    dice.shuffle(others)
    return asked + others


def _middle(lattice: Lattice, link: Link) -> Cell:
    return beside(lattice.cell(link[0]), link[1])


def _is_apart(cell: Cell, others: Collection[Cell]) -> bool:
    return all(abs(cell[0] - row) + abs(cell[1] - col) >= _APART_CELLS for row, col in others)
