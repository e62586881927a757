"""Party's levels: Descent's for Co-op, and Rush's arenas for Scramble and Hunt."""
