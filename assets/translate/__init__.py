"""The translators' tools, which the game does not need. `python -m assets.translate --help` lists them."""
