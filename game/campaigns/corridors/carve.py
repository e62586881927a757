"""Runs a generator on a lattice, makes loops of its dead ends, and digs the result out of solid ground."""

from game.campaigns.carving import dead_ends
from game.campaigns.corridors.lattice import Lattice, Link
from game.maze.algorithms import Algorithm
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import DIRECTIONS, Maze, beside
from game.maze.search import breadth_first, distances
from game.rules.space import side_of
from game.work import Work

_NO_WAY_ROUND = 999
_SECOND_WAY_LINKS = 2  # beyond the longest detour


def carve(lattice: Lattice, algorithm: Algorithm, longest_detour_links: int, dice: Dice) -> Work[Maze | None]:
    """The links that are open, as a maze of nodes. None if the set pieces cut it in two."""
    tree = Builder(len(lattice.cols), len(lattice.rows), algorithm, dice).finished()
    links = lattice.links()
    free = [link for link in links if link not in lattice.always_shut]
    opened = [
        link for link in free if link in lattice.always_open or tree.can_go(*min(link, lattice.twin(link)))
    ]
    net = Maze(tree.width, tree.height, bytes(len(tree.exits))).with_sides(opened=opened)
    dice.shuffle(free)
    yield
    net = _without_dead_ends(net, lattice, free)
    for link in free:  # so that one hunter cannot seal off half of the maze
        if not net.can_go(*link) and way_round(net, link) > longest_detour_links:
            net = _opened(net, lattice, link, free)
        yield
    for link in free:
        if net.can_go(*link):
            net = _with_second_way(net, lattice, link, free, longest_detour_links + _SECOND_WAY_LINKS)
            yield
    net = _pruned(net)
    used = [index for index, exits in enumerate(net.exits) if exits]
    steps = distances(net, divmod(used[0], net.width))
    return net if all(steps[index] >= 0 for index in used) else None


def dig(lattice: Lattice, net: Maze) -> Maze:
    cells = {cell for link in lattice.links() if net.can_go(*link) for cell in lattice.cells(link)}
    width, height = lattice.cols[-1] + 1, lattice.rows[-1] + 1
    return Maze.from_blocks(
        ["".join("0" if (row, col) in cells else "1" for col in range(width)) for row in range(height)]
    )


def way_round(net: Maze, link: Link) -> int:
    """In links, from one of its ends to the other."""
    return breadth_first(net, link[0], beside(*link)).distance or _NO_WAY_ROUND


def _without_dead_ends(net: Maze, lattice: Lattice, free: list[Link]) -> Maze:
    """Each is opened where that makes the largest loop. Small loops leave pillars, which are clutter."""
    for node in dict.fromkeys(end for link in free for end in (link[0], beside(*link))):
        sides = [side_of(node, way) for way in DIRECTIONS]
        while len(net.ways_out(node)) < 2 and (
            shut := [s for s in sides if s in free and not net.can_go(*s)]
        ):
            lengths = [way_round(net, side) for side in shut]
            net = _opened(net, lattice, shut[lengths.index(max(lengths))], free)
    return net


def _with_second_way(net: Maze, lattice: Lattice, link: Link, free: list[Link], most_links: int) -> Maze:
    """So that no corridor is the only way between two parts of the maze, unless a set piece makes it so."""
    without = net.with_sides(shut=[link])
    if way_round(without, link) <= most_links:
        return net
    shut = [each for each in free if not net.can_go(*each)]
    lengths = [way_round(without.with_sides(opened=[each]), link) for each in shut]
    if min(lengths, default=_NO_WAY_ROUND) > most_links:
        return net
    longest_fit = max(length for length in lengths if length <= most_links)
    return _opened(net, lattice, shut[lengths.index(longest_fit)], free)


def _opened(net: Maze, lattice: Lattice, link: Link, free: list[Link]) -> Maze:
    return net.with_sides(opened=[each for each in (link, lattice.twin(link)) if each in free])


def _pruned(net: Maze) -> Maze:
    """Without the dead ends that a set piece left no way to open."""
    while ends := dead_ends(net):
        net = net.with_sides(shut=[(node, net.ways_out(node)[0]) for node in ends])
    return net
