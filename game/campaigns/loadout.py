"""What a run brings to a level, besides its number and seed."""

from dataclasses import dataclass

from game.rules.charm import Build


@dataclass(frozen=True)
class Loadout:
    builds: tuple[Build, ...] = ()  # by seat; the proof holds the first
    hardships: tuple[str, ...] = ()  # of the depth and the way taken. A curse brings its own.

    @property
    def all_hardships(self) -> list[str]:
        """Partners who hold the same curse pay for it once."""
        curses = {charm.name: charm.hardship for build in self.builds for charm in build if charm.hardship}
        return sorted([*self.hardships, *curses.values()])

    @property
    def is_bare(self) -> bool:
        return not (any(self.builds) or self.hardships)


BARE = Loadout()
