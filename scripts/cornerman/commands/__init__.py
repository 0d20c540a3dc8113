"""One module for each subcommand of `cornerman`, and what they share."""
