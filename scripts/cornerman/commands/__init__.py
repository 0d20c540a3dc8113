"""One module for each subcommand of `cornerman`."""
