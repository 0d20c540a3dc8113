"""From a book to the files of a static site."""
