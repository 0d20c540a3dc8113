"""Where character points do most for one turn's attacks."""
