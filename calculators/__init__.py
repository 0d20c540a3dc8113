"""A folder for each game: one calculator a file, over its `model/` and `views/`."""
