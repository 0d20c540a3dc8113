"""A folder for each game: one calculator a file, with what they share under `mechanics/`."""
