"""Where a standalone build starts."""

from game.cli.main import main

raise SystemExit(main())
