"""The maze workshop: `model` holds the draft and edits it, `view` draws it, and `scenes` are its screens."""
