"""The ground of a maze of corridors: whole blocks, inset in their cells, on a plain floor."""
