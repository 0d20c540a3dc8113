"""A fight in words, and as the parts of its page."""
