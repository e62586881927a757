"""The command line, one module a subcommand. pygame loads only for a window or a picture."""
