"""The draft and its edits. Nothing here draws, reads input or imports pygame."""
