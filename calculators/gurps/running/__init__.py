"""Running a fight: its saved steps, and the moves that the page and the command make on them."""
