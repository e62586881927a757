"""`labyrun bot`: a player's own Python file at the controls. docs/bots.md is its manual.

The bot runs in a `worker` process, which only sends moves. The `referee` plays them on a match of its own, so
nothing that the bot does to a match changes its score, and a replay outlives any crash. This is no sandbox.
"""
