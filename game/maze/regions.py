"""Union-find: which cells are already connected."""

from array import array


class Regions:
    """Every cell starts as a region of its own. A region's number is the index of one of its cells."""

    def __init__(self, cells: int) -> None:
        self._parent = array("i", range(cells))
        self._rank = bytearray(cells)

    def number(self, cell: int) -> int:
        parent = self._parent
        while (above := parent[cell]) != cell:
            parent[cell] = parent[above]  # halve the path, so the next look-up is shorter
            cell = parent[above]
        return cell

    def join(self, first: int, second: int) -> bool:
        """Merge two cells' regions. False if they were one already."""
        first, second = self.number(first), self.number(second)
        if first == second:
            return False
        if self._rank[first] < self._rank[second]:
            first, second = second, first
        elif self._rank[first] == self._rank[second]:
            self._rank[first] += 1
        self._parent[second] = first
        return True
