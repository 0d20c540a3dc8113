"""The two names that the first manual's example imports, kept for calculators written from it."""
