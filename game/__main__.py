"""`python -m game` is the same as `labyrun`."""

from game.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
